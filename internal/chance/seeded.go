package chance

import (
	"math/bits"

	"github.com/riposte/riposte/dice"
)

// Seeded is the simulator's source. The k-th number that a seat draws for a purpose depends only on
// the seed, the fight's number, the seat, the purpose and k. So two rulesets see the same dice for
// as long as they can, and it does not matter which worker plays a fight.
type Seeded struct {
	fight  uint64
	drawn  []uint32
	stream int
}

// NewSeeded returns a source for rollers with seats from 0 to seats-1.
func NewSeeded(seats int) *Seeded {
	return &Seeded{drawn: make([]uint32, seats*int(purposes))}
}

// Start sets the source to the beginning of one fight of a run.
func (s *Seeded) Start(seed, fight uint64) {
	s.fight = mix(mix(seed+golden) + fight*golden)
	clear(s.drawn)
}

// golden and mix are SplitMix64 (Steele, Lea and Flood, 2014), which can jump to any place in its sequence.
const golden = 0x9e3779b97f4a7c15

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

func (s *Seeded) below(stream, n int) int {
	s.drawn[stream]++
	place := uint64(stream)<<32 | uint64(s.drawn[stream])
	scaled, _ := bits.Mul64(mix(s.fight+place*golden), uint64(n))
	return int(scaled)
}

func (r Request) stream() int { return int(r.Seat)*int(purposes) + int(r.Purpose) }

// Roll implements Source.
func (s *Seeded) Roll(req Request, e *dice.Expr) Roll {
	if count, sides, bonus, ok := e.Plain(); ok && count == 1 {
		return Known(s.below(req.stream(), sides) + 1 + bonus)
	}
	s.stream = req.stream()
	return Known(e.Roll(s))
}

// Pick implements Source.
func (s *Seeded) Pick(req Request, n int) int { return s.below(req.stream(), n) }

// Die implements dice.Roller, on the stream of the roll in progress.
func (s *Seeded) Die(sides int) int { return s.below(s.stream, sides) + 1 }
