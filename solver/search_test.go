package solver_test

import (
	"context"
	"errors"
	"fmt"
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

func TestRecipesMatchTheirWorkedValues(t *testing.T) {
	for _, row := range puzzletest.Table(t, "recipes.tsv") {
		s, err := solver.ParseStrategy(row["recipe"])
		if err != nil {
			t.Fatal(err)
		}
		result := searched(t, searchBoard(t, row["puzzle"]), s)
		if got := fmt.Sprint(result.Calls, result.Tries); got != row["calls"]+" "+row["tries"] {
			t.Errorf("got %s calls and tries, want %v", got, row)
		}
	}
}

// agreeWithTextbook compares the first calls of a search, and returns how it ended.
func agreeWithTextbook(t *testing.T, p *puzzle.Puzzle, s solver.Strategy, limit int64) solver.Result {
	t.Helper()
	var calls []solver.Call
	want := textbookSearch(p, s, limit, func(call solver.Call) { calls = append(calls, call) })
	got, err := solver.Watch(t.Context(), p, s, func(call solver.Call) bool {
		expected := calls[call.Number-1]
		if expected.Candidates == 0 && expected.Cell == 0 {
			expected.Cell = call.Cell // a call on a dead board chooses none
		}
		if call != expected {
			t.Fatalf("%v on %v:\n got %+v\nwant %+v", s, p, call, expected)
		}
		return call.Number < limit
	})
	if err != nil || got != want || want.Calls < limit && searched(t, p, s) != want {
		t.Fatalf("%v on %v:\n got %+v, %v\nwant %+v", s, p, got, err, want)
	}
	return want
}

func TestEveryRecipeMatchesTheTextbook(t *testing.T) {
	recipes := solver.Recipes()
	if len(recipes) != 105 {
		t.Fatalf("there are %d recipes", len(recipes))
	}
	for i, recipe := range recipes {
		for _, p := range puzzletest.OfEveryShape(uint64(i)) {
			agreeWithTextbook(t, p, recipe.Strategy(), 24)
		}
	}
}

func TestSearchMatchesTextbookCallForCall(t *testing.T) {
	ends := map[string]int{}
	for seed := range uint64(200) {
		p := puzzletest.Board(seed)
		for _, s := range solver.Strategies() {
			ends[p.Kind().String()+" "+searchEnd(agreeWithTextbook(t, p, s, 150))]++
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
	c.polls--
	if c.polls < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancelledSearchKeepsItsCounts(t *testing.T) {
	p := searchBoard(t, longSudoku)
	for _, visit := range []func(solver.Call) bool{nil, func(solver.Call) bool { return true }} {
		got, err := solver.Watch(&impatient{t.Context(), 4}, p, solver.Backtracking, visit)
		if !errors.Is(err, context.Canceled) || got.Calls < 2 || got.Calls > 50_000 {
			t.Fatalf("got %d calls and %v", got.Calls, err)
		}
		// It stopped somewhere between the start of its last call and that of the next.
		low, high := textbookSearch(p, solver.Backtracking, got.Calls, nil), textbookSearch(p, solver.Backtracking, got.Calls+1, nil)
		if got.MaxDepth != low.MaxDepth || got.Backtracks < low.Backtracks || got.Backtracks > high.Backtracks {
			t.Errorf("got %+v, want from %+v to %+v", got, low, high)
		}
	}
}

func TestLimitOnCalls(t *testing.T) {
	for _, line := range []string{"0-0<0---0<2-0<--0-0-0", "0<0--0<0"} {
		p := searchBoard(t, line)
		whole := searched(t, p, solver.Backtracking)
		for limit := range whole.Calls + 2 {
			got, err := solver.SearchUpTo(t.Context(), p, solver.Backtracking, limit)
			if limit >= whole.Calls && (got != whole || err != nil) ||
				limit < whole.Calls && (got.Calls != limit || got.Solved || !errors.Is(err, solver.ErrCallLimit)) {
				t.Errorf("%s takes %d calls, and a limit of %d gives %+v, %v", line, whole.Calls, limit, got, err)
			}
		}
	}
}

func TestSearchAllocatesNothingPerCall(t *testing.T) {
	p := searchBoard(t, benchFutoshiki)
	for _, recipe := range solver.Recipes() {
		allocations := func(calls int64) (bare, watched float64) {
			visit := func(call solver.Call) bool { return call.Number < calls }
			return testing.AllocsPerRun(1, func() { _, _ = solver.SearchUpTo(t.Context(), p, recipe.Strategy(), calls) }),
				testing.AllocsPerRun(1, func() { _, _ = solver.Watch(t.Context(), p, recipe.Strategy(), visit) })
		}
		bare, watched := allocations(1)
		if longBare, longWatched := allocations(500); longBare > bare || longWatched > watched {
			t.Errorf("%v allocates more in a longer search", recipe)
		}
	}
}

func TestWrongRecipeNamesTheRightParts(t *testing.T) {
	for text, want := range map[string]string{
		"tightest/lcv/forward":  `"tightest" is not a cell order: choose from reading, unused, fewest, peers, degree`,
		"degree/random/forward": `"random" is not a digit order: choose from ascending, descending, lcv`,
		"degree/lcv/":           `"" is not a pruning: choose from none, legal, forward, bounds, arcs, full, alldiff`,
		"degree/lcv":            `"degree/lcv" is not a recipe: write CELLS/DIGITS/PRUNING, such as degree/lcv/forward`,
	} {
		if _, err := solver.ParseStrategy(text); err == nil || err.Error() != want {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestStrategyNames(t *testing.T) {
	all := append(solver.Strategies(), solver.BruteForce)
	for _, recipe := range solver.Recipes() {
		all = append(all, recipe.Strategy())
		if recipe.Strategy().Recipe() != recipe {
			t.Errorf("%v comes back as %v", recipe, recipe.Strategy().Recipe())
		}
	}
	for _, s := range all {
		if got, err := solver.ParseStrategy(strings.ToUpper(s.String())); got != s || err != nil {
			t.Errorf("%v parses as %v, %v", s, got, err)
		}
	}
	if _, err := solver.ParseStrategy("luck"); err == nil || !strings.Contains(err.Error(), "arc-consistency") {
		t.Errorf("an unknown name should list the known ones: %v", err)
	}
}
