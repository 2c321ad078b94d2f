package playback_test

import (
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"futoshiki/game/internal/model/playback"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

const frame = time.Second / 60

// longSearches are searches of more than ten million calls: by the fastest strategy, and by the slowest.
func longSearches(b *testing.B) map[solver.Strategy]*puzzle.Puzzle {
	b.Helper()
	return map[solver.Strategy]*puzzle.Puzzle{solver.Backtracking: parse(b, longSudoku), solver.Full: parse(b, stubborn)}
}

// stubborn is a board of random signs on which even full runs for long.
const stubborn = "0-0-0-0-0-0>0-0-0->>---<--0>0-0-0-0-0<0>0-0-<--->---0-0>0<0<0-0-0>0>0--->----<0>0-0-0-0-0-0-0<0-->-<-<>-0-0<0-0-0-0-0-0>0->-->----0-0<0-0-0-0>0-0-0>-<>-----0>0-0>0<0-0-0-0-0------->-0-0-0<0-0-0>0<0-0-->->----0>0-0-0-0-0-0-0-0"

// BenchmarkSeek times a move, with its lines and tree, in ten million scouted calls.
func BenchmarkSeek(b *testing.B) {
	const length = 10_000_000
	for strategy, p := range longSearches(b) {
		c := playback.NewCursor(p, strategy, playback.DefaultRoom)
		if c.Scout(func() bool { steps, _ := c.Length(); return steps < length }) {
			b.Fatal("the search is too short")
		}
		random := rand.New(rand.NewPCG(1, 1))
		for name, goal := range map[string]func() int64{
			"anywhere": func() int64 { return 1 + random.Int64N(length) },
			"back":     func() int64 { return c.Step() - 1 },
		} {
			b.Run(strategy.String()+"/"+name, func(b *testing.B) {
				seek(c, length)
				for b.Loop() {
					seek(c, goal())
					viewOf(c)
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(frame), "frames/op")
			})
		}
	}
}

// BenchmarkFlatOut compares a player that rushes with the bare search.
func BenchmarkFlatOut(b *testing.B) {
	p := parse(b, longSudoku)
	var bare, played time.Duration
	var calls int64
	for b.Loop() {
		start := time.Now()
		result, _ := solver.Search(b.Context(), p, solver.Backtracking)
		bare, calls, start = bare+time.Since(start), calls+result.Calls, time.Now()
		player := playback.NewPlayer(p, solver.Backtracking)
		for player.Rush(); player.Playing(); {
			deadline := time.Now().Add(frame)
			player.Tick(frame, func() bool { return time.Now().Before(deadline) })
			viewOf(player.Lanes[0])
		}
		played += time.Since(start)
	}
	b.ReportMetric(float64(calls)/played.Seconds()/1e6, "Mcalls/s")
	b.ReportMetric(bare.Seconds()/played.Seconds(), "x-search")
}

// BenchmarkMemory compares what a cursor holds after ten million calls and at
// the end of a search of 69 million.
func BenchmarkMemory(b *testing.B) {
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	held := func(step int64) float64 {
		before := heap()
		c := playback.NewCursor(parse(b, longSudoku), solver.Backtracking, playback.DefaultRoom)
		seek(c, step)
		defer runtime.KeepAlive(c)
		return heap() - before
	}
	var short, long float64
	for b.Loop() {
		short, long = held(10_000_000), held(playback.End)
	}
	b.ReportMetric(long/1e6, "MB")
	b.ReportMetric(long/short, "x-ten-million-calls")
}
