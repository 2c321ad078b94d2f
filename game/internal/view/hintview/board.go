package hintview

import (
	"cmp"
	"fmt"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/puzzle"
)

// figure is the marks of an argument, sorted for painting.
type figure struct {
	cells   [puzzle.MaxCells]cellFigure
	marks   []argument.Mark
	targets puzzle.CellSet
}

// mostRings is as many targets as are ringed. More would drown the pattern.
const mostRings = 2

// In a cell narrower than smallCell, more than mostStruck struck digits run together.
const smallCell, mostStruck = 42, 3

// cellFigure is what the marks say of one cell.
type cellFigure struct {
	group                  argument.Group
	digit, atLeast, atMost int
	// The candidates are those that matter, among all that the cell has.
	candidates, among, struck puzzle.Digits
}

// newFigure gathers the marks of the lines so far. Those before the page leave out their rays, which would crowd it.
func newFigure(lines []argument.Line, page int) *figure {
	f := new(figure)
	for i, line := range lines {
		for _, mark := range line.Figure {
			if i >= page || mark.Kind != argument.Ray {
				f.marks = append(f.marks, mark)
			}
		}
	}
	for _, mark := range f.marks {
		switch cell := &f.cells[mark.Cell]; mark.Kind {
		case argument.Tint, argument.Number:
			cell.group = mark.Group
			if mark.Group == argument.Target {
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
			cell.among = cmp.Or(cell.among, mark.Among) & mark.Among // lines may speak of different moments
		case argument.Struck:
			cell.struck, cell.group = cell.struck|mark.Digits, mark.Group
		}
	}
	return f
}

// DrawBoard paints the board with the figure on show laid over look. Once the
// hint explains, the player's marks are dimmed, and it strikes digits on them.
func (v *View) DrawBoard(c *widget.Canvas, board draw.Board, look *draw.Look) {
	v.paginate(c)
	_, from, to := v.page()
	f := newFigure(v.onShow().Lines[:to], from)
	moved := v.selectionMoved(look)
	captions := map[puzzle.Cell]string{}
	for _, cell := range board.Puzzle.Cells() {
		if v.Kept.Has(cell) && f.cells[cell] == (cellFigure{}) {
			continue
		}
		own := &look.Cells[cell]
		if own.Selected && !own.AtFault() { // it would pass for the hint's own cell
			own.Ground, own.Ring = draw.Color{}, draw.Color{}
			if moved || !v.Explaining() {
				own.Ring = c.Theme.Faded
			}
		}
		if v.Explaining() {
			*own = draw.CellLook{Digit: int(v.grid[cell]), Ring: own.Ring, Marks: own.Marks, MarkInk: draw.Mix(c.Theme.Muted, c.Theme.Surface, 0.3)}
		}
		captions[cell] = f.showCell(cell, own, board.CellSize, c.Theme)
	}
	for _, mark := range f.marks {
		if mark.Kind == argument.Link && mark.Group == argument.Clash {
			look.MarkLink(mark.Cell, mark.To, draw.BrokenLink)
		} else if mark.Kind == argument.Link {
			look.LightLink(mark.Cell, mark.To, hueOf(mark.Group, c.Theme).Ink)
		}
	}
	c.BoardWith(board, look, c.Theme, func() { f.drawStrokes(c, board, look) })
	for _, cell := range board.Puzzle.Cells() {
		style := draw.Style{Size: max(board.CellSize*0.38, min(board.CellSize*0.52, 18)), Weight: draw.Medium, Color: look.Cells[cell].Ink, Align: draw.Center}
		c.Text(captions[cell], board.Cell(cell).Center(), style)
	}
	f.drawNumbers(c, board)
}

// selectionMoved reports whether the player has moved the selection under the
// figure on show. Until then an argument hides it, as it would seem part of the figure.
func (v *View) selectionMoved(look *draw.Look) bool {
	var selected puzzle.CellSet
	for c, cell := range look.Cells {
		if cell.Selected {
			selected = selected.With(puzzle.Cell(c))
		}
	}
	if v.selectedUnder != v.onShow() {
		v.selected, v.selectedUnder = selected, v.onShow()
	} else if selected != v.selected {
		v.selected = puzzle.CellSet{} // so that it shows on its first cell too
	}
	return selected != v.selected
}

// showCell sets a cell's look, and returns any caption to write in it, such as
// a bound, or "4?" for a place of a 4. A lone struck digit is drawn large.
// Small digits read as a list, so they leave out no candidate.
func (f *figure) showCell(c puzzle.Cell, look *draw.CellLook, size float32, theme *draw.Theme) (caption string) {
	cell := f.cells[c]
	hue := hueOf(cell.group, theme)
	switch cell.group {
	case argument.None:
	case argument.Target, argument.Clash:
		look.Paint(hue)
		if cell.group == argument.Clash || f.targets.Len() <= mostRings {
			look.Ring = hue.Ink
		}
	default:
		look.Paint(hue)
	}
	left := cell.candidates &^ cell.struck
	bounded, blurs := cell.atLeast+cell.atMost != 0, size < smallCell && cell.struck.Len() > mostStruck
	// "At least 3" beside a list that starts at 4 would seem a mistake.
	listHidesBound := left != 0 && left.Min() != cell.atLeast && left.Max() != cell.atMost
	switch {
	case look.Digit != 0:
		if cell.group != argument.Clash {
			look.Ink = draw.Color{} // a given stays a given, and an entry an entry
		}
	case cell.digit != 0:
		look.Digit, look.Proposed, look.Ink = cell.digit, true, hue.Ink
	case look.Marks != 0:
		gone := cell.gone()
		look.Marks, look.Stressed, look.Struck = (look.Marks|left)&^gone, left&^gone, look.Marks&gone
	case left == 0 && cell.struck.Len() == 1:
		look.Digit, look.Refused = cell.struck.Min(), true
	case bounded && (cell.struck|left == 0 || blurs || listHidesBound):
		return bounds(cell.atLeast, cell.atMost)
	case blurs && left == 0 && cell.group == argument.Clash:
		return "×"
	case blurs && left == 0:
		return "?"
	case cell.struck == 0 && left.Len() == 1:
		return fmt.Sprint(left.Min(), "?")
	case left|cell.struck != 0:
		look.Marks, look.Stressed, look.Struck = (left|cell.among)&^cell.struck, left, cell.struck
		if blurs {
			look.Struck = 0
		}
		if cell.group == argument.Target {
			look.Ink = draw.Color{} // so that what goes and what stays differ in colour too
		}
	}
	return ""
}

// gone returns all that the figure says the cell cannot be.
func (cell cellFigure) gone() puzzle.Digits {
	gone := cell.struck | puzzle.AllDigits.Below(cell.atLeast)
	if cell.atMost != 0 {
		gone |= puzzle.AllDigits.Above(cell.atMost)
	}
	if cell.candidates != 0 && cell.candidates == cell.among {
		gone |= ^cell.among
	}
	return gone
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
