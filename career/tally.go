package career

import (
	"cmp"
	"slices"

	"github.com/riposte/riposte/internal/analysis/advancement"
	"github.com/riposte/riposte/internal/analysis/delve"
	"github.com/riposte/riposte/internal/input/campaign"
	"github.com/riposte/riposte/odds"
)

// nameLevel is the highest that every result lists.
const nameLevel = 9

// A cohort gathers the lives of all characters, or of one class.
type cohort struct {
	levels            []levelSums // from the first
	expeditions, lost counts
}

type levelSums struct {
	reached                   counts
	expeditions, lost, living int
}

func (c *cohort) add(batch int, life advancement.Life) {
	for i, expeditions := range life.Reached {
		c.at(i).reached[batch]++
		c.at(i).expeditions += expeditions
	}
	c.expeditions[batch] += life.Expeditions
	if last := c.at(len(life.Reached) - 1); life.LostTo == "" {
		last.living++
	} else {
		last.lost++
		c.lost[batch]++
	}
}

// at returns the sums of a level, counted from 0.
func (c *cohort) at(i int) *levelSums {
	for len(c.levels) <= i {
		c.levels = append(c.levels, levelSums{})
	}
	return &c.levels[i]
}

func (c *cohort) reached(i int) share {
	part := c.at(i).reached
	return shareOf(&part, &c.levels[0].reached)
}

func (c *cohort) loss() share { return shareOf(&c.lost, &c.expeditions) }

// A tally gathers careers. It has only whole numbers, so the order in which they come changes nothing.
type tally struct {
	*campaign.Campaign
	all             cohort
	classes         map[string]*cohort
	killers         map[string]int
	endings         [delve.Endings]int
	parties, fights int
}

func newTally(c *campaign.Campaign) *tally {
	return &tally{Campaign: c, classes: map[string]*cohort{}, killers: map[string]int{}}
}

func (t *tally) add(number int, c *advancement.Career) {
	t.parties++
	t.fights += c.Fights
	for ending, count := range c.Endings {
		t.endings[ending] += count
	}
	for _, life := range c.Lives {
		t.classes[life.Class] = cmp.Or(t.classes[life.Class], &cohort{})
		t.classes[life.Class].add(number%batches, life)
		t.all.add(number%batches, life)
		if life.LostTo != "" {
			t.killers[life.LostTo]++
		}
	}
}

func ratio(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

func (t *tally) result(opts odds.Options) *Result {
	made := t.endings[delve.Finished] + t.endings[delve.TurnedBack] + t.endings[delve.Beaten]
	lost := t.all.lost.total()
	r := &Result{
		Name:         t.Name,
		Killers:      []Killer{},
		Characters:   t.all.at(0).reached.total(),
		Loss:         t.all.loss().value,
		LossCI:       t.all.loss().interval(),
		Finished:     ratio(t.endings[delve.Finished], made),
		TurnedBack:   ratio(t.endings[delve.TurnedBack], made),
		Beaten:       ratio(t.endings[delve.Beaten], made),
		Parties:      t.parties,
		Expeditions:  ratio(made, t.parties),
		Fights:       t.fights,
		Seed:         opts.Seed,
		Interrupted:  t.parties < cmp.Or(opts.Fights, usualParties),
		Base:         t.Camp().Ruleset.Base.ID,
		Rules:        t.Camp().RuleNames(),
		Assumed:      advancement.Assumed(t.Campaign),
		NotSimulated: append([]string{}, t.NotSimulated...),
		Notes:        append([]string{}, t.Notes...),
	}
	r.Living = r.Characters - lost
	for i := range max(len(t.all.levels), nameLevel) {
		r.Levels = append(r.Levels, t.level(i))
	}
	for name, c := range t.classes {
		r.Classes = append(r.Classes, c.asClass(name, len(r.Levels)))
	}
	slices.SortFunc(r.Classes, func(a, b Class) int {
		return cmp.Or(cmp.Compare(a.Loss, b.Loss), cmp.Compare(a.Name, b.Name))
	})
	for name, count := range t.killers {
		r.Killers = append(r.Killers, Killer{name, count, ratio(count, lost)})
	}
	slices.SortFunc(r.Killers, func(a, b Killer) int { return cmp.Or(b.Count-a.Count, cmp.Compare(a.Name, b.Name)) })
	return r
}

func (t *tally) level(i int) Level {
	reached, sums := t.all.reached(i), t.all.at(i)
	count := sums.reached.total()
	return Level{
		Level:       i + 1,
		Reached:     reached.value,
		ReachedCI:   reached.interval(),
		Count:       count,
		Expeditions: ratio(sums.expeditions, count),
		Lost:        ratio(sums.lost, count),
		Living:      ratio(sums.living, count),
	}
}

func (c *cohort) asClass(name string, levels int) Class {
	class := Class{Name: name, Count: c.at(0).reached.total(), Loss: c.loss().value, LossCI: c.loss().interval()}
	if class.Loss > 0 {
		class.Lifetime = 1 / class.Loss
	}
	for i := range levels {
		class.Reached = append(class.Reached, c.reached(i).value)
	}
	return class
}

func (t *tally) less(was *tally) Difference {
	d := Difference{Loss: t.all.loss().less(was.all.loss())}
	for i := range nameLevel {
		d.Reached = append(d.Reached, t.all.reached(i).less(was.all.reached(i)))
	}
	return d
}
