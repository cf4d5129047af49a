package statblock

import (
	"fmt"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/text/lazy"
)

// A share is one piece of a damage line, to be joined to an attack.
type share struct {
	part
	amount bool // it begins with a number or dice
	weapon bool
	owner  *item
}

var (
	shareBreak = lazy.MustCompile(`[,;] ?(?:or )?| or |/`)
	eachRound  = lazy.MustCompile(` ?/ ?(round|rd|turn|touch|hit|day|hd|level)\b`)
	repeated   = lazy.MustCompile(
		`^([2-9]|1[0-2]) ?[x×] ?(\d+[-d]\d.*)$|^(\d*[-d]\d+(?:[+-]\d+)?) ?\(?[x×] ?([2-9])\b\)?(.*)$`,
	)
	startsDice  = lazy.MustCompile(`^(?:from )?(?:\d*d\d|\d+(?:$|[^\d ]| [^x]))`)
	weaponShare = lazy.MustCompile(`^(?:(?:by|as|per) )?weapon`)
)

func (r *reading) damagePieces(amounts string) (shares []*share) {
	amounts = eachRound.ReplaceAllString(amounts, " per $1")
	amounts = pattern(`(\S) by weapon`).ReplaceAllString(amounts, "$1 or by weapon")
	amounts = strings.NewReplacer(" or or ", " or ", "(or or ", "(or ", ", or by", " or by").Replace(amounts)
	amounts = pattern(`\b(breath) (\d+d\d+ [a-z])`).ReplaceAllString(amounts, "$1, $2")
	for _, p := range partsOutside(amounts, shareBreak) {
		times := 1
		if m := repeated.FindStringSubmatch(p.text); m != nil {
			r.guess("%q is taken as %s attacks, and not as a multiple of one roll", p.text, m[1]+m[4])
			times, p.text = number(m[1]+m[4]), m[2]+m[3]+m[5]
		}
		p.before = strings.TrimLeft(p.before, ",; ")
		for range times {
			shares = append(shares, &share{
				part:   p,
				amount: startsDice.MatchString(p.text),
				weapon: weaponShare.MatchString(p.text),
			})
			p.before = "/"
		}
	}
	return shares
}

// mentions scores how well a text names an attack. The last word of the name counts double.
func mentions(text, name string) (score int) {
	words := strings.Fields(name)
	in := pattern(`[a-z]+`).FindAllString(text, maxFeatures)
	for i, word := range words {
		word = singular(word)
		if word == "attack" || word == "special" || word == "per" ||
			word == "weapon" && strings.Contains(name, "breath") {
			continue
		}
		if slices.ContainsFunc(in, func(other string) bool {
			other = singular(other)
			return other == word ||
				min(len(word), len(other)) >= 4 &&
					(strings.HasPrefix(word, other) || strings.HasSuffix(word, other) || strings.HasPrefix(other, word))
		}) {
			score += 1 + btoi(i == len(words)-1)
		}
	}
	return score
}

// joinDamage gives each attack its piece of the damage line: by name, else by position.
func (r *reading) joinDamage(items []*item, amounts string) error {
	for _, it := range items {
		r.splitOwnDamage(it)
	}
	if len(items) == 1 && items[0].count == 1 {
		amounts = r.own(amounts)
	}
	shares := r.damagePieces(amounts)
	open := slices.DeleteFunc(slices.Clone(items), func(it *item) bool { return it.damage != "" })
	if len(open) < len(items) {
		shares = r.besideOwnDamage(items, shares)
	}
	if len(shares) > MaxAttacks {
		return fmt.Errorf("a routine has from 1 to %d attacks", MaxAttacks)
	}
	joinByName(open, shares)
	joinToExtras(items, shares)
	if !r.joinByPosition(open, shares) {
		return fmt.Errorf("cannot tell which of the attacks %.60q does which of the damage %.60q; "+
			"write them like 2 × claw (1d3)", r.values[attacks], amounts)
	}
	joinWeapons(items, shares)
	r.joinRest(items, shares)
	return nil
}

// splitOwnDamage reads "2 fists (1d6/1d8)", where the brackets list each blow.
func (r *reading) splitOwnDamage(it *item) {
	it.damage = r.own(it.damage)
	shares := r.damagePieces(it.damage)
	if len(shares) > 1 && (len(shares) == it.count || !it.counted) &&
		!slices.ContainsFunc(shares[1:], func(s *share) bool { return s.before != "/" || !s.amount }) {
		for _, s := range shares {
			it.each = append(it.each, s.text)
		}
	}
}

