package playback_test

import (
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"futoshiki/game/internal/model/playback"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

func TestPlayerKeepsItsSpeed(t *testing.T) {
	for _, speed := range []playback.Speed{1, 7, 1000, 1e6} {
		p := playback.NewPlayer(parse(t, longSudoku), solver.Backtracking)
		p.SetSpeed(speed)
		p.Play()
		for range 128 {
			p.Tick(time.Second/64, playback.Unlimited)
		}
		if want := 1 + 2*int64(speed); p.Step() != want {
			t.Errorf("two seconds at %v reach step %d, want %d", speed, p.Step(), want)
		}
	}
}

func TestMovesAddUpAndStopAtTheEnds(t *testing.T) {
	p := playback.NewPlayer(parse(t, smallBoard), solver.MRV)
	for _, c := range []struct {
		moves []int64
		want  int64
	}{{[]int64{-1}, 1}, {[]int64{1, 1, 1, -1}, 3}, {[]int64{500}, 25}, {[]int64{1, 1, -1}, 24}} {
		for _, move := range c.moves {
			p.Move(move)
		}
		p.Tick(0, playback.Unlimited)
		if p.Step() != c.want {
			t.Errorf("%v leads to step %d, want %d", c.moves, p.Step(), c.want)
		}
	}
}

func TestRaceEndsWithBothCounts(t *testing.T) {
	p := playback.NewPlayer(parse(t, smallBoard), solver.Backtracking, solver.MRV)
	p.GoTo(20)
	p.Tick(0, playback.Unlimited)
	if p.Lanes[0].Step() != 20 || p.Lanes[1].Step() != 20 {
		t.Errorf("the lanes are at steps %d and %d", p.Lanes[0].Step(), p.Lanes[1].Step())
	}
	p.Rush()
	p.Tick(0, playback.Unlimited)
	if a, b := mainLine(p.Lanes[0]).Calls, mainLine(p.Lanes[1]).Calls; a != 123 || b != 25 || !p.AtEnd() || p.Playing() {
		t.Errorf("got %d calls and %d, playing %v", a, b, p.Playing())
	}
	p.Play()
	p.Tick(0, playback.Unlimited)
	if p.Step() != 1 || !p.Playing() {
		t.Errorf("playing at the end goes to step %d", p.Step())
	}
}

func TestStoppedRushLeavesTheLanesLevel(t *testing.T) {
	p := playback.NewPlayer(parse(t, endless), solver.Backtracking, solver.Singletons)
	p.Rush()
	for range 50 {
		p.Tick(time.Millisecond, strides(701))
	}
	p.Pause()
	step := p.Step()
	if !p.Tick(time.Second, playback.Unlimited) || p.Lanes[0].Step() != step || p.Lanes[1].Step() != step || step < 10_000 {
		t.Errorf("paused at %d, the lanes are at %d and %d", step, p.Lanes[0].Step(), p.Lanes[1].Step())
	}
}

func TestStartingAndEndingARaceKeepsThePlace(t *testing.T) {
	p := playback.NewPlayer(parse(t, endless), solver.Backtracking)
	p.GoTo(50_000)
	p.Tick(0, playback.Unlimited)
	for p.Race(solver.Singletons); !p.Tick(0, strides(1)); {
		if p.Lanes[0].Step() != 50_000 {
			t.Fatalf("while its rival caught up, the first lane went to step %d", p.Lanes[0].Step())
		}
	}
	if p.Lanes[1].Step() != 50_000 {
		t.Errorf("the rival is at step %d", p.Lanes[1].Step())
	}
	p.Play()
	p.EndRace()
	p.Tick(time.Second, playback.Unlimited)
	if p.Racing() || p.Step() != 50_002 {
		t.Errorf("a second after the race, it is at step %d", p.Step())
	}
}

func TestFasterDuringARushStaysFlatOut(t *testing.T) {
	p := playback.NewPlayer(parse(t, endless), solver.Backtracking)
	p.Rush()
	p.SetSpeed(p.Speed().Faster())
	if p.Speed() != playback.FlatOut || !p.Playing() {
		t.Errorf("faster than flat out is %v", p.Speed())
	}
	p.SetSpeed(p.Speed().Slower())
	if p.Speed() != 1e6 || !p.Playing() {
		t.Errorf("slower than flat out is %v", p.Speed())
	}
}

func TestSeekingToALineEqualsWalkingThere(t *testing.T) {
	const most = 150
	random := rand.New(rand.NewPCG(3, 4))
	shown := func(p *playback.Player) *playback.Line {
		p.Tick(0, playback.Unlimited)
		return p.Lanes[0].Call().Lines[p.Line(p.Lanes[0])]
	}
	forSearches(t, 1, 1, func(board *puzzle.Puzzle, s solver.Strategy, _ []solver.Call) {
		walker, jumper := playback.NewPlayer(board, s), playback.NewPlayer(board, s)
		for _, p := range []*playback.Player{walker, jumper} {
			p.SetByLine(true)
			p.GoTo(1)
		}
		lines := []*playback.Line{shown(walker)}
		for len(lines) < most && !lines[len(lines)-1].Ended() {
			walker.MoveLines(1)
			lines = append(lines, shown(walker))
		}
		for at, jumps := 0, 0; jumps < 8; jumps++ {
			to := random.IntN(len(lines))
			jumper.MoveLines(to - at)
			at = to
			if !reflect.DeepEqual(shown(jumper), lines[to]) {
				t.Fatalf("%v on %v: line %d differs", s, board, to)
			}
		}
	})
}

func TestSpeedNotches(t *testing.T) {
	for speed := playback.Slowest; speed < playback.FlatOut; speed = speed.Faster() {
		if speed.Faster().Slower() != speed {
			t.Errorf("%v does not come back to itself", speed)
		}
	}
	if got := playback.Speed(7); got.Faster() != 10 || got.Slower() != 5 {
		t.Errorf("7 lies between %v and %v", got.Slower(), got.Faster())
	}
}
