package hint

import (
	"errors"
	"fmt"

	"futoshiki/internal/prose"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

func (q *inquiry) note(solution *puzzle.Grid) {
	for c := range q.root.area.all() {
		q.possible[c] |= digit(int(solution[c]))
	}
}

// allows reports whether some solution has that digit in an empty cell.
func (q *inquiry) allows(c cell, d digits) (bool, error) {
	if q.possible[c]&d != 0 || q.settled.has(c) {
		return q.possible[c]&d != 0, nil
	}
	solution, err := solver.Solve(q.ctx, q.puzzle.WithGiven(c, d.Min()))
	if errors.Is(err, solver.ErrNoSolution) {
		return false, nil
	}
	if err == nil {
		q.note(&solution)
	}
	return err == nil, err
}

// checkSomeCellIsSettled returns a StuckError unless one of the empty cells
// has the same digit in every solution, so that logic could find it.
func (q *inquiry) checkSomeCellIsSettled(cells cellSet) error {
	for c := range cells.all() {
		for d := range each(q.root.cand[c]) {
			if !single(q.possible[c]) {
				break
			}
			if _, err := q.allows(c, d); err != nil {
				return err
			}
		}
		if single(q.possible[c]) {
			q.settled = q.settled.with(c)
			return nil
		}
	}
	return q.stuck(cells)
}

// stuck names the one of those cells that the solutions seen disagree about least.
func (q *inquiry) stuck(cells cellSet) *StuckError {
	var best cell
	least := stride + 1
	for c := range cells.all() {
		if count := q.root.cand[c].Len(); !single(q.possible[c]) && count < least {
			best, least = c, count
		}
	}
	set := q.possible[best]
	return &StuckError{Cell: best, Digits: [2]int{set.Min(), set.Max()}}
}

// giveUp says what is wrong with the puzzle, when the way there is too long.
func (q *inquiry) giveUp() error {
	if q.verdict == solver.Multiple {
		return q.stuck(q.root.open)
	}
	givens, signs, err := solver.Conflict(q.ctx, q.puzzle)
	if err != nil {
		return err
	}
	cells := setOf(givens...)
	var clues []string
	for _, c := range givens {
		clues = append(clues, fmt.Sprintf("%v = %d", c, q.puzzle.Given(c)))
	}
	for _, sign := range signs {
		cells = cells.with(sign.Smaller).with(sign.Larger)
		clues = append(clues, sign.String())
	}
	return &ContradictionError{Cells: cells.list(),
		reason: "No short argument shows why, but no way to fill the board keeps all of " + prose.Join(clues, "and") + "."}
}

// flaw returns the error that says why the position has not just one solution.
func (q *inquiry) flaw() error {
	switch q.verdict {
	case solver.Multiple:
		return q.stuck(q.root.open)
	case solver.None:
		_, err := q.steps(goal{aim: contradiction})
		return err
	}
	return nil
}
