package widget

import (
	"strings"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
)

// Selection is the cells that the next move is for. Its zero value is A1 alone.
type Selection struct {
	// Cursor is the cell that the arrow keys move from. It is always selected.
	Cursor puzzle.Cell
	others puzzle.CellSet
	// dragged is where the pointer last was in a drag.
	dragged draw.Point
	// replaced is what the latest press took the place of.
	replaced puzzle.CellSet
}

// Cells returns all that is selected.
func (s *Selection) Cells() puzzle.CellSet { return s.others.With(s.Cursor) }

// Only selects one cell.
func (s *Selection) Only(c puzzle.Cell) { s.Cursor, s.others = c, puzzle.CellSet{} }

// Extend selects a cell besides the others.
func (s *Selection) Extend(c puzzle.Cell) { s.Cursor, s.others = c, s.Cells() }

func (s *Selection) toggle(c puzzle.Cell) {
	rest := s.Cells().Without(c)
	if !s.Cells().Has(c) {
		s.Extend(c)
	} else if !rest.Empty() {
		s.Cursor, s.others = rest.First(), rest
	}
}

// Follow selects with the pointer: a press picks a cell, and a drag or a press with Ctrl or Shift adds to it.
func (s *Selection) Follow(board draw.Board, event input.Event) {
	if event.Kind == input.PointerDown {
		s.replaced = puzzle.CellSet{}
	}
	switch cell, onBoard := board.CellAt(event.At); {
	case event.Kind == input.PointerMoved:
		s.dragTo(board, event.At)
	case event.Kind != input.PointerDown || !onBoard:
	case event.Control || event.Shift:
		s.toggle(cell)
	default:
		s.replaced = s.Cells()
		s.Only(cell)
	}
	s.dragged = event.At
}

// Hold makes the latest press one that adds to the selection, as a finger has no Ctrl key.
func (s *Selection) Hold() {
	if pressed := s.Cursor; !s.replaced.Empty() {
		s.Cursor, s.others, s.replaced = s.replaced.First(), s.replaced, puzzle.CellSet{}
		s.toggle(pressed)
	}
}

// dragTo takes in each cell on the way, however fast the pointer moves. Only
// the heart of a cell counts, so that a wobbly tap or a diagonal takes no more than it means.
func (s *Selection) dragTo(board draw.Board, to draw.Point) {
	way := to.Sub(s.dragged)
	steps := min(int(way.Len()/board.CellSize*4), 100) + 1
	for i := range steps {
		at := s.dragged.Add(way.Mul(float32(i+1) / float32(steps)))
		if cell, ok := board.CellAt(at); ok && at.Sub(board.Cell(cell).Center()).Len() < board.CellSize*0.45 {
			s.Extend(cell)
		}
	}
}

// Show marks the selected cells.
func (s *Selection) Show(look *draw.Look, theme *draw.Theme) {
	for c := range s.Cells().All() {
		look.Cells[c].Select(theme)
	}
}

// Neighbour returns the cell that an arrow key leads to on a board of that size. An edge stops it.
func Neighbour(from puzzle.Cell, key input.Key, size int) puzzle.Cell {
	step := arrowSteps[input.Key(strings.TrimPrefix(string(key), "shift+"))]
	return puzzle.At(min(max(from.Row()+int(step.Y), 0), size-1), min(max(from.Col()+int(step.X), 0), size-1))
}

// BindArrows lets the arrow keys move a selection over a board of that size. With many, Shift extends it.
func (c *Canvas) BindArrows(s *Selection, size int, many bool) {
	neighbour := func(key input.Key) puzzle.Cell {
		c.focus = ""
		return Neighbour(s.Cursor, key, size)
	}
	move := func(key input.Key) { s.Only(neighbour(key)) }
	shifted := Binding{Keys: Keys("shift+left", "shift+right", "shift+up", "shift+down"), Do: move}
	if many {
		shifted.Name, shifted.Label = phrase.Text("Select more cells"), phrase.Text("Shift+arrows")
		shifted.Do = func(key input.Key) { s.Extend(neighbour(key)) }
	}
	c.BindKeys(Binding{Name: phrase.Text("Move"), Label: phrase.Text("Arrows"), Keys: Keys("left", "right", "up", "down"), Do: move})
	c.BindKeys(shifted)
}
