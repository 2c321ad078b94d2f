package hint

import (
	"context"
	"errors"
	"fmt"

	"futoshiki/solver"
	"futoshiki/solver/hint/internal/explain"
	"futoshiki/solver/hint/internal/grade"
	"futoshiki/solver/hint/internal/proof"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// Position is a puzzle as a player has it.
type Position struct {
	Puzzle *puzzle.Puzzle
	// Entries holds the player's digits, and may repeat the givens.
	Entries puzzle.Grid
	// Marks holds the pencil marks. They decide which steps need no telling,
	// but no step rests on them. A cell with no marks shows nothing.
	Marks puzzle.Candidates
}

// grid returns the givens and the entries together.
func (pos *Position) grid() (puzzle.Grid, error) {
	if pos.Puzzle == nil {
		return puzzle.Grid{}, errNoPuzzle
	}
	grid := pos.Puzzle.Givens()
	for i, d := range &pos.Entries {
		c := puzzle.Cell(i)
		if d == 0 {
			continue
		}
		if err := checkCandidate(pos.Puzzle, c, int(d)); err != nil {
			return grid, err
		}
		if grid[c] != 0 && grid[c] != d {
			return grid, fmt.Errorf("%v is given as %d, so it cannot hold the entry %d", c, grid[c], d)
		}
		grid[c] = d
	}
	return grid, nil
}

func checkCandidate(p *puzzle.Puzzle, c puzzle.Cell, d int) error {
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

// question has a position proved, and the proof put into words.
type question struct {
	*proof.Prover
	// puzzle has the player's entries as givens.
	puzzle  *puzzle.Puzzle
	history explain.History
}

func newQuestion(ctx context.Context, pos Position) (*question, error) {
	grid, err := pos.grid()
	if err != nil {
		return nil, err
	}
	if clashes := pos.Puzzle.Clashes(grid); len(clashes) > 0 {
		return nil, &ContradictionError{puzzle.CellSetOf(clashes[0].A, clashes[0].B).List(), clashes[0].Sentence(clashes[0].A, clashes[0].B).String()}
	}
	q := &question{puzzle: pos.Puzzle.WithGivens(grid)}
	q.Prover, err = proof.New(ctx, q.puzzle)
	if err != nil {
		return nil, err
	}
	if loop := technique.SignLoop(q.Board); loop != nil {
		return nil, newContradiction(explain.SignLoop(loop))
	}
	q.Marks, q.Trivial = pos.Marks, q.Board.HasBars() && grade.IsTrivial(pos.Puzzle)
	return q, nil
}

// answer returns the steps to a goal, and makes them on the board.
func (q *question) answer(ctx context.Context, goal proof.Goal) (told []Step, err error) {
	steps, err := q.Prove(goal)
	if errors.Is(err, proof.ErrTooLong) {
		return nil, q.flawWithoutProof(ctx)
	} else if err != nil {
		return nil, err
	}
	q.history.NextHint()
	for i := range steps {
		step := &steps[i]
		if step.Contradicts() {
			return told, newContradiction(q.history.DeadEnd(q.Board, step, i))
		}
		// A step that the marks show is not told, but a later line may open into it.
		explained := q.history.Explain(q.Board, step)
		if i == len(steps)-1 || !step.ShownBy(&q.Marks) {
			told = append(told, explained)
		}
		step.Apply(q.Board)
	}
	return told, nil
}

// flawWithoutProof says why the position has not just one solution, from what
// the fast solver knows.
func (q *question) flawWithoutProof(ctx context.Context) error {
	if q.Report.Verdict == solver.Multiple {
		return q.Ambiguity(q.Board.Open)
	}
	givens, links, err := solver.Conflict(ctx, q.puzzle)
	if err != nil {
		return err
	}
	return newContradiction(explain.Conflict(q.puzzle, givens, links))
}
