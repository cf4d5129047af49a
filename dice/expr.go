// Package dice reads dice notation, rolls it, and gives its exact distribution.
//
// An [Expr], such as 2d6+1, comes from [Parse] or [New]. It is a sum of groups of like dice and a constant. It never
// changes: methods such as [Expr.Plus] return another, so one can be shared freely.
//
// The package has no randomness of its own. [Expr.Roll] asks a [Roller] for each die, which may be a generator, a list
// of faces, or a person at a table. [Expr.Distribution] needs none, and works out the chance of every total.
package dice

import (
	"fmt"
	"slices"
	"strings"
)

// Limits on one expression.
const (
	MaxDice   = 1000
	MaxSides  = 1000
	MaxNumber = 1_000_000
)

// An Expr is a sum of dice and a constant, such as 2d6+1. It never changes once made.
type Expr struct {
	terms        []term
	constant     int
	count, sides int // of a plain expression; else 0
	guesses      []string
}

// A term is one group of like dice, or else what is worked out from a whole roll.
type term struct {
	count, sides int
	keep         int // how many dice count; all of them unless kh or kl was given
	keepLowest   bool
	explodesFrom int // the lowest face that is rolled again and added; 0 for none
	rerolls      int // a first throw of this or less is made again
	floor        int // the least that one die counts as
	factor       int // negative when the term is subtracted
	derived      *derived
}

func (t term) explodes() bool {
	return t.explodesFrom > 0 || t.derived != nil && t.derived.of.Explodes()
}

func (t term) isPlain() bool {
	return t.derived == nil && t.keep == t.count && t.explodesFrom == 0 && t.floor == 1 && t.rerolls == 0 &&
		t.factor == 1
}

func newExpr(terms []term, constant int) *Expr {
	e := &Expr{terms: terms, constant: constant}
	if len(terms) == 1 && terms[0].isPlain() {
		e.count, e.sides = terms[0].count, terms[0].sides
	}
	return e
}

// New returns count dice of the given sides, plus a bonus. With no dice it is the bonus alone.
// Unlike Parse, it does not check the limits.
func New(count, sides, bonus int) *Expr {
	if count < 1 || sides < 1 {
		return newExpr(nil, bonus)
	}
	return newExpr([]term{{count: count, sides: sides, keep: count, floor: 1, factor: 1}}, bonus)
}

// Plain returns the parts of an expression such as 3d6+1. For any other form ok is false.
func (e *Expr) Plain() (count, sides, bonus int, ok bool) {
	return e.count, e.sides, e.constant, e.count > 0
}

// Guesses returns how Parse took notation that dice rollers disagree about, such as d66.
func (e *Expr) Guesses() []string { return slices.Clone(e.guesses) }

// Bonus returns the constant part: the 1 of 2d6+1.
func (e *Expr) Bonus() int { return e.constant }

// Plus returns the expression with n added.
func (e *Expr) Plus(n int) *Expr { return newExpr(e.terms, e.constant+n) }

// And returns the sum of the two expressions.
func (e *Expr) And(other *Expr) *Expr {
	return newExpr(slices.Concat(e.terms, other.terms), e.constant+other.constant)
}

// Min returns the lowest total, leaving aside what exploding dice may add.
func (e *Expr) Min() int {
	low, _ := e.bounds()
	return low
}

// Max returns the highest total, leaving aside what exploding dice may add.
func (e *Expr) Max() int {
	_, high := e.bounds()
	return high
}

// Explodes reports whether any die is rolled again on its highest face, so that totals have no bound.
func (e *Expr) Explodes() bool {
	return slices.ContainsFunc(e.terms, term.explodes)
}

func (e *Expr) bounds() (low, high int) {
	low, high = e.constant, e.constant
	for _, t := range e.terms {
		a, b := t.keep*max(t.floor, t.rerolls+1), t.keep*t.sides
		if t.derived != nil {
			a, b = t.derived.bounds()
		}
		a, b = a*t.factor, b*t.factor
		low += min(a, b)
		high += max(a, b)
	}
	return low, high
}

// A Roller throws single dice.
type Roller interface {
	// Die returns a number from 1 to sides.
	Die(sides int) int
}

