package solver

import (
	"context"
	"errors"
	"math"

	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

// callsPerPoll is a few milliseconds of the slowest strategy's work.
const callsPerPoll = 8192

// ErrCallLimit is returned by [SearchUpTo] for a search that needs more calls.
var ErrCallLimit = errors.New("the search reached its limit on calls")

// Result is what a [Search] found, and what that cost.
type Result struct {
	Solved   bool
	Solution puzzle.Grid // the first one found, if Solved
	search.Counts
}

// Call is a snapshot of the recursion at the start of one call.
type Call struct {
	Number     int64 // from 1
	Backtracks int64 // so far
	Depth      int
	Board      puzzle.Grid
	// Cell is the one chosen, and Candidates the digits to try there. Both are
	// zero if the board is Full, which ends the search.
	Cell       puzzle.Cell
	Candidates puzzle.Digits
	Full       bool
}

// Search solves p by recursive backtracking, and counts the calls. It is for
// study: its counts never change, and [Solve] is far faster on hard puzzles.
//
// A puzzle with no solution is no error. If ctx ends first, Search returns the
// counts so far and the context's error.
func Search(ctx context.Context, p *puzzle.Puzzle, s Strategy) (Result, error) {
	return SearchUpTo(ctx, p, s, math.MaxInt64)
}

// SearchUpTo is [Search] that makes at most so many calls. If the search needs
// more, it returns the counts so far and [ErrCallLimit].
func SearchUpTo(ctx context.Context, p *puzzle.Puzzle, s Strategy, maxCalls int64) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	run := search.New(p, s.Parts())
	for run.Status() == search.Paused {
		calls := run.Counts().Calls
		if calls >= maxCalls {
			return resultOf(run), ErrCallLimit
		}
		if err := ctx.Err(); err != nil {
			return resultOf(run), err
		}
		run.RunTo(min(calls+callsPerPoll, maxCalls), nil)
	}
	return resultOf(run), nil
}

// Watch is [Search] that shows each call to visit, which may be nil. If visit
// returns false, Watch returns the counts so far and no error. For every
// event of a search, with its cause, use package [search].
func Watch(ctx context.Context, p *puzzle.Puzzle, s Strategy, visit func(Call) bool) (Result, error) {
	if visit == nil {
		return Search(ctx, p, s)
	}
	err := ctx.Err()
	if err != nil {
		return Result{}, err
	}
	run := search.New(p, s.Parts())
	var stoppedAt *Result
	run.Run(func(e search.Event) {
		call, ok := callOf(e, run.Counts())
		if !ok || stoppedAt != nil {
			return
		}
		goOn := visit(call)
		if call.Full {
			return
		}
		if goOn {
			err = ctx.Err()
		}
		if !goOn || err != nil {
			stoppedAt = new(resultOf(run))
			run.Pause()
		}
	})
	if stoppedAt != nil {
		return *stoppedAt, err
	}
	return resultOf(run), nil
}

// callOf describes a call at the one event that settles what it will do.
func callOf(e search.Event, counts search.Counts) (call Call, ok bool) {
	switch {
	case e.Kind == search.Chose:
		call.Cell, call.Candidates = e.Cell, puzzle.DigitsOf(e.Order...)
	case e.Kind == search.Finished:
		call.Full = true
	case e.Kind == search.Called && e.Cause.Rule != 0:
		call.Cell = e.Cause.Cell
	default:
		return Call{}, false
	}
	call.Number, call.Backtracks, call.Depth, call.Board = counts.Calls, counts.Backtracks, e.Board.Depth(), e.Board.Grid()
	return call, true
}

func resultOf(run *search.Search) Result {
	result := Result{Counts: run.Counts()}
	if run.Status() == search.Solved {
		result.Solved, result.Solution = true, run.Board().Grid()
	}
	return result
}
