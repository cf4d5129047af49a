package resolved

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte/riposte/internal/engine/sheet"
	"github.com/riposte/riposte/internal/input/bestiary"
	"github.com/riposte/riposte/internal/ruleset/game"
	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/internal/text/yamltree"
)

// characterKey names a character of the bestiary.
const characterKey = "character"

// An imported is what a character's sheet says that its keys cannot.
type imported struct{ notes, notSimulated []string }

// fillFromCharacter gives a member that names a character each key of its sheet that the member does not give itself.
func (r *reader) fillFromCharacter(n *yamltree.Node) (from imported, err error) {
	named := n.Get(characterKey)
	if named == nil {
		return from, nil
	}
	c, err := r.bestiary.Character(named.Text)
	if err != nil {
		return from, named.Wrap(err)
	}
	n.Items = slices.DeleteFunc(n.Items, func(item *yamltree.Node) bool { return item == named })
	give := func(key, text string) {
		if text != "" && n.Get(key) == nil {
			n.Items = append(n.Items, yamltree.NewText(c.Place, key, text))
		}
	}
	from.notes = slices.Clone(c.Guesses)
	shield := strconv.FormatBool(c.Shield)
	if c.ShieldPlus > 0 {
		shield = fmt.Sprintf("%+d", c.ShieldPlus)
	}
	if err := from.addBonuses(c, n); err != nil {
		return from, err
	}
	if c.HitPoints > 0 {
		give("hp", strconv.Itoa(c.HitPoints))
	}
	for _, key := range sheet.AbilityKeys {
		if score, ok := c.Scores[key]; ok {
			give(key, strconv.Itoa(score))
		}
	}
	for _, value := range [][2]string{
		{"name", fmt.Sprintf("%.*s", maxNameLength, c.Name)},
		{"class", c.Class},
		{"level", strconv.Itoa(c.Level)},
		{"alignment", c.Alignment},
		{"armor", c.Armor},
		{"shield", shield},
		{"weapons", from.weapons(c, r.rules.Game)},
		{"spells", from.spells(c, r.rules.Game)},
	} {
		give(value[0], value[1])
	}
	if class, err := r.rules.Game.Class(c.Class); err == nil && c.THAC0 != 0 && class.At(c.Level).THAC0 != c.THAC0 {
		const note = "its sheet has THAC0 %d, and these rules give %d, which is used"
		from.notes = append(from.notes, fmt.Sprintf(note, c.THAC0, class.At(c.Level).THAC0))
	}
	if len(c.Abilities) > 0 {
		const note = "it has the abilities of its class, and those on its sheet are not read (%.100s)"
		from.notes = append(from.notes, fmt.Sprintf(note, strings.Join(c.Abilities, ", ")))
	}
	return from, nil
}

// bonusesPower is the power that stands for what a sheet adds to its rolls.
const bonusesPower = "[{own bonuses: {in_melee: %d, with_missiles: %d, to_ac: %d}}]"

func (from *imported) addBonuses(c *bestiary.Character, member *yamltree.Node) error {
	if c.Bonuses == (bestiary.Bonuses{}) {
		return nil
	}
	powers, err := yamltree.Parse(fmt.Sprintf(bonusesPower, c.Bonuses.Melee, c.Bonuses.Missile, c.Bonuses.AC), c.Source)
	switch given := member.Get(game.PowersKey); {
	case err != nil:
	case given == nil:
		powers.Key = game.PowersKey
		member.Items = append(member.Items, powers)
	case given.Kind == yamltree.List:
		given.Items = append(powers.Items, given.Items...)
	default:
		from.notSimulated = append(from.notSimulated, "the bonuses on its sheet")
	}
	return err
}

var (
	plusInName = regexp.MustCompile(`[+-]\d`)
	notLetters = regexp.MustCompile(`[^a-z-]+`)
)

// weapons finds each of a sheet's weapons in the ruleset's list, by the longest run of words in its name that the list
// knows.
func (from *imported) weapons(c *bestiary.Character, g *game.Game) string {
	list := []string{"none"}
	for _, w := range c.Weapons {
		words := strings.Fields(notLetters.ReplaceAllString(strings.ToLower(w.Name), " "))
		name := longestKnown(words[:min(len(words), maxListed)], func(name string) bool {
			_, err := g.Weapon(name)
			return err == nil || game.StandInWeapon(name) != ""
		})
		if name == "" || len(list) == maxListed {
			from.notSimulated = append(from.notSimulated, "the weapon "+w.Name)
			continue
		}
		if slices.Contains(words, "silver") && !strings.Contains(name, "silver") {
			name = "silver " + name
		}
		if names.Key(name) != names.Key(plusInName.ReplaceAllString(w.Name, "")) {
			from.notes = append(from.notes, fmt.Sprintf("its %s counts as %s", w.Name, name))
		}
		if plus := plusInName.FindString(w.Name); plus != "" {
			name += " " + plus
		} else if w.Plus != 0 {
			name += fmt.Sprintf(" %+d", w.Plus)
		}
		list = append(list, name)
	}
	return strings.Join(list, ",")
}

func longestKnown(words []string, known func(string) bool) string {
	for length := min(len(words), 4); length > 0; length-- {
		for start := range len(words) - length + 1 {
			if name := strings.Join(words[start:start+length], " "); known(name) {
				return name
			}
		}
	}
	return ""
}

// spells returns the memorised spells that are known. With none memorised it is empty, and the class has its usual
// ones.
func (from *imported) spells(c *bestiary.Character, g *game.Game) string {
	class, err := g.Class(c.Class)
	if len(c.Spells) == 0 || err != nil {
		return ""
	}
	list, free := []string{"none"}, slices.Clone(class.At(c.Level).Slots)
	for _, name := range c.Spells {
		spell, found := g.FindSpell(class.SpellList, name)
		if !found || spell.Level > len(free) || free[spell.Level-1] == 0 {
			from.notSimulated = names.Add(from.notSimulated, "the spell "+name)
			continue
		}
		free[spell.Level-1]--
		list = append(list, spell.Name)
	}
	return strings.Join(list, ",")
}
