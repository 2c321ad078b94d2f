package gameplay

import (
	"context"
	"errors"
	"slices"

	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// Review is the solver's opinion of what the player has written.
type Review struct {
	// Wrong lists the entries that must go for a solution to remain, whether
	// or not they clash. Erasing just those is the first way to mend the game.
	Wrong []puzzle.Cell
	// Lost lists the empty cells whose marks lack their digit, even with the wrong entries gone.
	Lost []puzzle.Cell
	// Sound is the latest state with no wrong entry, Rewind moves ago.
	Sound  State
	Rewind int
	// Position is the board less its wrong entries, to ask for hints on.
	Position hint.Position
}

// Review finds the wrong entries. Where there are several solutions, an entry
// is wrong if none has it together with the sound entries made before it.
// A puzzle with no solution gives solver.ErrNoSolution, and the Position as it is.
func (g *Game) Review(ctx context.Context) (Review, error) {
	report, err := solver.Check(ctx, g.puzzle)
	if err != nil {
		return Review{}, err
	}
	state := g.State()
	review := Review{Position: hint.Position{Puzzle: g.puzzle, Entries: state.Entries, Marks: state.Marks}}
	if report.Verdict == solver.None {
		return review, solver.ErrNoSolution
	}
	open := solutions{puzzle: g.puzzle, witness: report.Solution, several: report.Verdict == solver.Multiple}
	for _, c := range g.entriesOldestFirst() {
		right, err := open.allow(ctx, c, puzzle.DigitsOf(int(state.Entries[c])))
		switch {
		case err != nil:
			return Review{}, err
		case right:
			open.puzzle = open.puzzle.WithGiven(c, int(state.Entries[c]))
		default:
			review.Wrong = append(review.Wrong, c)
		}
	}
	slices.Sort(review.Wrong)
	isWrong := func(c puzzle.Cell) bool {
		return review.Sound.Entries[c] != 0 && review.Sound.Entries[c] != open.witness[c]
	}
	for review.Sound = state; slices.ContainsFunc(g.puzzle.Cells(), isWrong); review.Rewind++ {
		review.Sound = g.states[g.position-review.Rewind-1]
	}

	if len(review.Wrong) > 0 {
		state = g.next()
		state.erase(g.puzzle, review.Wrong, Tidy{})
		review.Position.Entries, review.Position.Marks = state.Entries, state.Marks
	}
	for _, c := range g.emptyAmong(g.puzzle.Cells()) {
		if state.Marks[c] == 0 {
			continue
		}
		if kept, err := open.allow(ctx, c, state.Marks[c]); err != nil {
			return Review{}, err
		} else if !kept {
			review.Lost = append(review.Lost, c)
		}
	}
	return review, nil
}

// solutions are those of a puzzle, of which witness is one.
type solutions struct {
	puzzle  *puzzle.Puzzle
	witness puzzle.Grid
	several bool
}

// allow reports whether a solution has one of the digits in a cell, and makes that the witness.
func (s *solutions) allow(ctx context.Context, c puzzle.Cell, digits puzzle.Digits) (bool, error) {
	if has := digits.Has(int(s.witness[c])); has || !s.several {
		return has, nil
	}
	for digit := range digits.All() {
		other, err := solver.Solve(ctx, s.puzzle.WithGiven(c, digit))
		if err == nil {
			s.witness = other
			return true, nil
		}
		if !errors.Is(err, solver.ErrNoSolution) {
			return false, err
		}
	}
	return false, nil
}

func (g *Game) entriesOldestFirst() []puzzle.Cell {
	var written [puzzle.MaxCells]int
	for i, move := range g.moves[:g.position] {
		for _, edit := range move {
			if edit.Entry != g.states[i].Entries[edit.Cell] {
				written[edit.Cell] = i
			}
		}
	}
	entries := g.State().Entries
	cells := slices.DeleteFunc(g.puzzle.Cells(), func(c puzzle.Cell) bool { return entries[c] == 0 })
	slices.SortStableFunc(cells, func(a, b puzzle.Cell) int { return written[a] - written[b] })
	return cells
}
