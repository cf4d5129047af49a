package psionics

import (
	"regexp"
	"strings"

	"github.com/riposte/riposte/dice"
	"github.com/riposte/riposte/internal/chance"
	"github.com/riposte/riposte/internal/combat"
	"github.com/riposte/riposte/internal/fault"
	"github.com/riposte/riposte/internal/game"
	"github.com/riposte/riposte/internal/games/common"
	"github.com/riposte/riposte/internal/names"
	"github.com/riposte/riposte/internal/setting"
	"github.com/riposte/riposte/internal/sheet"
)

// A mode is one of the ten, A to J, from 0. The first five attack.
type mode int

const (
	blast mode = iota
	thrust
	whip
	insinuation
	crush
	mindBlank
	thoughtShield
	mentalBarrier
	fortress
	tower
	modes
	noMode mode = -1
)

var modeNames = []string{"psionic blast", "mind thrust", "ego whip", "id insinuation", "psychic crush",
	"mind blank", "thought shield", "mental barrier", "intellect fortress", "tower of iron will"}

// A modeSet has a bit for each mode.
type modeSet int

const (
	attackModes  modeSet = 1<<mindBlank - 1
	defenceModes         = 1<<modes - 1 - attackModes
)

func (s modeSet) has(m mode) bool { return s&(1<<m) != 0 }

func (s modeSet) String() string {
	var words []string
	for m := range modes {
		if s.has(m) {
			words = append(words, modeNames[m])
		}
	}
	return names.List(words, "and")
}

// powers are what a member has before a fight.
type powers struct {
	attack, defence int
	modes           modeSet
	rolled          bool // the rest is rolled for each fight
}

const mostPoints = 1000

var powersKey = func() setting.Of[powers] {
	key := setting.Parsed("psionics", "its powers: a total strength such as 200, which gives every mode; a total and letters, as `200 ABE/FGH`; "+
		"`{attack: 110, defense: 90, modes: [mind thrust, F, G]}`; or roll", "a strength and modes", parsePowers)
	key.HasKeys = true
	return key
}()

var totalForm = regexp.MustCompile(`^(\d+)\s*[,;:]?\s*(.*)$`)

func parsePowers(text string) (p powers, err error) {
	if strings.EqualFold(text, "roll") {
		return powers{rolled: true}, nil
	}
	if m := totalForm.FindStringSubmatch(text); m != nil {
		text = "strength=" + m[1] + "; modes=" + m[2]
	}
	for pair := range strings.SplitSeq(text, "; ") {
		key, value, ok := strings.Cut(pair, "=")
		if !ok {
			return p, fault.Errorf("cannot read the psionics %.40q; write them like 200, 200 ABE/FGH, {attack: 110, defense: 90, modes: BFG} or roll", text)
		}
		if err := p.set(key, value); err != nil {
			return p, err
		}
	}
	if p.attack+p.defence == 0 {
		return p, fault.Errorf("psionics need a strength, or attack and defense points")
	}
	if p.modes == 0 {
		p.modes = attackModes | defenceModes
	}
	return p, nil
}

func (p *powers) set(key, value string) error {
	key, err := names.Pick("key of psionics", strings.Replace(strings.ToLower(key), "defence", "defense", 1),
		[]string{"strength", "attack", "defense", "modes", "attack_modes", "defense_modes"}, func(name string) string { return name })
	if err != nil {
		return err
	}
	switch key {
	case "strength":
		total, err := setting.ParseNumber("psionic strength", value, 1, 2*mostPoints)
		p.attack, p.defence = total/2, total-total/2
		return err
	case "attack":
		p.attack, err = setting.ParseNumber("attack points", value, 0, mostPoints)
	case "defense":
		p.defence, err = setting.ParseNumber("defense points", value, 0, mostPoints)
	default:
		err = p.addModes(value)
	}
	return err
}

var letters = regexp.MustCompile(`(?i)^[a-j ]+$`)

