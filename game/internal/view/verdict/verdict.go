// Package verdict tells whether a puzzle from outside has one solution, in words and on the board.
package verdict

import (
	"context"
	"time"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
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
	v.Report, err = solver.Check(ctx, p)
	if err != nil {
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
		givens, links, _ := solver.Conflict(ctx, p) // the verdict stands without them
		v.givens, v.signs = givens, puzzle.SignsAmong(links)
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
		look.ShowUndecided(c, puzzle.DigitsOf(int(v.Solution[c]), int(v.Other[c])))
	}
	look.ShowConflict(v.givens, v.signs, theme)
}

// Note puts a verdict, or the failure to reach one, into words.
func (v *Result) Note(p *puzzle.Puzzle, err error, theme *draw.Theme) widget.Note {
	switch {
	case err != nil:
		return widget.Note{Icon: icon.Wait, Title: "The solver gave up",
			Text: widget.Say("It could not tell in ", giveUpAfter.Seconds(), " seconds whether this puzzle has a solution.")}
	case v.Verdict == solver.Unique:
		return widget.Note{Icon: icon.Done, Ink: theme.Success, Title: "One solution", Text: widget.Say("This is a proper puzzle. Its level is ", v.Level, ".")}
	case v.Verdict == solver.Multiple:
		c := v.differing()
		return widget.Note{Icon: icon.Info, Title: "Several solutions", Text: widget.Say(widget.Chip(c, theme.Hues[draw.Amber]),
			" is ", v.Solution[c], " in one solution and ", v.Other[c], " in another, so logic alone cannot finish.")}
	}
	chip := func(c puzzle.Cell) widget.Span { return widget.Chip(c, theme.AlertHue()) }
	var clues []widget.Sentence
	for _, c := range v.givens {
		clues = append(clues, widget.Say(chip(c), "=", p.Given(c)))
	}
	for _, sign := range v.signs {
		if sign.Smaller < sign.Larger { // the cells stand in reading order
			clues = append(clues, widget.Say(chip(sign.Smaller), "<", chip(sign.Larger)))
		} else {
			clues = append(clues, widget.Say(chip(sign.Larger), ">", chip(sign.Smaller)))
		}
	}
	note := widget.Note{Icon: icon.Warning, Ink: theme.Warning, Title: "No solution", Text: widget.Say("The clues of this puzzle cannot all hold.")}
	if len(clues) > 0 {
		note.Text = widget.Say("These clues cannot all hold: ", widget.List(clues), ".")
	}
	return note
}
