package solver_test

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"testing"

	"futoshiki/internal/puzzletest"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// longSudoku takes backtracking tens of millions of calls.
const longSudoku = "000000000000003085001020000000507000004000100090000000500000073002010000000040009"

func searchBoard(tb testing.TB, line string) *puzzle.Puzzle {
	tb.Helper()
	p, err := format.Parse(line)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

func searched(tb testing.TB, p *puzzle.Puzzle, s solver.Strategy) solver.Result {
	tb.Helper()
	result, err := solver.Search(context.Background(), p, s)
	if err != nil {
		tb.Fatal(err)
	}
	return result
}

func TestSearchMatchesPublishedCalls(t *testing.T) {
	for _, row := range puzzletest.Table(t, "calls.tsv") {
		p := searchBoard(t, row["puzzle"])
		for _, s := range solver.Strategies() {
			result := searched(t, p, s)
			if got := strconv.FormatInt(result.Calls, 10); got != row[s.String()] || !p.SolvedBy(result.Solution) {
				t.Errorf("%v on %v: %s calls, want %s and a solution", s, p, got, row[s.String()])
			}
		}
	}
}

func TestSearchMatchesTextbookCallForCall(t *testing.T) {
	const limit = 300
	ends := map[string]int{}
	for seed := range uint64(400) {
		p := puzzletest.Board(seed)
		for _, s := range solver.Strategies() {
			var calls []solver.Call
			want := textbookSearch(p, s, limit, func(call solver.Call) { calls = append(calls, call) })
			got, err := solver.Watch(t.Context(), p, s, func(call solver.Call) bool {
				// Which cell a dead start would have chosen is not defined.
				if len(calls) > 1 && call != calls[call.Number-1] {
					t.Fatalf("%v on %v:\n got %+v\nwant %+v", s, p, call, calls[call.Number-1])
				}
				return call.Number < limit
			})
			if err != nil || got != want || want.Calls < limit && searched(t, p, s) != want {
				t.Fatalf("%v on %v:\n got %+v, %v\nwant %+v", s, p, got, err, want)
			}
			ends[p.Kind().String()+" "+searchEnd(want)]++
		}
	}
	if len(ends) != 10 {
		t.Errorf("the boards miss some way for a search to end: %v", ends)
	}
}

func searchEnd(r solver.Result) string {
	switch {
	case r.Solved:
		return "solved"
	case r.Calls == 0:
		return "clash"
	case r.Backtracks < r.Calls:
		return "stopped"
	case r.Calls == 1:
		return "dead start"
	}
	return "exhausted"
}

func TestSearchCountingRule(t *testing.T) {
	for _, c := range []struct {
		name, line        string
		calls, backtracks int64
	}{
		{"a solved board", "1-2--2-1", 1, 0},
		{"no backtracking", "0-0--0-0", 5, 0},
		{"one empty cell", "0", 2, 0},
		{"repeated givens", "1-1--0-0", 0, 0},
		{"givens against a sign", "1>2--0-0", 0, 0},
		{"a 1 on the larger side", "0<1--2-0", 1, 1},
	} {
		for _, s := range solver.Strategies() {
			if got := searched(t, searchBoard(t, c.line), s); got.Calls != c.calls || got.Backtracks != c.backtracks {
				t.Errorf("%s, %v: %d calls and %d backtracks, want %d and %d", c.name, s, got.Calls, got.Backtracks, c.calls, c.backtracks)
			}
		}
	}
}

// impatient is a context that ends after so many polls.
type impatient struct {
	context.Context
	polls int
}

func (c *impatient) Err() error {
	if c.polls--; c.polls < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancelledSearchKeepsItsCounts(t *testing.T) {
	p := searchBoard(t, longSudoku)
	for _, visit := range []func(solver.Call) bool{nil, func(solver.Call) bool { return true }} {
		got, err := solver.Watch(&impatient{t.Context(), 4}, p, solver.Backtracking, visit)
		if !errors.Is(err, context.Canceled) || got.Calls < 2 || got.Calls > 5000 {
			t.Fatalf("got %d calls and %v", got.Calls, err)
		}
		if want := textbookSearch(p, solver.Backtracking, got.Calls, nil); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestSearchAllocatesNothingPerCall(t *testing.T) {
	p := searchBoard(t, longSudoku)
	for _, s := range solver.Strategies() {
		allocations := func(polls int, visit func(solver.Call) bool) float64 {
			return testing.AllocsPerRun(3, func() { _, _ = solver.Watch(&impatient{t.Context(), polls}, p, s, visit) })
		}
		watch := func(solver.Call) bool { return true }
		if allocations(1, nil) != allocations(30, nil) || allocations(1, watch) != allocations(3000, watch) {
			t.Errorf("%v allocates more in a longer search", s)
		}
	}
}

func TestStrategyNames(t *testing.T) {
	for _, s := range solver.Strategies() {
		if got, err := solver.ParseStrategy(strings.ToUpper(s.String())); got != s || err != nil {
			t.Errorf("%v parses as %v, %v", s, got, err)
		}
	}
	if _, err := solver.ParseStrategy("luck"); err == nil || !strings.Contains(err.Error(), "arc-consistency") {
		t.Errorf("an unknown name should list the known ones: %v", err)
	}
	if _, err := solver.Search(t.Context(), searchBoard(t, "0"), solver.Full+1); err == nil {
		t.Error("an unknown strategy was accepted")
	}
}
