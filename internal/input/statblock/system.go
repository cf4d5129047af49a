package statblock

import (
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/engine/sheet"
	"github.com/riposte/riposte/internal/text/names"
)

// A System is the game that a stat block was written for. It settles what the notation leaves open.
type System string

// The systems.
const (
	Unstated       System = "" // each block is judged by its own evidence
	OSE            System = "ose"
	LabyrinthLord  System = "labyrinth-lord"
	SwordsWizardry System = "swords-wizardry"
	BasicFantasy   System = "basic-fantasy"
	OSRIC          System = "osric"
	ADnD           System = "adnd"
	Dolmenwood     System = "dolmenwood"
	Arena          System = "arena"
	DCC            System = "dcc"
	Shadowdark     System = "shadowdark"
	WWN            System = "wwn"
	Cairn          System = "cairn"
	Knave          System = "knave"
	LotFP          System = "lotfp"
	Hyperborea     System = "hyperborea"
	ACKS           System = "acks"
	Riposte        System = "riposte" // as Written gives it
)

// Systems returns the name of each system.
func Systems() []string {
	all := names.Map(notations, func(n *notation) string { return string(n.system) })
	return slices.Insert(all, 1, "bx") // as most referees know the first
}

// ParseSystem reads a system's name or usual abbreviation. An empty name is Unstated.
func ParseSystem(name string) (System, error) {
	key := names.Key(name)
	if key == "" {
		return Unstated, nil
	}
	for _, n := range notations {
		if slices.Contains(n.aliases, key) {
			return n.system, nil
		}
	}
	found, err := names.Pick("system", name, Systems(), func(s string) string { return s })
	return System(found), err
}

var usualNotation = &notation{}

func (s System) notation() *notation {
	for _, n := range notations {
		if n.system == s {
			return n
		}
	}
	return usualNotation
}

func (s System) title() string { return s.notation().title }

func (s System) isAdvanced() bool { return s == ADnD || s == OSRIC }

// countsUp reports whether the system has ascending armour class alone.
func (s System) countsUp() bool { return s == BasicFantasy || s == Dolmenwood }

// evidence returns the system that a block's labels and notation point to, and what does.
func (e *Entry) evidence() (System, string) {
	if system, what := e.signed(); system != Unstated {
		return system, what
	}
	labelled := func(keys ...string) bool {
		return slices.ContainsFunc(keys, func(key string) bool { return slices.Contains(e.keys, key) })
	}
	v := &e.values
	ac := readACNumbers(v[armorClass])
	ascending := !ac.paired && ac.first > 10
	turnAndRound := givesTurnAndRound(v[movement])
	for _, clue := range []struct {
		holds  bool
		system System
		what   string
	}{
		{has(v[layout], `(?i)bfrpg|basic fantasy`), BasicFantasy, "layout"},
		{e.hasArenasWords(), Arena, "words"},
		{
			v[level] != "" && v[hitDice] == "" && ascending && has(v[hitPoints], anyDice), Dolmenwood,
			"level and hit points",
		},
		{
			v[level] != "" && !ac.paired && ac.first >= 10 && has(v[attacks], `\([+-]\d+[,)]`), Dolmenwood,
			"level and attacks",
		},
		{labelled("clxp", "hdexp", "challengelevel", "challengelevelxp"), SwordsWizardry, "challenge level"},
		{labelled("hoardclass", "hc"), LabyrinthLord, "hoard class"},
		{labelled("meleeattacks", "lairprobability"), OSRIC, "labels"},
		{labelled("frequency", "%inlair", "damageattack", "specialdefenses"), ADnD, "labels"},
		{labelled("noenc"), LabyrinthLord, "labels"},
		{!ac.paired && has(v[hitDice], bonusInBrackets), BasicFantasy, "attack bonus"},
		{
			labelled("noofattacks") && labelled("saveas") && !ac.paired && (ascending || ac.first == 0), BasicFantasy,
			"labels",
		},
		{
			ascending && v[damage] != "" && !turnAndRound &&
				(has(v[saves], `^[A-Za-z]`) || strings.Contains(v[movement], "'")),
			BasicFantasy, "armour class and labels",
		},
		{has(v[movement], `\d"`), ADnD, "move in inches"},
		{ac.paired && ac.first+ac.second == 20 && v[thac0] == "", OSRIC, "armour classes, which add up to 20"},
		{
			ac.paired && has(v[saves], `^\d+$`) && v[thac0] == "" &&
				has(v[movement], `^\d\d?(?:$|[ /])`) && !turnAndRound,
			SwordsWizardry, "single save",
		},
		{
			labelled("#at", "noofattacks") && !ascending && v[saves] == "" && v[morale] == "" &&
				!strings.Contains(v[movement], "'"),
			ADnD, "labels",
		},
		{ac.paired && ac.first+ac.second == 19 && has(v[thac0], `\[`) || fiveSaves.MatchString(v[saves]), OSE, ""},
	} {
		if clue.holds {
			return clue.system, clue.what
		}
	}
	return Unstated, ""
}

// tableTHAC0 returns what the system's own table gives these hit dice.
func (s System) tableTHAC0(hd sheet.HitDice) int {
	count := int(hd.Dice)
	if count == 1 && hd.Bonus < 0 && s != BasicFantasy {
		count = 0
	}
	switch {
	case s == BasicFantasy && count <= 8:
		return 20 - count
	case s == BasicFantasy:
		return 20 - min(8+(count-8)/2, 12+max(count-16, 0)/4, 16)
	case s == Arena:
		return max(20-hd.Whole(), -10)
	case s == SwordsWizardry:
		return 19 - min(count, 15)
	case s.isAdvanced():
		return advancedTHAC0(hd)
	case hd.Dice == 0:
		return 20
	}
	return max(20-min(hd.Rank(), 4+hd.Rank()/2), 5)
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}

// advancedTHAC0 follows first edition's matrix, where each +4 counts as another die.
func advancedTHAC0(hd sheet.HitDice) int {
	switch count := int(hd.Dice) + max(hd.Bonus, 0)/4; {
	case hd.Dice < 1 || count == 1 && hd.Bonus < -1:
		return 21
	case count == 1:
		return 19 + btoi(hd.Bonus < 0) - btoi(hd.Bonus > 0)
	default:
		return [...]int{16, 15, 13, 12, 10, 9, 8, 7}[min(count/2, 8)-1]
	}
}
