package search

import "futoshiki/solver/puzzle"

// Status tells whether the search has ended, and how.
func (s *Search) Status() Status { return s.status }

// Calls counts the entries to the recursion so far, the present one too.
func (s *Search) Calls() int64 { return s.calls }

// Backtracks counts the calls that have returned failure: all that are not on the path.
func (s *Search) Backtracks() int64 {
	if s.status == Failed {
		return s.calls
	}
	return s.calls - int64(s.depth) - 1
}

// Depth is that of the present call. The first call has depth 0.
func (s *Search) Depth() int { return s.depth }

// MaxDepth is that of the deepest call so far.
func (s *Search) MaxDepth() int { return s.maxDepth }

// Tries counts, for each cell, the digits placed there that got a call.
func (s *Search) Tries() *[puzzle.MaxCells]int64 { return &s.tries }

// Grid returns the givens and the digits placed on the path.
func (s *Search) Grid() puzzle.Grid {
	grid := s.puzzle.Givens()
	for depth := range s.depth {
		f := &s.frames[depth]
		grid[f.cell] = uint8(f.entered.Max())
	}
	return grid
}

// Placement is a digit in a cell.
type Placement struct {
	Cell  puzzle.Cell
	Digit int
}

// AppendPath appends the digits placed on the path, in the order of placing.
func (s *Search) AppendPath(path []Placement) []Placement {
	for depth := range s.depth {
		f := &s.frames[depth]
		path = append(path, Placement{f.cell, f.entered.Max()})
	}
	return path
}

// Choice returns the present call's cell and the digits it has yet to try.
// They mean nothing once the search has ended.
func (s *Search) Choice() (puzzle.Cell, puzzle.Digits) {
	f := &s.frames[s.depth]
	return f.cell, f.untried
}

// Level describes the call on the path at one depth.
type Level struct {
	Cell puzzle.Cell
	// Entered holds the digits that got a call. Above the present call, the
	// largest is on the path and the others have failed.
	Entered puzzle.Digits
	// Children holds the number of each entered digit's call, at digit-1.
	Children [puzzle.MaxSize]int64
}

// Level describes the path at a depth no greater than Depth.
func (s *Search) Level(depth int) Level {
	f := &s.frames[depth]
	level := Level{Cell: f.cell, Entered: f.entered}
	for digit := range f.entered.All() {
		level.Children[digit-1] = f.children[digit-1]
	}
	return level
}

// CallAt returns the number of the call on the path at that depth.
func (s *Search) CallAt(depth int) int64 {
	if depth == 0 {
		return 1
	}
	parent := &s.frames[depth-1]
	return parent.children[parent.entered.Max()-1]
}

// Candidates returns what the call at that depth knows of the empty cells when
// it chooses one: nothing for Backtracking, and for Singletons the digits
// unused in their units.
func (s *Search) Candidates(depth int) puzzle.Candidates {
	var all puzzle.Candidates
	b := &s.frames[depth].board
	known := &b.places
	switch s.strategy {
	case Backtracking:
		return all
	case Singletons:
		known = &b.unused
	}
	for set := b.open; !set.empty(); set = set.rest() {
		all[set.first()] = known.digitsAt(set.first())
	}
	return all
}

// DeadEnd says why a strategy holds a board to be dead.
type DeadEnd struct {
	// Cell has no candidate, if Digit is 0. Else Digit has no place in Unit.
	Cell  puzzle.Cell
	Digit int
	Unit  puzzle.Unit
}

// Refuses reports whether look-ahead refuses a candidate of the present call, and why.
func (s *Search) Refuses(digit int) (DeadEnd, bool) {
	f := &s.frames[s.depth]
	var next board
	if s.blind || s.try(f, digit, &next) {
		return DeadEnd{}, false
	}
	return s.diagnose(&next)
}

// DeadStart reports whether pruning found the starting board dead, and why.
func (s *Search) DeadStart() (DeadEnd, bool) {
	blank, start := blankBoard(s.layout), s.frames[0].board
	if s.prune(s.layout, &blank, &start) {
		return DeadEnd{}, false
	}
	return s.diagnose(&start)
}

func (s *Search) diagnose(b *board) (DeadEnd, bool) {
	covered, _ := b.places.tally(s.layout.size)
	starved := s.layout.all.without(covered)
	// A starved cell can drag a filled neighbour down with it: name the cause.
	for _, set := range []cells{starved.and(b.open), starved} {
		if !set.empty() {
			return DeadEnd{Cell: set.first()}, true
		}
	}
	for d, plane := range b.places[:s.layout.size] {
		for i, unit := range s.layout.units {
			if plane.and(unit).empty() {
				return DeadEnd{Digit: d + 1, Unit: s.puzzle.Units()[i]}, true
			}
		}
	}
	return DeadEnd{}, false
}
