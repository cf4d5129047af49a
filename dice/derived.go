package dice

import "fmt"

// An operator is how a number is worked out from a whole roll.
type operator string

const (
	divided operator = "/"
	atLeast operator = ">="
	atMost  operator = "<="
	above   operator = ">"
	below   operator = "<"
	exactly operator = "="
)

// A derived number is a roll's total divided, or compared with a number to give 1 or 0.
type derived struct {
	of *Expr
	operator
	number int
}

func (e *Expr) through(how operator, number int) *Expr {
	return newExpr([]term{{factor: 1, derived: &derived{e, how, number}}}, 0)
}

func (d *derived) from(total int) int {
	holds := false
	switch d.operator {
	case divided:
		if total < 0 { // Go would round these up
			total -= d.number - 1
		}
		return total / d.number
	case atLeast:
		holds = total >= d.number
	case atMost:
		holds = total <= d.number
	case above:
		holds = total > d.number
	case below:
		holds = total < d.number
	case exactly:
		holds = total == d.number
	}
	if holds {
		return 1
	}
	return 0
}

func (d *derived) bounds() (low, high int) {
	if d.operator != divided {
		return 0, 1
	}
	low, high = d.of.bounds()
	return d.from(low), d.from(high)
}

// chances gives the chance of each value, from the lowest up.
func (d *derived) chances() (lowest int, chances []float64) {
	totals := d.of.distribution()
	highest := 1
	if d.operator == divided {
		lowest, highest = d.from(totals[0].Total), d.from(totals[len(totals)-1].Total)
	}
	chances = make([]float64, highest-lowest+1)
	for _, o := range totals {
		chances[d.from(o.Total)-lowest] += o.Chance
	}
	return lowest, chances
}

func (d *derived) String() string {
	if d.operator != divided {
		return fmt.Sprintf("(%v%s%d)", d.of, d.operator, d.number)
	}
	if len(d.of.terms) == 1 && d.of.constant == 0 && d.of.terms[0].factor > 0 {
		return fmt.Sprintf("%v/%d", d.of, d.number)
	}
	return fmt.Sprintf("(%v)/%d", d.of, d.number)
}
