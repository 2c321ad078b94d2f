package trace_test

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"futoshiki/internal/puzzletest"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
	"futoshiki/solver/trace"
)

const worked = "0<0-0-0--<<0-0-0-0->--0-0-0-3-<--0-0-2-0"

func parse(tb testing.TB, line string) *puzzle.Puzzle {
	tb.Helper()
	p, err := format.Parse(line)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

func logOf(p *puzzle.Puzzle, s solver.Strategy, tries bool, lastCall int64) string {
	var log strings.Builder
	for step := range trace.Steps(search.New(p, s.Parts()), lastCall) {
		if tries || !step.Refused {
			fmt.Fprintln(&log, step.Placement)
		}
	}
	return log.String()
}

func compare(t *testing.T, p *puzzle.Puzzle, log string, recipes ...solver.Recipe) trace.Report {
	t.Helper()
	report, err := trace.Compare(t.Context(), p, strings.NewReader(log), recipes...)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestEveryRecipeIsKnownByItsOwnLog(t *testing.T) {
	p := parse(t, worked)
	for i, recipe := range solver.Recipes() {
		tries := i%2 == 0
		log := logOf(p, recipe.Strategy(), tries, 1e6)
		result, _ := solver.Search(t.Context(), p, recipe.Strategy())
		if lines := int64(strings.Count(log, "\n")); tries && lines != result.Tries || !tries && lines != result.Calls-1 {
			t.Errorf("%v: %d lines for %+v", recipe, lines, result)
		}
		report := compare(t, p, log)
		if report.Fault != nil || report.StopsEarly || len(report.Causes) > 0 {
			t.Errorf("%v is accused: %+v", recipe, report)
		}
		if !slices.ContainsFunc(report.Matches, func(m trace.Match) bool {
			return m.Recipe == recipe && m.Complete && m.Counts.Calls == result.Calls
		}) {
			t.Errorf("%v: %+v", recipe, report)
		}
		for _, match := range report.Matches {
			if other := logOf(p, match.Recipe.Strategy(), match.Tries, 1e6); !match.Guesses && (!strings.HasPrefix(other, log) || match.Complete != (other == log)) {
				t.Errorf("the log of %v is taken for %+v", recipe, match)
			}
		}
	}
}

func TestLogsAsProgramsPrintThem(t *testing.T) {
	p := parse(t, worked)
	asUTF16 := func(text string) (bytes string) {
		for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
			bytes += string([]byte{byte(unit), byte(unit >> 8)})
		}
		return bytes
	}
	for _, log := range []string{
		"A1=1\nA2=2", "a1=1\r\n  a2 = 2\r\n", "A1=1\rA2=2\r", "# caf\xe9\nA1\xa0=\xa01\nA2=2", "\ufeff# my solver\n\n\tA1=1 # first\nA2=2\n\n", asUTF16("A1=1\r\nA2=2\r\n"),
		"0 0 1\n0 1 2\n", "0 0 1.0\n0 1 2.0\n", "0,0,1\n0;1;2\n", "(0, 0, 1)\n[0, 1, 2]\n", "(0,0) = 1\n('A2', 2)\n",
		"My solver\nA1=1\nA2=2\nA2=0\n1 2 3\ncalls: 3", "12:30:05\n0 0 1\n0 1 2\n(17, 0, 16)",
	} {
		if report := compare(t, p, log, solver.Backtracking.Recipe()); report.Placements != 2 || len(report.Matches) != 1 || report.Matches[0].Complete {
			t.Errorf("%q: %+v", log, report)
		}
	}
	for log, want := range map[string]string{
		"\nTry A1=1\nSolved!":        `line 2: "Try A1=1" is not a placement`,
		"D4=4\nA1=1\nA1=7":           "line 3:", // past the first difference too
		"A1=1 A2=2":                  "is not a placement",
		"4 1 1":                      "count from 0",
		"-1 1 1":                     "off the 4×4 board",
		"E1=1":                       "off the 4×4 board",
		"A1=5":                       "from 1 to 4",
		"A\x001\x00=\x001\x00":       "line 1: this is not a text file",
		"# nothing":                  "no placement",
		strings.Repeat("A1=1 ", 3e5): "line 1: the line is longer",
	} {
		if _, err := trace.Compare(t.Context(), p, strings.NewReader(log)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: %v", log, err)
		}
	}
}

func TestTheRowsOfASolved3x3AreNoPlacements(t *testing.T) {
	const log = "0 0 1\n0 1 2\n0 2 3\n1 0 2\n1 1 3\n1 2 1\n2 0 3\n2 1 1\n2 2 2\n" + "1 2 3\n2 3 1\n3 1 2\n"
	if report := compare(t, parse(t, "0-0-0---0-0-0---0-0-0"), log); report.Placements != 9 || report.Skipped != 3 || report.Difference != nil {
		t.Errorf("%+v", report)
	}
}

func TestReasons(t *testing.T) {
	const three = "0-0-0---0-0-0---0-0-0"
	for _, c := range []struct {
		puzzle   string
		strategy solver.Strategy
		log      string
		kind     trace.Kind
		want     string
	}{
		{"0-0--0-0", solver.MRV, "B2=1", trace.Tie, "A1 and B2 tie on candidates, with 2 each, and ties go to reading order."},
		{"0-0--0-0", solver.MRV, "A1=1 B2=1", trace.WrongCell, "by candidates: A2 has 1, and B2 has 2."},
		{"0-0--0-0", solver.Backtracking, "A2=1", trace.WrongCell, "the first empty cell in reading order, which is not A2."},
		{"0-0--0-0", solver.MRV, "A1=1 A2=1", trace.IllegalDigit, "A2=1 breaks a rule: A1 and A2 are both 1"},
		{"0-0--0-0", solver.BruteForce, "A1=1 A2=1 B1=1", trace.IllegalDigit, "A2=1 breaks a rule"},
		{"0-0--0-0", solver.MRV, "A1=2 A1=1", trace.DigitOrder, "it puts A1=2 ahead of A1=1."},
		{three, solver.MRV, "A1=3 A1=2", trace.DigitOrder, "it puts A1=3 ahead of A1=1."},
		{"0-0--0-0", solver.MRV, "A1=2", trace.SkippedDigit, "passes over A1=1."},
		{three, solver.MRV, "A1=1 A2=3 A1=2", trace.ExtraLookAhead, "which goes on with A2=2."},
		{three, solver.MRV, "A1=1 A1=2", trace.ExtraLookAhead, "which goes on with A2=2."},
		{three, solver.Backtracking, "A1=1 A1=2", trace.EarlyBacktrack, "goes back to A1 while the search still has A2=2 to try."},
		{"0-0--0-0", solver.MRV, "A1=1 A1=1", trace.RepeatedDigit, "already tried A1=1"},
		{"0-0--0-0", solver.MRV, "A1=1 A2=2 B1=2 B2=1 A1=2", trace.AfterSolution, "The board is solved"},
		{"0>0--0-0", solver.MRV, "A1=1 B1=2", trace.MissedLookAhead, "A2 has no candidate left"},
		{"0>0--0-0", solver.Bounds, "A1=1", trace.MissedLookAhead, "1 is no longer a candidate of A1"},
		{"0>0--0-0", solver.Backtracking, "A1=1 B1=2", trace.LateBacktrack, "no digit will do in A2, but the log goes on to B1"},
		{"1-0--0-0", solver.MRV, "A1=1", trace.FilledGiven, "A1 is a given"},
		{"1-1--0-0", solver.MRV, "B1=2", trace.IllegalDigit, "The givens break a rule"},
		{"1>0--0-0", solver.Bounds, "B1=2", trace.MissedLookAhead, "A2 has no candidate left"},
	} {
		d := compare(t, parse(t, c.puzzle), strings.ReplaceAll(c.log, " ", "\n"), c.strategy.Recipe()).Difference
		if d == nil {
			t.Errorf("%s agrees with %v", c.log, c.strategy)
		} else if d.Kind != c.kind || !strings.Contains(d.Reason, c.want) {
			t.Errorf("%s against %v: %s: %s", c.log, c.strategy, d.Kind, d.Reason)
		}
	}
}

func TestTheFirstUnsoundLine(t *testing.T) {
	const open, signed = "0-0-0---0-0-0---0-0-0", "0>0>0---0-0-0---0-0-0"
	for _, c := range []struct {
		puzzle, log string
		line        int
		want        string
	}{
		{open, "A1=1 A2=1", 2, "A1 and A2 are both 1"},
		{open, "banner A1=1 B1=1 C1=2", 3, "A1 and B1 are both 1"},
		{open, "A1=1 A2=1 A2=2 A3=1", 0, ""},
		{open, "A1=1 A2=2 A1=2", 3, "gives up A2=2"},
		{open, "A1=3 A1=0", 2, "gives up A1=3"},
		{signed, "A1=1 A1=2 A2=1 A1=3", 0, ""},
		{signed, "A1=1 A1=0 B1=1", 0, ""},
		{signed, "A1=1 A2=2 A2=3 A3=2", 2, "A2=2 breaks a rule"},
		{signed, "A1=1 A2=1 A2=2 A3=3", 3, "A2=2 breaks a rule"},
		{"1-0--0-0", "A1=1 A2=2", 0, ""},
		{"0-0--0<0", "A1=1 A2=2 B2=1 B1=2", 4, "B1=2 breaks a rule"},
		{"1-0--0-0", "A1=2 A2=1", 1, "writes over a given"},
		{"0-0--0-0", "A1=1 A2=2 B1=2 B2=1 A1=2", 0, ""},
		{"0<0--0<0", "A1=1 A2=2 A1=2", 0, ""},
		{"0000000000000000", "A1=1 B2=1 C3=1", 2, "box"},
		{"adjacent:0~0~0~-~0-0~0-~~0~0-0", "A1=1 A2=3 A3=2", 2, "bar"},
	} {
		report := compare(t, parse(t, c.puzzle), strings.ReplaceAll(c.log, " ", "\n"), solver.MRV.Recipe())
		fault := cmp.Or(report.Fault, &trace.Fault{})
		if fault.Line != c.line || !strings.Contains(fault.Reason, c.want) {
			t.Errorf("%s on %s: line %d: %s", c.log, c.puzzle, fault.Line, fault.Reason)
		}
	}
}

func TestALogOfGuessesAgreesWithItsRecipe(t *testing.T) {
	p := parse(t, worked)
	log, _ := logBy(style{cells: "fewest", prunes: "forward", prints: "guesses"}, "", p, nil, 1000)
	if m := compare(t, p, log, solver.MRV.Recipe()).Matches; len(m) != 1 || !m[0].Guesses || !m[0].Complete {
		t.Errorf("%+v", m)
	}
}

// Whatever stands in for one line of a true log, that line or the next is blamed, with facts that hold.
func TestAChangedLineIsFound(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	recipes := solver.Recipes()
	for range 300 {
		p, recipe := puzzletest.AnyRecipe(random, 6).Make(random), recipes[random.IntN(len(recipes))]
		lines := strings.Fields(logOf(p, recipe.Strategy(), random.IntN(2) == 0, 1+random.Int64N(40)))
		changed := trace.Placement{Cell: puzzle.At(random.IntN(p.Size()), random.IntN(p.Size())), Digit: 1 + random.IntN(p.Size())}
		d := compare(t, p, strings.Join(append(lines, changed.String()), "\n"), recipe).Difference
		if d == nil {
			continue
		}
		reason := d.Reason
		if d.Line != len(lines)+1 || d.Got != changed || d.Expected == changed || strings.Contains(reason, "  ") || strings.Contains(reason, "%!") {
			t.Fatalf("%v, %v, %v then %v: line %d: %s", p, recipe, lines, changed, d.Line, reason)
		}
		if d.Kind == trace.MissedLookAhead && recipe.Pruning < solver.PruneForward {
			t.Fatalf("%v has no look-ahead to miss: %v, %v then %v", recipe, p, lines, changed)
		}
	}
}

func TestALongLogIsStreamed(t *testing.T) {
	const calls = 300_000
	p := parse(t, strings.Repeat("0-0-0-0-0-0-0-0-0---------", 8)+"0-0-0-0-0>0>0>0>0")
	log, writer := io.Pipe()
	var before, during runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	go func() {
		buffered := bufio.NewWriter(writer)
		for step := range trace.Steps(search.New(p, solver.BruteForce.Parts()), calls) {
			fmt.Fprintln(buffered, step.Placement)
		}
		_ = buffered.Flush() // a short log fails the test
		runtime.GC()
		runtime.ReadMemStats(&during)
		_ = writer.Close()
	}()
	report, err := trace.Compare(t.Context(), p, log, solver.BruteForce.Recipe())
	if held := int64(during.HeapAlloc) - int64(before.HeapAlloc); err != nil || report.Placements != calls-1 || held > 1<<20 {
		t.Errorf("%d placements, %d bytes held, %v", report.Placements, held, err)
	}
}

func TestCompareStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := trace.Compare(ctx, parse(t, worked), strings.NewReader("A1=1")); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func FuzzLog(f *testing.F) {
	p := parse(f, worked)
	f.Add(logOf(p, solver.MRV, true, 100), uint8(0))
	f.Add("0 0 1\r\n(0, 1) = 2 # comment\n", uint8(40))
	f.Fuzz(func(t *testing.T, log string, recipe uint8) {
		recipes := solver.Recipes()
		report, err := trace.Compare(t.Context(), p, strings.NewReader(log), recipes[int(recipe)%len(recipes)])
		if d := report.Difference; err == nil && (d == nil) == (len(report.Matches) == 0) || d != nil && d.Reason == "" {
			t.Errorf("%+v", report)
		}
	})
}
