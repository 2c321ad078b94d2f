package search

import "futoshiki/solver/puzzle"

// Board is what one call knows: the digits placed, and each empty cell's
// candidates. The search reuses its boards, so do not keep one.
type Board struct {
	places places
	empty  puzzle.CellSet
	// The digit placed on the parent to make this board. The start has none.
	cell  puzzle.Cell
	digit int
	// dead is set once no solution can lie beyond this board.
	dead  bool
	cause Cause

	// narrowed holds the cells whose loss of a candidate has yet to be followed across their links.
	narrowed puzzle.CellSet
	// reserved holds the cells whose only candidate has been removed from their peers.
	reserved puzzle.CellSet
	// unused is what places would be with no links and no look-ahead. It is
	// worked out only when asked for.
	unused      places
	knowsUnused bool

	digits [puzzle.MaxSize]int // room for the order of the chosen cell's digits
	tried  int                 // the height of the search's stack of tries

	search        *Search
	depth         int
	parent, child *Board
}

// newBoards returns a board for each depth that the search can reach.
func newBoards(s *Search) []Board {
	empty := 0
	for c := range s.rules.Cells.All() {
		if s.puzzle.Given(c) == 0 {
			empty++
		}
	}
	boards := make([]Board, empty+1)
	for depth := range boards {
		boards[depth].search, boards[depth].depth = s, depth
		if depth > 0 {
			boards[depth].parent, boards[depth-1].child = &boards[depth-1], &boards[depth]
		}
	}
	return boards
}

// fillGivens makes b the starting board. It is dead if two givens clash.
func (b *Board) fillGivens() {
	s := b.search
	*b = Board{search: s, child: b.child, empty: s.rules.Cells, knowsUnused: true}
	for d := range s.rules.Size {
		b.places[d], b.unused[d] = b.empty, b.empty
	}
	for c := range s.rules.Cells.All() {
		if digit := s.puzzle.Given(c); digit != 0 {
			b.empty = b.empty.Without(c)
			b.checkLegal(c, digit)
			b.unused[digit-1] = b.unused[digit-1].Minus(s.rules.Peers[c])
		}
	}
}

// with copies the board into its one child, over what that held, and puts a digit in a cell there.
func (b *Board) with(c puzzle.Cell, digit int) *Board {
	next := b.child
	next.empty = b.empty.Without(c)
	next.places = b.places
	next.cell, next.digit, next.tried, next.dead, next.knowsUnused = c, digit, b.tried, false, false
	return next
}

// Puzzle returns the puzzle being searched.
func (b *Board) Puzzle() *puzzle.Puzzle { return b.search.puzzle }

// Depth is the number of digits that the search has placed on this board.
func (b *Board) Depth() int { return b.depth }

// Parent returns the board before the latest digit was placed, or nil for the starting board.
func (b *Board) Parent() *Board { return b.parent }

// Empty returns the cells that have no digit yet.
func (b *Board) Empty() puzzle.CellSet { return b.empty }

// Solved reports whether the board is full, and breaks no rule.
func (b *Board) Solved() bool { return b.empty.Empty() && !b.dead }

// Candidates returns the digits that a cell may still take: none if it is filled.
func (b *Board) Candidates(c puzzle.Cell) puzzle.Digits {
	if !b.empty.Has(c) {
		return 0
	}
	return b.places.at(c)
}

// Unused returns the digits that no filled peer of an empty cell holds.
func (b *Board) Unused(c puzzle.Cell) puzzle.Digits { return b.unusedPlaces().at(c) }

func (b *Board) unusedPlaces() *places {
	if !b.knowsUnused {
		b.unused, b.knowsUnused = *b.parent.unusedPlaces(), true
		b.unused[b.digit-1] = b.unused[b.digit-1].Minus(b.Peers(b.cell))
	}
	return &b.unused
}

// Peers returns the other cells, filled or not, that share a unit with c.
func (b *Board) Peers(c puzzle.Cell) puzzle.CellSet { return b.search.rules.Peers[c] }

// Grid returns the givens and the digits placed.
func (b *Board) Grid() puzzle.Grid {
	grid := b.Puzzle().Givens()
	for ; b.parent != nil; b = b.parent {
		grid[b.cell] = uint8(b.digit)
	}
	return grid
}

// Remove takes digits from the candidates of the empty ones among some cells.
// The observer hears of each cell that loses any. It is for a Prune part to call.
func (b *Board) Remove(cells puzzle.CellSet, digits puzzle.Digits, cause Cause) {
	cells, digits = cells.Intersect(b.empty), digits&b.search.rules.Digits
	if b.search.observer == nil {
		b.remove(cells, digits)
		return
	}
	for c := range cells.All() {
		if lost := b.Candidates(c) & digits; lost != 0 {
			b.remove(puzzle.CellSetOf(c), lost)
			b.search.observer(Event{Kind: Pruned, Board: b, Cell: c, Digits: lost, Cause: cause})
		}
	}
}

func (b *Board) remove(cells puzzle.CellSet, digits puzzle.Digits) {
	for d := range digits.All() {
		b.narrowed = b.narrowed.Union(b.places[d-1].Intersect(cells))
		b.places[d-1] = b.places[d-1].Minus(cells)
	}
}

// Reject notes why the board is dead. It returns false, for a Prune part to return.
func (b *Board) Reject(cause Cause) bool {
	b.dead, b.cause = true, cause
	return false
}
