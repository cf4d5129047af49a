package common

import (
	"fmt"

	"github.com/riposte/riposte/internal/combat"
	"github.com/riposte/riposte/internal/games/status"
	"github.com/riposte/riposte/internal/rule"
	"github.com/riposte/riposte/internal/setting"
)

var hidden = setting.Flag("hidden", "it starts unnoticed, so that its first blow comes from behind")

// Backstab returns the record of blows from behind. rear is the bonus of others than thieves, and damage
// attaches the base's own extra damage for a thief.
func Backstab(damageText string, rear int, stage combat.Stage, damage func(*combat.Attack)) *rule.Record {
	return &rule.Record{
		ID: "backstab", Summary: "A thief who strikes unnoticed has +4 to hit and deals " + damageText + ".", Credit: Credit,
		Text:    "A shield does not count against a blow from behind. If the attacker is a thief, the blow has +4 to hit and deals " + damageText + fmt.Sprintf(". Others have %+d.", rear),
		Rulings: []string{"A first blow in melee is from behind if the member is marked hidden, or is a thief whose foes are surprised. Any attack gives the attacker away."},
		Needs:   "a member marked hidden, or a thief whose foes are surprised",
		Keys:    rule.Keys{Member: rule.Specs(hidden.Spec)},
		Example: rule.Example{Party: "class: thief, level: 3, hp: 9, hidden: true", Foes: "monster: hobgoblin, hp: 6"},
		Attach: func(b *combat.Builder, u rule.Use) {
			for _, g := range b.Groups {
				if hidden.In(g.Details) || status.Surprise.Given(b.Details) || u.Others.Claimed(rule.DecidesSurprise) && len(b.Details) > 0 {
					strikeUnnoticed(b, g, rear, stage, damage)
				}
			}
		},
	}
}

func strikeUnnoticed(b *combat.Builder, g *combat.Group, rear int, stage combat.Stage, damage func(*combat.Attack)) {
	unnoticed, surprised := b.Condition(status.Unnoticed), b.Condition(status.Surprised)
	struck := b.Condition(combat.ConditionSpec{Name: "has struck this round", ThisRound: true, Hidden: true})
	thief := g.Abilities.Backstab
	if hidden.In(g.Details) {
		g.At(combat.FightStart, func(f *combat.Fight, who combat.Who) { f.Mark(who, unnoticed, true) })
	}
	behind := func(f *combat.Fight, a *combat.Attack) bool {
		return !a.Arm.Missile() && (f.Has(a.By, unnoticed) || thief && f.Has(a.On, surprised) && !f.Has(a.By, struck))
	}
	for m := range b.Attacks(g) {
		m.On(combat.Aiming, func(f *combat.Fight, a *combat.Attack) {
			if behind(f, a) {
				if a.IgnoreShield("from behind"); thief {
					a.AddToHit("backstab", 4)
				} else {
					a.AddToHit("from behind", rear)
				}
			}
		})
		m.On(stage, func(f *combat.Fight, a *combat.Attack) {
			if thief && behind(f, a) {
				damage(a)
			}
		})
		m.On(combat.Afterwards, func(f *combat.Fight, a *combat.Attack) {
			f.Mark(a.By, unnoticed, false)
			f.Mark(a.By, struck, thief && f.Has(a.On, surprised))
		})
	}
}
