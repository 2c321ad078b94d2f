// Package fast counts solutions as quickly as it can, and allocates nothing.
//
// There are two engines. The general one keeps a bitboard for each digit and
// applies every rule to all cells at once; its search learns which cells cause
// trouble, and restarts with those first. A 9×9 Sudoku first gets a short run
// on a quicker engine that works band by band and learns nothing.
package fast

import (
	"cmp"
	"context"
	"errors"
	"math"

	"futoshiki/solver/puzzle"
)

// ErrTooHard is returned once a search has used up its Problem's MaxNodes.
var ErrTooHard = errors.New("the search used up its nodes")

// pollEvery nodes take well under a millisecond.
const pollEvery = 256

// Problem is a puzzle in a form that is cheap to change. It may have any links.
type Problem struct {
	Shape  puzzle.Shape
	Givens puzzle.Grid
	Links  []puzzle.Link
	// MaxNodes bounds the work, unless it is 0.
	MaxNodes int
}

// Result holds the number of solutions, the first two, and the work done.
type Result struct {
	Count         int
	First, Second puzzle.Grid
	Nodes         int
}

// Count counts the solutions of p up to limit, which is at least 1.
func Count(ctx context.Context, p *puzzle.Puzzle, limit int) (Result, error) {
	var room [puzzle.MaxLinks]puzzle.Link
	problem := Problem{Shape: p.Shape(), Givens: p.Givens(), Links: p.AppendLinks(room[:0])}
	return problem.Count(ctx, limit)
}

// Count counts the solutions up to limit, which is at least 1.
func (p *Problem) Count(ctx context.Context, limit int) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	t := counter{ctx: ctx, limit: limit, maxNodes: cmp.Or(p.MaxNodes, math.MaxInt)}
	if p.Shape != bandShape || len(p.Links) > 0 || !t.searchBands(&p.Givens) {
		t.searchPlanes(p)
	}
	return t.Result, t.err
}

// counter is what both engines share: the solutions so far, and when to stop.
type counter struct {
	Result
	ctx             context.Context
	limit, maxNodes int
	err             error
	// A search is a series of runs, each from the start. One is cut short once
	// it meets more dead ends than its cutoff, with no solution between them.
	cutoff, deadEnds int64
	countInRun       int
}

func (t *counter) startRun(cutoff int64) {
	t.cutoff, t.deadEnds, t.countInRun = cutoff, 0, 0
}

// enter counts a node, and reports whether the search may go on.
func (t *counter) enter() bool {
	t.Nodes++
	if t.Nodes > t.maxNodes {
		t.err = ErrTooHard
	} else if t.Nodes%pollEvery == 0 {
		t.err = t.ctx.Err()
	}
	return t.err == nil
}

// deadEnd reports whether the run may go on.
func (t *counter) deadEnd() bool {
	t.deadEnds++
	return t.deadEnds <= t.cutoff
}

// solution counts one, and reports whether more are wanted. It writes out only
// the first two, which may come from different runs.
func (t *counter) solution(write func() puzzle.Grid) bool {
	if t.Count == 0 {
		t.First = write()
	} else if t.Count == 1 && write() != t.First {
		t.Second, t.Count = write(), 2
	}
	t.countInRun++
	t.Count = max(t.Count, t.countInRun)
	t.deadEnds = 0
	return t.Count < t.limit
}

// finished reports whether a run that stopped early needs no successor.
func (t *counter) finished() bool { return t.err != nil || t.Count >= t.limit }
