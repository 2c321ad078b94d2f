package making

import (
	"slices"
	"strings"
	"testing"

	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/flags"
	"futoshiki/solver/hint"
)

func generate(t *testing.T, count int, spec flags.Spec) (lines []string, messages string) {
	t.Helper()
	var stdout, stderr strings.Builder
	c, cmd := console.New(t.Context(), console.Streams{Out: &stdout, Err: &stderr}), Generate{Spec: spec, Count: count}
	if exit := c.Finish(cmd.Run(c)); exit != console.ExitDone {
		t.Fatalf("exit %d, %q", exit, &stderr)
	}
	return strings.Fields(stdout.String()), stderr.String()
}

func countDifferent(lines []string) int {
	return len(slices.Compact(slices.Sorted(slices.Values(lines))))
}

func TestListsOfNeighbouringSeedsDoNotOverlap(t *testing.T) {
	var all []string
	for seed := range uint64(3) {
		lines, _ := generate(t, 50, flags.Spec{Seed: &seed})
		all = append(all, lines...)
	}
	if different := countDifferent(all); different != 150 {
		t.Errorf("%d different puzzles of 150", different)
	}
}

func TestATinySizeRepeatsOnlyWhenItRunsOut(t *testing.T) {
	lines, messages := generate(t, 40, flags.Spec{Size: &flags.Range{First: 2, Last: 2}, Level: new(hint.Trivial), Seed: new(uint64(1))})
	different := countDifferent(lines)
	if len(lines) != 40 || !strings.Contains(messages, "repeat") || countDifferent(lines[:different]) != different {
		t.Errorf("%q, %q", lines, messages)
	}
}
