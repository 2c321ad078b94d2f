package main

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"futoshiki/internal/puzzletest"
	"futoshiki/solver"
)

func TestCadicalAndTheEngineAgree(t *testing.T) {
	peer, err := findProgram("cadical")
	if err != nil {
		t.Skipf("skipped: %v; make test installs it", err)
	}
	random := rand.New(rand.NewPCG(1, 2))
	seen := map[solver.Verdict]bool{}
	boards := puzzletest.OfEveryShape(1)
	for range 60 {
		boards = append(boards, puzzletest.AnyRecipe(random, 9).Make(random))
	}
	for _, p := range boards {
		theirs, _ := peer.satisfy(p)
		ours, err := solver.Check(t.Context(), p)
		if ours.Verdict != theirs || err != nil {
			t.Fatalf("%v: we say %v, and CaDiCaL %v (%v)", p, ours.Verdict, theirs, err)
		}
		seen[theirs] = true
	}
	if len(seen) != 3 {
		t.Errorf("met only the verdicts %v", seen)
	}
}

func TestRowsOwnUpToAMiss(t *testing.T) {
	for _, test := range []struct {
		ours time.Duration
		want string
	}{
		{12345, "| work | 12.3µs | peer 1ms | 81 | 10 | met |\n"},
		{200 * time.Microsecond, "| work | 200µs | peer 1ms | 5 | 10 | MISSED |\n"},
		{0, "| work | 0s | peer 1ms | +Inf | 10 | MISSED |\n"},
	} {
		var out strings.Builder
		b := bench{out: &out}
		b.row("work", test.ours, "peer", time.Millisecond, 10)
		if out.String() != test.want || b.missed != strings.Contains(test.want, "MISSED") {
			t.Errorf("got %q, missed %v; want %q", out.String(), b.missed, test.want)
		}
	}
}

func TestRowsAreChosenByName(t *testing.T) {
	for list, want := range map[string]int{"": len(parts("")), "unequal": 3, "sudoku,generate-9": 4, "sudoku,nothing": 0} {
		if chosen, err := named(parts(""), list); len(chosen) != want || (err != nil) != (want == 0) {
			t.Errorf("%q: got %d parts and %v, want %d", list, len(chosen), err, want)
		}
	}
}

func TestAbsentSamplesAndPeersOnlySkip(t *testing.T) {
	var out strings.Builder
	b := bench{out: &out}
	_, found := b.sample("no-such-sample.txt")
	b.run([]part{{name: "lonely", peer: "futoshiki-has-no-such-peer"}})
	if found || b.missed || strings.Count(out.String(), "skipped") != 2 {
		t.Errorf("found %v, missed %v, and printed %q", found, b.missed, &out)
	}
}
