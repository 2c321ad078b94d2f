package hint_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"futoshiki/internal/puzzletest"
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// forEachShelf runs a benchmark on the game's own 9×9 puzzles of both kinds.
func forEachShelf(b *testing.B, lowest hint.Level, run func(*testing.B, hint.Level, []*puzzle.Puzzle)) {
	for _, kind := range []puzzle.Kind{puzzle.Futoshiki, puzzle.Sudoku} {
		for _, level := range hint.Levels()[lowest:] {
			b.Run(fmt.Sprint(kind, "/", level), func(b *testing.B) {
				b.ReportAllocs()
				run(b, level, levels.Embedded(levels.Spec{Kind: kind, Size: 9, Level: level}))
			})
		}
	}
}

func BenchmarkGrade(b *testing.B) {
	forEachShelf(b, hint.Easy, func(b *testing.B, _ hint.Level, puzzles []*puzzle.Puzzle) {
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
func BenchmarkNext(b *testing.B) { forEachShelf(b, hint.Easy, timeEachHint) }

// bestTime gives a quick call three tries, so that other work on the machine
// does not pass for a slow hint.
func bestTime(call func()) time.Duration {
	var tries []time.Duration
	for len(tries) == 0 || len(tries) < 3 && tries[0] < 100*time.Millisecond {
		start := time.Now()
		call()
		tries = append(tries, time.Since(start))
	}
	return slices.Min(tries)
}

func timeEachHint(b *testing.B, _ hint.Level, puzzles []*puzzle.Puzzle) {
	var all []hint.Position
	for _, p := range puzzles {
		all = append(all, positions(p, must(hint.Walk(b.Context(), p)))...)
	}
	var times []time.Duration
	for b.Loop() {
		for _, pos := range all {
			times = append(times, bestTime(func() { must(hint.Next(b.Context(), pos)) }))
		}
	}
	for _, p := range []int{50, 99, 100} {
		b.ReportMetric(percentile(times, p)/float64(time.Millisecond), fmt.Sprintf("p%d-ms", p))
	}
}

// BenchmarkHardest times the same on minimal 9×9 boards that need nested refutation.
func BenchmarkHardest(b *testing.B) {
	m := newMaker(b, 1)
	var puzzles []*puzzle.Puzzle
	for range 12 {
		puzzles = append(puzzles, must(puzzletest.Nested(b.Context(), m.Rand, 9)))
	}
	timeEachHint(b, hint.Expert, puzzles)
}

// BenchmarkEvidence reports the cells of evidence in the steps of each level.
func BenchmarkEvidence(b *testing.B) {
	forEachShelf(b, hint.Easy, func(b *testing.B, level hint.Level, puzzles []*puzzle.Puzzle) {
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
