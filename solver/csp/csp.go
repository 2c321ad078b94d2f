// Package csp states a puzzle as a binary constraint satisfaction problem,
// and runs arc consistency on it, keeping a record of each revision.
//
// There is a variable for each cell, with the domain 1 to n; a unary
// constraint for each given; != for each pair of cells in a unit; and < for
// each sign. There is no all-different constraint, so arc consistency misses
// some things that a whole unit shows.
package csp

import (
	"fmt"
	"slices"

	"futoshiki/solver/puzzle"
)

// Unary fixes a cell to its given digit.
type Unary struct {
	Cell  puzzle.Cell
	Digit int
}

// String writes the constraint as "C4 = 3".
func (u Unary) String() string { return fmt.Sprintf("%v = %d", u.Cell, u.Digit) }

// Binary is A < B if Less is set, and otherwise A != B.
type Binary struct {
	A, B puzzle.Cell
	Less bool
}

// String writes the constraint as "A1 < A2" or "A1 != A2".
func (b Binary) String() string {
	if b.Less {
		return b.A.String() + " < " + b.B.String()
	}
	return b.A.String() + " != " + b.B.String()
}

// Problem is the variables and constraints of a puzzle, in reading order.
type Problem struct {
	Puzzle    *puzzle.Puzzle
	Variables []puzzle.Cell
	Unary     []Unary
	Binary    []Binary
}

// Formulate states the puzzle as a problem. If cells are named, it keeps only
// those and the constraints among them.
func Formulate(p *puzzle.Puzzle, cells ...puzzle.Cell) (Problem, error) {
	problem := Problem{Puzzle: p, Variables: slices.Compact(slices.Sorted(slices.Values(cells)))}
	if len(cells) == 0 {
		problem.Variables = p.Cells()
	}
	for i, a := range problem.Variables {
		if !p.Contains(a) {
			return Problem{}, fmt.Errorf("%v is off the %d×%[2]d board", a, p.Size())
		}
		if digit := p.Given(a); digit != 0 {
			problem.Unary = append(problem.Unary, Unary{a, digit})
		}
		for _, b := range problem.Variables[:i] {
			problem.relate(b, a)
		}
	}
	slices.SortStableFunc(problem.Binary, func(x, y Binary) int { return int(min(x.A, x.B)) - int(min(y.A, y.B)) })
	return problem, nil
}

func (pr *Problem) relate(a, b puzzle.Cell) {
	if _, shared := pr.Puzzle.SharedUnit(a, b); shared {
		pr.Binary = append(pr.Binary, Binary{A: a, B: b})
	}
	if pr.Puzzle.Less(b, a) {
		a, b = b, a
	}
	if pr.Puzzle.Less(a, b) {
		pr.Binary = append(pr.Binary, Binary{a, b, true})
	}
}

// Domains returns each variable's digits once the unary constraints hold.
func (pr Problem) Domains() puzzle.Candidates {
	var domains puzzle.Candidates
	for _, c := range pr.Variables {
		domains[c] = puzzle.UpTo(pr.Puzzle.Size())
	}
	for _, u := range pr.Unary {
		domains[u.Cell] = puzzle.DigitsOf(u.Digit)
	}
	return domains
}
