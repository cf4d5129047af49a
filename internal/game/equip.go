package game

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte/riposte/internal/sheet"
)

var (
	enchantment = regexp.MustCompile(`^([+-]\d)\s+|\s*([+-]\s*\d)$`)
	amount      = regexp.MustCompile(`^([1-9]\d?)\s*[x×]?\s+|\s+[x×]\s*([1-9]\d?)$`)
)

// cutNumber takes a number that may stand before or after a name.
func cutNumber(pattern *regexp.Regexp, text string) (int, string) {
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

func plusAndName(text string) (int, string) {
	return cutNumber(enchantment, strings.NewReplacer("−", "-", "–", "-").Replace(strings.TrimSpace(text)))
}

// readWeapon reads a weapon such as "sword +1", "3 javelins" or "silver spear".
func (g *Game) readWeapon(c *sheet.Creature, word Word) (sheet.Weapon, error) {
	count, name := countAndName(word.Text)
	plus, name := plusAndName(name)
	listed, err := findOrStandIn(c, "weapon", name, g.Weapon)
	silvered := false
	if plain, ok := strings.CutPrefix(strings.ToLower(name), "silver "); err != nil && ok {
		listed, err = findOrStandIn(c, "weapon", plain, g.Weapon)
		silvered = true
	}
	if err != nil {
		return sheet.Weapon{}, word.Wrap(err)
	}
	w := *listed
	w.Plus, w.Count = plus, count
	if silvered {
		w.Name, w.Qualities = "silver "+w.Name, w.Qualities|sheet.Silver
	}
	return w, nil
}

func (g *Game) readWeapons(c *sheet.Creature, words []Word, m Member) error {
	for _, word := range words {
		w, err := g.readWeapon(c, word)
		if err != nil {
			return err
		}
		c.Weapons = append(c.Weapons, w)
	}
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
	w, err := g.readWeapon(c, *m.OffHand)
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
	armor, weapons, shield := cmp.Or(m.Armor, &Word{Text: "none"}), m.Weapons, false
	if m.Armor == nil && m.Weapons == nil {
		armor, shield = &Word{Text: class.Kit.Armor}, class.Kit.Shield && !m.TwoHanded && m.OffHand == nil
		for _, name := range class.Kit.Weapons {
			weapons = append(weapons, Word{Text: name})
		}
	}
	if *cmp.Or(m.Shield, &shield) {
		c.Shield = g.Shield.AC + m.ShieldPlus
	}
	if err := g.readArmor(c, *armor); err != nil {
		return err
	}
	c.BareAC, c.Speed = c.Armor.AC, c.Armor.Speed
	if err := g.readWeapons(c, weapons, m); err != nil {
		return err
	}
	if err := g.run(c, AtGear, AtDamage); err != nil {
		return err
	}
	noteWhatIsIllegal(c, class, m.Scores)
	c.Routines = append(weaponRoutines(c, 0, true), g.bareHands(c))
	return nil
}

func (g *Game) bareHands(c *sheet.Creature) sheet.Routine {
	return sheet.Routine{Fallback: true, Strikes: []*sheet.Strike{{Name: "fist", Role: sheet.Unarmed, Damage: g.Fist,
		ToHit: sheet.Terms{}.With("Strength", c.Modifiers.Melee), ToDamage: sheet.Terms{}.With("Strength", c.Modifiers.Damage)}}}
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
		if !class.MayUse(&w) {
			illegal = append(illegal, "a "+w.Name)
		}
	}
	for _, item := range illegal {
		c.Note("has %s, which the class %s may not use", item, class.Name)
	}
	for ability, least := range class.Needs {
		if c.Scores[ability] < least && given[ability] != 0 {
			c.Note("has %s %d, and the class %s needs %d", strings.ToUpper(sheet.AbilityKeys[ability]), c.Scores[ability], class.Name, least)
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

// weaponRoutines gives one routine for each way of using the weapons carried, in the order listed.
func weaponRoutines(c *sheet.Creature, bonus int, withMelee bool) (routines []sheet.Routine) {
	for i := range c.Weapons {
		w := &c.Weapons[i]
		if w.OffHand {
			continue
		}
		if w.Is(sheet.Melee) && withMelee {
			routines = append(routines, sheet.Routine{Strikes: []*sheet.Strike{WeaponStrike(c, w, false, bonus)}})
		}
		if len(w.Ranges) == 0 {
			continue
		}
		r := sheet.Routine{Strikes: []*sheet.Strike{WeaponStrike(c, w, true, bonus)}}
		if w.Thrown() {
			r.Uses = w.Count
		}
		if w == c.MainWeapon() {
			r.Keeps = 1
		}
		routines = append(routines, r)
	}
	return routines
}

// WeaponStrike returns a creature's attack with a weapon. bonus is a monster's own, on damage.
func WeaponStrike(c *sheet.Creature, w *sheet.Weapon, missile bool, bonus int) *sheet.Strike {
	s := &sheet.Strike{Name: w.Title(), Weapon: w, Damage: w.Damage, Length: w.Length, Magic: w.Plus != 0 || w.Is(sheet.Holy)}
	if missile {
		s.Ranges, s.ToHit = w.Ranges, s.ToHit.With("Dexterity", c.Modifiers.Missile).With(c.Race, c.Modifiers.RaceMissile)
	} else {
		s.ToHit, s.ToDamage = s.ToHit.With("Strength", c.Modifiers.Melee), s.ToDamage.With("Strength", c.Modifiers.Damage)
	}
	s.ToHit, s.ToDamage = s.ToHit.With("magic", w.Plus), s.ToDamage.With("magic", w.Plus).With(c.Kind, bonus)
	if w.Is(sheet.Burning) {
		s.Element = sheet.Fire
	} else if w.Is(sheet.Corrosive) {
		s.Element = sheet.Acid
	}
	return s
}

// addSpares gives a creature the attacks that its off hand and its abilities may call for.
func addSpares(c *sheet.Creature) {
	for i := range c.Weapons {
		if c.Weapons[i].OffHand {
			s := WeaponStrike(c, &c.Weapons[i], false, 0)
			s.Role = sheet.OffHand
			c.Spare = append(c.Spare, s)
		}
	}
	if c.Abilities.Hug != nil {
		c.Spare = append(c.Spare, &sheet.Strike{Name: "hug", Role: sheet.Hugging, Damage: c.Abilities.Hug, Sure: true})
	}
	for _, s := range c.Strikes() {
		if s.Riders.Hold != nil && c.SpareFor(sheet.Holding) == nil {
			c.Spare = append(c.Spare, &sheet.Strike{Name: "hold", Role: sheet.Holding, Damage: s.Riders.Hold, Sure: true})
		}
	}
}
