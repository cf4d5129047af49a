// Package matrixgame solves two-player, zero-sum games of simultaneous moves.
package matrixgame

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize/convex/lp"
)

// A Matrix holds what the row player gains, for each row and each column.
type Matrix [][]float64

// A Solution is both players' mixed strategies, and what the game is worth to the row player.
type Solution struct {
	Value         float64
	Rows, Columns []float64
}

const tolerance = 1e-11

// Solve finds an equilibrium. It solves a small part of the game, and adds each player's best reply until neither
// has a better one, for few moves matter and the simplex method is slow. like, if not nil, suggests where to begin.
func Solve(m Matrix, like *Solution) (Solution, error) {
	rows, columns := []int{0}, []int{0}
	if like != nil {
		rows, columns = support(like.Rows), support(like.Columns)
	}
	for {
		s := Solution{Rows: make([]float64, len(m)), Columns: make([]float64, len(m[0]))}
		if err := errors.Join(
			minimise(columns, rows, func(column, row int) float64 { return m[row][column] }, s.Columns),
			minimise(rows, columns, func(row, column int) float64 { return -m[row][column] }, s.Rows)); err != nil {
			return s, err
		}
		row, most := best(len(m), func(row int) float64 { return dot(s.Columns, func(column int) float64 { return m[row][column] }) })
		column, least := best(len(m[0]), func(column int) float64 { return -dot(s.Rows, func(row int) float64 { return m[row][column] }) })
		if s.Value = (most - least) / 2; most+least < tolerance || slices.Contains(rows, row) && slices.Contains(columns, column) {
			return s, nil
		}
		rows, columns = with(rows, row), with(columns, column)
	}
}

func support(mix []float64) (moves []int) {
	for move, p := range mix {
		if p > 0 {
			moves = append(moves, move)
		}
	}
	return moves
}

func with(moves []int, move int) []int {
	if slices.Contains(moves, move) {
		return moves
	}
	return append(moves, move)
}

func dot(mix []float64, payoff func(int) float64) (sum float64) {
	for move, p := range mix {
		if p > 0 {
			sum += p * payoff(move)
		}
	}
	return sum
}

func best(moves int, payoff func(int) float64) (move int, most float64) {
	most = math.Inf(-1)
	for i := range moves {
		if p := payoff(i); p > most {
			move, most = i, p
		}
	}
	return move, most
}

// minimise finds the mix of a player's own moves that keeps its greatest loss least.
func minimise(own, others []int, loss func(own, other int) float64, mix []float64) error {
	low, high := math.Inf(1), math.Inf(-1)
	for _, i := range own {
		for _, j := range others {
			low, high = min(low, loss(i, j)), max(high, loss(i, j))
		}
	}
	if len(own) == 1 || high-low < tolerance/10 {
		mix[own[0]] = 1
		return nil
	}
	// With losses scaled to between 1 and 2: maximise the sum of u, where each reply's loss on u is at most 1.
	n := len(own)
	a, costs := mat.NewDense(len(others), n+len(others), nil), make([]float64, n+len(others))
	slacks := make([]int, len(others))
	for row, j := range others {
		for column, i := range own {
			a.Set(row, column, 1+(loss(i, j)-low)/(high-low))
			costs[column] = -1
		}
		a.Set(row, n+row, 1)
		slacks[row] = n + row
	}
	sum, u, err := lp.Simplex(costs, a, slices.Repeat([]float64{1}, len(others)), 1e-12, slacks)
	if err != nil {
		return fmt.Errorf("the simplex method failed: %w", err)
	}
	for column, i := range own {
		mix[i] = max(u[column]/-sum, 0)
	}
	return nil
}
