package proof

import (
	"errors"

	"futoshiki/solver"
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// AmbiguousError means that a cell holds one of Digits in one solution, and
// the other in another.
type AmbiguousError struct {
	Cell   puzzle.Cell
	Digits [2]int
}

func (e *AmbiguousError) Error() string { return "the solutions differ in " + e.Cell.String() }

func (p *Prover) addSolution(solution puzzle.Grid) {
	for c := range p.Board.Cells.All() {
		p.possible[c] = p.possible[c].With(int(solution[c]))
	}
}

// knowsWrong reports whether a candidate is known to be in no solution.
func (p *Prover) knowsWrong(candidate technique.Removal) bool {
	return p.settled.Has(candidate.Cell) && p.possible[candidate.Cell]&candidate.Digits == 0
}

// Allows reports whether some solution has that digit in an empty cell.
func (p *Prover) Allows(c puzzle.Cell, d puzzle.Digits) (bool, error) {
	if p.possible[c]&d != 0 || p.settled.Has(c) {
		return p.possible[c]&d != 0, nil
	}
	solution, err := solver.Solve(p.ctx, p.puzzle.WithGiven(c, d.Min()))
	if errors.Is(err, solver.ErrNoSolution) {
		return false, nil
	}
	if err == nil {
		p.addSolution(solution)
	}
	return err == nil, err
}

// CheckAnySettled returns an [*AmbiguousError] unless one of the empty cells
// has the same digit in every solution, so that logic could find it.
func (p *Prover) CheckAnySettled(cells puzzle.CellSet) error {
	for c := range cells.All() {
		for d := range candidates.Each(p.Board.Candidates[c]) {
			if !candidates.Single(p.possible[c]) {
				break
			}
			if _, err := p.Allows(c, d); err != nil {
				return err
			}
		}
		if candidates.Single(p.possible[c]) {
			p.settled = p.settled.With(c)
			return nil
		}
	}
	return p.Ambiguity(cells)
}

// Ambiguity names, of the cells in which the solutions seen differ, the one
// with the fewest candidates.
func (p *Prover) Ambiguity(cells puzzle.CellSet) *AmbiguousError {
	var best puzzle.Cell
	fewest := puzzle.MaxSize + 1
	for c := range cells.All() {
		if count := p.Board.Candidates[c].Len(); !candidates.Single(p.possible[c]) && count < fewest {
			best, fewest = c, count
		}
	}
	set := p.possible[best]
	return &AmbiguousError{Cell: best, Digits: [2]int{set.Min(), set.Max()}}
}