// besideOwnDamage drops the pieces that repeat what the attacks line says, and reports those that contradict it.
func (r *reading) besideOwnDamage(items []*item, shares []*share) []*share {
	return slices.DeleteFunc(shares, func(s *share) bool {
		amount := find(s.text, `^[\dd+-]+`)
		if slices.ContainsFunc(items, func(it *item) bool { return it.damage == "" && mentions(s.text, it.name) > 0 }) {
			return false
		}
		same := slices.IndexFunc(items, func(it *item) bool {
			return amount != "" && strings.Contains(it.damage, amount)
		})
		if same >= 0 && len(items) == 1 && strings.HasPrefix(s.text, items[0].damage) && items[0].each == nil {
			items[0].damage = s.text // it may add an effect
		}
		if same < 0 && s.amount && !slices.ContainsFunc(items, func(it *item) bool { return it.damage == "" }) {
			r.guess("the damage line has %q, which the attacks line has not; the attacks line is followed", s.text)
			return true
		}
		return same >= 0
	})
}

func joinByName(items []*item, shares []*share) {
	longestFirst := slices.Clone(items)
	slices.SortStableFunc(longestFirst, func(a, b *item) int {
		return strings.Count(b.name, " ") - strings.Count(a.name, " ")
	})
	for _, it := range longestFirst {
		var best *share
		most := 0
		for _, s := range shares {
			score := 4 * mentions(s.text, it.name)
			if it.name == "special" && has(s.text, `^(?:special|see )`) {
				score = 4
			}
			if score > 0 && !s.weapon && (s.owner == nil || score >= 8) {
				score += 2*btoi(s.owner == nil) + btoi(s.amount)
				if score > most {
					best, most = s, score
				}
			}
		}
		if best != nil {
			it.damage, best.owner = best.text, it
		}
	}
	for _, it := range items { // "2 clubs" with "3d6 club (right hand), 2d8 club (left hand)"
		own := slices.DeleteFunc(slices.Clone(shares), func(s *share) bool {
			return s.owner != it && (s.owner != nil || !s.amount || s.before == "or" || mentions(s.text, it.name) < 2)
		})
		if it.count > 1 && len(own) == it.count {
			deal([]*item{it}, own, false)
		}
	}
}

// joinToExtras gives "2d8 hug" to the attack that is written "2 claws + hug".
func joinToExtras(items []*item, shares []*share) {
	for _, it := range items {
		for i, extra := range it.effects {
			at := slices.IndexFunc(shares, func(s *share) bool {
				isAnotherFree := func(other *share) bool { return other != s && other.owner == nil && other.amount }
				return s.owner == nil && s.amount && mentions(find(s.text, `^[\dd+ -]*([^+]*)`), extra) > 0 &&
					(it.damage != "" || slices.ContainsFunc(shares, isAnotherFree))
			})
			if at >= 0 {
				it.effects[i], shares[at].owner = shares[at].text, it
			}
		}
	}
}

const ongoing = `^[\dd+]+ per (?:round|rd)`

func (it *item) isArmed() bool {
	return anyWeapon.MatchString(it.name) && !strings.Contains(it.name, "breath")
}

func (it *item) isAbility() bool { return abilityName.MatchString(it.name) || it.name == "special" }

// joinByPosition deals the unnamed pieces to the attacks that have none, in the first way that comes out even.
func (r *reading) joinByPosition(items []*item, all []*share) bool {
	open := slices.DeleteFunc(slices.Clone(items), func(it *item) bool { return it.damage != "" })
	free := slices.DeleteFunc(slices.Clone(all), func(s *share) bool {
		return s.owner != nil || s.weapon || has(s.text, `^(?:\+|all\b|plus )`) || s != all[0] && has(s.text, ongoing)
	})
	amounts := slices.DeleteFunc(slices.Clone(free), func(s *share) bool { return !s.amount })
	byWeapon := slices.ContainsFunc(all, func(s *share) bool { return s.weapon })
	blows := slices.DeleteFunc(slices.Clone(open), (*item).isAbility)
	unarmed := func(items []*item) []*item {
		return slices.DeleteFunc(slices.Clone(items), func(it *item) bool { return byWeapon && it.isArmed() })
	}
	for _, strict := range []bool{true, false} {
		for _, shares := range [][]*share{free, amounts} {
			dealTo := func(takers []*item) bool { return deal(takers, shares, strict) }
			if len(shares) > 0 && slices.ContainsFunc([][]*item{open, blows, unarmed(open), unarmed(blows)}, dealTo) {
				return true
			}
		}
	}
	return r.shareOut(unarmed(blows), free, amounts)
}

