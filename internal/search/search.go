// Package search is the teaching search: one recursion, whose calls the
// command line counts and the replay shows.
//
// A Search always rests at the start of a call, its cell chosen and no digit
// yet tried, or at the end. To pause, the recursion returns; to go on, it
// descends its old path without counting. Nothing stays alive in between.
package search

import (
	"math"
	"math/bits"

	"futoshiki/solver/puzzle"
)

// Status tells how far a search has come.
type Status uint8

// A search is Running until it has Solved the puzzle or Failed to.
const (
	Running Status = iota
	Solved
	Failed
)

// frame holds the variables of the call at one depth.
type frame struct {
	ledger  ledger
	cell    puzzle.Cell
	untried puzzle.Digits
	entered puzzle.Digits // the digits that got a call; the largest is on the path
	// children holds the number of the call made for each entered digit.
	children [puzzle.MaxSize]int64
	board    board
}

// Search is one strategy at work on one puzzle.
type Search struct {
	parts
	strategy Strategy
	puzzle   *puzzle.Puzzle
	layout   *layout
	frames   []frame
	// blind is set where ledgers stand in for the boards below the first.
	blind bool
	progress

	// What the present Run was asked for.
	lastCall  int64
	floor     int
	visit     func() bool
	rejoining bool
}

// progress is all that a Checkpoint needs besides the path.
type progress struct {
	status          Status
	calls           int64
	depth, maxDepth int
	tries           [puzzle.MaxCells]int64
}

// New returns a search that rests at its first call or, if givens clash, has
// failed with none.
func New(p *puzzle.Puzzle, strategy Strategy) *Search {
	s := &Search{parts: strategy.parts(), strategy: strategy, puzzle: p, layout: newLayout(p)}
	blank := blankBoard(s.layout)
	start, clash := blank, false
	for _, c := range p.Cells() {
		if digit := p.Given(c); digit != 0 {
			clash = clash || !start.places.digitsAt(c).Has(digit)
			start.place(s.layout, &start, c, digit)
		}
	}
	s.frames = make([]frame, start.open.len()+1)
	root := &s.frames[0]
	root.board = start
	if clash {
		s.status = Failed
		return s
	}
	if s.blind = strategy == Backtracking; s.blind {
		openLedgers(p, s.frames)
	}
	alive := s.prune(s.layout, &blank, &root.board)
	s.status = s.call(0)
	if !alive {
		root.untried = 0
	}
	return s
}

// call is the recursion. It returns Running to pause.
func (s *Search) call(depth int) Status {
	f := &s.frames[depth]
	switch {
	case !s.rejoining:
		s.calls++
		s.depth, s.maxDepth = depth, max(s.maxDepth, depth)
		if f.entered = 0; depth == len(s.frames)-1 {
			return Solved
		}
		if s.blind {
			f.untried = f.ledger.legal()
		} else {
			s.chooseCell(f)
		}
		if (s.calls >= s.lastCall || depth <= s.floor) && (s.visit == nil || !s.visit()) {
			return Running
		}
	case depth == s.depth:
		s.rejoining = false
	default:
		if status := s.call(depth + 1); status != Failed {
			return status
		}
	}
	for f.untried != 0 {
		digit, bit := 1+bits.TrailingZeros16(uint16(f.untried)), f.untried&-f.untried
		f.untried &^= bit
		if s.blind {
			f.ledger.note(bit)
		} else if !s.try(f, digit, &s.frames[depth+1].board) {
			continue
		}
		f.entered |= bit
		f.children[digit-1] = s.calls + 1
		s.tries[f.cell]++
		if status := s.call(depth + 1); status != Failed {
			return status
		}
	}
	return Failed
}

func (s *Search) chooseCell(f *frame) {
	f.cell = s.choose(s.layout, &f.board)
	f.untried = f.board.places.digitsAt(f.cell)
}

// try makes next the board with digit in the frame's cell, and reports whether it survives.
func (s *Search) try(f *frame, digit int, next *board) bool {
	next.place(s.layout, &f.board, f.cell, digit)
	return s.prune(s.layout, &f.board, next)
}

// RunTo goes on to the start of that call, or to the end if that comes first.
func (s *Search) RunTo(call int64) { s.RunOut(call, -1) }

// RunOut is RunTo that also stops at the next call no deeper than depth.
func (s *Search) RunOut(call int64, depth int) {
	if s.status != Running || call <= s.calls {
		return
	}
	s.lastCall, s.floor, s.rejoining = call, depth, true
	if s.status = s.call(0); s.status == Failed {
		s.depth = 0
	}
}

// RunWhile goes on, and asks visit at the start of each call whether to go
// further. The call on the full board asks nothing: it ends the search.
func (s *Search) RunWhile(visit func() bool) {
	s.visit = visit
	s.RunOut(math.MaxInt64, math.MaxInt)
	s.visit = nil
}
