// Package delve takes a party through a dungeon, one run at a time.
//
// Every fight is the engine's own, and so is whatever hurts or heals between fights: a hazard and a rest are played in
// a fight with no foe. All that passes from one to the next is the party's state.
//
// Each room has dice of its own, which depend only on the seed and the number of the run. So two rulesets meet the same
// rooms with the same luck, for as long as they can.
package delve

import (
	"fmt"
	"slices"

	"github.com/riposte/riposte/internal/engine/chance"
	"github.com/riposte/riposte/internal/engine/combat"
	"github.com/riposte/riposte/internal/engine/party"
	"github.com/riposte/riposte/internal/input/dungeon"
	"github.com/riposte/riposte/internal/ruleset/game"
)

// An Ending is how a run ends.
type Ending uint8

// The endings.
const (
	Finished   Ending = iota // it has got through the last room, and home
	TurnedBack               // it has gone home before that, of its own will or by running from a fight
	Beaten                   // it has lost or drawn a fight, and not got away
	Endings                  // how many there are
)

// A Run is what came of one.
type Run struct {
	Ending Ending
	Party  party.State // those who were left to the foe are dead here
	// Fates has, for each of the party who did not come home, what became of it.
	Fates []Fate
	// Rooms are those that were reached, with an empty one for each that was done before.
	Rooms []Visit
	// Wandering is the harm of wandering monsters, on the way in and home.
	Wandering         Visit
	Fights, Wanderers int
	Experience, Gold  int // won, whether or not it came home
	Work              int // plain steps
}

// A Fate is how one of the party was lost. The zero value is that it was not.
type Fate struct {
	To   string // the kind of foe, or the room of a hazard
	Died bool   // and else it was left helpless or captive
}

// A Visit is what one room cost.
type Visit struct {
	Deaths, Lost int  // Lost counts the deaths too
	Harm         int  // hit points, before any healing
	Foes         int  // how many were beaten
	Cleared      bool // nobody is left to guard its treasure
	// The rest are as the party leaves.
	HP, FullHP, Spells int
	LastOne            bool // the run went no further
}

// A Teller is told of a run as it goes.
type Teller interface {
	// Enter begins a room, a wandering monster, or the way home.
	Enter(place string)
	Say(sentence string)
	// Watch is given each fight before its first step, and may listen to it. A camp is one with no foe.
	Watch(f *combat.Fight, isCamp bool)
	// Fought is given a fight that has ended, before anybody is healed.
	Fought(f *combat.Fight)
}

// A Delver runs one party's expeditions. It keeps the plans that it has made, and is not safe to share.
type Delver struct {
	*dungeon.Dungeon
	// Once says that the party will make one run only, so that no fight is worth preparing to play quickly.
	Once bool

	members []game.Member   // one for each place
	camp    []combat.Member // their creatures, under the expedition's own rules
	hasOwn  bool            // not all of them are retainers
	start   party.State
	teller  Teller
	stages  stages
	dice    *chance.Seeded // for what no fight rolls

	Run
	seed, number uint64
	place        uint64 // tells apart the dice of each part of a run
	turns        int
}

// New returns a delver for the dungeon's own party. The teller may be nil.
func New(d *dungeon.Dungeon, teller Teller) *Delver {
	return NewWith(d, d.Camp.Members(dungeon.Party), d.Camp.PartyState(dungeon.Party), teller)
}

// NewWith is New for another party, in a state.
func NewWith(d *dungeon.Dungeon, members []game.Member, state party.State, teller Teller) *Delver {
	delver := &Delver{Dungeon: d, start: state, teller: teller, dice: chance.NewSeeded(1), stages: newStages()}
	for _, m := range members {
		count := m.Count
		m.Count = 1
		delver.members = append(delver.members, slices.Repeat([]game.Member{m}, count)...)
		delver.hasOwn = delver.hasOwn || !m.Retainer
	}
	return delver
}

// Play makes one of a seed's runs. What it returns is good until the next.
func (d *Delver) Play(seed, number uint64) (run *Run, err error) {
	if err := d.setOut(seed, number); err != nil {
		return nil, err
	}
	for i := d.Done; i < len(d.Dungeon.Rooms); i++ {
		goesOn, err := d.enter(&d.Dungeon.Rooms[i])
		if err != nil {
			return nil, err
		}
		if goesOn && i < len(d.Dungeon.Rooms)-1 && d.wantsToGoHome() {
			d.Ending, goesOn = TurnedBack, false
		}
		if !goesOn {
			break
		}
	}
	return &d.Run, d.goHome()
}

func (d *Delver) setOut(seed, number uint64) (err error) {
	d.seed, d.number, d.turns = seed, number, 0
	d.Run = Run{Party: d.Party[:0], Fates: append(d.Fates[:0], make([]Fate, len(d.start))...), Rooms: d.Run.Rooms[:0]}
	for _, room := range d.Dungeon.Rooms[:d.Done] {
		d.turns += room.Turns
		d.Run.Rooms = append(d.Run.Rooms, Visit{})
	}
	d.moveTo(0, 0)
	for _, m := range d.start {
		d.Party = append(d.Party, party.Member{Name: m.Name, Wear: m.Clone()})
	}
	if d.camp, err = d.creatures(d.GameOf(d.Camp)); err != nil {
		return err
	}
	for i := range d.Party {
		if w := &d.Party[i].Wear; w.FullHP == 0 {
			w.FullHP = max(d.camp[i].HitPoints.Roll(d.dice), 1)
		}
	}
	return nil
}

// moveTo takes up the dice of one part of a room.
func (d *Delver) moveTo(room, part int) {
	d.place = d.seed ^ uint64(room)<<40 ^ uint64(part)<<20
	d.dice.Start(^d.place, d.number)
}

func (d *Delver) happens(chanceOf float64) bool {
	return d.dice.Draw(chance.Request{}, []float64{chanceOf, 1 - chanceOf}) == 0
}

func (d *Delver) say(format string, args ...any) {
	if d.teller != nil {
		d.teller.Say(fmt.Sprintf(format, args...))
	}
}

func (d *Delver) announce(place string) {
	if d.teller != nil {
		d.teller.Enter(place)
	}
}

// hitPoints returns what the party has left, and its full total with that of its dead.
func (d *Delver) hitPoints() (left, full int) {
	for i, m := range d.Party {
		if !d.start[i].Dead {
			full += m.FullHP
		}
		if !m.Dead {
			left += m.HP()
		}
	}
	return left, full
}

// wantsToGoHome reports whether the party has had enough.
func (d *Delver) wantsToGoHome() bool {
	left, full := d.hitPoints()
	dead := d.start.Living() - d.Party.Living()
	switch rule := d.TurnBack; {
	case rule.Deaths > 0 && dead >= rule.Deaths:
		d.say("With %d dead, the party turns back.", dead)
	case float64(left) < rule.Below*float64(full)-1e-9:
		d.say("Down to %d of its %d hit points, the party turns back.", left, full)
	default:
		return false
	}
	return true
}