// shareOut is for pieces that do not come out even. It reports false if that leaves no way to tell.
func (r *reading) shareOut(takers []*item, free, amounts []*share) bool {
	switch {
	case len(amounts) == 0 && len(free) > 0:
		for _, it := range takers {
			it.damage, free[0].owner = free[0].text, it
		}
	case len(amounts) == 0 || len(takers) == 0:
	case len(amounts) == 1 || len(takers) == 1 && (takers[0].count == 1 || amounts[1].before != "/"):
		for _, it := range takers {
			it.damage, amounts[0].owner = amounts[0].text, it
		}
		if len(takers) > 1 && !has(amounts[0].text, `\b(?:all|each)\b`) {
			r.guess("the one amount of damage, %q, is taken for each of its attacks", amounts[0].text)
		}
	default:
		return false
	}
	return true
}

// deal gives a piece to each blow, or else to each entry, if there are just so many.
// If strict, a slash between pieces may not stand for an "or" between attacks.
func deal(items []*item, shares []*share, strict bool) bool {
	total := 0
	for _, it := range items {
		total += it.count
	}
	alternatives := slices.ContainsFunc(items, func(it *item) bool { return it.count > 1 }) &&
		!slices.ContainsFunc(shares[1:], func(s *share) bool { return s.before != "or" })
	eachBlow := total == len(shares) && !alternatives
	// In "2 claws, bite, breath" with "1d4/1d4/2d8" the amounts are those of the blows, and the breath has none.
	ofBlows := len(shares) > 1 && len(items) > 1 && items[0].count > 1 && shares[0].text == shares[1].text &&
		items[len(items)-1].isAbility() && total-items[len(items)-1].count == len(shares)
	if !eachBlow && (len(items) != len(shares) || ofBlows) {
		return false
	}
	for i, at := 0, 0; strict && i < len(items); i, at = i+1, at+1+btoi(eachBlow)*(items[i].count-1) {
		if i > 0 && strings.HasSuffix(items[i].after, "or") && shares[at].before == "/" {
			return false
		}
	}
	for _, it := range items {
		n := 1 + btoi(eachBlow)*(it.count-1)
		for _, s := range shares[:n] {
			s.owner, it.damage = it, shares[0].text
			if n > 1 {
				it.each = append(it.each, s.text)
			}
		}
		shares = shares[n:]
	}
	return true
}

// joinWeapons gives "by weapon" to the weapons, or else to the attack whose damage it follows.
func joinWeapons(items []*item, shares []*share) {
	for i, s := range shares {
		if !s.weapon {
			continue
		}
		takers := slices.DeleteFunc(slices.Clone(items), func(it *item) bool {
			return !it.isArmed() && (it.damage != "" || !weaponName.MatchString(it.name))
		})
		if len(takers) == 0 && i > 0 && shares[i-1].owner != nil {
			takers = []*item{shares[i-1].owner}
		} else if len(takers) == 0 {
			takers = slices.DeleteFunc(slices.Clone(items), func(it *item) bool {
				return it.damage != "" || it.isAbility()
			})
		}
		for _, it := range takers {
			s.owner, it.damage = it, strings.TrimPrefix(it.damage+" or "+s.text, " or ")
			for blow := range it.each {
				it.each[blow] += " or " + s.text
			}
		}
	}
}

// joinRest accounts for the pieces that no attack has taken.
func (r *reading) joinRest(items []*item, shares []*share) {
	for i, s := range shares {
		effects := find(s.text, `^(?:all )?(?:\+|plus) ?(.*)|\ball (?:\+|plus) ?([^)]*)`)
		switch {
		case effects != "":
			for _, it := range items {
				it.effects = append(it.effects, splitOutside(effects, sumBreak)...)
			}
			if !strings.Contains(s.text, "all ") && len(items) > 1 {
				r.guess("%q is taken to come with every attack", effects)
			}
		case s.owner != nil || has(s.text, `^(?:(?:by|per) spell|breath|see )`):
		case i > 0 && shares[i-1].owner != nil && has(s.text, ongoing):
			shares[i-1].owner.effects = append(shares[i-1].owner.effects, s.text)
		case s.amount:
			r.guess("the damage %q belongs to no attack, or is an alternative, and is left out", s.text)
		default:
			r.skip(s.text)
		}
	}
}
