package hintview

import (
	"slices"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/widget"
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/puzzle"
)

// drawStrokes paints the marks that span cells. They lie under the digits.
func (f *figure) drawStrokes(c *widget.Canvas, board draw.Board) {
	for i, mark := range f.marks {
		if slices.Contains(f.marks[:i], mark) {
			continue
		}
		switch ink := hueOf(mark.Group, c.Theme).Ink; mark.Kind {
		case argument.Outline:
			r, margin := unitRect(board, mark.Unit)
			// A Futoshiki's signs must show through the line; a Sudoku's boxes have lines of their own to outdo.
			if board.Puzzle.Kind() == puzzle.Sudoku {
				c.Outline(r, board.Radius()+margin, 3, pick.If(mark.Group == argument.None, c.Theme.Text, ink))
			} else {
				c.Outline(r, board.Radius()+margin, 1.5, ink)
			}
		case argument.Band:
			r, margin := unitRect(board, mark.Unit)
			c.Fill(r, board.Radius()+margin, draw.Translucent(ink, 0.16))
		case argument.Ray:
			if !slices.ContainsFunc(f.marks, func(other argument.Mark) bool { return hides(board, other, mark) }) {
				drawRay(c, board, mark.Cell, mark.To, ink)
			}
		case argument.Arrow:
			drawArrow(c, board, mark.Cell, mark.To, ink)
		}
	}
}

// unitRect returns a rectangle round a unit, and its margin.
func unitRect(board draw.Board, u puzzle.Unit) (draw.Rect, float32) {
	cells := board.Puzzle.CellsOf(u)
	first, last := board.Cell(cells[0]), board.Cell(cells[len(cells)-1])
	margin := min(max((board.Rect.X-board.Reach().X)*0.35, 2), 6)
	return draw.Rect{X: first.X, Y: first.Y, W: last.Right() - first.X, H: last.Bottom() - first.Y}.Inset(-margin, -margin), margin
}

// hides reports whether a longer ray runs along the whole of another. Both
// painted, they would show as a darker stripe.
func hides(board draw.Board, long, short argument.Mark) bool {
	span := func(m argument.Mark) draw.Point { return board.Cell(m.To).Center().Sub(board.Cell(m.Cell).Center()) }
	return long.Kind == argument.Ray && (long.Cell == short.Cell || long.To == short.To) &&
		span(long).Len() > span(short).Len() && span(long).Direction().Sub(span(short).Direction()).Len() < 0.01
}

func drawRay(c *widget.Canvas, board draw.Board, from, to puzzle.Cell, ink draw.Color) {
	start, end := board.Cell(from).Center(), board.Cell(to).Center()
	inset := end.Sub(start).Direction().Mul(board.CellSize * 0.42)
	c.Line(board.CellSize*0.18, draw.Translucent(ink, 0.3), start.Add(inset), end.Sub(inset))
}

// drawArrow bends an arrow aside, so that it passes the digits between its
// ends. It bends towards the middle of the board, so that it stays on it.
func drawArrow(c *widget.Canvas, board draw.Board, from, to puzzle.Cell, ink draw.Color) {
	start, end, middle := board.Cell(from).Center(), board.Cell(to).Center(), board.Between(from, to)
	aside := end.Sub(start).Direction().Turned().Mul(min(end.Sub(start).Len()*0.45, board.CellSize*1.25))
	if centre := board.Rect.Center(); middle.Sub(aside).Sub(centre).Len() < middle.Add(aside).Sub(centre).Len() {
		aside = aside.Mul(-1)
	}
	control, reach := middle.Add(aside), board.CellSize*0.42
	start, end = start.Add(control.Sub(start).Direction().Mul(reach)), end.Add(control.Sub(end).Direction().Mul(reach))
	var curve [13]draw.Point
	for i := range curve {
		t := float32(i) / float32(len(curve)-1)
		curve[i] = start.Mul((1 - t) * (1 - t)).Add(control.Mul(2 * t * (1 - t))).Add(end.Mul(t * t))
	}
	width := min(max(board.CellSize*0.035, 1.6), 2.6)
	c.Line(width, ink, curve[:len(curve)-1]...)
	c.Arrow(curve[len(curve)-2], end, width, ink)
}
