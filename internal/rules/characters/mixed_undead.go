package characters

import (
	"github.com/riposte/riposte/internal/combat"
	"github.com/riposte/riposte/internal/game"
	"github.com/riposte/riposte/internal/rule"
	"github.com/riposte/riposte/internal/sheet"
)

var _ = Family.Add(&rule.Record{
	ID: "mixed-undead", Summary: "Undead that serve a greater one cannot be turned unless it is.", Credit: rule.MethodsAndMadness + ", from AD&D",
	Text: "Intelligent undead are safe from any turning roll that would not do for the greatest undead of their side. Skeletons and zombies have no such shelter.",
	Rulings: []string{"The greatest is the one with most hit dice that is still in the fight.",
		"It is enough that the roll succeeds against the greatest; the weakest are still affected first."},
	Needs:   "a cleric, and intelligent undead beside a greater one that is harder to turn",
	Example: rule.Example{Party: "class: cleric, level: 4\nclass: fighter, level: 4, count: 3, armor: plate, weapons: [sword +1]", Foes: "monster: ghoul, count: 4\nmonster: wraith"},
	Attach: func(b *combat.Builder, u rule.Use) {
		for _, servant := range b.Groups {
			if servant.Abilities.Undead && !servant.Abilities.Mindless {
				shelter(b, servant, u.Game.Turning)
			}
		}
	},
})

func shelter(b *combat.Builder, servant *combat.Group, turning game.Turning) {
	const impossible = 1000
	rank := func(g *combat.Group) float64 { return g.HitDice.Dice + float64(g.HitDice.Stars)/100 }
	needs := map[[2]*combat.Group]int{} // by cleric and master
	for _, cleric := range b.Foes(servant) {
		for _, master := range b.GroupsOf(servant.Side) {
			cell := turning.Cell(cleric.Creature, master.Creature)
			if needs[[2]*combat.Group{cleric, master}] = cell.Need; !cell.Possible() {
				needs[[2]*combat.Group{cleric, master}] = impossible
			}
		}
	}
	servant.OnWard(func(f *combat.Fight, w *combat.Ward) {
		master := servant
		for _, ally := range f.Standing(servant.Side) {
			if g := f.Of(ally); g.Abilities.Undead && rank(g) > rank(master) {
				master = g
			}
		}
		if w.Hazard == sheet.Turning && master != servant && w.Roll < needs[[2]*combat.Group{f.Of(w.By), master}] {
			w.Block(f, "{who} is sheltered by a greater undead.")
		}
	})
}
