package combat

import "github.com/riposte/riposte/internal/chance"

// The simulator's short cuts. Each leads to the same state as Step would, with the same dice, in fewer calls.

// unwatched reports whether the dice are seeded, and nobody is to be asked or told anything.
func (f *Fight) unwatched() bool { return f.seeded != nil && f.Chooser == nil && f.Listener == nil }

// Run plays from the very start to the end, and returns the number of steps.
func (f *Fight) Run() (steps int) {
	f.Restart()
	for who := range Who(len(f.Fighters)) {
		f.rollHitPoints(who)
	}
	steps, f.at.task = len(f.Fighters), int32(len(f.Fighters))
	f.nextTask()
	inLine := f.pace == 0 && f.idle == 0 && f.unwatched()
	for at := &f.at; !f.Over(); steps++ {
		switch {
		case at.phase == inTasks:
			f.runTask()
		case inLine && at.phase == inTurn && at.waiting|at.swings == 0 && f.Fighters[at.actor].foldedArm != nil:
			steps += f.strikeDownTheLine()
		default:
			f.Step()
		}
	}
	return steps
}

// strikeDownTheLine takes the turns of one after another who have a foldedArm. It returns the steps after the first.
func (f *Fight) strikeDownTheLine() (steps int) {
	fighters, up := f.Fighters, f.up[f.at.side&1]
	foes, place := &f.up[f.at.side&1^1], f.actorPlace
	for len(*foes) > 0 {
		by := &fighters[up[place]]
		streams := f.seeded.Of(by.seat)
		on := (*foes)[streams.Below(chance.Target, len(*foes))]
		f.takeFolded(on, by.foldedArm.against[fighters[on].group].foldedDamage(streams))
		if place+1 == len(up) || len(*foes) == 0 || fighters[up[place+1]].foldedArm == nil {
			break
		}
		place++
	}
	steps, f.at.actor, f.actorPlace = place-f.actorPlace, up[place], place
	if !f.decided() {
		f.nextActor()
	}
	return steps
}

// foldedDamage makes an attack whose every stage has been folded into three numbers. A miss is 0.
func (m *Matchup) foldedDamage(streams chance.Streams) int32 {
	hits := bit(streams.Below(chance.Attack, 20)+1 >= m.least)
	return int32(max(streams.BelowIf(hits, chance.Damage, m.foldedDie)+1+m.foldedBonus, leastDamage)) * int32(hits)
}

func (f *Fight) takeFolded(on Who, damage int32) {
	f.at.stirred = true
	if f.cells[on] -= damage; f.cells[on] <= 0 {
		f.Inflict(on, Dead)
	}
}