// Roll throws every die of the expression, from left to right, and returns the total.
func (e *Expr) Roll(r Roller) int {
	total := e.constant
	for _, t := range e.terms {
		total += t.factor * t.roll(r)
	}
	return total
}

func (t term) roll(r Roller) (total int) {
	if t.derived != nil {
		return t.derived.from(t.derived.of.Roll(r))
	}
	if t.keep == t.count {
		for range t.count {
			total += t.rollOne(r)
		}
		return total
	}
	faces := make([]int, 0, 32) // on the stack for any roll that a table would make
	for range t.count {
		faces = append(faces, t.rollOne(r))
	}
	slices.Sort(faces)
	if !t.keepLowest {
		slices.Reverse(faces)
	}
	for _, face := range faces[:t.keep] {
		total += face
	}
	return total
}

func (t term) rollOne(r Roller) (total int) {
	for {
		face := r.Die(t.sides)
		if total == 0 && face <= t.rerolls {
			continue
		}
		total += face
		if t.explodesFrom == 0 || face < t.explodesFrom {
			return max(total, t.floor)
		}
	}
}

// String returns the expression in its usual notation, which Parse reads back if it is within the limits.
func (e *Expr) String() string {
	var b strings.Builder
	for i, t := range e.terms {
		if t.factor < 0 {
			b.WriteByte('-')
		} else if i > 0 {
			b.WriteByte('+')
		}
		b.WriteString(t.String())
	}
	if len(e.terms) == 0 {
		fmt.Fprint(&b, e.constant)
	} else if e.constant != 0 {
		fmt.Fprintf(&b, "%+d", e.constant)
	}
	return b.String()
}

func (t term) String() string {
	s := fmt.Sprintf("%dd%d", t.count, t.sides)
	switch {
	case t.derived != nil:
		s = t.derived.String()
	case t.explodesFrom == t.sides:
		s += "!"
	case t.explodesFrom > 0:
		s += fmt.Sprint("!>=", t.explodesFrom)
	}
	if t.rerolls > 0 {
		s += fmt.Sprint("r", t.rerolls)
	}
	if t.floor > 1 {
		s += fmt.Sprint("min", t.floor)
	}
	if t.keep < t.count && t.keepLowest {
		s += fmt.Sprint("kl", t.keep)
	} else if t.keep < t.count {
		s += fmt.Sprint("kh", t.keep)
	}
	if factor := max(t.factor, -t.factor); factor != 1 {
		s += fmt.Sprint("x", factor)
	}
	return s
}

// Times returns the sum of n rolls of the expression, for n of 1 or more.
func (e *Expr) Times(n int) *Expr {
	var terms []term
	for _, t := range e.terms {
		if t.keep < t.count || t.derived != nil {
			terms = append(terms, slices.Repeat([]term{t}, n)...)
		} else {
			t.count, t.keep = t.count*n, t.keep*n
			terms = append(terms, t)
		}
	}
	return newExpr(terms, e.constant*n)
}

// Exploding returns the expression with each die rolled again on its highest face. A die of one side is left alone.
func (e *Expr) Exploding() *Expr {
	return e.withEach(func(t *term) {
		if t.explodesFrom == 0 && t.sides > 1 {
			t.explodesFrom = t.sides
		}
	})
}

// Rerolling returns the expression with each die rolled until it shows more than n, or its highest face.
func (e *Expr) Rerolling(n int) *Expr {
	return e.withEach(func(t *term) { t.rerolls = max(min(n, t.sides-1), t.rerolls) })
}

func (e *Expr) withEach(change func(*term)) *Expr {
	terms := slices.Clone(e.terms)
	for i := range terms {
		if d := terms[i].derived; d != nil {
			terms[i].derived = &derived{d.of.withEach(change), d.operator, d.number}
		} else {
			change(&terms[i])
		}
	}
	return newExpr(terms, e.constant)
}

// scaled returns one roll of the expression, multiplied.
func (e *Expr) scaled(factor int) *Expr {
	terms := slices.Clone(e.terms)
	for i := range terms {
		terms[i].factor *= factor
	}
	return newExpr(terms, e.constant*factor)
}
