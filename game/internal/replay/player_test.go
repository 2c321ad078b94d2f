package replay_test

import (
	"testing"
	"time"

	"futoshiki/game/internal/replay"
	"futoshiki/solver"
)

func TestPlayerKeepsItsSpeed(t *testing.T) {
	for _, speed := range []replay.Speed{1, 7, 1000, 1e6} {
		p := replay.NewPlayer(parse(t, longSudoku), solver.Backtracking)
		p.SetSpeed(speed)
		p.Play()
		for range 128 {
			p.Tick(time.Second/64, replay.Unlimited)
		}
		if want := 1 + 2*int64(speed); p.Step() != want {
			t.Errorf("two seconds at %v reach step %d, want %d", speed, p.Step(), want)
		}
	}
}

func TestMovesAddUpAndStopAtTheEnds(t *testing.T) {
	p := replay.NewPlayer(parse(t, smallBoard), solver.MRV)
	for _, c := range []struct {
		moves []int64
		want  int64
	}{{[]int64{-1}, 1}, {[]int64{1, 1, 1, -1}, 3}, {[]int64{500}, 25}, {[]int64{1, 1, -1}, 24}} {
		for _, move := range c.moves {
			p.Move(move)
		}
		if p.Tick(0, replay.Unlimited); p.Step() != c.want {
			t.Errorf("%v leads to step %d, want %d", c.moves, p.Step(), c.want)
		}
	}
}

func TestRaceEndsWithBothCounts(t *testing.T) {
	p := replay.NewPlayer(parse(t, smallBoard), solver.Backtracking, solver.MRV)
	p.GoTo(20)
	if p.Tick(0, replay.Unlimited); p.Lanes[0].Step() != 20 || p.Lanes[1].Step() != 20 {
		t.Errorf("the lanes are at steps %d and %d", p.Lanes[0].Step(), p.Lanes[1].Step())
	}
	p.Rush()
	p.Tick(0, replay.Unlimited)
	const want = "MRV wins with 25 calls. Backtracking took 123, 4.9 times as many."
	if got := replay.RaceResult(p.Lanes[0].Event(), p.Lanes[1].Event()); got != want || !p.AtEnd() || p.Playing() {
		t.Errorf("got %q, playing %v", got, p.Playing())
	}
	p.Play()
	if p.Tick(0, replay.Unlimited); p.Step() != 1 || !p.Playing() {
		t.Errorf("playing at the end goes to step %d", p.Step())
	}
}

func TestStoppedRushLeavesTheLanesLevel(t *testing.T) {
	p := replay.NewPlayer(parse(t, endless), solver.Backtracking, solver.Singletons)
	p.Rush()
	for range 50 {
		p.Tick(time.Millisecond, strides(701))
	}
	p.Pause()
	step := p.Step()
	if !p.Tick(time.Second, replay.Unlimited) || p.Lanes[0].Step() != step || p.Lanes[1].Step() != step || step < 10_000 {
		t.Errorf("paused at %d, the lanes are at %d and %d", step, p.Lanes[0].Step(), p.Lanes[1].Step())
	}
}

func TestSpeedNotches(t *testing.T) {
	for speed := replay.Slowest; speed < replay.FlatOut; speed = speed.Faster() {
		if speed.Faster().Slower() != speed || replay.SpeedAt(speed.Share()) != speed {
			t.Errorf("%v does not come back to itself", speed)
		}
	}
	if got := replay.Speed(7); got.Faster() != 10 || got.Slower() != 5 {
		t.Errorf("7 lies between %v and %v", got.Slower(), got.Faster())
	}
}
