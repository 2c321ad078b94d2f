package main

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"futoshiki/internal/puzzletest"
	"futoshiki/solver"
)

func TestCadicalAndTheEngineAgree(t *testing.T) {
	peer, err := findCadical()
	if errors.Is(err, errAbsent) {
		t.Skipf("skipped: %v; make test installs it", err)
	} else if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 2))
	seen := map[solver.Verdict]bool{}
	for range 80 {
		p := puzzletest.AnyRecipe(random, 9).Make(random)
		theirs, _, err := peer.check(p)
		ours, ourErr := solver.Check(t.Context(), p)
		if err := errors.Join(err, ourErr); ours.Verdict != theirs || err != nil {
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

func TestAbsentSamplesAndPeersOnlySkip(t *testing.T) {
	b := bench{samples: t.TempDir()}
	if _, err := b.sample("heavy.tsv"); !errors.Is(err, errAbsent) {
		t.Errorf("a missing sample: %v", err)
	}
	if _, err := findProgram("futoshiki-has-no-such-peer", "nowhere"); !errors.Is(err, errAbsent) {
		t.Errorf("a missing peer: %v", err)
	}
}
