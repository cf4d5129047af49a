package lab

import (
	"fmt"
	"strings"

	"github.com/riposte/riposte/internal/analysis/delve"
	"github.com/riposte/riposte/internal/input/dungeon"
	"github.com/riposte/riposte/internal/text/yamltree"
)

// lesserFoes are, for each level of a scorecard, the two rooms that its party goes through twice.
var lesserFoes = map[int][2]string{
	1: {"2 kobolds", "2 goblins"},
	4: {"5 orcs", "ogre"},
	9: {"5 gnolls", "hill giant"},
}

// playAttrition sends a party through a level's rooms, so many times for each batch.
func (w *runner) playAttrition(r *levelSamples, party []string, level, runs int) error {
	foes := lesserFoes[level]
	const file = "{party: [{%s}], turn_back: never, rooms: [{foes: %s}, {foes: %s}, {foes: %[2]s}, {foes: %[3]s}]}"
	tree, err := yamltree.Parse(fmt.Sprintf(file, strings.Join(party, "}, {"), foes[0], foes[1]), "")
	if err != nil {
		return err
	}
	d, err := dungeon.Resolve(tree, w.dir, w.changes)
	if err != nil {
		return fmt.Errorf("this ruleset cannot play one of the scorecard's fights: %w", err)
	}
	delver := delve.New(d, nil)
	for number := range batches * runs {
		run, err := delver.Play(w.seed, uint64(number))
		if err != nil {
			return err
		}
		lost := len(run.Party) - run.Party.Living()
		r.Samples[attrition][number/runs] += float64(lost) / float64(runs*len(run.Party))
		r.Fights += run.Fights
	}
	return nil
}
