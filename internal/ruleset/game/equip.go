package game

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte/riposte/internal/engine/sheet"
)

var (
	enchantment = regexp.MustCompile(`^([+-]\d)\s+|\s*([+-]\s*\d)$`)
	amount      = regexp.MustCompile(`^([1-9]\d?)\s*[x×]?\s+|\s+[x×]\s*([1-9]\d?)$`)
)

// cutNumber takes a number that may stand before or after a name.
func cutNumber(pattern *regexp.Regexp, text string) (int, string) {
	if !strings.ContainsAny(text, "0123456789") {
		return 0, text
	}
	m := pattern.FindStringSubmatch(text)
	if m == nil {
		return 0, text
	}
	n, _ := strconv.Atoi(strings.ReplaceAll(m[1]+m[2], " ", ""))
	return n, strings.TrimSpace(strings.Replace(text, m[0], "", 1))
}

func countAndName(text string) (int, string) {
	count, name := cutNumber(amount, strings.TrimSpace(text))
	return max(count, 1), name
}

var plainMinus = strings.NewReplacer("−", "-", "–", "-")

func plusAndName(text string) (int, string) {
	return cutNumber(enchantment, plainMinus.Replace(Uncursed(text)))
}

// readWeapon reads a weapon such as "sword +1", "3 javelins" or "silver spear".
func (g *Game) readWeapon(c *sheet.Creature, word Word) (sheet.Weapon, error) {
	name, banes := CutBanes(word.Text)
	count, name := countAndName(name)
	plus, name := plusAndName(name)
	listed, err := findOrStandIn(c, "weapon", name, g.Weapon)
	if err != nil && container.MatchString(name) {
		listed, err = findOrStandIn(c, "weapon", container.ReplaceAllString(name, ""), g.Weapon)
	}
	silvered := false
	if plain, ok := strings.CutPrefix(strings.ToLower(name), "silver "); err != nil && ok {
		listed, err = findOrStandIn(c, "weapon", plain, g.Weapon)
		silvered = true
	}
	if err != nil {
		return sheet.Weapon{}, word.Wrap(err)
	}
	w := *listed
	w.Plus, w.Count, w.Banes = plus, count, banes
	if silvered {
		w.Name, w.Qualities = "silver "+w.Name, w.Qualities|sheet.Silver
	}
	return w, nil
}

func (g *Game) readWeapons(c *sheet.Creature, words []Word, m Member) error {
	for _, word := range withItems(c, words, m) {
		w, err := g.readCarried(c, word)
		if err != nil {
			return err
		}
		c.Weapons = append(c.Weapons, w)
	}
	addAmmunition(c)
	main := c.MainWeapon()
	if m.TwoHanded {
		if main == nil {
			return errors.New("two_handed needs a melee weapon")
		}
		main.TwoHands = true
	}
	if m.OffHand == nil {
		return nil
	}
	w, err := g.readCarried(c, *m.OffHand)
	switch {
	case err != nil:
		return err
	case main == nil || main.FillsHands() || c.Shield != 0:
		return m.OffHand.Errorf("off_hand needs a one-handed weapon in the main hand, and no shield")
	case !w.Is(sheet.Melee) || w.FillsHands():
		return m.OffHand.Errorf("off_hand must be a one-handed melee weapon, and a %s is not", w.Name)
	}
	w.OffHand = true
	c.Weapons = append(c.Weapons, w)
	return nil
}

func (g *Game) readArmor(c *sheet.Creature, word Word) error {
	plus, name := plusAndName(word.Text)
	armor, err := findOrStandIn(c, "armour", name, g.Armor)
	if err != nil {
		return word.Wrap(err)
	}
	c.Armor, c.MagicAC = *armor, plus
	return nil
}

func (g *Game) equipCharacter(c *sheet.Creature, class *Class, m Member) error {
	armor := cmp.Or(m.Armor, &Word{Text: "none"})
	weapons := m.Weapons
	shield := false
	if m.Armor == nil && m.Weapons == nil {
		armor, shield = &Word{Text: class.Kit.Armor}, class.Kit.Shield && !m.TwoHanded && m.OffHand == nil
		for _, name := range class.Kit.Weapons {
			weapons = append(weapons, Word{Text: name})
		}
	}
	if *cmp.Or(m.Shield, &shield) {
		c.Shield = g.Shield.AC + m.ShieldPlus
	}
	if err := g.readArmor(c, *cmp.Or(m.ArmorInItems, armor)); err != nil {
		return err
	}
	c.BareAC, c.Speed = c.Armor.AC, c.Armor.Speed
	if err := g.readWeapons(c, weapons, m); err != nil {
		return err
	}
	g.dropLostGear(c)
	if err := g.run(c, AtGear, AtDamage); err != nil {
		return err
	}
	noteWhatIsIllegal(c, class, m.Scores)
	c.Routines = append(weaponRoutines(c, 0, true), g.bareHands(c))
	return nil
}

// noteWhatIsIllegal names what the class forbids. The referee may have allowed it, so it still counts.
func noteWhatIsIllegal(c *sheet.Creature, class *Class, given sheet.Scores) {
	var illegal []string
	if c.Armor.Kind > class.Heaviest {
		illegal = append(illegal, c.Armor.Name+" armour")
	}
	if c.Shield != 0 && !class.Shield {
		illegal = append(illegal, "a shield")
	}
	for _, w := range c.Weapons {
		if w.Item == "" && !class.Allows(c.Abilities.Traits, &w) {
			illegal = append(illegal, "a "+w.Name)
		}
	}
	for _, item := range illegal {
		c.Note("has %s, which the class %s may not use", item, class.Name)
	}
	for ability, least := range class.Needs {
		if c.Scores[ability] < least && given[ability] != 0 {
			c.Note("has %s %d, and the class %s needs %d",
				strings.ToUpper(sheet.AbilityKeys[ability]), c.Scores[ability], class.Name, least)
		}
	}
}

// checkShield drops a shield that no weapon leaves a hand for.
func (g *Game) checkShield(c *sheet.Creature) {
	handFree := slices.ContainsFunc(c.Weapons, func(w sheet.Weapon) bool { return !w.FillsHands() })
	if main := c.MainWeapon(); c.Shield != 0 && main != nil && !handFree {
		c.Shield = 0
		c.Note("needs both hands for the %s, so the shield does not count", main.Name)
	}
}
