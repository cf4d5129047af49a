package advancement

import (
	"cmp"
	"fmt"

	"github.com/riposte/riposte/internal/content/editions/bx"
	"github.com/riposte/riposte/internal/input/campaign"
	"github.com/riposte/riposte/internal/text/names"
)

// Assumed says how a campaign's careers are played, in a sentence or two for each part.
func Assumed(c *campaign.Campaign) []string {
	all := []string{
		fmt.Sprintf("A party is %s. Scores are 3d6 in order, and 3d6 × 10 gp buys the class's usual weapons and "+
			"what armour it can. Casters have the usual spells. There are no retainers.", partyInWords(c.Seats)),
		fmt.Sprintf("It goes on until it is beaten, or has made %s. Each is of up to %s, on the level of the "+
			"dungeon that is %sits own mean level, rounded down. %s",
			names.Count(c.Expeditions, "expedition"), names.Count(c.Rooms, "room"), depthInWords(c.Depth),
			stockInWords(c)),
		"In the dungeon: " + c.Levels[0].Assumed() + ". " + cautionInWords(c),
		"Those who come home share XP for the foes that they beat and for all the gold, changed by the lowest " +
			"prime requisite, and gain one level at most. They heal fully and buy better armour, but lasting harm " +
			"and drained levels stay. Nobody is raised or ransomed: a beginner takes the place of each who is lost.",
		fmt.Sprintf("Magic items are known at once, and curses avoided. A character uses a weapon, armour that "+
			"always fits, a shield and %d other things. Those of the dead are handed on.",
			MostItems),
	}
	if base := c.Camp().Ruleset.Base; base != bx.Base {
		all = append(all, fmt.Sprintf("The tables for rooms, treasure and prime requisites are those of %s. The "+
			"fights, classes, prices and XP for foes are those of %s.", bx.Base.Name, base.Name))
	}
	return all
}

func partyInWords(seats []string) string {
	const byScores = "of the classes that their scores suit"
	var named []string
	for _, class := range seats {
		if class != "" {
			named = append(named, class)
		}
	}
	switch free := len(seats) - len(named); {
	case named == nil:
		return names.Count(free, "character") + " " + byScores
	case free > 0:
		return fmt.Sprintf("%s, with %d more %s", names.Tally(named), free, byScores)
	}
	return names.Tally(named)
}

func depthInWords(depth float64) string {
	if depth == 1 {
		return ""
	}
	return fmt.Sprintf("%.4g%% of ", 100*depth)
}

func stockInWords(c *campaign.Campaign) string {
	text := "Rooms, traps, foes and treasure are rolled on the book's tables"
	if c.OwnFoes {
		text = "Foes are rolled on your own tables, and rooms, traps and treasure on the book's"
	}
	if c.Gold != 1 {
		text += fmt.Sprintf(", with %.4g%% of the gold", 100*c.Gold)
	}
	return text + ". Foes who have treasure have their whole hoard."
}

func cautionInWords(c *campaign.Campaign) string {
	var ways []string
	wanderer := c.Levels[0].Wandering.Table[0]
	if wanderer.Reaction {
		ways = append(ways, "leaves friendly foes alone")
	}
	if wanderer.Evasion {
		ways = append(ways, "tries to evade wandering ones")
	}
	if below := c.Retreat; below != "never" {
		ways = append(ways, "runs from a fight below "+below+" of its hit points")
	}
	return fmt.Sprintf("The party %s. It never scouts, bargains or sets an ambush.",
		cmp.Or(names.List(ways, "and"), "fights all that it meets to the end"))
}
