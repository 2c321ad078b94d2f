package hint

import (
	"context"
	"errors"
	"fmt"

	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// inquiry is one question about one position. What the fast solver knows tells
// it when to stop and where not to look; no step rests on that.
type inquiry struct {
	ctx context.Context
	// puzzle has the player's entries as givens.
	puzzle *puzzle.Puzzle
	// root is the player's board, with the steps told so far.
	root  *board
	marks puzzle.Candidates

	verdict solver.Verdict
	// possible holds each cell's digits in the solutions seen so far. A cell in
	// settled has no others.
	possible puzzle.Candidates
	settled  cellSet

	effort  int
	scratch scratch
}

// patience is the effort, in rounds of a search, that one hint may take on a
// puzzle that does not have exactly one solution. It is about a second's work.
const patience = 30_000

var errTired = errors.New("the way is too long to tell")

func inquire(ctx context.Context, pos Position) (*inquiry, error) {
	grid, err := pos.grid()
	if err != nil {
		return nil, err
	}
	if clashes := pos.Puzzle.Clashes(grid); len(clashes) > 0 {
		return nil, &ContradictionError{Cells: setOf(clashes[0].A, clashes[0].B).list(), reason: clashes[0].String()}
	}
	q := &inquiry{ctx: ctx, puzzle: pos.Puzzle.WithGivens(grid), root: new(board), marks: pos.Marks}
	q.root.load(q.puzzle, &grid)
	if loop := q.root.signLoop(); loop != nil {
		return nil, loop
	}
	report, err := solver.Check(ctx, q.puzzle)
	if err != nil {
		return nil, err
	}
	q.verdict = report.Verdict
	q.note(&report.Solution)
	if q.verdict == solver.Multiple {
		q.note(&report.Other)
	} else {
		q.settled = q.root.area
	}
	return q, nil
}

// grid returns the givens and the entries together.
func (pos *Position) grid() (puzzle.Grid, error) {
	p := pos.Puzzle
	if p == nil {
		return puzzle.Grid{}, errNoPuzzle
	}
	grid := p.Givens()
	for i, d := range &pos.Entries {
		c := cell(i)
		if d == 0 {
			continue
		}
		if err := checkCandidate(p, c, int(d)); err != nil {
			return grid, err
		}
		if grid[c] != 0 && grid[c] != d {
			return grid, fmt.Errorf("%v is given as %d, so it cannot hold the entry %d", c, grid[c], d)
		}
		grid[c] = d
	}
	return grid, nil
}

func checkCandidate(p *puzzle.Puzzle, c cell, d int) error {
	switch {
	case p == nil:
		return errNoPuzzle
	case !p.Contains(c):
		return fmt.Errorf("%v is off the %d×%[2]d board", c, p.Size())
	case d < 1 || d > p.Size():
		return fmt.Errorf("%v cannot hold %d: a %d×%[3]d board has only the digits 1 to %[3]d", c, d, p.Size())
	}
	return nil
}

// spend counts work done, and says when to stop.
func (q *inquiry) spend(effort int) error {
	if q.effort += effort; q.effort > patience && q.verdict != solver.Unique {
		return errTired
	}
	return q.ctx.Err()
}

// steps finds the way to a goal, and makes it on the root.
func (q *inquiry) steps(g goal) ([]Step, error) {
	if q.verdict == solver.None {
		g = goal{aim: contradiction}
	}
	moves, err := q.way(g)
	if errors.Is(err, errTired) {
		return nil, q.giveUp()
	}
	if err != nil {
		return nil, err
	}
	var steps []Step
	for i := range moves {
		m := &moves[i]
		if m.contradicts() {
			return steps, q.root.contradiction(m, i)
		}
		if i == len(moves)-1 || !m.shownBy(&q.marks) {
			steps = append(steps, q.root.step(m))
		}
		q.root.play(m)
	}
	return steps, nil
}
