package proof

import (
	"errors"

	"futoshiki/internal/phrase"
	"futoshiki/solver"
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// StuckError means that logic goes no further, because the puzzle has several solutions.
type StuckError struct {
	// Cell holds one of Digits in one solution, and the other in another.
	Cell   puzzle.Cell
	Digits [2]int
}

func (e *StuckError) Error() string {
	return phrase.Text("This puzzle has more than one solution: {cell} is {digit} in one and {other} in another. Logic cannot choose between them.",
		e.Cell, e.Digits[0], e.Digits[1])
}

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

// CheckAnySettled returns a [*StuckError] unless one of the empty cells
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
func (p *Prover) Ambiguity(cells puzzle.CellSet) *StuckError {
	for c := range cells.All() {
		if candidates.Single(p.possible[c]) {
			cells = cells.Without(c)
		}
	}
	best := p.Board.Narrowest(cells)
	set := p.possible[best]
	return &StuckError{Cell: best, Digits: [2]int{set.Min(), set.Max()}}
}
