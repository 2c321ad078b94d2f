package hintview

import (
	"math"
	"slices"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/puzzle"
)

// drawStrokes paints the marks that span cells. They lie under the digits.
func (f *figure) drawStrokes(c *widget.Canvas, board draw.Board, look *draw.Look) {
	for i, mark := range f.marks {
		if slices.Contains(f.marks[:i], mark) {
			continue
		}
		switch ink := hueOf(mark.Group, c.Theme).Ink; mark.Kind {
		case argument.Outline:
			if board.Puzzle.Kind() != puzzle.Sudoku {
				outlineBetweenSigns(c, board, mark.Unit, ink)
				continue
			}
			// A Sudoku's boxes have lines of their own to outdo.
			if mark.Group == argument.None {
				ink = c.Theme.Text
			}
			r, margin := unitRect(board, mark.Unit)
			c.Outline(r, board.Radius()+margin, 3, ink)
		case argument.Band:
			r, margin := unitRect(board, mark.Unit)
			c.Fill(r, board.Radius()+margin, draw.Translucent(ink, 0.16))
		case argument.Ray:
			f.drawRay(c, board, look, mark, draw.Mix(ink, c.Theme.Surface, 0.35))
		case argument.Arrow:
			f.drawArrow(c, board, look, mark, ink)
		}
	}
}

// unitRect returns a rectangle round a unit, and its margin.
func unitRect(board draw.Board, u puzzle.Unit) (draw.Rect, float32) {
	least := float32(4)
	if board.Puzzle.Kind() == puzzle.Sudoku {
		least = 2
	}
	margin := min(max(gap(board)*0.3, least), 8)
	margin = min(margin, max(board.Rect.W/130, 2)) // a small board has the names of its lines close by
	return board.Unit(u).Inset(-margin, -margin), margin
}

// gap returns the room between two cells, which a sign fills.
func gap(board draw.Board) float32 { return 2 * (board.Rect.X - board.Reach().X) }

// outlineBetweenSigns outlines a line of the board, and leaves a break for each sign that crosses the outline.
func outlineBetweenSigns(c *widget.Canvas, board draw.Board, u puzzle.Unit, ink draw.Color) {
	const width = 1.6
	r, margin := unitRect(board, u)
	c.Outline(r, board.Radius()+margin, width, ink)
	cells := board.Puzzle.CellsOf(u)
	for _, sign := range board.Puzzle.Signs() {
		in, out := sign.Smaller, sign.Larger
		if slices.Contains(cells, out) {
			in, out = out, in
		}
		if slices.Contains(cells, in) && !slices.Contains(cells, out) {
			outward := board.Cell(out).Center().Sub(board.Cell(in).Center()).Direction()
			crossing, along := board.Cell(in).Center().Add(outward.Mul(board.CellSize/2+margin-width/2)), outward.Turned().Mul(gap(board)*0.55+3)
			c.Line(width+1.4, c.Theme.Background, crossing.Sub(along), crossing.Add(along))
		}
	}
}

// drawRay dots the way from a digit to a cell that it blocks, wherever that is clear of digits and signs.
// The dots lie at fixed places, so that rays along one line share them.
func (f *figure) drawRay(c *widget.Canvas, board draw.Board, look *draw.Look, ray argument.Mark, ink draw.Color) {
	const dotsPerCell = 7
	start, end := board.Cell(ray.Cell).Center(), board.Cell(ray.To).Center()
	rows, cols := float64(ray.To.Row()-ray.Cell.Row()), float64(ray.To.Col()-ray.Cell.Col())
	dots, radius := int(math.Hypot(rows, cols)*dotsPerCell), max(board.CellSize*0.042, 1.7)
	for i := range dots {
		if at := start.Add(end.Sub(start).Mul((float32(i) + 0.5) / float32(dots))); f.isClear(board, look, at) {
			c.Disc(at, radius, ink)
		}
	}
}

// isClear reports whether a point of the board keeps its distance from all that is written there.
func (f *figure) isClear(board draw.Board, look *draw.Look, at draw.Point) bool {
	cell, _ := board.CellAt(at)
	var reach float32
	switch own, drawn := look.Cells[cell], f.cells[cell]; {
	case own.Proposed || own.Marks|own.Struck != 0:
		reach = 0.48
	case own.Digit != 0 || drawn.candidates|drawn.struck != 0 || drawn.atLeast+drawn.atMost != 0:
		reach = 0.33
	}
	first, second, inGap := board.GapAt(at)
	signed := inGap && (board.Puzzle.Less(first, second) || board.Puzzle.Less(second, first))
	onSign := signed && at.Sub(board.Between(first, second)).Len() < gap(board)*0.5+2
	return at.Sub(board.Cell(cell).Center()).Len() >= reach*board.CellSize && !onSign
}

// drawArrow bends an arrow by whichever of a few amounts keeps it best on the board, and clear of what is written there.
func (f *figure) drawArrow(c *widget.Canvas, board draw.Board, look *draw.Look, arrow argument.Mark, ink draw.Color) {
	var best []draw.Point
	fewest := math.MaxInt
	for _, bend := range []float32{1, -1, 0.6, -0.6, 1.4, -1.4, 0.25, -0.25} {
		points, hits := curve(board, arrow.Cell, arrow.To, bend), 0
		for _, at := range points {
			if !board.Reach().Contains(at) || !f.isClear(board, look, at) {
				hits++
			}
		}
		if hits < fewest {
			best, fewest = points, hits
		}
	}
	width := min(max(board.CellSize*0.035, 1.6), 2.6)
	for i := 1; i < len(best)-1; i++ {
		if f.isClear(board, look, best[i-1].Add(best[i]).Mul(0.5)) { // through a digit, it would seem to strike it out
			c.Line(width, ink, best[i-1], best[i])
		}
	}
	c.Arrow(best[len(best)-2], best[len(best)-1], width, ink)
}

// curve returns points from the edge of one cell to the edge of another, along a bow to the right or, if bend is negative, the left.
func curve(board draw.Board, from, to puzzle.Cell, bend float32) []draw.Point {
	start, end := board.Cell(from).Center(), board.Cell(to).Center()
	aside := end.Sub(start).Direction().Turned().Mul(bend * min(end.Sub(start).Len()*0.45, board.CellSize*1.25))
	control, reach := board.Between(from, to).Add(aside), board.CellSize*0.42
	start, end = start.Add(control.Sub(start).Direction().Mul(reach)), end.Add(control.Sub(end).Direction().Mul(reach))
	points := make([]draw.Point, 21)
	for i := range points {
		t := float32(i) / float32(len(points)-1)
		points[i] = start.Mul((1 - t) * (1 - t)).Add(control.Mul(2 * t * (1 - t))).Add(end.Mul(t * t))
	}
	return points
}
