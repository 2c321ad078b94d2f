package picture

import (
	"slices"
	"strconv"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/replay"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

// A cell smaller than smallestMarked has no room for candidates, nor a board
// smaller than smallestLabelled for the names of its lines.
const (
	smallestMarked   = 24
	smallestLabelled = 180
)

// unwindShare is the part of an animation that takes digits back, if it has any to.
const unwindShare = 0.65

// Board paints the board as large as area allows.
func (lane *Lane) Board(l *draw.List, area draw.Rect) {
	e := lane.Event
	board := draw.FitBoard(lane.Printed, area, min(area.W, area.H) >= smallestLabelled)
	look := draw.NewLook(lane.Printed, e.Grid)
	for _, c := range e.Puzzle.Cells() {
		if e.Puzzle.Given(c) != 0 {
			look.Cells[c].Ink = lane.Theme.Text
		} else if e.Outcome == replay.Solved {
			look.Cells[c].Ink = lane.Theme.Success
		}
	}
	settled := false
	if lane.Blur > 0 {
		lane.dimChurn(look)
	} else if settled = !lane.animate(look); settled {
		lane.explain(look)
	}
	for c := range look.Cells {
		if cell := &look.Cells[c]; lane.Heat || board.CellSize < smallestMarked {
			cell.Marks, cell.Struck, cell.Lit = 0, 0, 0
		}
	}
	if lane.Heat {
		lane.heatMap(l, board, look)
		return
	}
	l.Board(board, look, lane.Theme)
	if settled && board.CellSize >= 34 {
		lane.undoneTags(l, board)
	}
}

func (lane *Lane) dimChurn(look *draw.Look) {
	for _, node := range lane.cursor.Path() {
		if node.Depth > 0 && node.Size < lane.Blur {
			look.Cells[node.Cell].Fade = 0.45
		}
	}
}

// animate takes the undone digits back one by one, and then eases the new one
// in. It reports whether digits are still being taken back.
func (lane *Lane) animate(look *draw.Look) (unwinding bool) {
	e, done := lane.Event, 1-lane.Pending
	if len(e.Undone) > 0 && done < unwindShare {
		gone := done / unwindShare * float32(len(e.Undone))
		for i, undone := range e.Undone {
			fade := min(max(gone-float32(i), 0), 1)
			cell := &look.Cells[undone.Cell]
			cell.Ground = draw.Mix(lane.Theme.Alert, lane.Theme.Surface, fade*0.6)
			if fade < 1 {
				cell.Digit, cell.Ink, cell.Fade = int(undone.Digit), lane.Theme.Warning, fade
			}
		}
		return true
	}
	if pending := lane.Pending; e.Depth > 0 {
		if len(e.Undone) > 0 {
			pending /= 1 - unwindShare
		}
		look.Cells[e.Placed].Fade = pending * pending
	}
	return false
}

// explain marks the chosen cell, the candidates, and all that refused a digit.
func (lane *Lane) explain(look *draw.Look) {
	e, theme := lane.Event, lane.Theme
	if clash, clashing := e.Clash(); clashing {
		look.ShowClash(clash, theme)
	}
	if e.Ended() {
		return
	}
	for c := range look.Cells {
		look.Cells[c].Marks, look.Cells[c].Struck = e.Candidates[c], e.Pruned[c]
	}
	look.Cells[e.Placed].Halo = e.Depth > 0
	if e.DeadStart != nil && e.DeadStart.Rule == search.NoPlace {
		lane.markUnit(look, e.DeadStart.Unit)
		return
	}
	chosen := &look.Cells[e.Cell]
	for _, refusal := range e.Refusals {
		// A strategy that keeps candidates does not try the others at all.
		if e.Strategy <= solver.Singletons || e.Outcome == replay.DeadEnd || refusal.LooksAhead() {
			chosen.Struck |= refusal.Digits
			lane.markCause(look, refusal.Cause)
		}
	}
	chosen.Lit, chosen.Ground, chosen.Ring = e.Try, theme.Selected, theme.Accent
	if e.Outcome == replay.DeadEnd {
		chosen.Ground, chosen.Ring, chosen.Badge = theme.Alert, theme.Warning, draw.WrongBadge
	}
}

func (lane *Lane) markCause(look *draw.Look, cause search.Cause) {
	switch cause.Rule {
	case search.OnlyPlace, search.NoPlace:
		lane.markUnit(look, cause.Unit)
	case search.NoCandidate:
		look.Cells[cause.Cell].Ground, look.Cells[cause.Cell].Badge = lane.Theme.Alert, draw.ClashBadge
	case search.AgainstSign, search.OutOfBounds:
		look.Signs[lane.Event.Sign(cause.Cell)] = draw.LitSign
		fallthrough
	default:
		look.Cells[cause.Cell].Evidence = true
	}
}

func (lane *Lane) markUnit(look *draw.Look, unit puzzle.Unit) {
	for _, c := range lane.Printed.CellsOf(unit) {
		look.Cells[c].Evidence = true
	}
}

// undoneTags leaves each digit just taken back, struck, on its cell's corner,
// so that a backtrack shows in a still picture too.
func (lane *Lane) undoneTags(l *draw.List, board draw.Board) {
	theme, radius := lane.Theme, min(max(board.CellSize*0.14, 7), 11)
	for _, undone := range slices.Backward(lane.Event.Undone) {
		square := board.Cell(undone.Cell)
		center, reach := draw.Pt(square.X+radius*0.2, square.Y+radius*0.2), draw.Pt(0.6, -0.6).Mul(radius)
		l.Disc(center, radius, theme.Alert)
		l.Ring(center, radius, 1, theme.Warning)
		l.Text(strconv.Itoa(int(undone.Digit)), center, draw.Style{Size: radius * 1.45, Color: theme.Text, Align: draw.Center})
		l.Line(1, theme.Warning, center.Sub(reach), center.Add(reach))
	}
}
