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

// size tells a Sudoku from a 9×9 Futoshiki.
type size struct {
	kind puzzle.Kind
	rows int
}

func (s size) String() string {
	if s.kind == puzzle.Sudoku {
		return "Sudoku"
	}
	return fmt.Sprintf("%d×%[1]d", s.rows)
}

// group is the runs of one strategy on one size. Of those that were stopped, it keeps only
// their number and the most calls, so that none can get into an average.
type group struct {
	calls        []int64
	tries        int64
	elapsed      time.Duration
	stopped      int
	stoppedCalls int64
}

// New returns an empty summary for the strategies of those names.
func New(strategies []string) *Summary { return &Summary{strategies, map[size][]group{}} }

// Add records a run of the strategy with that index.
func (s *Summary) Add(p *puzzle.Puzzle, strategy int, run Run) {
	key := size{p.Kind(), p.Size()}
	if s.groups[key] == nil {
		s.groups[key] = make([]group, len(s.strategies))
	}
	g := &s.groups[key][strategy]
	if run.Stopped {
		g.stopped, g.stoppedCalls = g.stopped+1, max(g.stoppedCalls, run.Calls)
	} else {
		g.calls, g.tries, g.elapsed = append(g.calls, run.Calls), g.tries+run.Tries, g.elapsed+run.Elapsed
	}
}

// Empty reports whether no run was added.
func (s *Summary) Empty() bool { return len(s.groups) == 0 }

func (s *Summary) sizes() []size {
	return slices.SortedFunc(maps.Keys(s.groups), func(a, b size) int {
		return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(a.rows, b.rows))
	})
}

func (g group) meanCalls() float64 {
	sum := 0.0
	for _, calls := range g.calls {
		sum += float64(calls)
	}
	return sum / float64(len(g.calls))
}

func (g group) medianCalls() float64 {
	sorted, n := slices.Sorted(slices.Values(g.calls)), len(g.calls)
	return float64(sorted[(n-1)/2]+sorted[n/2]) / 2
}
