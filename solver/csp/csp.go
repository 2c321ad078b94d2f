// Package csp states a puzzle as a binary constraint satisfaction problem,
// and runs arc consistency on it, keeping a record of each revision.
//
// There is a variable for each cell, with the domain 1 to n; a unary
// constraint for each given; != for each pair of cells in a unit; and one more
// for each link. There is no all-different constraint, so arc consistency
// misses some things that a whole unit shows.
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

// Binary is a link between A and B or, if its Relation is Unlinked, the A != B of a unit.
type Binary puzzle.Link

// String writes the constraint as "A1 != A2", "A1 < A2", "|A1 - A2| = 1" or "|A1 - A2| != 1".
func (b Binary) String() string {
	switch b.Relation {
	case puzzle.Unlinked:
		return fmt.Sprintf("%v != %v", b.A, b.B)
	case puzzle.Bar:
		return fmt.Sprintf("|%v - %v| = 1", b.A, b.B)
	case puzzle.NoBar:
		return fmt.Sprintf("|%v - %v| != 1", b.A, b.B)
	}
	return puzzle.Link(b).String()
}

// OfUnit reports whether the constraint is a unit's, and not a link.
func (b Binary) OfUnit() bool { return b.Relation == puzzle.Unlinked }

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
	if link := pr.Puzzle.Link(a, b); link.Relation != puzzle.Unlinked {
		pr.Binary = append(pr.Binary, Binary(link))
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
