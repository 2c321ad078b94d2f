package draw

import "futoshiki/solver/puzzle"

// Board is a puzzle's place in a picture.
type Board struct {
	Puzzle *puzzle.Puzzle
	// Rect holds the cells, and not the labels.
	Rect     Rect
	CellSize float32
	// gap lies between any two cells; boxGap is added between boxes, which have that shape.
	gap, boxGap float32
	shape       puzzle.Shape
	// margin is the room for the names of the lines, if they show.
	margin float32
}

// FitBoard centres the largest board in area, with or without the letters and
// numbers that name its rows and columns.
func FitBoard(p *puzzle.Puzzle, area Rect, labels bool) Board {
	return FitBoardAs(p.Kind(), p, area, labels)
}

// FitBoardAs is FitBoard for a puzzle that is to be of that kind, though it may have no sign yet.
func FitBoardAs(kind puzzle.Kind, p *puzzle.Puzzle, area Rect, labels bool) Board {
	b := Board{Puzzle: p, shape: p.Shape()}
	side := max(min(area.W, area.H), 1)
	if labels {
		b.margin = min(max(side/24, 16), 28)
	}
	n := p.Size()
	b.CellSize, b.gap, b.boxGap = 1, 0.31-0.007*float32(n), 0.1 // in cells, until the size is known
	if kind == puzzle.Sudoku {
		b.gap, b.boxGap = 0.06, 0.13
	}
	extent := b.corner(n-1, n-1).Add(Pt(1, 1))
	// A board of one or two cells would look absurd at full size.
	b.CellSize = max(side-b.margin, 1) / max(extent.X, extent.Y, 3.5)
	b.gap, b.boxGap = b.gap*b.CellSize, b.boxGap*b.CellSize
	b.Rect = Around(area.Center().Add(Pt(b.margin/2, b.margin/2)), extent.X*b.CellSize, extent.Y*b.CellSize)
	return b
}

// corner returns the way from the board's top left corner to that of a cell.
func (b Board) corner(row, col int) Point {
	at := Pt(float32(col), float32(row)).Mul(b.CellSize + b.gap)
	if b.shape.HasBoxes() {
		return at.Add(Pt(float32(col/b.shape.BoxCols), float32(row/b.shape.BoxRows)).Mul(b.boxGap))
	}
	return at
}

// Cell returns a cell's square.
func (b Board) Cell(c puzzle.Cell) Rect {
	return Rect{b.Rect.X, b.Rect.Y, b.CellSize, b.CellSize}.Moved(b.corner(c.Row(), c.Col()))
}

// Unit returns the rectangle that the cells of a row, a column or a box fill.
func (b Board) Unit(u puzzle.Unit) Rect {
	cells := b.Puzzle.CellsOf(u)
	first, last := b.Cell(cells[0]), b.Cell(cells[len(cells)-1])
	return Rect{first.X, first.Y, last.Right() - first.X, last.Bottom() - first.Y}
}

// Radius returns the rounding of a cell's corners.
func (b Board) Radius() float32 { return min(b.CellSize*0.15, b.gap*1.8) }

// Reach returns the area in which a press picks a cell.
func (b Board) Reach() Rect { return b.Rect.Inset(-b.gap/2, -b.gap/2) }

// CellAt returns the cell nearest to a point on the board. The gaps count too,
// which makes every target as large as it can be.
func (b Board) CellAt(p Point) (puzzle.Cell, bool) {
	if !b.Reach().Contains(p) {
		return 0, false
	}
	var row, col int
	for i := range b.Puzzle.Size() - 1 {
		border := b.Between(puzzle.At(i, i), puzzle.At(i+1, i+1))
		if p.Y > border.Y {
			row++
		}
		if p.X > border.X {
			col++
		}
	}
	return puzzle.At(row, col), true
}

// GapAt returns the neighbours, in reading order, between which a point lies.
// A gap reaches a little into its cells, since it is a thin target.
func (b Board) GapAt(p Point) (first, second puzzle.Cell, ok bool) {
	c, ok := b.CellAt(p)
	away := p.Sub(b.Cell(c).Center())
	if !ok || max(abs(away.X), abs(away.Y)) < b.CellSize*0.42 {
		return 0, 0, false
	}
	row, col := c.Row(), c.Col()
	if abs(away.X) > abs(away.Y) {
		col += int(away.X / abs(away.X))
	} else {
		row += int(away.Y / abs(away.Y))
	}
	if min(row, col) < 0 || max(row, col) >= b.Puzzle.Size() {
		return 0, 0, false
	}
	return min(c, puzzle.At(row, col)), max(c, puzzle.At(row, col)), true
}

// Between returns the point midway between two cells.
func (b Board) Between(first, second puzzle.Cell) Point {
	return b.Cell(first).Center().Add(b.Cell(second).Center()).Mul(0.5)
}

// markSlots returns how the slots of pencil marks are arranged: 2×2 up to size 4, then 3×2, and 3×3 from size 7.
func (b Board) markSlots() (cols, rows int) {
	n := max(b.Puzzle.Size(), 4)
	return min((n+1)/2, 3), (n + 2) / 3
}

// crowded reports whether a cell's marks reach to its edge.
func (b Board) crowded() bool { return b.Puzzle.Size() > 6 && b.CellSize < 42 }

// MarkSize returns the size of a pencil mark's type.
func (b Board) MarkSize() float32 {
	if _, rows := b.markSlots(); rows == 2 {
		return max(b.CellSize*0.25, min(b.CellSize*0.36, 15.5))
	}
	return max(b.CellSize*0.26, min(b.CellSize*0.34, 14))
}

// MarkAt returns the digit whose slot in a cell lies at a point, or 0.
func (b Board) MarkAt(c puzzle.Cell, p Point) (digit int) {
	nearest := b.MarkSize() * 0.65
	for d := 1; d <= b.Puzzle.Size(); d++ {
		if away := p.Sub(b.Cell(c).Center().Add(b.slot(d))).Len(); away < nearest {
			digit, nearest = d, away
		}
	}
	return digit
}

// slot returns the way from the centre of a cell to that of a digit's fixed slot.
func (b Board) slot(digit int) Point {
	cols, rows := b.markSlots()
	step := func(slot, slots int) float32 {
		pitch := float32(0.3)
		if slots == 2 {
			pitch = 0.42
		}
		return (float32(slot) - float32(slots-1)/2) * pitch * b.CellSize
	}
	return Pt(step((digit-1)%cols, cols), step((digit-1)/cols, rows))
}
