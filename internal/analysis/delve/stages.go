package delve

import (
	"fmt"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/riposte/riposte/internal/engine/combat"
	"github.com/riposte/riposte/internal/engine/expert"
	"github.com/riposte/riposte/internal/engine/party"
	"github.com/riposte/riposte/internal/input/dungeon"
	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/internal/ruleset/game"
)

// A stage is a fight that can be played again and again, with the party in any state that has the same sheets.
type stage = expert.Simulator

// stages are those that have been made. Making one costs as much as hundreds of fights.
type stages struct {
	made  *lru.LRU[stageKey, *stage]
	fresh map[*resolved.Encounter]*stage // with every sheet as it was written
	// written has the party's creatures as they were written, by the game that made them.
	written map[*game.Game][]combat.Member
}

type stageKey struct {
	encounter *resolved.Encounter
	sheets    string
}

// mostWorn bounds the memory of a long study.
const mostWorn = 400

func newStages() stages {
	made, _ := lru.NewLRU[stageKey, *stage](mostWorn, nil) // it fails only for a size under 1
	return stages{made, map[*resolved.Encounter]*stage{}, map[*game.Game][]combat.Member{}}
}

// creatures returns the party as it was written, with one member for each place.
func (d *Delver) creatures(g *game.Game) (written []combat.Member, err error) {
	if written = d.stages.written[g]; written != nil {
		return written, nil
	}
	sheets := make(party.State, len(d.start))
	for place, m := range d.start {
		sheets[place].Name = m.Name
	}
	written, err = g.BuildParty(d.members, sheets)
	d.stages.written[g] = written
	return written, err
}

// stageOf returns an encounter's stage for the party as it now is.
func (d *Delver) stageOf(e *resolved.Encounter) (s *stage, err error) {
	var sheets []byte
	var worn []party.Wear
	for place, m := range d.Party {
		w, err := d.sheetWear(e, place, m.Wear)
		if err != nil {
			return nil, err
		}
		if isWorn(w) {
			worn = append(worn, make([]party.Wear, len(d.Party)-len(worn))...)
			worn[place], sheets = w, fmt.Append(sheets, place, w)
		}
	}
	if worn == nil {
		return d.freshStage(e)
	}
	key := stageKey{e, string(sheets)}
	if s, known := d.stages.made.Get(key); known {
		return s, nil
	}
	if s, err = d.makeStage(e, worn); err == nil {
		d.stages.made.Add(key, s)
	}
	return s, err
}

func isWorn(w party.Wear) bool { return w.Drained > 0 || len(w.Lost)+len(w.Harm)+len(w.Used) > 0 }

func (d *Delver) freshStage(e *resolved.Encounter) (s *stage, err error) {
	if s = d.stages.fresh[e]; s == nil {
		s, err = d.makeStage(e, nil)
		d.stages.fresh[e] = s
	}
	return s, err
}

// sheetWear is the part of a member's wear that changes its sheet. The engine takes up the rest as a fight begins.
func (d *Delver) sheetWear(e *resolved.Encounter, place int, w party.Wear) (party.Wear, error) {
	if w.Dead {
		return party.Wear{}, nil
	}
	sheet := party.Wear{Lost: w.Lost, Drained: w.Drained, Harm: w.Harm}
	if w.Drained > 0 {
		sheet.FullHP = w.FullHP
	}
	for name, amount := range w.Used {
		fresh, err := d.freshStage(e)
		if err != nil {
			return sheet, err
		}
		if !fresh.Groups[place].Resumes(name) {
			sheet.Used.Set(name, amount)
		}
	}
	return sheet, nil
}

func (d *Delver) makeStage(e *resolved.Encounter, worn []party.Wear) (*stage, error) {
	g := d.GameOf(e)
	living, err := d.creatures(g)
	if err != nil {
		return nil, err
	}
	living = slices.Clone(living)
	for place, w := range worn {
		if !isWorn(w) {
			continue
		}
		one, err := g.BuildParty(d.members[place:place+1], party.State{{Name: d.Party[place].Name, Wear: w}})
		if err != nil {
			return nil, err
		}
		living[place] = one[0]
	}
	p, err := e.PlanOf(dungeon.Party, living)
	if err != nil {
		return nil, err
	}
	p.Unoptimised = d.teller != nil || d.Once // a short cut tells nobody, and takes long to find
	return expert.NewSimulator(p), nil
}

// begin sets up a fight with the party as it now is, and the dice of where it is.
func (d *Delver) begin(e *resolved.Encounter, isCamp bool) (*stage, error) {
	s, err := d.stageOf(e)
	if err != nil {
		return nil, err
	}
	s.Begin(d.place, d.number)
	d.place++ // a rest pitches camp on each day
	s.Listener = nil
	s.Resume(dungeon.Party, d.Party)
	if isCamp {
		s.Camp(dungeon.Party)
	}
	if d.teller != nil {
		d.teller.Watch(s.Fight, isCamp)
	}
	return s, nil
}

func (d *Delver) pitchCamp() (*stage, error) { return d.begin(d.Camp, true) }
