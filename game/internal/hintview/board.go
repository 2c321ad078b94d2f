package hintview

import (
	"fmt"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/widget"
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/puzzle"
)

// figure is the marks of an argument, sorted for painting.
type figure struct {
	cells [puzzle.MaxCells]cellFigure
	// struck holds every digit that is struck anywhere.
	struck  puzzle.Digits
	marks   []argument.Mark
	targets puzzle.CellSet
}

// mostRings is as many targets as are ringed. More would drown the pattern.
const mostRings = 2

// cellFigure is what the marks say of one cell.
type cellFigure struct {
	group                  argument.Group
	digit, atLeast, atMost int
	candidates, struck     puzzle.Digits
}

func newFigure(a *argument.Argument) *figure {
	f := new(figure)
	for _, line := range a.Lines {
		f.marks = append(f.marks, line.Figure...)
	}
	for _, mark := range f.marks {
		switch cell := &f.cells[mark.Cell]; mark.Kind {
		case argument.Tint, argument.Number:
			if cell.group = mark.Group; mark.Group == argument.Target {
				f.targets = f.targets.With(mark.Cell)
			}
		case argument.Holds, argument.Answer:
			cell.digit = mark.Digits.Min()
		case argument.AtLeast:
			cell.atLeast, cell.group = mark.Digits.Min(), mark.Group
		case argument.AtMost:
			cell.atMost, cell.group = mark.Digits.Min(), mark.Group
		case argument.Candidates:
			cell.candidates, cell.group = cell.candidates|mark.Digits, mark.Group
		case argument.Struck:
			cell.struck, cell.group, f.struck = cell.struck|mark.Digits, mark.Group, f.struck|mark.Digits
		}
	}
	return f
}

// DrawBoard paints the board with the figure on show laid over look. Once the
// hint explains, its own candidates replace the player's marks, which may be wrong.
func (v *View) DrawBoard(c *widget.Canvas, board draw.Board, look *draw.Look) {
	f := newFigure(v.onShow())
	captions := map[puzzle.Cell]string{}
	for _, cell := range board.Puzzle.Cells() {
		if v.Kept.Has(cell) && f.cells[cell] == (cellFigure{}) {
			continue
		}
		own := &look.Cells[cell]
		if own.Ground == c.Theme.Selected {
			own.Ground, own.Ring = draw.Color{}, c.Theme.Faded // or the selection would pass for the hint's own cell
		}
		if v.Explaining() {
			*own = draw.CellLook{Digit: int(v.grid[cell]), Ring: own.Ring}
		}
		captions[cell] = f.showCell(cell, own, c.Theme)
	}
	for _, mark := range f.marks {
		if sign := (puzzle.Sign{Smaller: mark.Cell, Larger: mark.To}); mark.Kind == argument.Sign {
			look.Signs[sign] = pick.If(mark.Group == argument.Clash, draw.BrokenSign, draw.LitSign)
			look.SignInks[sign] = hueOf(mark.Group, c.Theme).Ink
		}
	}
	c.BoardWith(board, look, c.Theme, func() { f.drawStrokes(c, board) })
	for _, cell := range board.Puzzle.Cells() {
		style := draw.Style{Size: max(board.CellSize*0.38, min(board.CellSize*0.52, 18)), Weight: draw.Medium, Color: look.Cells[cell].Ink, Align: draw.Center}
		c.Text(captions[cell], board.Cell(cell).Center(), style)
	}
	f.drawNumbers(c, board)
}

// showCell sets a cell's look, and returns any caption to write in it, such as
// a bound, or "4?" for a place of a 4. If the figure strikes only one digit, that is drawn large.
func (f *figure) showCell(c puzzle.Cell, look *draw.CellLook, theme *draw.Theme) (caption string) {
	cell := f.cells[c]
	hue := hueOf(cell.group, theme)
	switch cell.group {
	case argument.None:
	case argument.Target, argument.Clash:
		if look.Paint(hue); cell.group == argument.Clash || f.targets.Len() <= mostRings {
			look.Ring = hue.Ink
		}
	default:
		look.Paint(hue)
	}
	left := cell.candidates &^ cell.struck
	switch {
	case look.Digit != 0:
	case cell.digit != 0:
		look.Digit, look.Proposed, look.Ink = cell.digit, true, hue.Ink
	case left == 0 && cell.struck != 0 && f.struck.Len() == 1:
		look.Digit, look.Refused = cell.struck.Min(), true
	case cell.struck == 0 && (cell.atLeast != 0 || cell.atMost != 0):
		return bounds(cell.atLeast, cell.atMost)
	case cell.struck == 0 && left.Len() == 1:
		return fmt.Sprint(left.Min(), "?")
	case left|cell.struck != 0:
		look.Marks, look.Stressed, look.Struck = left, left, cell.struck
		if cell.group == argument.Target {
			look.Ink = draw.Color{} // so that what goes and what stays differ in colour too
		}
	}
	return ""
}

func bounds(atLeast, atMost int) string {
	switch {
	case atMost == 0:
		return fmt.Sprint("≥", atLeast)
	case atLeast == 0:
		return fmt.Sprint("≤", atMost)
	}
	return fmt.Sprint(atLeast, "–", atMost)
}

// drawNumbers pins each link's number to its cell, side by side where a cell has several.
func (f *figure) drawNumbers(c *widget.Canvas, board draw.Board) {
	radius := min(max(board.CellSize*0.15, 7.5), 12)
	var pinned [puzzle.MaxCells]float32
	for _, mark := range f.marks {
		if mark.Kind == argument.Number {
			square := board.Cell(mark.Cell)
			drawNumber(c, draw.Pt(square.X+radius*(0.2+2.1*pinned[mark.Cell]), square.Y+radius*0.1), radius, mark.Number, hueOf(mark.Group, c.Theme))
			pinned[mark.Cell]++
		}
	}
}
