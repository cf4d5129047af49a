package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/text/lazy"
)

// An item is one entry of an attacks line, before its damage is read.
type item struct {
	text      string
	after     string // the separator before it
	count     int
	counted   bool // the count was written
	bracketed bool // it is in a routine that brackets mark out
	name      string
	damage    string
	each      []string // the damage of each blow, where they were listed one by one
	effects   []string
}

// blows returns the item as one entry for each run of blows with the same damage.
func (it *item) blows() (runs []item) {
	for _, amount := range it.each {
		if last := len(runs) - 1; last >= 0 && runs[last].damage == amount {
			runs[last].count++
		} else {
			runs = append(runs, item{count: 1, name: it.name, damage: amount, effects: it.effects})
		}
	}
	if runs == nil {
		return []item{*it}
	}
	return runs
}

// lineFromDamage makes an attacks line for a block that gives only damage.
func (r *reading) lineFromDamage(amounts string) string {
	counts := []int{0}
	for _, p := range r.damagePieces(amounts) {
		if p.before == "or" && p.amount {
			counts = append(counts, 0)
		}
		counts[len(counts)-1] += btoi(p.amount)
	}
	var line []string
	for _, n := range counts {
		line = append(line, itoa(max(n, 1)))
	}
	r.guess("it has no attacks line, so it has an attack for each amount in %q", amounts)
	return strings.Join(line, " or ")
}

var (
	itemBreak   = lazy.MustCompile(`[,;] ?(?:or |and )?| or | and | & |/|\+|\bplus `)
	afterDamage = lazy.MustCompile(`\) +([\pL\d])`)
	countForm   = lazy.MustCompile(
		`^(?:[a-z ]+: )?(?:up to )?(\d+d\d+|\d+|(?:one|two|three|four|five|six|eight)\b)(?: ?(to|-|or|` +
			`/) ?(\d+)(?: rounds?)?)?( ?×| ?x\b)?(?: |$|\b)`,
	)
	countAfter = lazy.MustCompile(` ?\(?\b[x×] ?(\d+)\)?$| × ?(\d+)$`)
)

// cutItems parts an attacks line, and keeps together what only looks like two entries.
func cutItems(line string, damageApart bool) (parts []part) {
	line = strings.NewReplacer("), or ", ") or ", "), and ", "), ", "), plus ", ") plus ").
		Replace(afterDamage.ReplaceAllString(strings.ReplaceAll(line, "), or ", ")\x00"), "), $1"))
	for _, p := range partsOutside(strings.ReplaceAll(line, ")\x00", "), or "), itemBreak) {
		p.before = strings.NewReplacer(" ", "", ";", ",", "&", "and", "plus", "+").Replace(p.before)
		last := len(parts) - 1
		if last < 0 || !continues(parts[last].text, p, damageApart) {
			if p.before == "+" && last < 0 || strings.HasSuffix(p.before, "or+") ||
				p.before == ",+" && has(p.text, `^\d `) { // a magic weapon
				p.before, p.text = strings.TrimSuffix(p.before, "+"), "+"+p.text
			}
			parts = append(parts, p)
			continue
		}
		parts[last].text += cmp.Or(map[string]string{"/": "/", "or": " or "}[p.before], " + ") + p.text
	}
	return parts
}

func continues(left string, p part, damageApart bool) bool {
	counted := has(p.text, `^\d`)
	open := !strings.ContainsAny(left, "([")
	switch p.before {
	case "+", ",+":
		if name := find(p.text, `^(?:\d+ ?× ?)?([a-z]+) ?\(\d`); !open && (has(name, partOfBody) || IsWeapon(name)) {
			return false
		}
		return !has(p.text, `^\d+ ?(?:× |x )?[a-z]{3}`) || has(p.text, `^\d+ (?:to hit|points?|damage)`) ||
			has(left, `[×x]$`) ||
			has(left, `\dd\d+$`)
	case "/":
		return has(left, `^\d+$`) && counted ||
			!counted && open && (has(left, `^1\b|×`) && !damageApart || has(p.text, `^round`)) ||
			!damageApart && has(left, `\d$`) && counted
	case "or":
		return has(left, `^\d+$`) && has(p.text, `^\d+ ?(?:×|x |[a-z]{3})`) ||
			has(left, `[a-z] \d+$`) && has(p.text, `^\d+$`) ||
			!counted && open && !abilityName.MatchString(left) && !abilityName.MatchString(p.text) &&
				has(p.text, `^[^\[]*\(\d`)
	}
	return false
}

// isChoice reports whether the items are a list such as "1 touch, weapon, or spell", of which one is used.
func isChoice(items []*item) bool {
	return slices.ContainsFunc(items, func(it *item) bool { return it.after == ",or" }) &&
		!slices.ContainsFunc(items[1:], func(it *item) bool { return it.counted }) && items[0].count == 1
}

func (r *reading) readItems(line string, damageApart bool) (items []*item, err error) {
	for _, p := range cutItems(line, damageApart) {
		inner := find(p.text, `^\[(.*)\]$`)
		group := []part{p}
		if inner != "" {
			group = cutItems(inner, damageApart)
		}
		for i, member := range group {
			it, err := r.readItem(member.text, damageApart)
			if err != nil {
				return nil, err
			}
			it.after, it.bracketed = member.before, inner != ""
			if p.before == "/" && !damageApart && it.damage != "" && len(items) > 0 &&
				items[len(items)-1].damage != "" {
				r.guess("the slash before its %s is taken for \"and\"", it.name)
			}
			if i == 0 {
				it.after = p.before
			}
			items = append(items, it)
		}
	}
	if len(items) == 0 || len(items) > MaxAttacks {
		return nil, fmt.Errorf("cannot read the attacks %.60q; write them like 2 × claw (1d3)", line)
	}
	if last := items[len(items)-1]; isChoice(items) &&
		!slices.ContainsFunc(items[:len(items)-1], func(it *item) bool { return it.damage != "" }) {
		for _, it := range items { // "punch, kick, or butt (1d6)"
			it.damage = last.damage
		}
	}
	return items, nil
}

