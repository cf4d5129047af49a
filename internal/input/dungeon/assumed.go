package dungeon

import (
	"fmt"
	"math"
	"strings"

	"github.com/riposte/riposte/internal/content/shared/magic"
	"github.com/riposte/riposte/internal/text/names"
)

// Assumed says in a line how the party plays, when it turns back, and what wanders.
func (d *Dungeon) Assumed() string {
	p := d.Camp.Plan
	parts := []string{fmt.Sprint(p.Sides[Party].Play, " play")}
	if rear := d.Camp.Rear(Party); rear != "" {
		parts = append(parts, rear)
	}
	for _, g := range p.ListedGroups(Party) {
		if len(g.Spells) > 0 && magic.SpellTactic.In(g.Tactics) == magic.Sparing {
			parts = names.Add(parts, "spells and items are kept for danger")
		}
	}
	if d.Avoid > 0 {
		parts = append(parts, fmt.Sprintf("it backs away, if it can, from foes with over %.4g%% of its hit dice",
			100*d.Avoid))
	}
	parts = append(parts, d.TurnBack.inWords(), d.Wandering.inWords())
	return strings.Join(append(parts, d.Camp.Unarmored(Party)...), "; ")
}

func (t TurnBack) inWords() string {
	var when []string
	if t.Below > 0 {
		when = append(when, fmt.Sprintf("below %.0f%% of its hit points", 100*t.Below))
	}
	if t.Deaths > 0 {
		when = append(when, fmt.Sprintf("with %d dead", t.Deaths))
	}
	if when == nil {
		return "the party never turns back"
	}
	return "the party turns back " + strings.Join(when, ", or ")
}

func (w *Wandering) inWords() string {
	if w == nil {
		return "no wandering monsters"
	}
	chance := fmt.Sprintf("%.0f%%", 100*w.Chance)
	if sixths := 6 * w.Chance; math.Abs(sixths-math.Round(sixths)) < 1e-9 {
		chance = fmt.Sprintf("%.0f-in-6", sixths)
	}
	return fmt.Sprintf("wandering monsters on %s every %s", chance,
		strings.TrimPrefix(names.Count(w.Every, "turn"), "1 "))
}
