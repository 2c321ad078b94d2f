package explain

import (
	"github.com/dustin/go-humanize/english"

	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

func (w *writer) contradiction() {
	step := w.step
	w.colour(argument.Clash, step.Targets.Union(step.Cells))
	switch {
	case step.Effect == technique.NoDigit:
		c := step.Target()
		w.digitsLost(c)
		w.say("That leaves no digit for %v.", c)
		w.result = words("%v has no digit left", w.withFewDigits(c))
	case step.Effect == technique.NoPlace:
		w.placesLost("%v needs %v.", step.Unit(), step.Set)
		w.say("That leaves no place for the %v.", step.Set)
		w.result = w.words("%v has no place left for %v", step.Unit(), aDigit(step.Set))
	case w.board.HasBars():
		w.brokenBar()
	default:
		sign := puzzle.Sign{Smaller: step.Path.Cells[0], Larger: step.Path.Cells[1]}
		w.say("%v must be smaller than %v.", sign.Smaller, sign.Larger)
		w.told.Signs = []puzzle.Sign{sign}
		w.drawSigns(argument.Clash, sign)
		low, high := w.sayBound(sign.Smaller, candidates.Larger), w.sayBound(sign.Larger, candidates.Smaller)
		w.say("That breaks the sign.")
		w.result = words("%v and %v, which breaks the sign %v < %v", low, high, sign.Smaller, sign.Larger)
		w.brief = words("But %v, and %v. That breaks the sign between them.", low, high)
		return
	}
	w.brief = words("But now %v.", w.result)
}

// DeadEnd explains the contradiction that a position comes to after some steps.
func (h *History) DeadEnd(b *candidates.Board, step *technique.Step, earlier int) argument.Step {
	e := h.write(b, step, b.Cells).finished()
	if earlier > 0 {
		e.Text = words("In %v, the clues lead to a dead end. %v", english.Plural(earlier, "step", ""), e.Text).String()
	}
	return e
}

// SignLoop explains cells that are each smaller than the next, round a circle.
func SignLoop(loop []puzzle.Cell) argument.Step {
	text := words("The signs run in a circle, %v < %v, so %v would have to be smaller than itself.", joined(loop, " < "), loop[0], loop[0])
	return argument.Step{Evidence: puzzle.CellSetOf(loop...).List(), Text: text.String()}
}

// Conflict names clues of p that cannot all hold.
func Conflict(p *puzzle.Puzzle, givens []puzzle.Cell, links []puzzle.Link) argument.Step {
	cells := puzzle.CellSetOf(givens...)
	var clues []phrase
	for _, c := range givens {
		clues = append(clues, words("%v = %v", c, p.Given(c)))
	}
	for _, link := range links {
		cells = cells.With(link.A).With(link.B)
		if bar, isBar := barWords[link.Relation]; isBar {
			clues = append(clues, words("%v between %v and %v", bar, link.A, link.B))
		} else {
			clues = append(clues, words("%v", link))
		}
	}
	text := words("No short argument shows why, but no way to fill the board keeps all of %v.", series(clues, "and"))
	return argument.Step{Evidence: cells.List(), Text: text.String()}
}
