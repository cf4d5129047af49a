package advancement

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/riposte/riposte/internal/engine/chance"
	"github.com/riposte/riposte/internal/engine/party"
	"github.com/riposte/riposte/internal/input/campaign"
	"github.com/riposte/riposte/internal/ruleset/game"
	"github.com/riposte/riposte/internal/text/files"
	"github.com/riposte/riposte/internal/text/yamltree"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// recruited returns a campaign's first party, each of whom can afford the best armour.
func recruited(t *testing.T, text string) *company {
	t.Helper()
	tree, err := yamltree.Parse(text, "campaign")
	must(t, err)
	of, err := campaign.Resolve(tree, files.Here, nil)
	must(t, err)
	c := newCompany(of, 1, 0)
	must(t, c.recruit())
	for _, ch := range c.characters {
		ch.gold = 1000
		ch.buyArmor(c.Game())
	}
	return c
}

const oneFoe = "\ndungeon: [[orc]]"

func TestSomebodyCanUseEveryMagicItemOfTheTables(t *testing.T) {
	for _, base := range []string{"bx", "odnd", "adnd"} {
		c := recruited(t, "party: fighter, cleric, magic-user, elf\nbase: "+base+oneFoe)
		c.characters[0].Weapons = append(c.characters[0].Weapons, game.Word{Text: "crossbow"})
		c.characters[1].Level = 2 // so that it has spells
		for kind, finds := range c.Finds {
			for _, words := range slices.Compact(slices.Concat(finds...)) {
				isTaken := strings.Contains(words, " spell") && kind == "scroll"
				for _, ch := range c.characters {
					other := *ch
					other.hasShield = kind == "armour"
					taken, _, err := c.offer(&other, words)
					must(t, err)
					creature, err := c.Game().BuildCreature(other.member())
					must(t, err)
					isTaken = isTaken || taken && len(creature.NotSimulated) == 0
				}
				if !isTaken {
					t.Errorf("on %s, nobody takes the %s", base, words)
				}
			}
		}
	}
}

func TestItemsGoToThoseWhoGainAndAreUsedUp(t *testing.T) {
	c := recruited(t, "party: fighter, magic-user"+oneFoe)
	must(t, c.shareOut([]string{
		"sword +1", "sword +2", "wand of cold", "armour +1", "shield +2", "shield +1", "potion of healing",
	}))
	fighter, mage := c.characters[0], c.characters[1]
	want := func(ch *character, items ...string) {
		t.Helper()
		if got := ch.belongings(); !slices.Equal(got, items) {
			t.Errorf("%s has %q, want %q", ch.Name, got, items)
		}
	}
	want(fighter, "sword +2", "armour +1", "shield +2")
	want(mage, "wand of cold (11 charges)", "potion of healing")
	mage.takeStock(party.Wear{Used: party.Amounts{"wand of cold": 4, "potion of healing": 1}})
	fighter.takeStock(party.Wear{Lost: party.Amounts{party.Shield: 1, "sword +2": 1}})
	want(mage, "wand of cold (7 charges)")
	want(fighter, "armour +1")
}

func TestHoardsAreWorthWhatTheBookSays(t *testing.T) {
	const rolls = 20_000
	for kind, want := range map[string]float64{"A": 18_000, "D": 3900, "H": 60_000, "I": 11_000, "L": 240, "T": 17} {
		c := recruited(t, "party: 1\ndungeon: [[{foes: orc, treasure: "+kind+"}]]")
		c.dice = chance.NewSeeded(1)
		c.dice.Start(1, 1)
		total := 0.0
		for range rolls {
			total += c.rollGold(c.Levels[0].Lairs[0].Hoards[0])
		}
		if mean := total / rolls; math.Abs(mean/want-1) > 0.05 { // the book's averages have two figures
			t.Errorf("type %s is worth %v, want %v", kind, mean, want)
		}
	}
}

func TestALevelAddsOneHitDieAndADrainTakesExperience(t *testing.T) {
	c := recruited(t, "party: 10 fighters"+oneFoe)
	for _, ch := range c.characters {
		ch.xpPercent = 0
		for range 3 {
			before := ch.fullHP
			must(t, c.award(ch, 0, 50_000))
			creature, err := c.Game().BuildCreature(ch.member())
			must(t, err)
			bonus := creature.Modifiers.HitDie
			if gain := ch.fullHP - before; gain < max(1+bonus, 1) || gain > 8+bonus {
				t.Errorf("with %+d for Constitution, level %d adds %d hp", bonus, ch.Level, gain)
			}
		}
		must(t, c.award(ch, 2, 100))
		if ch.Level != 2 || ch.xp != 3100 || len(ch.Reached) != 4 { // halfway from 2,000 to 4,000
			t.Errorf("drained twice from level 4, it has level %d and %d XP", ch.Level, ch.xp)
		}
	}
}

func TestTheRuleOfAgeGivesRecruitsOne(t *testing.T) {
	ages := map[int]int{}
	for _, ch := range recruited(t, "party: 20 fighters\nrules: [age]"+oneFoe).characters {
		ages[game.AgeKey.In(ch.Details)]++
	}
	if ages[14]+ages[21]+ages[41] != 20 || len(ages) < 2 {
		t.Errorf("the ages are %v, want the first three brackets", ages)
	}
}