func (p *powers) addModes(text string) error {
	for word := range strings.FieldsFuncSeq(text, func(c rune) bool { return c == ',' || c == '/' }) {
		if letters.MatchString(word) {
			for _, letter := range names.Key(word) {
				p.modes |= 1 << (letter - 'a')
			}
			continue
		}
		m, err := names.Find("psionic mode", word, modeNames)
		if err != nil {
			return err
		}
		p.modes |= 1 << m
	}
	return nil
}

// The book lets the player choose modes. These are the orders in which they are taken when rolled.
var (
	attacksByWorth  = []mode{thrust, blast, whip, insinuation, crush}
	defencesByWorth = []mode{mindBlank, mentalBarrier, thoughtShield, fortress, tower}
)

// A generator rolls a character's powers.
type generator struct {
	limits, counts [2][]int // for attack, and defence
}

func newGenerator(tables *game.Game) (g generator) {
	for i, kind := range []string{"attack", "defence"} {
		own := tables.Table("psionic-powers").Where("kind", kind)
		g.limits[i] = own.Limits("roll")
		for _, row := range own.All() {
			g.counts[i] = append(g.counts[i], min(max(row.Int("modes"), 0), len(attacksByWorth)))
		}
	}
	return g
}

// gifted rolls for whether a character has psionics at all.
func gifted(f *combat.Fight, who combat.Who, bonus sheet.Term) bool {
	s := &f.Of(who).Scores
	intelligence, wisdom, charisma := s[sheet.Intelligence], s[sheet.Wisdom], s[sheet.Charisma]
	if max(intelligence, wisdom, charisma) < 16 {
		f.Note("{who} has no 16 in Intelligence, Wisdom or Charisma, and so no psionics.", who, combat.Nobody)
		return false
	}
	need := 100 - (5*max(intelligence-16, 0)+3*max(wisdom-16, 0)+max(charisma-16, 0))/2
	return f.Try(combat.Test{Who: who, Against: combat.Nobody, Purpose: chance.Effect, Name: "to be psionic", Dice: common.D100, Need: need, Bonus: bonus})
}

func (g generator) roll(f *combat.Fight, who combat.Who) (p powers) {
	bonus, high := 0, 0
	for _, ability := range [...]sheet.Ability{sheet.Intelligence, sheet.Wisdom, sheet.Charisma} {
		score := f.Of(who).Scores[ability]
		bonus, high = bonus+max(score-12, 0), high+min(max(score-16, 0), 1)
	}
	p.attack = f.Total(who, chance.Effect, common.D100, "each pool of points, before its bonus") + bonus<<max(high-1, 0)
	p.defence = p.attack
	for i, order := range [...][]mode{attacksByWorth, defencesByWorth} {
		row := f.Consult(combat.Test{Who: who, Against: combat.Nobody, Purpose: chance.Effect, Name: [...]string{"its attack modes", "its defence modes"}[i], Dice: common.D100}, g.limits[i])
		for _, m := range order[:g.counts[i][row]] {
			p.modes |= 1 << m
		}
	}
	return p
}

// Intelligence is a monster's rating, for want of scores.
var Intelligence = setting.Choice("intelligence", "a monster's intelligence; unless given, it is non if mindless, average if intelligent, and else animal",
	"usual", "non", "animal", "semi", "low", "average", "very", "highly", "exceptional", "genius", "supra-genius", "godlike")

// A Mind is a creature's Intelligence, and its Wisdom or the dice for it.
type Mind struct {
	Intelligence int
	Wisdom       *dice.Expr
}

// MindOf returns a creature's mind.
func MindOf(tables *game.Game, c *sheet.Creature) Mind {
	rating := Intelligence.In(c.Details)
	switch {
	case c.Class != "":
		return Mind{c.Scores[sheet.Intelligence], dice.New(0, 0, c.Scores[sheet.Wisdom])}
	case rating != "usual":
	case c.Abilities.Mindless:
		rating = "non"
	case c.Abilities.Intelligent || powersKey.Given(c.Details):
		rating = "average"
	default:
		rating = "animal"
	}
	row := tables.Table("minds").Must(rating)
	return Mind{row.Int("Intelligence"), row.Dice("Wisdom")}
}
