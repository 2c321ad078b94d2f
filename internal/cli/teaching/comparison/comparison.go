// Package comparison sums up how strategies did on a list of puzzles, as a
// table and as a plot.
package comparison

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"futoshiki/solver/puzzle"
)

// Run is one strategy's search of one puzzle.
type Run struct {
	Calls, Tries int64
	Elapsed      time.Duration
	// Stopped is set if a limit cut the search short, so that its counts are too low.
	Stopped bool
}

// Summary collects runs by size of board and by strategy.
type Summary struct {
	strategies []string
	groups     map[size][]group // a group for each strategy
}

// size keeps the kinds of puzzle apart.
type size struct {
	kind puzzle.Kind
	rows int
}

func (s size) String() string {
	switch {
	case s.kind == puzzle.Futoshiki:
		return fmt.Sprintf("%d×%[1]d", s.rows)
	case s.kind == puzzle.Sudoku && s.rows == puzzle.MaxSize:
		return "Sudoku"
	}
	return fmt.Sprintf("%d×%[1]d %v", s.rows, s.kind)
}

// group is the runs of one strategy on one size. A stopped run counts as far as
// it got, since an average of the others would favour a strategy that often fails.
type group []Run

// New returns an empty summary for the strategies of those names.
func New(strategies []string) *Summary { return &Summary{strategies, map[size][]group{}} }

// Add records a run of the strategy with that index.
func (s *Summary) Add(p *puzzle.Puzzle, strategy int, run Run) {
	key := size{p.Kind(), p.Size()}
	if s.groups[key] == nil {
		s.groups[key] = make([]group, len(s.strategies))
	}
	s.groups[key][strategy] = append(s.groups[key][strategy], run)
}

// Empty reports whether no run was added.
func (s *Summary) Empty() bool { return len(s.groups) == 0 }

func (s *Summary) sizes() []size {
	return slices.SortedFunc(maps.Keys(s.groups), func(a, b size) int {
		return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(a.rows, b.rows))
	})
}

// total adds up the runs, and counts those that were stopped.
func (g group) total() (sum Run, stopped int) {
	for _, run := range g {
		sum.Calls, sum.Tries, sum.Elapsed = sum.Calls+run.Calls, sum.Tries+run.Tries, sum.Elapsed+run.Elapsed
		if run.Stopped {
			stopped++
		}
	}
	return sum, stopped
}

func byCalls(a, b Run) int { return cmp.Compare(a.Calls, b.Calls) }

// medianCalls is only a lower bound if a stopped run could still have moved it.
func (g group) medianCalls() (median float64, isBound bool) {
	sorted, n := slices.SortedFunc(slices.Values(g), byCalls), len(g)
	low, high := sorted[(n-1)/2].Calls, sorted[n/2].Calls
	endedBy := func(calls int64) int {
		return len(slices.DeleteFunc(slices.Clone(g), func(run Run) bool { return run.Stopped || run.Calls > calls }))
	}
	return float64(low+high) / 2, endedBy(low) <= (n-1)/2 || endedBy(high) <= n/2
}
