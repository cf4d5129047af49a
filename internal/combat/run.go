package combat

import "github.com/riposte/riposte/internal/chance"

// Run is made of the same pieces as Step. It need not stop after each, so it calls them from plain loops.

// unwatched reports whether the dice are seeded, and nobody is to be asked or told anything.
func (f *Fight) unwatched() bool { return f.seeded != nil && f.Chooser == nil && f.Listener == nil }

// Run plays from the very start to the end, and returns the number of steps.
func (f *Fight) Run() int {
	f.Restart()
	for who := range Who(len(f.Fighters)) {
		f.rollHitPoints(who)
	}
	f.steps, f.at.task = len(f.Fighters), int32(len(f.Fighters))
	for !f.Over() {
		switch {
		case f.findTask():
			f.doTask()
			f.steps++
		case f.Over():
		case int(f.at.task) == f.acting:
			f.playTurns()
		default:
			if f.endRound(); !f.Over() {
				f.doTask()
				f.steps++
			}
		}
	}
	return f.steps
}

func (f *Fight) playTurns() {
	f.beginTurns()
	for due := f.dueNext(); due != 0; due = f.dueNext() {
		if due == bothSides {
			f.beginTie()
			f.playBeat(0)
			f.switchTie()
			f.playBeat(1)
			f.mergeTie()
		} else {
			f.playBeat(Side(due >> 1))
		}
		if f.Over() || f.decided() {
			return
		}
	}
	f.endTurns()
}

func (f *Fight) playBeat(s Side) {
	at := &f.at
	if f.openBeat(s); at.phase == beforeSideTurn {
		if f.steps++; f.beginSideTurn() {
			return
		}
	}
	for f.findActor() {
		if f.Fighters[at.actor].lineEnd != 0 && f.unwatched() {
			f.strikeDownTheLine()
		} else {
			f.stepOfTurn()
		}
		for f.steps++; !f.decided() && at.waiting|at.swings != 0 && !f.turnIsOver(); f.steps++ {
			f.stepOfTurn()
		}
		if f.Over() {
			return
		}
	}
}

// strikeDownTheLine takes the actor's turn, and those of the next who stand in line with it, until anything comes between.
func (f *Fight) strikeDownTheLine() {
	side, place := f.at.side&1, f.actorPlace
	up, foes, end := f.up[side], &f.up[side^1], f.Fighters[f.at.actor].lineEnd
	if f.idle != 0 || f.placed() {
		end = f.at.actor
	}
	for len(*foes) > 0 {
		who := up[place]
		by := &f.Fighters[who]
		streams := f.seeded.Of(by.seat)
		target := streams.Below(chance.Target, len(*foes))
		on := (*foes)[target]
		face := &by.facing[on][streams.Below(chance.Attack, len(faces{}))]
		f.at.actor, f.at.stirred, f.firedByFaces = who, true, f.firedByFaces|face.rules
		if face.staged != nil {
			if f.resume(face.staged, who, on); f.at.waiting > 0 || len(f.up[side]) != len(up) || up[place] != who {
				break
			}
		} else if f.cells[on] -= face.damage(streams); f.cells[on] <= 0 {
			f.unlistAt(side^1, target)
			f.marks[on] = Dead
			f.forget(on)
		}
		if place+1 == len(up) || len(*foes) == 0 || up[place+1] >= end {
			break
		}
		place++
	}
	f.steps, f.actorPlace = f.steps+place-f.actorPlace, place
}
