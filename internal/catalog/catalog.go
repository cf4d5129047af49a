// Package catalog lists the base games and house rules that ship with Riposte.
package catalog

import (
	"github.com/riposte/riposte/internal/combat"
	"github.com/riposte/riposte/internal/games/adnd"
	"github.com/riposte/riposte/internal/games/bx"
	"github.com/riposte/riposte/internal/games/odnd"
	"github.com/riposte/riposte/internal/rule"
	"github.com/riposte/riposte/internal/rules/advanced"
	"github.com/riposte/riposte/internal/rules/blows"
	"github.com/riposte/riposte/internal/rules/characters"
	"github.com/riposte/riposte/internal/rules/dsix"
	"github.com/riposte/riposte/internal/rules/flexible"
	"github.com/riposte/riposte/internal/rules/order"
	"github.com/riposte/riposte/internal/rules/presets"
	"github.com/riposte/riposte/internal/rules/unarmed"
	"github.com/riposte/riposte/internal/rules/weapons"
	"github.com/riposte/riposte/internal/rules/wellknown"
)

// All is the catalogue.
var All = &rule.Catalog{
	Bases:    []*rule.Base{bx.Base, odnd.Base, adnd.Base},
	Families: []*rule.Family{characters.Family, weapons.Family, order.Family, blows.Family, unarmed.Family, advanced.Family, dsix.Family, flexible.Family, wellknown.Family, presets.Family},
	Common: rule.Keys{
		Tactics: rule.Specs(combat.TargetTactic.Spec, combat.OpeningTactic.Spec),
	},
}
