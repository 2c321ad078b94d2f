package playback_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"futoshiki/game/internal/model/playback"
	"futoshiki/internal/puzzletest"
	"futoshiki/levels"
	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

func newShow(p *puzzle.Puzzle, strategies ...solver.Strategy) *playback.Player {
	player := playback.NewPlayer(p, strategies[0])
	player.StartShow(strategies[1:]...)
	return player
}

// watch leaves a show alone, on a machine that scouts one stride in a tenth of a second.
func watch(t *testing.T, p *playback.Player) (lasted time.Duration, scenes []playback.Scene) {
	t.Helper()
	const tick = time.Second / 10
	for p.Play(); p.Playing(); lasted += tick {
		before, star := p.Step(), p.Lanes[0]
		p.Tick(tick, playback.Unlimited)
		p.Scout(strides(1))
		if lasted > 0 && p.Step() < before && p.Lanes[0] == star || lasted > time.Minute {
			t.Fatalf("after %v on %v, the show goes from step %d to %d", lasted, p.Lanes[0].Puzzle, before, p.Step())
		}
		beat, lane := p.Beat(), p.Lanes[0]
		if scenes = slices.Compact(append(scenes, beat.Scene)); beat.Scene != playback.Verdict {
			continue
		}
		if line := lane.Call().Lines[p.Line(lane)]; line.Action != playback.Fail || line.LastPlaced() != beat.Wrong.Cell || line.Calls-line.Call+1 != beat.Wrong.Guesses {
			t.Fatalf("on %v, %+v is told at %+v", lane.Puzzle, beat.Wrong, line)
		}
	}
	return lasted, scenes
}

func backtracksUnderAny(p *puzzle.Puzzle) bool {
	return slices.ContainsFunc(solver.Strategies(), func(strategy solver.Strategy) bool {
		s := search.New(p, strategy.Parts())
		s.RunTo(puzzle.MaxCells+1, nil)
		return s.Counts().Backtracks > 0
	})
}

func TestShowEndsWithinAMinuteForEverySizeAndLevel(t *testing.T) {
	for _, level := range hint.Levels() {
		specs := []levels.Spec{{Kind: puzzle.Sudoku, Size: 9, Level: level}}
		for size := 4; size <= 9; size++ {
			specs = append(specs, levels.Spec{Size: size, Level: level})
		}
		for _, spec := range specs {
			for _, board := range levels.Embedded(spec)[:3] {
				p := newShow(board, solver.Strategies()...)
				lasted, scenes := watch(t, p)
				if lasted < 20*time.Second || !p.Over() {
					t.Errorf("%v: the show of %v stops after %v", spec, board, lasted)
				}
				if slices.Contains(scenes, playback.DeadEnd) != backtracksUnderAny(board) {
					t.Errorf("%v: the scenes of %v are %v", spec, board, scenes)
				}
				if !p.AtEnd() {
					if p.Lanes[0].Strategy != solver.Full {
						t.Errorf("%v: the show of %v gives up under %v", spec, board, p.Lanes[0].Strategy)
					}
					continue
				}
				want, _ := solver.Search(t.Context(), board, p.Lanes[0].Strategy)
				if got := mainLine(p.Lanes[0]).Counts; got != want.Counts || !slices.Contains(scenes, playback.Landing) {
					t.Errorf("%v: the show of %v has the scenes %v, and counts %v, want %v", spec, board, scenes, got, want.Counts)
				}
			}
		}
	}
}

func TestShowEndsOnAnyBoardUnderAnyRecipe(t *testing.T) {
	for i, recipe := range solver.Recipes() {
		if i%4 == 0 {
			watch(t, newShow(puzzletest.Board(uint64(i)), recipe.Strategy()))
		}
	}
	for _, board := range puzzletest.OfEveryShape(1) {
		if lasted, _ := watch(t, newShow(board, solver.Strategies()...)); lasted < 20*time.Second {
			t.Errorf("the show of %v stops after %v", board, lasted)
		}
	}
	for _, line := range []string{"0", "1", "1-1--0-0", "0<0--0<0", strings.Repeat("0", 81)} {
		p := newShow(parse(t, line), solver.Strategies()...)
		if lasted, _ := watch(t, p); !p.AtEnd() || lasted < 20*time.Second {
			t.Errorf("the show of %s stops at step %d, after %v", line, p.Step(), lasted)
		}
	}
	p := newShow(parse(t, endless), solver.Backtracking)
	if watch(t, p); p.AtEnd() || !p.Over() || p.Step() < 40_000 {
		t.Errorf("an endless search stops at step %d", p.Step())
	}
}

func TestASmarterStrategyFinishesAHugeSearch(t *testing.T) {
	p := newShow(parse(t, endless), solver.Backtracking, solver.Bounds)
	for range 2 {
		_, scenes := watch(t, p)
		if !slices.Contains(scenes, playback.BackUp) || !slices.Contains(scenes, playback.Handover) || !p.AtEnd() || p.Lanes[0].Strategy != solver.Bounds {
			t.Errorf("the scenes are %v, and end under %v", scenes, p.Lanes[0].Strategy)
		}
	}
}

func TestASlowMachineStartsTheShowOnTime(t *testing.T) {
	p := newShow(levels.Embedded(levels.Spec{Size: 9, Level: hint.Expert})[0], solver.Strategies()...)
	p.Play()
	for range 8 {
		p.Tick(time.Second, strides(1))
	}
	if scene := p.Beat().Scene; scene != playback.Guess {
		t.Errorf("after 8 seconds, it is at scene %d", scene)
	}
}

func TestAChosenSpeedWinsOverTheShow(t *testing.T) {
	p := newShow(parse(t, longSudoku), solver.Backtracking)
	p.Play()
	p.Tick(8*time.Second, playback.Unlimited)
	p.SetSpeed(playback.DefaultSpeed)
	for range 100 {
		p.Tick(time.Second, playback.Unlimited)
	}
	if p.Step() != 202 || !p.Playing() {
		t.Errorf("100 seconds from step 2 lead to step %d", p.Step())
	}
}

func TestPauseStopsARivalThatIsCatchingUp(t *testing.T) {
	p := playback.NewPlayer(parse(t, endless), solver.Backtracking)
	p.GoTo(100_000)
	p.Tick(0, playback.Unlimited)
	p.Race(solver.Singletons)
	p.Tick(0, strides(1))
	p.Pause()
	if rival := p.Lanes[1].Step(); !p.Tick(0, playback.Unlimited) || p.Lanes[1].Step() != rival || p.Step() != 100_000 {
		t.Errorf("paused at step %d, the rival went on to %d", rival, p.Lanes[1].Step())
	}
	p.Play()
	if p.Tick(0, playback.Unlimited); p.Lanes[1].Step() != 100_000 {
		t.Errorf("resumed, the rival is at step %d", p.Lanes[1].Step())
	}
}
