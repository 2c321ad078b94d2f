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
			if len(board.Puzzle.Links()) > 0 {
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
		}
	}
}

// unitRect returns a rectangle round a unit, and its margin.
func unitRect(board draw.Board, u puzzle.Unit) (draw.Rect, float32) {
	least := float32(4)
	if len(board.Puzzle.Links()) == 0 {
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
	for _, link := range board.Puzzle.Links() {
		in, out := link.A, link.B
		if slices.Contains(cells, out) {
			in, out = out, in
		}
		if link.Relation != puzzle.NoBar && slices.Contains(cells, in) && !slices.Contains(cells, out) {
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
	case own.Proposed || own.Digit == 0 && own.Marks|own.Struck != 0:
		reach = 0.48
	case own.Digit != 0 || drawn.candidates|drawn.struck != 0 || drawn.atLeast+drawn.atMost != 0:
		reach = 0.36
	}
	first, second, inGap := board.GapAt(at)
	relation := board.Puzzle.Relation(first, second)
	signed := inGap && relation != puzzle.Unlinked && relation != puzzle.NoBar
	onSign := signed && at.Sub(board.Between(first, second)).Len() < gap(board)*0.5+2
	return at.Sub(board.Cell(cell).Center()).Len() >= reach*board.CellSize && !onSign
}
