package play

import (
	"context"
	"errors"
	"slices"

	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// Review is the solver's opinion of the entries.
type Review struct {
	// Wrong lists the entries that must go for a solution to remain.
	Wrong []puzzle.Cell
	// Sound is the latest state with no such entry.
	Sound State
}

// Review finds the wrong entries. Where there are several solutions, an entry
// is wrong if none has it together with the sound entries made before it.
// A puzzle with no solution gives solver.ErrNoSolution.
func (g *Game) Review(ctx context.Context) (Review, error) {
	report, err := solver.Check(ctx, g.puzzle)
	if err != nil {
		return Review{}, err
	}
	if report.Verdict == solver.None {
		return Review{}, solver.ErrNoSolution
	}
	var review Review
	entries, witness, kept := g.State().Entries, report.Solution, g.puzzle
	for _, c := range g.entriesOldestFirst() {
		with := kept.WithGiven(c, int(entries[c]))
		if entries[c] != witness[c] && report.Verdict == solver.Multiple {
			if other, err := solver.Solve(ctx, with); err == nil {
				witness = other
			} else if !errors.Is(err, solver.ErrNoSolution) {
				return Review{}, err
			}
		}
		if entries[c] == witness[c] {
			kept = with
		} else {
			review.Wrong = append(review.Wrong, c)
		}
	}
	slices.Sort(review.Wrong)
	position := g.position
	for !agrees(g.states[position].Entries, witness) {
		position--
	}
	review.Sound = g.states[position]
	return review, nil
}

func agrees(entries, solution puzzle.Grid) bool {
	for c, entry := range entries {
		if entry != 0 && entry != solution[c] {
			return false
		}
	}
	return true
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