var (
	extraBreak = lazy.MustCompile(` \+ `)
	nameDamage = lazy.MustCompile(`^(.*?)(?:^| for |:? |:)((?:\d*d\d|\d+-\d).*)$`)
)

func (r *reading) readItem(text string, damageApart bool) (*item, error) {
	it := &item{text: text, count: 1}
	rest, natural := text, false
	if m := countForm.FindStringSubmatch(text); m != nil && !has(text, `^\w+-[a-z]`) && // as in two-handed
		(damageApart || !has(text, `^\d+[-d]\d+(?:$| ?[+/-])`)) {
		rest, natural = text[len(m[0]):], m[4] == ""
		r.readCount(it, m)
	}
	if damageApart { // the number is the effect's, as in "bite + swallow (19)"
		rest = pattern(`(\+ ?[a-z ]+?) ?\((\d+)\)`).ReplaceAllString(rest, "$1 $2")
	}
	rest, remarks := cutBrackets(pattern(`^[a-z ]+: (\D)`).ReplaceAllString(rest, "$1"))
	if m := nameDamage.FindStringSubmatch(rest); m != nil && !damageApart && remarks == nil {
		rest, remarks = m[1], []string{m[2]}
	}
	rest = pattern(` ?\+ (\d)`).ReplaceAllString(rest, " +$1")
	extras := splitOutside(" "+rest, extraBreak)
	if len(extras) > 0 && !strings.HasPrefix(rest, "+ ") {
		it.name, extras = extras[0], extras[1:]
	}
	if m := countAfter.FindStringSubmatch(it.name); m != nil && !it.counted {
		it.count = number(m[1] + m[2])
		it.counted = true
		it.name = strings.TrimSuffix(it.name, m[0])
	}
	it.name = cmp.Or(strings.TrimPrefix(strings.Trim(it.name, " :*×"), "by "), "attack")
	if natural && (it.count > 1 || has(text, `^1 ?(?:to|-)`)) {
		it.name = singular(it.name)
	}
	for _, remark := range remarks {
		if remark = r.withoutBonus(remark, it.name); remark == "" {
			continue
		}
		if it.damage == "" && (!damageApart || has(remark, `^(?:\d*d\d|\d+-\d|\d+(?:$| \+|hp)|by weapon)`)) {
			it.damage = remark
		} else {
			extras = append(extras, remark)
		}
	}
	if has(it.name, `\b(?:per|each|as) head\b`) && it.count == 1 {
		it.count, it.name = max(r.HitDice.Whole(), 1), cmp.Or(find(it.name, `^(.+) (?:per|each) head`), "head")
		r.guess("it is taken to have %d heads, one for each hit die", it.count)
	}
	if it.count < 1 || it.count > MaxAttacks {
		return nil, fmt.Errorf("a routine has from 1 to %d attacks", MaxAttacks)
	}
	it.effects = extras
	if has(it.name, `(?:^|[^+\d])\d(?:$|[^-]|-\d)|[\[\]]`) {
		return nil, fmt.Errorf("cannot read the attack %.60q; write it like 2 × claw (1d3)", text)
	}
	return it, nil
}

// withoutBonus takes the bonus to hit off a remark such as "+1, 1d4". In most games one by itself is for damage.
func (r *reading) withoutBonus(remark, attack string) string {
	bonus := find(remark, `^([+-]\d+), ?\d*d\d`)
	if r.system == Dolmenwood {
		bonus = find(remark, `^([+-]\d+)(?:,|$)`)
	}
	switch {
	case bonus == "":
	case r.toHit == nil:
		r.toHit = new(number(bonus))
	case *r.toHit != number(bonus):
		r.skip("the " + bonus + " to hit of its " + attack)
	}
	return strings.TrimLeft(remark[len(bonus):], ", ")
}

// readCount takes a match of countForm.
func (r *reading) readCount(it *item, m []string) {
	it.count, it.counted = numberOrWord(m[1]), true
	switch rolled := diceIn(m[1], anyDice); {
	case rolled != nil:
		it.count = middle(rolled)
		r.guess("%d attacks, the middle of %q", it.count, it.text)
	case m[2] == "/":
		rounds := max(number(m[3]), 1)
		if it.count%rounds != 0 {
			r.skip(fmt.Sprintf("the odd attacks of %d in %d rounds", it.count, rounds))
		}
		it.count = max(it.count/rounds, 1)
	case m[2] != "" && m[2] != "or" && number(m[3])-it.count+1 == len(r.sizes):
		it.count += r.variant
	case m[2] != "":
		r.guess("%d attacks, the first of %q", it.count, it.text)
	}
}

func singular(name string) string {
	for _, ending := range [][2]string{
		{"hooves", "hoof"},
		{"leaves", "leaf"},
		{"knives", "knife"},
		{"ches", "ch"},
		{"shes", "sh"},
		{"ss", "ss"},
		{"is", "is"},
		{"us", "us"},
		{"s", ""},
	} {
		if stem, ok := strings.CutSuffix(name, ending[0]); ok && len(name) > 2 {
			return stem + ending[1]
		}
	}
	return name
}
