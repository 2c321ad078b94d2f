package hint_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// forEachShelf runs a benchmark on random 9×9 puzzles of both kinds, from which
// no clue can go at that level.
func forEachShelf(b *testing.B, levels []hint.Level, count int, run func(*testing.B, hint.Level, []*puzzle.Puzzle)) {
	for _, size := range []int{9, sudoku} {
		for _, level := range levels {
			var puzzles []*puzzle.Puzzle
			b.Run(fmt.Sprint(map[int]string{9: "futoshiki", sudoku: "sudoku"}[size], "/", level), func(b *testing.B) {
				for m := newMaker(b, 1); len(puzzles) < count; {
					if p := m.puzzle(size, level); must(hint.Grade(b.Context(), p)).Level == level {
						puzzles = append(puzzles, p)
					}
				}
				b.ReportAllocs()
				run(b, level, puzzles)
			})
		}
	}
}

func BenchmarkFinishes(b *testing.B) {
	forEachShelf(b, hint.Levels(), 100, func(b *testing.B, level hint.Level, puzzles []*puzzle.Puzzle) {
		for i := 0; b.Loop(); i++ {
			must(hint.Finishes(b.Context(), puzzles[i%len(puzzles)], level))
		}
	})
}

func BenchmarkGrade(b *testing.B) {
	forEachShelf(b, hint.Levels()[1:], 100, func(b *testing.B, _ hint.Level, puzzles []*puzzle.Puzzle) {
		for i := 0; b.Loop(); i++ {
			must(hint.Grade(b.Context(), puzzles[i%len(puzzles)]))
		}
	})
}

func percentile[T int | time.Duration](values []T, p int) float64 {
	slices.Sort(values)
	return float64(values[(len(values)-1)*p/100])
}

// BenchmarkNext times a hint at every position of each puzzle's walk, with no
// pencil marks, as the game asks for it.
func BenchmarkNext(b *testing.B) {
	forEachShelf(b, hint.Levels()[1:], 30, func(b *testing.B, _ hint.Level, puzzles []*puzzle.Puzzle) {
		var all []hint.Position
		for _, p := range puzzles {
			all = append(all, positions(p, must(hint.Walk(b.Context(), p)))...)
		}
		var times []time.Duration
		for b.Loop() {
			for _, pos := range all {
				start := time.Now()
				must(hint.Next(b.Context(), pos))
				times = append(times, time.Since(start))
			}
		}
		for _, p := range []int{50, 99, 100} {
			b.ReportMetric(percentile(times, p)/float64(time.Millisecond), fmt.Sprintf("p%d-ms", p))
		}
	})
}

// BenchmarkEvidence reports the cells of evidence in the steps of each level.
func BenchmarkEvidence(b *testing.B) {
	forEachShelf(b, hint.Levels()[1:], 30, func(b *testing.B, level hint.Level, puzzles []*puzzle.Puzzle) {
		var sizes []int
		for b.Loop() {
			for _, p := range puzzles {
				for _, s := range must(hint.Walk(b.Context(), p)) {
					if s.Technique.Level() == level {
						sizes = append(sizes, len(s.Evidence))
					}
				}
			}
		}
		for _, p := range []int{50, 90, 100} {
			b.ReportMetric(percentile(sizes, p), fmt.Sprintf("p%d-cells", p))
		}
	})
}
