package cli

import (
	"io"
	"strconv"
	"strings"
	"testing"

	"futoshiki/internal/cli/console"
	"futoshiki/levels"
	"futoshiki/solver"
	"futoshiki/solver/hint"
)

// BenchmarkCheckList sets the whole command beside the engine alone, on a long
// list of hard 7×7 puzzles. An operation is one puzzle.
func BenchmarkCheckList(b *testing.B) {
	puzzles := levels.Embedded(levels.Spec{Size: 7, Level: hint.Hard})
	b.Run("engine", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			if report, _ := solver.Check(b.Context(), puzzles[i%len(puzzles)]); report.Verdict != solver.Unique {
				b.Fatal(report.Verdict)
			}
		}
	})
	for _, jobs := range []int{1, 2} {
		b.Run("jobs="+strconv.Itoa(jobs), func(b *testing.B) {
			var list strings.Builder
			for i := range b.N {
				list.WriteString(puzzles[i%len(puzzles)].String() + "\n")
			}
			b.ResetTimer()
			if exit := Run(b.Context(), []string{"check", "--jobs", strconv.Itoa(jobs)}, console.Streams{In: strings.NewReader(list.String()), Out: io.Discard, Err: io.Discard}); exit != console.ExitDone {
				b.Fatal(exit)
			}
		})
	}
}
