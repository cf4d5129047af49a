package delve

import (
	"github.com/riposte/riposte/internal/engine/chance"
	"github.com/riposte/riposte/internal/engine/combat"
	"github.com/riposte/riposte/internal/input/dungeon"
)

// The parts of a room that have dice of their own. Each check for wandering monsters is a further one.
const (
	hazardDice = iota
	fightDice
	restDice
	firstCheckDice
)

// enter takes the party to a room and through it, and reports whether it can go on. If not, the run has its Ending.
func (d *Delver) enter(room *dungeon.Room) (goesOn bool, err error) {
	number := len(d.Run.Rooms) + 1
	if goesOn, err = d.passTime(number, room.Turns); !goesOn {
		return false, err
	}
	d.announce(room.Name)
	d.Run.Rooms = append(d.Run.Rooms, Visit{})
	visit := &d.Run.Rooms[number-1]
	if goesOn, err = d.explore(room, number, visit); err != nil {
		return false, err
	}
	visit.HP, visit.FullHP = d.hitPoints()
	visit.Spells = d.spellsLeft()
	return goesOn, nil
}

func (d *Delver) explore(room *dungeon.Room, number int, visit *Visit) (goesOn bool, err error) {
	d.moveTo(number, hazardDice)
	if room.Hazard != nil {
		if goesOn, err = d.brave(room, visit); !goesOn {
			return false, err
		}
	}
	d.moveTo(number, fightDice)
	isGuarded := false
	if room.Fight != nil && !d.happens(room.Chance) {
		d.say("Nobody is there.")
	} else if room.Fight != nil {
		outcome, err := d.meet(room.Fight, visit)
		if outcome == routed || err != nil {
			return false, err
		}
		isGuarded = outcome != won
	}
	visit.Cleared = !isGuarded
	if room.Treasure != nil && visit.Cleared {
		gold := room.Treasure.Roll(d.dice)
		d.Gold += gold
		d.say("The party finds %d gp.", gold)
	}
	d.moveTo(number, restDice)
	if room.Rest != nil {
		err = d.rest(room.Rest.Days)
	}
	return err == nil, err
}

// passTime makes the checks for wandering monsters that fall within some turns.
func (d *Delver) passTime(room, turns int) (goesOn bool, err error) {
	w, from := d.Dungeon.Wandering, d.turns
	d.turns += turns
	if w == nil {
		return true, nil
	}
	for check := range d.turns/w.Every - from/w.Every {
		d.moveTo(room, firstCheckDice+check)
		if !d.happens(w.Chance) {
			continue
		}
		d.announce("A wandering monster")
		d.Wanderers++
		outcome, err := d.meet(w.Table[d.dice.Die(len(w.Table))-1], &d.Run.Wandering)
		if err != nil || outcome == routed && (d.Ending == Beaten || room != theWayHome) {
			return false, err
		}
	}
	return true, nil
}

const (
	theWayHome = dungeon.MaxRooms + 1
	// homePace is how many times as fast a party goes by a way that it knows.
	homePace = 3
)

// WayHome is the place that a Teller is given for that.
const WayHome = "The way home"

// goHome ends a run. A party that is not beaten may still be on the way.
func (d *Delver) goHome() error {
	if last := len(d.Run.Rooms) - 1; last >= 0 && d.Ending != Finished {
		d.Run.Rooms[last].LastOne = true
	}
	if d.Ending == Beaten {
		return nil
	}
	d.announce(WayHome)
	ending := d.Ending
	_, err := d.passTime(theWayHome, (d.turns+homePace-1)/homePace)
	if d.Ending != Beaten {
		d.Ending = ending
	}
	return err
}

func (d *Delver) brave(room *dungeon.Room, visit *Visit) (goesOn bool, err error) {
	h := room.Hazard
	if !d.happens(h.Chance) {
		d.say("The hazard is passed safely.")
		return true, nil
	}
	camp, err := d.pitchCamp()
	if err != nil {
		return false, err
	}
	victims := camp.GatherStanding(dungeon.Party)
	if !h.Everybody {
		front := camp.Gather(dungeon.Party, func(who combat.FighterID) bool {
			return camp.Up(who) && !camp.Screened(who)
		})
		victims = front[d.dice.Die(len(front))-1:][:1]
	}
	for _, who := range append([]combat.FighterID(nil), victims...) { // a rule may gather others meanwhile
		suffer(camp.Fight, who, h)
	}
	d.takeStock(camp, room.Name, visit)
	if d.isWipedOut() {
		d.Ending = Beaten
	}
	return d.Ending != Beaten, nil
}

func suffer(f *combat.Fight, who combat.FighterID, h *dungeon.Hazard) {
	if a := &f.GroupOf(who).Abilities; a.Immune&h.Kind != 0 || a.Unharmed(h.Kind) {
		f.Note("The hazard cannot harm {who}.", who, combat.Nobody)
		return
	}
	saved := h.Save != nil && f.Save(who, combat.Save{Kind: *h.Save, Against: combat.Nobody, Hazard: h.Kind})
	switch {
	case saved && !h.Half:
	case h.Damage == nil:
		f.Inflict(who, combat.Dead)
	default:
		roll := f.Roll(who, chance.Damage, h.Damage)
		amount := max(roll.Total(), 0)
		if saved {
			amount /= 2
		}
		f.Hurt(combat.Harm{By: combat.Nobody, On: who, Amount: amount, Cause: "the hazard", Element: h.Kind})
	}
}

// rest has the party cast what healing it has left, sleep, and heal with its fresh spells and by each day's rest. It
// sleeps once more before it goes on, so that it has its spells.
func (d *Delver) rest(days int) error {
	for day := 0; day <= days; day++ {
		camp, err := d.pitchCamp()
		if err != nil {
			return err
		}
		camp.Tend(dungeon.Party)
		camp.Rest(dungeon.Party)
		before, _ := d.hitPoints()
		d.takeState(camp)
		for i := range d.Party {
			d.Party[i].Sleep()
		}
		if after, full := d.hitPoints(); after == full || after == before && day > 0 {
			break
		}
	}
	for i := range d.Party {
		if m := &d.Party[i]; !m.Dead {
			d.Camp.Ruleset.Game.Rest(d.camp[i].Creature, &m.Wear, days, d.dice)
		}
	}
	left, full := d.hitPoints()
	d.say("The party rests. It has its spells again, and %d of its %d hit points.", left, full)
	return nil
}

func (d *Delver) spellsLeft() (left int) {
	for i, m := range d.Party {
		if !m.Dead {
			left += max(len(d.camp[i].Spells)-len(m.Spent), 0)
		}
	}
	return left
}
