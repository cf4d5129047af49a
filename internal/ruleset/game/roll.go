package game

import (
	"github.com/riposte/riposte/dice"
	"github.com/riposte/riposte/internal/engine/sheet"
)

var threeD6 = dice.New(3, 6, 0)

// RollCharacter rolls scores in order, again if they fall short of the class that is wanted. With none
// wanted, it takes the class whose prime requisites are highest, and tosses a coin between equals.
func (g *Game) RollCharacter(r dice.Roller, wanted string) (scores sheet.Scores, class string) {
	candidates := g.Classes
	if c, err := g.Class(wanted); err == nil {
		candidates = []Class{*c}
	}
	for best := 0; class == ""; {
		for ability := range scores {
			scores[ability] = threeD6.Roll(r)
		}
		for _, c := range candidates {
			if fit := c.fit(scores); fit > best || fit == best && fit > 0 && r.Die(2) == 1 {
				best, class = fit, c.Name
			}
		}
	}
	return scores, class
}

// OnRoll has a rule add to every character that is rolled for a career, as by giving it an age.
func (g *Game) OnRoll(add func(*sheet.Creature, *Member, dice.Roller)) {
	g.pasts = append(g.pasts, add)
}

// RollPast gives a member that has been rolled, and made into a creature, what its rules add to it.
func (g *Game) RollPast(c *sheet.Creature, m *Member, r dice.Roller) {
	for _, add := range g.pasts {
		add(c, m, r)
	}
}

// PrimeScore returns the lowest of the scores that are the class's prime requisites.
func (c *Class) PrimeScore(scores sheet.Scores) int {
	lowest := 18
	for _, ability := range c.Prime {
		lowest = min(lowest, scores[ability])
	}
	return lowest
}

// fit is the lowest of the class's prime requisites, or 0 if the scores fall short of what it needs.
func (c *Class) fit(scores sheet.Scores) int {
	for ability, least := range c.Needs {
		if scores[ability] < least {
			return 0
		}
	}
	return c.PrimeScore(scores)
}
