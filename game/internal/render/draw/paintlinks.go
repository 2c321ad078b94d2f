package draw

import (
	"cmp"

	"futoshiki/solver/puzzle"
)

// BoxLines paints the lines between boxes, if there are any, with a break for each sign.
func (l *List) BoxLines(b Board, width float32, ink Color) {
	p, shape := b.Puzzle, b.Puzzle.Shape()
	if !shape.HasBoxes() {
		return
	}
	rule := func(from, to Point) {
		l.Fill(Around(from.Add(to).Mul(0.5), max(to.X-from.X, width), max(to.Y-from.Y, width)), width/2, ink)
	}
	// border runs along one line, past the two cells that sides gives for each place on it.
	border := func(along Point, sides func(i int) (before, after puzzle.Cell)) {
		from, clearance := b.Between(sides(0)).Sub(along.Mul(b.CellSize/2)), along.Mul(b.CellSize*0.32)
		for i := range shape.Size {
			if middle := b.Between(sides(i)); p.Relation(sides(i)) != puzzle.Unlinked {
				rule(from, middle.Sub(clearance))
				from = middle.Add(clearance)
			}
		}
		rule(from, b.Between(sides(shape.Size-1)).Add(along.Mul(b.CellSize/2)))
	}
	for col := shape.BoxCols; col < shape.Size; col += shape.BoxCols {
		border(Pt(0, 1), func(row int) (_, _ puzzle.Cell) { return puzzle.At(row, col-1), puzzle.At(row, col) })
	}
	for row := shape.BoxRows; row < shape.Size; row += shape.BoxRows {
		border(Pt(1, 0), func(col int) (_, _ puzzle.Cell) { return puzzle.At(row-1, col), puzzle.At(row, col) })
	}
}

// link paints a sign or a bar. The lack of a bar shows as a small cross, and only while it is lit or broken.
func (p boardPainter) link(link puzzle.Link) {
	b, look := p.board, p.look.links[puzzle.CellSetOf(link.A, link.B)]
	first, second := p.look.Cells[link.A], p.look.Cells[link.B]
	kept := first.Digit != 0 && second.Digit != 0 && link.Relation.Holds(first.Digit, second.Digit)
	if link.Relation == puzzle.NoBar && (look.state == PlainLink || look.state == BrokenLink && kept) {
		return
	}
	center := b.Between(link.A, link.B)
	towards := b.Cell(link.A).Center().Sub(center).Direction()
	// A narrow gap gets a sign that is larger for its width, lest the marks drown it.
	height, ink := max(b.gap, min(b.gap*1.4, 13)), p.theme.Text
	width, barLength := max(b.gap*0.16, min(b.gap*0.34, 3.2)), b.CellSize*0.5
	switch {
	case look.state == BrokenLink:
		p.Disc(center, b.gap*0.68, p.theme.Warning)
		height, width, barLength, ink = b.gap*0.7, width*0.75, b.gap*0.6, p.theme.OnAccent
	case look.state == LitLink:
		height, width, ink = max(height, 11), max(width*1.35, 3.4), cmp.Or(look.ink, p.theme.Accent)
	case look.state == FadedLink, kept && !first.Refused && !second.Refused:
		width, ink = width*0.65, p.theme.Faded
	}
	switch half := towards.Turned().Mul(barLength / 2); link.Relation {
	case puzzle.Bar:
		p.Line(width*1.5, ink, center.Sub(half), center.Add(half))
	case puzzle.NoBar:
		p.Cross(center, height*0.7, ink)
	default:
		p.Chevron(center, towards, height, width, ink)
	}
}
