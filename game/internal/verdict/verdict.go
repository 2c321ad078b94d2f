// Package verdict tells whether a puzzle from outside has one solution, in words and on the board.
package verdict

import (
	"context"
	"fmt"
	"time"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/shell"
	"futoshiki/game/internal/words"
	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// giveUpAfter bounds the check of a puzzle from outside.
const giveUpAfter = 20 * time.Second

// Result is what the solver makes of a puzzle from outside.
type Result struct {
	solver.Report
	// Level is set where there is one solution.
	Level string
	// With no solution, these clues conflict.
	givens []puzzle.Cell
	signs  []puzzle.Sign
}

// Of checks a puzzle, and then grades it or finds the clues that conflict.
func Of(ctx context.Context, p *puzzle.Puzzle) (v Result, err error) {
	ctx, cancel := context.WithTimeout(ctx, giveUpAfter)
	defer cancel()
	ctx = shell.Yielding(ctx)
	if v.Report, err = solver.Check(ctx, p); err != nil {
		return v, err
	}
	switch v.Verdict {
	case solver.Unique:
		// Only what is past expert techniques can run out of time here.
		v.Level = hint.Expert.String()
		if rating, err := hint.Grade(ctx, p); err == nil {
			v.Level = rating.Level.String()
		}
	case solver.None:
		v.givens, v.signs, _ = solver.Conflict(ctx, p) // the verdict stands without them
	}
	return v, nil
}

// differing returns a cell in which two solutions differ.
func (v *Result) differing() puzzle.Cell {
	var c puzzle.Cell
	for c < puzzle.MaxCells-1 && v.Solution[c] == v.Other[c] {
		c++
	}
	return c
}

// Show marks a cell in which two solutions differ, or the clues that conflict.
func (v *Result) Show(look *draw.Look, theme *draw.Theme) {
	if c := v.differing(); v.Verdict == solver.Multiple {
		look.ShowUndecided(c, int(v.Solution[c]), int(v.Other[c]))
	}
	look.ShowConflict(v.givens, v.signs, theme)
}

// Describe puts a verdict, or the failure to reach one, into words.
func (v *Result) Describe(p *puzzle.Puzzle, err error) (title, text string) {
	switch {
	case err != nil:
		return "The solver gave up", fmt.Sprintf("It could not tell in %d seconds whether this puzzle has a solution.", int(giveUpAfter.Seconds()))
	case v.Verdict == solver.Unique:
		return "One solution", fmt.Sprintf("This is a proper puzzle. Its level is %s.", v.Level)
	case v.Verdict == solver.Multiple:
		c := v.differing()
		return "Several solutions", fmt.Sprintf("%v is %d in one solution and %d in another, so logic alone cannot finish this puzzle.", c, v.Solution[c], v.Other[c])
	}
	var clues []string
	for _, c := range v.givens {
		clues = append(clues, fmt.Sprintf("%v=%d", c, p.Given(c)))
	}
	for _, sign := range v.signs {
		first, second := min(sign.Smaller, sign.Larger), max(sign.Smaller, sign.Larger)
		clues = append(clues, first.String()+pick.If(first == sign.Smaller, "<", ">")+second.String())
	}
	if len(clues) == 0 {
		return "No solution", "The clues of this puzzle cannot all hold."
	}
	return "No solution", fmt.Sprintf("These clues cannot all hold: %s.", words.List(clues))
}
