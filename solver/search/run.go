package search

import (
	"math"

	"futoshiki/solver/puzzle"
)

// Status tells how far a search has come.
type Status uint8

// A search is Paused, between two calls, until it has Solved the puzzle or Failed to.
const (
	Paused Status = iota
	Solved
	Failed
)

// Counts is what a search has cost so far.
type Counts struct {
	// Calls counts every entry to the recursion: the first, and the last one on
	// the full board. Backtracks counts the calls that have returned failure.
	Calls, Backtracks int64
	// Tries counts the digits placed, whether or not they then got a call.
	Tries int64
	// MaxDepth is the depth of the deepest call. The first is at depth 0.
	MaxDepth int
}

// Search is one choice of parts at work on one puzzle. It allocates when it is
// made, and nothing per call.
type Search struct {
	puzzle *puzzle.Puzzle
	rules  *puzzle.Rules
	// own is what New was given. Parts differs from it only while resuming.
	own, parts Parts

	status  Status
	counts  Counts
	triesAt [puzzle.MaxCells]int64
	tried   [puzzle.MaxCells * puzzle.MaxSize]Try // a stack, whose height each board notes
	boards  []Board                               // one for each depth
	board   *Board                                // the one on which the recursion last stopped

	// What the present run was asked for.
	lastCall int64
	observer Observer

	resumption resumption
	byCell     byCell
}

// New returns a search that is paused before its first call. If givens clash,
// it has failed already, with no call.
func New(p *puzzle.Puzzle, parts Parts) *Search {
	s := &Search{puzzle: p, rules: p.Rules(), own: parts, parts: parts}
	s.resumption.attach(s)
	s.boards = newBoards(s)
	s.board = &s.boards[0]
	s.setUp()
	return s
}

// setUp makes and prunes the starting board, unless the givens clash.
func (s *Search) setUp() {
	start := &s.boards[0]
	start.fillGivens()
	if start.dead {
		s.status = Failed
	} else {
		start.dead = !s.own.Prune(start)
	}
}

// Run goes on until the search ends, or the observer calls [Search.Pause].
// The observer may be nil.
func (s *Search) Run(observer Observer) Status { return s.RunTo(math.MaxInt64, observer) }

// RunTo is [Search.Run] that pauses rather than make a call beyond lastCall.
// However a search is cut into runs, its observers hear the same events.
func (s *Search) RunTo(lastCall int64, observer Observer) Status {
	if s.status != Paused || lastCall <= s.counts.Calls {
		return s.status
	}
	s.lastCall, s.observer = lastCall, observer
	switch {
	case s.counts.Calls > 0:
		s.resumption.begin()
	case observer != nil:
		s.setUp() // again, for the observer to hear
	}
	s.status = s.solve(&s.boards[0])
	if s.status == Failed {
		s.board = &s.boards[0]
	}
	s.observer = nil
	return s.status
}

// Pause makes the present run return before its next call. The observer still
// hears the events up to there.
func (s *Search) Pause() { s.lastCall = 0 }

// Status tells whether the search has ended, and how.
func (s *Search) Status() Status { return s.status }

// Counts returns the counts so far. An observer may ask for them too.
func (s *Search) Counts() Counts { return s.counts }

// Board returns, between runs, the board of the next call. At the end, it is
// the solution, or else the starting board.
func (s *Search) Board() *Board { return s.board }
