//go:build !js

package app

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/screen/replay"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/puzzletest"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

const replayFour = "0<0-0-0--<<0-0-0-0->--0-0-0-3-<--0-0-2-0"

// replayEndless has a ring of signs in its last corner, which backtracking never gets past.
var replayEndless = strings.Repeat("0-0-0-0-0-0-0-0-0---------", 7) + "0-0-0-0-0-0-0-0<0-------><0-0-0-0-0-0-0-0>0"

func watching(tb testing.TB, line string, strategy solver.Strategy) (*player, *replay.Screen) {
	p := newPlayer(tb, tb.TempDir(), Start{Puzzles: only(line), Replay: &ReplayOptions{Strategy: &strategy}})
	return p, p.app.top().(*replay.Screen)
}

func (p *player) isAtStep(want int64) {
	p.Helper()
	if got := p.app.top().(*replay.Screen).Player.Step(); got != want {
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
		key     string
		buttons []string
		step    int64
	}{
		{"right", []string{"One call on"}, 2}, {"right", []string{"One call on"}, 3},
		{"up", []string{"Menu", "Up to the caller"}, 2}, {"down", []string{"Menu", "Skip this call"}, 4},
		{"left", []string{"One call back"}, 3}, {"end", []string{"Run to the end"}, 16},
		{"right", []string{"One call on"}, 16}, {"home", []string{"Start"}, 1}, {"left", []string{"One call back"}, 1},
		{lines(4), []string{"Line", "One line on", "One line on", "One line on", "One line on"}, 2},
		{"shift+left", []string{"One line back"}, 1}, {"g 1 2 5 backspace enter", []string{"Menu", "Go to call", "1", "2", "Go"}, 12},
	}
	for _, window := range []draw.Point{{X: usualWidth, Y: usualHeight}, phone, phoneSide} {
		byKey, _ := watching(t, tiny, solver.Backtracking)
		byHand, _ := watching(t, tiny, solver.Backtracking)
		byHand.window = window
		byHand.send()
		for _, move := range moves {
			byKey.press(move.key)
			byKey.isAtStep(move.step)
			byHand.click(move.buttons...)
			byHand.isAtStep(move.step)
		}
	}
}

