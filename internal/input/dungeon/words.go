package dungeon

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/riposte/riposte/internal/content/shared/magic"
	"github.com/riposte/riposte/internal/engine/sheet"
	"github.com/riposte/riposte/internal/text/names"
)

// Assumed says in a line how the party plays, when it turns back, and what wanders.
func (d *Dungeon) Assumed() string {
	p := d.Camp.Plan
	parts := []string{fmt.Sprint(p.Sides[Party].Play, " play")}
	if d.Done > 0 {
		parts = append(parts, "the party is already past room "+fmt.Sprint(d.Done))
	}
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
	parts = append(parts, d.TurnBack.inWords(), d.Wandering.InWords())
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

// InWords says how often they are checked for.
func (w *Wandering) InWords() string {
	if w == nil || w.Chance == 0 {
		return "no wandering monsters"
	}
	return fmt.Sprintf("wandering monsters on %s every %s", chanceInWords(w.Chance),
		strings.TrimPrefix(names.Count(w.Every, "turn"), "1 "))
}

func chanceInWords(chance float64) string {
	if sixths := 6 * chance; math.Abs(sixths-math.Round(sixths)) < 1e-9 && chance != 0.5 {
		return fmt.Sprintf("%.0f-in-6", sixths)
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}

// InWords says what is in a room.
func (r Room) InWords() string {
	var parts []string
	if r.Hazard != nil {
		parts = append(parts, r.Hazard.inWords())
	}
	if r.Fight != nil && r.Chance < 1 {
		parts = append(parts, r.Fight.InWords()+", there on "+chanceInWords(r.Chance))
	} else if r.Fight != nil {
		parts = append(parts, r.Fight.InWords())
	}
	if r.Treasure != nil {
		parts = append(parts, r.Treasure.String()+" gp")
	}
	if r.Rest != nil && r.Rest.Days > 0 {
		parts = append(parts, "a rest of "+names.Count(r.Rest.Days, "day"))
	} else if r.Rest != nil {
		parts = append(parts, "a night's rest")
	}
	return cmp.Or(strings.Join(parts, "; "), "nothing")
}

func (h *Hazard) inWords() string {
	text := "a hazard that kills one of the front rank"
	if h.Damage != nil {
		text = fmt.Sprintf("a hazard of %v damage to one of the front rank", h.Damage)
	}
	if h.Everybody {
		text = strings.Replace(text, "one of the front rank", "everybody", 1)
	}
	if h.Chance < 1 {
		text += ", on " + chanceInWords(h.Chance)
	}
	if h.Save != nil {
		text += ", with a save against " + sheet.SaveNames[*h.Save]
	}
	if h.Half {
		text += " for half"
	}
	return text
}

// InWords lists the foes.
func (m *Meeting) InWords() string {
	var kinds []string
	counts := map[string]int{} // a stat block with each one's hit points is several members
	for _, member := range m.Plan.Sides[Foes].Members {
		if member.Appearing != nil {
			kinds = append(kinds, fmt.Sprint(member.Appearing, " ", names.Plural(member.Name)))
		} else {
			kinds = names.Add(kinds, member.Name)
			counts[member.Name] += member.Count
		}
	}
	for i, kind := range kinds {
		if counts[kind] == 1 {
			kinds[i] = "1 " + kind
		} else if counts[kind] > 1 {
			kinds[i] = fmt.Sprint(counts[kind], " ", names.Plural(kind))
		}
	}
	return names.List(kinds, "and")
}
