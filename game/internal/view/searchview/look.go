package searchview

import (
	"slices"

	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/render/draw"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

// marker colours the cells that a line is about. The words take their chips' colours from the result.
type marker struct {
	*draw.Look
	puzzle *puzzle.Puzzle
	theme  *draw.Theme
}

func (v *View) boardLook() *draw.Look {
	line, p := v.Line, v.cursor.Puzzle
	m := marker{draw.NewLook(v.Printed, line.Grid), p, v.c.Theme}
	for _, c := range p.Cells() {
		switch cell := &m.Cells[c]; {
		case p.Given(c) != 0:
			cell.Ink = m.theme.Text
		case line.Action == playback.Solved:
			cell.Ink = m.theme.Success
		case line.Empty.Has(c) && v.Blur == 0 && !line.Ended() && v.Beat == nil && v.cursor.KeepsCandidates():
			cell.Marks = line.Candidates[c]
			if v.showsStruck() {
				cell.Struck = line.Struck[c]
			}
		}
	}
	if v.Blur > 0 {
		v.dimShortLived(m)
	}
	switch clash, clashing := v.clash(); {
	case clashing:
		m.ShowClash(clash, m.theme)
	case v.Beat != nil:
		v.markScene(m)
	case v.Blur > 0:
	case v.mistake != nil:
		m.markMistake(line, v.mistake, v.cursor.KeepsCandidates())
	case v.ByLine:
		v.markLine(m)
	default:
		v.markCall(m)
	}
	if v.Against != nil {
		got := &m.Cells[v.Against.Got.Cell]
		got.Ground, got.Ring = m.theme.Hues[logHue].Ground, m.theme.Hues[logHue].Ink
	}
	return m.Look
}

// showsStruck is false once a new call has begun, so that its counts match the marks.
// Where the lines of the pruning were passed over, what they struck is still news.
func (v *View) showsStruck() bool {
	switch v.Line.Action {
	case playback.Enter:
		return v.Quiz != nil && v.mistake == nil
	case playback.Compare, playback.Choose:
		return !v.ByLine
	}
	return true
}

// logHue is the colour of a move from a student's log.
const logHue = draw.Violet

// clash returns the clash between givens that kept the search from starting.
func (v *View) clash() (puzzle.Clash, bool) {
	if v.Line.Action == playback.NoSolution && v.Line.Calls == 0 {
		clashes := v.cursor.Puzzle.Clashes(v.Line.Grid)
		return clashes[slices.IndexFunc(clashes, func(c puzzle.Clash) bool { return c.Rule != puzzle.NoRoom })], true
	}
	return puzzle.Clash{}, false
}

func (v *View) dimShortLived(m marker) {
	for _, try := range v.Line.Tried {
		m.Cells[try.Cell].Fade = 0
		if v.Line.Calls-try.Call < v.Blur {
			m.Cells[try.Cell].Fade = 0.45
		}
	}
}

func (v *View) markLine(m marker) {
	line := v.Line
	if line.Choice != nil && !line.Ended() {
		m.markChosen(line)
	}
	switch line.Action {
	case playback.Enter:
		m.Cells[v.Line.LastPlaced()].Halo = line.Depth > 0
	case playback.Compare, playback.Choose:
		m.markTie(line, line.Comparison)
	case playback.Prune:
		cells, _ := line.StruckCells()
		m.markCause(line.Cause, cells)
		for c := range cells.All() {
			if line.Candidates[c] == 0 {
				m.Cells[c].Paint(m.theme.AlertHue())
			}
		}
	case playback.Refuse:
		m.markDeadEnd(line.Cause, line.Choice.Cell)
	case playback.Fail:
		v.markFailure(m, line)
	case playback.TakeBack:
		if failed := v.lineBefore(); v.Quiz != nil && failed.Choice == nil {
			m.markCause(failed.Cause, puzzle.CellSetOf(line.Choice.Cell))
		}
	}
}

func (v *View) markCall(m marker) {
	line := v.Line
	m.Cells[v.Line.LastPlaced()].Halo = line.Depth > 0 && !line.Ended()
	if line.Action == playback.Choose {
		m.markChosen(line)
	}
	for _, later := range v.call.Own() {
		switch later.Action {
		case playback.Refuse:
			m.Cells[line.Choice.Cell].Struck |= puzzle.DigitsOf(later.Digit)
			m.markDeadEnd(later.Cause, line.Choice.Cell)
		case playback.Recurse:
			m.Cells[line.Choice.Cell].Lit = puzzle.DigitsOf(later.Digit)
		case playback.Fail:
			v.markFailure(m, later)
		}
	}
}

// markChosen rings the running call's cell, with the digit that it is trying or those that have failed.
func (m marker) markChosen(line *playback.Line) {
	cell, untried := &m.Cells[line.Choice.Cell], puzzle.DigitsOf(line.Untried()...)
	cell.Select(m.theme)
	cell.Proposed, cell.Stressed = line.Trying(), untried
	cell.Marks = puzzle.DigitsOf(line.Choice.Order...)
	cell.Struck = cell.Marks &^ untried
}

// markTie shades the cells that came first in a comparison, unless that is all of them.
func (m marker) markTie(line *playback.Line, comparison *playback.Comparison) {
	if comparison == nil || comparison.Best == line.Empty {
		return
	}
	for c := range comparison.Best.All() {
		m.Cells[c].Evidence = !m.Cells[c].Selected && !m.Cells[c].AtFault()
	}
}

func (v *View) markFailure(m marker, line *playback.Line) {
	switch {
	case line.Choice != nil:
		m.markDead(line.Choice.Cell, draw.WrongBadge)
		for _, loss := range line.Losses() {
			m.Cells[line.Choice.Cell].Struck |= loss.Digits
			m.markCause(loss.Cause, puzzle.CellSetOf(line.Choice.Cell))
		}
	case line.Depth > 0: // its digit is not legal
		m.markDead(v.Line.LastPlaced(), draw.WrongBadge)
		m.markCause(line.Cause, puzzle.CellSetOf(v.Line.LastPlaced()))
	default:
		m.markDeadEnd(line.Cause, line.Cause.Cell)
	}
}

func (m marker) markDead(c puzzle.Cell, badge draw.Badge) {
	cell := &m.Cells[c]
	cell.Paint(m.theme.AlertHue())
	cell.Ring, cell.Badge, cell.Halo = m.theme.Warning, badge, false
}

// markDeadEnd shows what a digit placed in a cell has left no way to fill.
func (m marker) markDeadEnd(cause search.Cause, placed puzzle.Cell) {
	switch cause.Rule {
	case search.NoCandidate:
		m.markDead(cause.Cell, draw.ClashBadge)
		m.Cells[cause.Cell].Struck |= m.Cells[cause.Cell].Marks // a whole call shows the board before the digit
		m.LightLink(placed, cause.Cell, m.theme.Warning)
	case search.NoPlace:
		m.markEvidence(puzzle.CellSetOf(m.puzzle.CellsOf(cause.Unit)...))
	case search.TooFewDigits:
		for c := range cause.Cells.All() {
			m.markDead(c, draw.NoBadge)
		}
	}
}

// markCause shows what takes candidates from some cells.
func (m marker) markCause(cause search.Cause, losers puzzle.CellSet) {
	switch cause.Rule {
	case search.OnlyPlace:
		m.markEvidence(puzzle.CellSetOf(m.puzzle.CellsOf(cause.Unit)...))
		m.Cells[cause.Cell].Lit = cause.Digits
	case search.UsedUp:
		m.markEvidence(cause.Cells)
	case search.AgainstSign, search.OutOfBounds:
		for c := range losers.All() {
			m.LightLink(cause.Cell, c, m.theme.Accent)
		}
		fallthrough
	default:
		m.markEvidence(puzzle.CellSetOf(cause.Cell))
		m.Cells[cause.Cell].Stressed = cause.Digits
	}
}

func (m marker) markEvidence(cells puzzle.CellSet) {
	for c := range cells.All() {
		m.Cells[c].Evidence = m.Cells[c].Ground.A == 0
	}
}

// markMistake shows why an answer is wrong, on the board that the question was about.
func (m marker) markMistake(line *playback.Line, mistake *playback.Mistake, marked bool) {
	if line.Choice == nil {
		m.markDead(mistake.Cell, draw.WrongBadge)
		m.markTie(line, mistake.Comparison)
		return
	}
	// A refused digit comes off the board, and what it struck comes back.
	for c := range line.Empty.With(mistake.Cell).All() {
		m.Cells[c] = draw.CellLook{}
		if marked && line.Trying() {
			m.Cells[c].Marks = line.Candidates[c] | line.Struck[c]
		} else if marked {
			m.Cells[c].Marks = line.Candidates[c]
		}
	}
	m.markChosen(line)
	if mistake.Digit != playback.GoBack && !slices.Contains(line.Choice.Order, mistake.Digit) {
		m.Cells[mistake.Cell].Struck |= puzzle.DigitsOf(mistake.Digit)
		m.markCause(line.Choice.Lost[mistake.Digit], puzzle.CellSetOf(mistake.Cell))
	}
}
