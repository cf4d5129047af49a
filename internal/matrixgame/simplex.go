package matrixgame

import "math"

// Neighbouring moves often differ only in the last digits, where general solvers give up on a singular basis.
// This simplex method never pivots on less than smallestPivot, and so treats such moves as one.
const smallestPivot, mostPivots = 1e-9, 1000

// solvePart solves the game in which the players have only some of their moves. It leaves Value unset.
func solvePart(m Matrix, rows, columns []int) Solution {
	s := Solution{Rows: make([]float64, len(m)), Columns: make([]float64, len(m[0]))}
	t := newTableau(m, rows, columns)
	for range mostPivots {
		if !t.improve() {
			break
		}
	}
	last := len(t.costs) - 1
	for i, variable := range t.basis {
		if variable < len(columns) {
			s.Columns[columns[variable]] = max(t.rows[i][last], 0)
		}
		s.Rows[rows[i]] = max(t.costs[len(columns)+i], 0)
	}
	normalise(s.Rows)
	normalise(s.Columns)
	return s
}

// A tableau maximises the sum of the columns' weights, where no row gains more than 1 against them. With the gains
// scaled to between 1 and 2, the weights are the column player's mix, and their dual prices are the row player's.
type tableau struct {
	rows  [][]float64 // the columns' weights, a slack for each row, and the bound
	costs []float64
	basis []int
}

func newTableau(m Matrix, rows, columns []int) *tableau {
	low, high := math.Inf(1), math.Inf(-1)
	for _, i := range rows {
		for _, j := range columns {
			low, high = min(low, m[i][j]), max(high, m[i][j])
		}
	}
	width := len(columns) + len(rows) + 1
	t := &tableau{costs: make([]float64, width)}
	for at, i := range rows {
		row := make([]float64, width)
		for column, j := range columns {
			row[column], t.costs[column] = 1+(m[i][j]-low)/max(high-low, tolerance), -1
		}
		row[len(columns)+at], row[width-1] = 1, 1
		t.rows, t.basis = append(t.rows, row), append(t.basis, len(columns)+at)
	}
	return t
}

// improve makes one pivot, and reports whether there was one to make.
func (t *tableau) improve() bool {
	last := len(t.costs) - 1
	entering, gain := best(last, func(j int) float64 { return -t.costs[j] })
	// Among rows that bind almost equally, the small allowance prefers the largest pivot.
	leaving, bound := best(len(t.rows), func(i int) float64 {
		if t.rows[i][entering] < smallestPivot {
			return math.Inf(-1)
		}
		return -(max(t.rows[i][last], 0) + 1e-13) / t.rows[i][entering]
	})
	if gain < 1e-13 || math.IsInf(bound, -1) {
		return false
	}
	pivot := t.rows[leaving]
	scale(pivot, 1/pivot[entering])
	for i, row := range t.rows {
		if i != leaving {
			eliminate(row, pivot, entering)
		}
	}
	eliminate(t.costs, pivot, entering)
	t.basis[leaving] = entering
	return true
}

func eliminate(row, pivot []float64, column int) {
	times := row[column]
	for j := range row {
		row[j] -= times * pivot[j]
	}
}

func scale(row []float64, by float64) {
	for j := range row {
		row[j] *= by
	}
}

func normalise(mix []float64) { scale(mix, 1/dot(mix, func(int) float64 { return 1 })) }
