//go:build !js

package app

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
	replayscreen "futoshiki/game/internal/screen/replay"
	"futoshiki/game/internal/widget"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

const replayFour = "0<0-0-0--<<0-0-0-0->--0-0-0-3-<--0-0-2-0"

// replayEndless has a ring of signs in its last corner, which backtracking never gets past.
var replayEndless = strings.Repeat("0-0-0-0-0-0-0-0-0---------", 7) + "0-0-0-0-0-0-0-0<0-------><0-0-0-0-0-0-0-0>0"

func watching(tb testing.TB, line string, strategy solver.Strategy) (*player, *replayscreen.Screen) {
	p := newPlayer(tb, tb.TempDir(), Start{Puzzles: only(line), Replay: &ReplayOptions{Strategy: &strategy}})
	return p, p.app.top().(*replayscreen.Screen)
}

func (p *player) isAtStep(want int64) {
	p.Helper()
	if got := p.app.top().(*replayscreen.Screen).Player.Step(); got != want {
		p.Fatalf("the replay is at step %d, want %d", got, want)
	}
}

func TestReplayEndsWithTheSolversCountAndLeavesTheGameAlone(t *testing.T) {
	p := playing(t, replayFour)
	p.press("3 s")
	for _, strategy := range slices.Concat(solver.Strategies()[solver.MRV:], solver.Strategies()[:solver.MRV]) {
		want, _ := solver.Search(t.Context(), parse(replayFour), strategy)
		p.press("end")
		p.seesTitle(fmt.Sprintf("Futoshiki – Easy 4×4 – Replay – %d calls", want.Calls))
		p.press("s")
		p.seesTitle("Futoshiki – Easy 4×4 – Replay")
	}
	p.press("esc")
	p.seesTitle("Futoshiki – Easy 4×4")
	p.hasEntries(puzzle.Grid{3})
}

func TestReplayMovesAlikeByKeysAndButtons(t *testing.T) {
	moves := []struct {
		key, label string
		step       int64
	}{
		{"right", "Next", 2}, {"right", "Next", 3}, {"up", "Parent", 2}, {"down", "Skip", 4}, {"left", "Prev", 3},
		{"end", "End", 16}, {"right", "Next", 16}, {"home", "Start", 1}, {"left", "Prev", 1},
	}
	for _, window := range []draw.Point{{X: usualWidth, Y: usualHeight}, phone} {
		byKey, _ := watching(t, tiny, solver.Backtracking)
		byHand, _ := watching(t, tiny, solver.Backtracking)
		byHand.window = window
		byHand.send()
		for _, move := range moves {
			byKey.press(move.key)
			byKey.isAtStep(move.step)
			byHand.click(move.label)
			byHand.isAtStep(move.step)
		}
	}
}

func TestReplayPlaysPausesAndRests(t *testing.T) {
	p, _ := watching(t, replayFour, solver.Backtracking)
	p.press("+ + +")
	p.sees("10 calls/s")
	p.idle(2)
	p.isAtStep(21)
	p.press("space right")
	if p.idle(1) == 0 {
		t.Error("a step was not animated")
	}
	if n := p.idle(3); n > 0 {
		t.Errorf("paused and still, it repainted %d times", n)
	}
	p.app.shell.Settings.ReducedMotion = true
	if p.press("right"); p.idle(1) > 0 {
		t.Error("a step was animated despite reduced motion")
	}
	p.isAtStep(23)
}

func TestReplaySlidersAndTree(t *testing.T) {
	p, s := watching(t, replayFour, solver.Backtracking)
	p.clickAt(p.control("Place").Rect.Center())
	p.isAtStep(62)
	speed := p.control("Speed").Rect
	p.clickAt(draw.Pt(speed.Right()-1, speed.Center().Y))
	p.sees("Flat out")
	p.press("shift+tab shift+tab left")
	p.sees("1M calls/s")

	// The accent disc highest in the tree is the first call.
	panel, root := p.app.Controls()[slices.IndexFunc(p.app.Controls(), func(c widget.Control) bool { return c.ID == "tree" })].Rect, draw.Pt(0, usualHeight)
	list, _ := p.app.Frame()
	for _, shape := range list.Shapes {
		if at := shape.Rect.Center(); shape.Color == p.app.shell.Canvas.Theme.Accent && panel.Inset(0, 30).Contains(at) && at.Y < root.Y {
			root = at
		}
	}
	p.send(input.Event{Kind: input.PointerDown, At: root})
	p.sees("Call 1, on the path")
	p.send(input.Event{Kind: input.PointerUp, At: root})
	if p.isAtStep(1); s.Player.Playing() {
		t.Error("going to a node should pause")
	}
}

func TestReplayRaceChooserAndHeat(t *testing.T) {
	p, _ := watching(t, replayFour, solver.MRV)
	p.press("v end")
	p.sees("Wins: 25 calls against 123.", "Takes 4.9 times as many calls.")
	p.seesTitle("Futoshiki – Easy 4×4 – Replay – 25 calls against 123")
	p.press("l")
	p.click("Full")
	p.press("end")
	p.sees("Rival: Full", "Wins: 15 calls against 25.")
	p.seesNo("×1")
	p.press("h")
	p.sees("×1")
}

func TestReplayFromAMistakeFails(t *testing.T) {
	p := playing(t, tiny)
	p.press("2 s end")
	p.sees("Solved in 10 calls.")
	p.click("From here")
	p.press("end")
	p.sees("No solution, after 3 calls.", "from your position")
}

func TestReplayOfAnEndlessSearch(t *testing.T) {
	p, s := watching(t, replayEndless, solver.Backtracking)
	p.sees("length not known yet")
	p.press("end")
	p.idle(1)
	p.sees("Flat out", "Searching")
	p.press("q")
	step := s.Player.Step()
	p.idle(1)
	if n := p.idle(1); n > 0 || s.Player.Playing() || step < 1000 {
		t.Errorf("stopped at step %d, it repainted %d times", step, n)
	}
	p.isAtStep(step)
}

func TestReplayIsCalmAtSpeed(t *testing.T) {
	p, s := watching(t, replayEndless, solver.Backtracking)
	s.Player.SetSpeed(1e5)
	repaints := 0
	for range 120 {
		if p.app.Frame(); p.app.Update(input.Tick{Elapsed: time.Second / 60, Window: p.window}) {
			repaints++
		}
	}
	if repaints < 4 || repaints > 12 {
		t.Errorf("%d pictures in two seconds", repaints)
	}
}
