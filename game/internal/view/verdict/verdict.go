// Package verdict tells whether a puzzle from outside has one solution, in words and on the board.
package verdict

import (
	"context"
	"slices"
	"time"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/words"
	"futoshiki/internal/phrase"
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
	links  []puzzle.Link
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
		v.givens, v.links, _ = solver.Conflict(ctx, p) // the verdict stands without them
	}
	return v, nil
}

// MayLackBar reports whether the clues that conflict include the lack of a bar.
func (v *Result) MayLackBar() bool {
	return slices.ContainsFunc(v.links, func(link puzzle.Link) bool { return link.Relation == puzzle.NoBar })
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
	look.ShowConflict(v.givens, v.links, theme)
}

// Note puts a verdict, or the failure to reach one, into words.
func (v *Result) Note(p *puzzle.Puzzle, err error, theme *draw.Theme) widget.Note {
	switch {
	case err != nil:
		text := phrase.Count(int(giveUpAfter.Seconds()), "It could not tell in {count} second whether this puzzle has a solution.",
			"It could not tell in {count} seconds whether this puzzle has a solution.")
		return widget.Note{Icon: icon.Wait, Title: phrase.Text("The solver gave up"), Text: widget.Say(text)}
	case v.Verdict == solver.Unique:
		text := phrase.New("This is a proper puzzle. Its level is {level}.", words.LevelName(v.Level))
		return widget.Note{Icon: icon.Done, Ink: theme.Success, Title: phrase.Text("One solution"), Text: widget.Say(text)}
	case v.Verdict == solver.Multiple:
		c := v.differing()
		text := phrase.New("{cell} is {x} in one solution and {y} in another, so logic alone cannot finish.", widget.Chip(c, theme.Hues[draw.Amber]), v.Solution[c], v.Other[c])
		return widget.Note{Icon: icon.Info, Title: phrase.Text("Several solutions"), Text: widget.Say(text)}
	}
	var clues []widget.Sentence
	for _, c := range v.givens {
		clues = append(clues, widget.Say(widget.Chip(c, theme.AlertHue()), "=", p.Given(c)))
	}
	for _, link := range v.links {
		clues = append(clues, nameLink(link, theme.AlertHue()))
	}
	text := phrase.New("The clues of this puzzle cannot all hold.")
	if len(clues) > 0 {
		text = phrase.New("These clues cannot all hold: {clues}.", widget.List(clues))
	}
	return widget.Note{Icon: icon.Warning, Ink: theme.Warning, Title: phrase.Text("No solution"), Text: widget.Say(text)}
}

// nameLink names a link's cells in reading order.
func nameLink(link puzzle.Link, hue draw.Hue) widget.Sentence {
	if link.A > link.B {
		link = link.Reversed()
	}
	a, b := widget.Chip(link.A, hue), widget.Chip(link.B, hue)
	switch link.Relation {
	case puzzle.Bar:
		return widget.Say(phrase.New("the bar between {a} and {b}", a, b))
	case puzzle.NoBar:
		return widget.Say(phrase.New("no bar between {a} and {b}", a, b))
	}
	return widget.Say(a, link.Relation, b)
}
