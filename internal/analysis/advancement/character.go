package advancement

import (
	"cmp"
	"fmt"
	"maps"

	"github.com/riposte/riposte/dice"
	"github.com/riposte/riposte/internal/engine/sheet"
	"github.com/riposte/riposte/internal/input/dungeon"
	"github.com/riposte/riposte/internal/ruleset/game"
	"github.com/riposte/riposte/internal/text/names"
)

// A character is one of the party, between expeditions.
type character struct {
	Life
	game.Member // without its armour and items
	kit
	class      *game.Class
	seat, turn int // which of its seat's recruits it is
	fullHP, xp int
	xpPercent  int // that its prime requisite adds
	gold       float64
	harm       []string
}

var startingGold = dice.MustParse("3d6x10")

// pack is what a character carries beside its arms, where a rule counts that.
var pack = []sheet.Item{{Name: "rope", Amount: 1}, {Name: "torch", Amount: 6}, {Name: "rations", Amount: 3}}

// recruit fills the empty seats with beginners.
func (c *company) recruit() error {
	for seat, ch := range c.characters {
		if ch != nil {
			continue
		}
		ch, err := c.roll(seat)
		if err != nil {
			return err
		}
		c.characters[seat] = ch
	}
	return nil
}

func (c *company) roll(seat int) (*character, error) {
	g := c.Game()
	c.recruited[seat]++
	ch := &character{Member: c.Camp().Members(dungeon.Party)[0], seat: seat, turn: c.recruited[seat]}
	c.takeUp(scoreDice, seat, ch.turn)
	ch.Scores, ch.Life.Class = g.RollCharacter(c.dice, c.Seats[seat])
	ch.Member.Class.Text = ch.Life.Class
	ch.class, _ = g.Class(ch.Life.Class) // it has just been picked from them
	ch.Reached = []int{0}
	joined := 0
	for _, count := range c.recruited {
		joined += count
	}
	ch.Name = fmt.Sprintf("%s no. %d", names.Sentence(ch.class.Name), joined)
	ch.Details = maps.Clone(ch.Details)
	ch.gold = float64(startingGold.Roll(c.dice))
	ch.buyKit(g)
	if c.Camp().Ruleset.Reads(game.GearKey) {
		ch.Gear = pack
	}
	creature, err := g.BuildCreature(ch.member())
	if err != nil {
		return nil, err
	}
	c.takeUp(pastDice, seat, ch.turn)
	g.RollPast(creature, &ch.Member, c.dice)
	if creature, err = c.rollHitPoints(ch); err != nil {
		return nil, err
	}
	ch.xpPercent = c.PrimeBonus[ch.class.PrimeScore(creature.Scores)]
	c.say("%s joins, with %d hp and AC %d.", ch.Name, ch.fullHP, creature.AC())
	return ch, nil
}

// rollHitPoints gives a character those of its level. It rolls the same dice each time, so a level only adds its own.
func (c *company) rollHitPoints(ch *character) (*sheet.Creature, error) {
	creature, err := c.Game().BuildCreature(ch.member())
	if err != nil {
		return nil, err
	}
	c.takeUp(hitPointDice, ch.seat, ch.turn)
	ch.fullHP = max(creature.HitPoints.Roll(c.dice), ch.fullHP, 1)
	return creature, nil
}

// buyKit buys the class's usual weapons, whatever they cost, and then what armour is left to afford.
func (ch *character) buyKit(g *game.Game) {
	ch.Weapons = []game.Word{}
	for _, name := range ch.class.Kit.Weapons {
		ch.Weapons = append(ch.Weapons, game.Word{Text: name})
		if w, err := g.Weapon(name); err == nil {
			ch.gold = max(ch.gold-w.Price, 0)
		}
	}
	ch.armor = sheet.Armor{Name: "none", AC: g.Unarmored}
	ch.buyArmor(g)
}

// buyArmor buys the best that the class may wear and the purse allows, and then a shield.
func (ch *character) buyArmor(g *game.Game) {
	best := ch.armor
	for _, armor := range g.Armors {
		isBetter := cmp.Or(cmp.Compare(armor.AC, best.AC), cmp.Compare(best.Speed, armor.Speed)) < 0
		if isBetter && armor.Kind <= ch.class.Heaviest && armor.Price <= ch.gold {
			best = armor
		}
	}
	if best.Name != ch.armor.Name {
		ch.armor, ch.gold = best, ch.gold-best.Price
	}
	if !ch.hasShield && ch.class.Kit.Shield && g.Shield.Price <= ch.gold {
		ch.hasShield, ch.gold = true, ch.gold-g.Shield.Price
	}
}

// award takes away drained levels, and gives experience, which raises a character by one level at most.
func (c *company) award(ch *character, drained, points int) error {
	levels := ch.class.Levels
	if drained > 0 {
		ch.Level -= drained
		ch.xp = (levels[ch.Level].XP + levels[ch.Level+1].XP) / 2
		c.say("%s is drained to level %d.", ch.Name, ch.Level)
	}
	ch.xp += points * (100 + ch.xpPercent) / 100
	hasLevel := func(level int) bool { return level < len(levels) && levels[level].HitDice.Dice > 0 }
	if !hasLevel(ch.Level+1) || ch.xp < levels[ch.Level+1].XP {
		return nil
	}
	ch.Level++
	if hasLevel(ch.Level + 1) {
		ch.xp = min(ch.xp, levels[ch.Level+1].XP-1)
	}
	if ch.Level > len(ch.Reached) {
		ch.Reached = append(ch.Reached, ch.Expeditions)
	}
	_, err := c.rollHitPoints(ch)
	c.say("%s reaches level %d, with %d hp.", ch.Name, ch.Level, ch.fullHP)
	return err
}