func TestReplayPlaysPausesAndRests(t *testing.T) {
	p, _ := watching(t, replayFour, solver.Backtracking)
	p.press("+ + +")
	p.sees("10 a second")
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

func TestReplayOpensSimpleFromAGameAndInFullAsTheLab(t *testing.T) {
	p := playing(t, tiny)
	p.press("s")
	p.seesNo("solve(board)")
	p.click("Show the code")
	p.sees("solve(board)")
	p.press("esc n")
	p.click("Solver lab")
	p.idle(2)
	p.sees("solve(board)", "The search starts")
	p.press("right right right")
	p.sees("ran out of digits")
}

// node returns the tree's node whose description starts so.
func (p *player) node(description string) widget.Control {
	p.Helper()
	p.settle() // nodes glide
	controls := p.app.Controls()
	i := slices.IndexFunc(controls, func(c widget.Control) bool { return c.Press != nil && strings.HasPrefix(c.Name, description) })
	if i < 0 {
		p.Fatalf("no node %q among: %s", description, p.text())
	}
	return controls[i]
}

func (p *player) paints(text string) bool {
	list, _ := p.app.Frame()
	return slices.ContainsFunc(list.Shapes, func(shape draw.Shape) bool { return strings.Contains(shape.Text, text) })
}

func TestReplayBarAndTree(t *testing.T) {
	p, _ := watching(t, replayFour, solver.Backtracking)
	p.clickAt(p.control("Place").Rect.Center())
	p.isAtStep(62)

	root := p.node("Call 1,").Rect.Center()
	if p.point(input.Event{Kind: input.PointerMoved}, root); !p.paints("Call 1, on the starting board.") {
		t.Error("a node under the mouse does not describe itself")
	}
	p.app.shell.Canvas.Touch = true
	if p.clickAt(root); !p.paints("Tap it again") {
		t.Error("a first tap does not describe the node")
	}
	p.isAtStep(62)
	p.clickAt(root)
	p.isAtStep(1)

	p, _ = watching(t, tiny, solver.ForwardChecking)
	p.press("right")
	p.clickAt(p.node("A1 = 1 is a dead end").Rect.Center())
	p.sees("Dead end", "Putting 1 in A1 would leave B1 with no candidate, so the 1 is refused.")
}

func TestReplayRaceRecipesAndHeat(t *testing.T) {
	p, _ := watching(t, replayFour, solver.MRV)
	p.press("g 9 enter v")
	p.isAtStep(9)
	p.press("end")
	p.sees("MRV wins with 25 calls. Backtracking took 123, 4.9 times as many.")
	p.seesTitle("Futoshiki – Easy 4×4 – Replay – 25 calls against 123")
	p.press("l")
	p.click("Highest degree", "Forward checking") // the ready-made one, which closes the sheet
	p.press("l")
	p.click("Highest degree", "Use degree/ascending/forward")
	p.sees("degree/ascending/forward wins with 22 calls.")
	p.press("g 7 enter v")
	p.isAtStep(7)
	p.seesNo("×1")
	p.press("h")
	p.sees("×1")
}

func TestRaceWithNoSolutionHasNoWinner(t *testing.T) {
	p, _ := watching(t, "0<0--0<0", solver.MRV)
	p.press("v end")
	p.sees("No solution. MRV shows that in")
	p.seesNo("wins")
}

func TestReplayFromAMistakeFails(t *testing.T) {
	p := playing(t, tiny)
	p.press("2 s end")
	p.sees("Solved in 10 calls.")
	p.click("Menu", "From my position")
	p.press("end")
	p.sees("No solution, after 3 calls.", "from your position")
}

func TestYourTurn(t *testing.T) {
	p, _ := watching(t, tiny, solver.ForwardChecking)
	p.press("y")
	p.clickCell(puzzle.At(0, 2))
	p.sees("A3 is empty, but another such cell comes first in reading order.")
	p.clickCell(puzzle.At(0, 0))
	p.sees("Right.", "Which digit is next in A1?")
	p.click("Go back")
	p.sees("A1 has 1, 2 and 3 left")
	p.click("1")
	p.sees("Putting 1 in A1 would leave B1 with no candidate")
	p.press("1")
	p.sees("already tried 1")
	p.press("2 down right enter 2")
	p.sees("B2 holds 2, so 2 is struck", "4 right, 4 wrong")
	p.press("w")
	p.isAtStep(2)

	p.press("y f")
	for _, c := range parse(tiny).Cells() {
		p.clickCell(c)
	}
	p.sees("You: 9 calls so far. Forward checking: 12 calls in all.")
}

func TestReplayForTheLectureHall(t *testing.T) {
	p, _ := watching(t, tiny, solver.MRV)
	codeSize := func() float32 {
		list, _ := p.app.Frame()
		return list.Shapes[slices.IndexFunc(list.Shapes, func(shape draw.Shape) bool { return shape.Text == "solve(board)" })].Size
	}
	usual := codeSize()
	if p.click("Full screen"); !p.host.full || codeSize() <= usual {
		t.Errorf("in full screen, the code is %v px against %v", codeSize(), usual)
	}
	for button, magic := range map[string]string{"Save as PNG": "\x89PNG", "Save as PDF": "%PDF"} {
		p.click("Menu", button)
		if p.awaitJobs(); !strings.HasPrefix(string(p.host.download), magic) {
			t.Errorf("%s wrote %.8q", button, p.host.download)
		}
	}
}

func TestReplayOpensWhereALogParts(t *testing.T) {
	p := playing(t, tiny)
	againstLog("D3=1\nE1=3\n")(p)
	p.sees("Line 2 of the log puts 3 in E1", "log: 3", "search: ")
	p.press("right")
	p.seesNo("of the log")
	p.press("d")
	p.sees("Line 2 of the log")
}

func TestScrubBarFollowsTheLengthWhilePaused(t *testing.T) {
	p, s := watching(t, replayEndless, solver.Backtracking)
	p.press("space")
	bar := p.control("Place").Rect
	s.Player.Scout(func() bool { length, _ := s.Player.Length(); return length < 2_000_000 })
	length, _ := s.Player.Length()
	p.clickAt(bar.Center())
	if step := s.Player.Step(); step < length*45/100 {
		t.Errorf("the middle of %d calls is call %d", length, step)
	}
}

func TestReplayOfAnEndlessSearch(t *testing.T) {
	p, s := watching(t, replayEndless, solver.Backtracking)
	p.sees("of over")
	p.press("end")
	p.idle(1)
	p.press("+")
	p.sees("flat out", "Searching")
	p.press("q")
	step := s.Player.Step()
	p.idle(1)
	if n := p.idle(1); n > 4 || s.Player.Playing() || step < 1000 { // the bar follows the scout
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

// Whatever is pressed, in any order, the replay can be drawn and stays within its search.
func TestReplaySurvivesAnyInput(t *testing.T) {
	keys := strings.Fields("space left right shift+left shift+right shift+right shift+right up down home end + - s v r y y w e h t f b 1 2 3 0 enter")
	for seed := range uint64(12) {
		random, board := rand.New(rand.NewPCG(seed, 1)), puzzletest.Board(seed)
		p := playing(t, tiny)
		p.window = windows[seed%4]
		p.watch(board, solver.Recipes()[random.IntN(105)].String(), ReplayOptions{})
		s := p.app.top().(*replay.Screen)
		for range 120 {
			// The header is left alone, since it leads to other screens.
			if list, _ := p.app.Frame(); random.IntN(3) == 0 && p.app.top() == shell.Screen(s) {
				p.clickAt(draw.Pt(random.Float32()*list.Width, 70+random.Float32()*(list.Height-70)))
			} else {
				p.press(keys[random.IntN(len(keys))])
			}
			p.wait(time.Second / 3)
			if length, _ := s.Player.Length(); s.Player.Step() < 1 || s.Player.Step() > length {
				t.Fatalf("seed %d: step %d of %d", seed, s.Player.Step(), length)
			}
		}
	}
}
