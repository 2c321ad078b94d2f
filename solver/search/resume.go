package search

import (
	"math"
	"slices"

	"futoshiki/solver/puzzle"
)

// Try is a digit that was placed in a cell.
type Try struct {
	Cell  puzzle.Cell
	Digit uint8
	// Depth is that of the board which it made, from 1.
	Depth uint8
	// Refused is set if pruning denied the digit a call.
	Refused bool
	// Call is the number of the call that it got, or would have got.
	Call int64
}

// Checkpoint is a place in a search, between two calls.
type Checkpoint struct {
	Status Status
	Counts
	// TriesAt splits Tries by cell.
	TriesAt [puzzle.MaxCells]int64
	// Tried lists, in order, the digits tried by the calls that have not
	// returned. The last at each depth is on the path, and the others have
	// failed. After a failed search, it lists those of the first call.
	Tried []Try
}

// OnPath reports whether Tried[i] still stands on the board.
func (c *Checkpoint) OnPath(i int) bool {
	return c.Status != Failed && (i == len(c.Tried)-1 || c.Tried[i+1].Depth > c.Tried[i].Depth)
}

// Save writes the present place into c, reusing its memory. Call it between runs.
func (s *Search) Save(c *Checkpoint) {
	c.Status, c.Counts, c.TriesAt = s.status, s.counts, s.triesAt
	c.Tried = append(c.Tried[:0], s.tried[:s.board.tried]...)
}

// Restore goes to a place saved by a search of the same puzzle and parts. The
// observer, which may be nil, hears how the board there comes about: the pruning
// of the starting board, and the order, placing and pruning of each digit on the path.
func (s *Search) Restore(c *Checkpoint, observer Observer) {
	s.status, s.counts, s.triesAt, s.observer = c.Status, c.Counts, c.TriesAt, observer
	copy(s.tried[:], c.Tried)
	if observer != nil {
		s.setUp()
	}
	s.board = &s.boards[0]
	for i, try := range c.Tried {
		if !c.OnPath(i) {
			continue
		}
		if observer != nil {
			s.tellChoice(s.board, try.Cell, s.own.Order(s.board, try.Cell))
		}
		s.board = s.board.with(try.Cell, int(try.Digit))
		s.tell(Placed, s.board)
		s.own.Prune(s.board)
	}
	s.board.tried, s.observer = len(c.Tried), nil
}

// resumption is three parts that lead the recursion back to where it paused.
// They choose the path's cells, and leave out the digits that have failed
// there. At the path's end, they hand over to the search's own parts.
type resumption struct {
	search *Search
	parts  Parts
	// Set aside meanwhile, so that going down again leaves no count and tells no event.
	from     Checkpoint
	lastCall int64
	observer Observer
}

func (r *resumption) attach(s *Search) { r.search, r.parts = s, Parts{r.choose, r.order, r.prune} }

func (r *resumption) begin() {
	s := r.search
	s.Save(&r.from)
	r.lastCall, r.observer = s.lastCall, s.observer
	s.parts, s.lastCall, s.observer = r.parts, math.MaxInt64, nil
	s.boards[0].tried = 0
}

func (r *resumption) choose(b *Board) puzzle.Cell { return r.from.Tried[b.tried].Cell }

func (r *resumption) order(b *Board, cell puzzle.Cell) []int {
	// Pass over the digits that had failed here: they stay on the stack of tries.
	for !r.from.OnPath(b.tried) {
		b.tried++
	}
	digits := r.search.own.Order(b, cell)
	return digits[slices.Index(digits, int(r.from.Tried[b.tried].Digit)):]
}

func (r *resumption) prune(b *Board) bool {
	s := r.search
	s.own.Prune(b)
	if b.tried == len(r.from.Tried) {
		// The path ends here, so give back all that begin set aside.
		s.parts, s.lastCall, s.observer = s.own, r.lastCall, r.observer
		s.counts, s.triesAt = r.from.Counts, r.from.TriesAt
		copy(s.tried[:], r.from.Tried)
	}
	return true
}
