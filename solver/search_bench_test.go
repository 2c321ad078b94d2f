package solver_test

import (
	"testing"
	"time"

	"futoshiki/solver"
)

// BenchmarkSearch runs each strategy and the textbook recursion on the same
// boards, and reports both rates' ratio.
func BenchmarkSearch(b *testing.B) {
	const textbookCalls = 5000
	for _, board := range []struct{ name, line string }{{"futoshiki", benchFutoshiki}, {"sudoku", benchSudoku}} {
		p := searchBoard(b, board.line)
		for _, s := range solver.Strategies() {
			b.Run(board.name+"/"+s.String(), func(b *testing.B) {
				b.ReportAllocs()
				var calls int64
				for b.Loop() {
					// Limited, so that every strategy takes its turn.
					result, _ := solver.SearchUpTo(b.Context(), p, s, 300_000)
					calls += result.Calls
				}
				rate := float64(calls) / b.Elapsed().Seconds()
				start := time.Now()
				textbookRate := float64(textbookSearch(p, s, textbookCalls, nil).Calls) / time.Since(start).Seconds()
				b.ReportMetric(rate/1e6, "Mcalls/s")
				b.ReportMetric(rate/textbookRate, "x-textbook")
				b.ReportMetric(float64(calls)/float64(b.N), "calls/op")
			})
		}
	}
}

const (
	benchFutoshiki = "0-0-0-0<0-0-0-0-0--<------0>0-0-0>0-0<0-0-0--<-<--->0-0-0-0-0-0-0>0-0>---->-->0-0-0-0<0<0-0-0>0-->-<--->0-0-0>0-0-0-0-0-0----<-<--0-0-0-0-0-0-0-0<0-->-->><-0-0-0-0-0>0-0-0-0--><---->0-0-0>0-0<0-0<0-0<----<-<-0-0<0-0-0<0-0-0<0"
	benchSudoku    = "800000000003600000070090200050007000000045700000100030001000068008500010090000400"
)
