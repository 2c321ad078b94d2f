package solver

import (
	"context"
	"fmt"

	"futoshiki/internal/search"
	"futoshiki/solver/puzzle"
)

// callsPerPoll is about a millisecond of the slowest strategy's work.
const callsPerPoll = 1024

// Result is what a [Search] found, and what that cost.
type Result struct {
	Solved   bool
	Solution puzzle.Grid // the first one found, if Solved
	// Calls counts every entry to the recursion: the first, and the last one on
	// the full board. Givens that clash cost none. Backtracks counts the calls
	// that returned failure.
	Calls, Backtracks int64
	// MaxDepth is the depth of the deepest call. The first is at depth 0.
	MaxDepth int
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
	return Watch(ctx, p, s, nil)
}

// Watch is [Search] that shows each call to visit, which may be nil. If visit
// returns false, Watch returns the counts so far and no error.
func Watch(ctx context.Context, p *puzzle.Puzzle, s Strategy, visit func(Call) bool) (Result, error) {
	if !s.known() {
		return Result{}, fmt.Errorf("%v is not a strategy", s)
	}
	err := ctx.Err()
	if err != nil {
		return Result{}, err
	}
	run := search.New(p, search.Strategy(s))
	if visit == nil {
		err = finish(ctx, run)
	} else {
		err = show(ctx, run, visit)
	}
	result := Result{Calls: run.Calls(), Backtracks: run.Backtracks(), MaxDepth: run.MaxDepth()}
	if run.Status() == search.Solved {
		result.Solved, result.Solution = true, run.Grid()
	}
	return result, err
}

func finish(ctx context.Context, run *search.Search) error {
	for run.Status() == search.Running {
		if err := ctx.Err(); err != nil {
			return err
		}
		run.RunTo(run.Calls() + callsPerPoll)
	}
	return nil
}

func show(ctx context.Context, run *search.Search, visit func(Call) bool) (err error) {
	showCall := func() bool {
		call := Call{Number: run.Calls(), Backtracks: run.Backtracks(), Depth: run.Depth(), Board: run.Grid()}
		if call.Full = run.Status() == search.Solved; call.Full {
			return visit(call)
		}
		call.Cell, call.Candidates = run.Choice()
		if !visit(call) {
			return false
		}
		err = ctx.Err()
		return err == nil
	}
	if run.Status() == search.Running && showCall() {
		run.RunWhile(showCall)
	}
	if run.Status() == search.Solved {
		showCall()
	}
	return err
}
