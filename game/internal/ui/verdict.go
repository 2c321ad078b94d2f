package ui

import (
	"context"
	"fmt"
	"time"

	"futoshiki/game/internal/draw"
	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// giveUpAfter bounds the check of a puzzle from outside.
const giveUpAfter = 20 * time.Second

// verdict is what the solver makes of a puzzle from outside.
type verdict struct {
	solver.Report
	// level is set where there is one solution.
	level string
	// With no solution, these clues conflict.
	givens []puzzle.Cell
	signs  []puzzle.Sign
}

func judge(ctx context.Context, p *puzzle.Puzzle) (v verdict, err error) {
	ctx, cancel := context.WithTimeout(ctx, giveUpAfter)
	defer cancel()
	ctx = sharing(ctx)
	if v.Report, err = solver.Check(ctx, p); err != nil {
		return v, err
	}
	switch v.Verdict {
	case solver.Unique:
		// Only what is past expert techniques can run out of time here.
		v.level = hint.Expert.String()
		if rating, err := hint.Grade(ctx, p); err == nil {
			v.level = rating.Level.String()
		}
	case solver.None:
		v.givens, v.signs, _ = solver.Conflict(ctx, p) // the verdict stands without them
	}
	return v, nil
}

// differing returns a cell in which two solutions differ.
func (v *verdict) differing() puzzle.Cell {
	var c puzzle.Cell
	for c < puzzle.MaxCells-1 && v.Solution[c] == v.Other[c] {
		c++
	}
	return c
}

// show marks a cell in which two solutions differ, or the clues that conflict.
func (v *verdict) show(look *draw.Look, theme *draw.Theme) {
	if c := v.differing(); v.Verdict == solver.Multiple {
		showUndecided(look, c, int(v.Solution[c]), int(v.Other[c]))
	}
	showConflict(look, v.givens, v.signs, theme)
}

// describe puts a verdict, or the failure to reach one, into words.
func (v *verdict) describe(p *puzzle.Puzzle, err error) (title, text string) {
	switch {
	case err != nil:
		return "The solver gave up", fmt.Sprintf("It could not tell in %d seconds whether this puzzle has a solution.", int(giveUpAfter.Seconds()))
	case v.Verdict == solver.Unique:
		return "One solution", fmt.Sprintf("This is a proper puzzle. Its level is %s.", v.level)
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
		clues = append(clues, first.String()+either(first == sign.Smaller, "<", ">")+second.String())
	}
	if len(clues) == 0 {
		return "No solution", "The clues of this puzzle cannot all hold."
	}
	return "No solution", fmt.Sprintf("These clues cannot all hold: %s.", listed(clues))
}
