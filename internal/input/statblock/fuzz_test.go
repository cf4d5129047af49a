package statblock_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/internal/fighttest"
	"github.com/riposte/riposte/internal/input/statblock"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/odds"
)

// refusedOrFights checks that a text is wrong input, or else that its monsters can fight.
func refusedOrFights(t *testing.T, text string) {
	e, err := encounter.Sides("fighter 3", text+"\n", encounter.Changes{Set: []string{"max_rounds=5"}})
	if err != nil {
		fighttest.Refused(t, err)
	} else if _, err := odds.Of(t.Context(), e, odds.Options{Method: odds.Simulated, Fights: 1}); err != nil {
		t.Error(err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(page)
	f.Add("Newt (2): AC 6 [13], HD 3 to 4* (14 / 18hp), Att [2 × claw (1d3 + blood drain)] or breath (1d6 per " +
		"HD), SV " + "F2, ML 9. Hug 2d8; spells: 2 × 1st level")
	for _, l := range layouts {
		f.Add(l.text)
	}
	for _, c := range otherGames {
		f.Add(c.text)
	}
	f.Add(pastedBook)
	f.Fuzz(refusedOrFights)
}

func FuzzValues(f *testing.F) {
	f.Add("15 (11) (m)", "9+2** (+8)", "2 claws + hug, 1 bite or breath, 1 tail",
		"1d4 claw, 2d8 hug, 1d8 + poison bite, 1-6 tail", "30' Fly 80'", "Fighter: 9", "55%")
	f.Add("5", "2", "1 bite, 0 claws", "1d4", "", "", "")
	f.Add("6 [14] 4 [16]", "3+3 5+5", "3 (claws, bite) or 3/2 weapon", "1d4x2/2-12 or by weapon +1", `12"/24"`, "13",
		"Elite (13-14)")
	f.Fuzz(func(t *testing.T, ac, hd, attacks, damage, move, saves, morale string) {
		e := &statblock.Entry{Place: fault.Place{Source: "test"}}
		for label, value := range map[string]string{
			"ac":      ac,
			"hd":      hd,
			"attacks": attacks,
			"damage":  damage,
			"move":    move,
			"saves":   saves,
			"morale":  morale,
		} {
			e.Set(label, value)
		}
		monsters, err := e.Monsters(statblock.Unstated)
		if err != nil {
			fighttest.Refused(t, err)
		}
		for _, m := range monsters {
			if m.Morale < 2 || m.Morale > 12 || m.Speed < 0 || m.HitDice.Dice > statblock.MaxHitDice || m.AC > 12 {
				t.Errorf("it is read as %+v", m)
			}
		}
	})
}

// BenchmarkRead shows that time grows in step with the number of blocks: compare the two sizes of one run.
func BenchmarkRead(b *testing.B) {
	for _, blocks := range []int{1000, 10_000} {
		var text strings.Builder
		for i := range blocks {
			fmt.Fprintf(&text, "Newt %d: AC 6 [13], HD 3+1* (14hp), Att 2 × claw (1d3 + paralysis), 1 × bite (1d6), "+
				"THAC0 16 [+3], MV 90' (30'), ML 9\n", i)
		}
		b.Run(fmt.Sprint(blocks), func(b *testing.B) {
			for b.Loop() {
				if monsters, err := statblock.Unstated.Read(text.String(), fault.Place{}); len(monsters) != blocks {
					b.Fatal(len(monsters), err)
				}
			}
		})
	}
}

// BenchmarkReadBook is BenchmarkRead for a text that is pasted from a PDF, and has no blank lines.
func BenchmarkReadBook(b *testing.B) {
	for _, pages := range []int{250, 2500} {
		text := strings.Repeat(pastedBook, pages)
		b.Run(fmt.Sprint(4*pages), func(b *testing.B) {
			for b.Loop() {
				if monsters, err := statblock.Unstated.Read(text, fault.Place{}); len(monsters) != 4*pages {
					b.Fatal(len(monsters), err)
				}
			}
		})
	}
}
