//go:build !js

package replay_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/app/apptest"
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

func watching(tb testing.TB, line string, strategy solver.Strategy) (*apptest.Player, *replay.Screen) {
	p := apptest.NewPlayer(tb, tb.TempDir(), app.Start{Puzzles: apptest.Only(line), Replay: &replay.Options{Strategy: &strategy}})
	return p, p.App.Top().(*replay.Screen)
}

func isAtStep(p *apptest.Player, want int64) {
	p.Helper()
	if got := p.App.Top().(*replay.Screen).Player.Step(); got != want {
		p.Fatalf("the replay is at step %d, want %d", got, want)
	}
}

func TestReplayEndsWithTheSolversCountAndLeavesTheGameAlone(t *testing.T) {
	p := apptest.Playing(t, replayFour)
	p.Press("3 s c 4")
	first := slices.Index(solver.Strategies(), solver.MRV)
	for _, strategy := range slices.Concat(solver.Strategies()[first:], solver.Strategies()[:first]) {
		want, _ := solver.Search(t.Context(), apptest.Parse(replayFour), strategy)
		p.Press("end")
		p.SeesTitle(fmt.Sprintf("Futoshiki – Easy 4×4 – Replay – %d calls", want.Calls))
		p.Press("s")
		p.SeesTitle("Futoshiki – Easy 4×4 – Replay")
	}
	p.Press("esc")
	p.SeesTitle("Futoshiki – Easy 4×4")
	p.HasEntries(puzzle.Grid{3})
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
		{lines(3), []string{"Line", "One line on", "One line on", "One line on"}, 2},
		{"shift+left", []string{"One line back"}, 1}, {"g 1 2 5 backspace enter", []string{"Menu", "Go to call", "1", "2", "Go"}, 12},
	}
	for _, window := range []draw.Point{apptest.Desktop, apptest.Phone, apptest.PhoneSide} {
		byKey, _ := watching(t, apptest.Tiny, solver.Backtracking)
		byHand, _ := watching(t, apptest.Tiny, solver.Backtracking)
		byHand.Window = window
		byHand.Send()
		for _, move := range moves {
			byKey.Press(move.key)
			isAtStep(byKey, move.step)
			byHand.Click(move.buttons...)
			isAtStep(byHand, move.step)
		}
	}
}

func TestReplayPlaysPausesAndRests(t *testing.T) {
	p, _ := watching(t, replayFour, solver.Backtracking)
	p.Press("+ + +")
	p.Sees("10 a second")
	p.Idle(2)
	isAtStep(p, 21)
	p.Press("space right")
	if p.Idle(1) == 0 {
		t.Error("a step was not animated")
	}
	if n := p.Idle(3); n > 0 {
		t.Errorf("paused and still, it repainted %d times", n)
	}
	p.Shell.Settings.ReducedMotion = true
	if p.Press("right"); p.Idle(1) > 0 {
		t.Error("a step was animated despite reduced motion")
	}
	isAtStep(p, 23)
}

func TestReplayOpensSimpleFromAGameAndInFullAsTheLab(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("s")
	p.SeesNo("solve(board)")
	p.Click("Show the code")
	p.Sees("solve(board)")
	p.Press("esc n")
	p.Click("Solver lab")
	p.Idle(2)
	p.Sees("solve(board)", "The search starts")
	p.Press("right right right")
	p.Sees("ran out of digits")
}

// node returns the tree's node whose description starts so.
func node(p *apptest.Player, description string) widget.Control {
	p.Helper()
	p.Settle() // nodes glide
	controls := p.App.Controls()
	i := slices.IndexFunc(controls, func(c widget.Control) bool { return c.Press != nil && strings.HasPrefix(c.Name, description) })
	if i < 0 {
		p.Fatalf("no node %q among: %s", description, p.Text())
	}
	return controls[i]
}

func paints(p *apptest.Player, text string) bool {
	list, _ := p.App.Frame()
	return slices.ContainsFunc(list.Shapes, func(shape draw.Shape) bool { return strings.Contains(shape.Text, text) })
}

func TestReplayBarAndTree(t *testing.T) {
	p, _ := watching(t, replayFour, solver.Backtracking)
	p.ClickAt(p.Control("Place").Rect.Center())
	isAtStep(p, 62)

	root := node(p, "Call 1,").Rect.Center()
	if p.Point(input.Event{Kind: input.PointerMoved}, root); !paints(p, "Call 1, on the starting board.") {
		t.Error("a node under the mouse does not describe itself")
	}
	p.Shell.Canvas.Touch = true
	if p.ClickAt(root); !paints(p, "Tap it again") {
		t.Error("a first tap does not describe the node")
	}
	isAtStep(p, 62)
	p.ClickAt(root)
	isAtStep(p, 1)

	p, _ = watching(t, apptest.Tiny, solver.ForwardChecking)
	p.Press("right")
	p.ClickAt(node(p, "A1 = 1 is a dead end").Rect.Center())
	p.Sees("Dead end", "Putting 1 in A1 would leave B1 with no candidate. So the 1 is refused.")
}

func TestReplayRaceRecipesAndHeat(t *testing.T) {
	p, _ := watching(t, replayFour, solver.MRV)
	p.Press("g 9 enter v")
	isAtStep(p, 9)
	p.Press("end")
	p.Sees("MRV wins with 25 calls. Backtracking took 123, 4.9 times as many.")
	p.SeesTitle("Futoshiki – Easy 4×4 – Replay – 25 calls against 123")
	p.Press("l")
	p.Click("Highest degree", "Forward checking") // the ready-made one, which closes the sheet
	p.Press("l")
	p.Click("Highest degree", "Use degree/ascending/forward")
	p.Sees("degree/ascending/forward wins with 22 calls.")
	p.Press("g 7 enter v")
	isAtStep(p, 7)
	p.SeesNo("×1")
	p.Press("h")
	p.Sees("×1")
}

func TestRaceWithNoSolutionHasNoWinner(t *testing.T) {
	p, _ := watching(t, "0<0--0<0", solver.MRV)
	p.Press("v end")
	p.Sees("No solution. MRV took")
	p.SeesNo("wins")
}

func TestReplayFromAMistakeFails(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("2 s c 4 e end")
	p.Sees("Solved in 10 calls.")
	p.Click("Menu", "From my position")
	p.Press("end")
	p.Sees("No solution, after 3 calls.", "from your position")
}

func TestYourTurn(t *testing.T) {
	p, _ := watching(t, apptest.Tiny, solver.ForwardChecking)
	p.Press("y")
	p.ClickCell(puzzle.At(0, 2))
	p.Sees("A3 is empty, but another such cell comes first in reading order.")
	p.ClickCell(puzzle.At(0, 0))
	p.Sees("Right.", "Which digit is next in A1?")
	p.Click("Go back")
	p.Sees("A1 has 1, 2 and 3 left")
	p.Click("1")
	p.Sees("Putting 1 in A1 would leave B1 with no candidate")
	p.Press("1")
	p.Sees("already tried 1")
	p.Press("2 down right enter 2")
	p.Sees("B2 holds 2, so 2 is struck", "4 right, 4 wrong")
	p.Press("w")
	isAtStep(p, 2)

	p.Press("y f")
	for _, c := range apptest.Parse(apptest.Tiny).Cells() {
		for strings.Contains(p.Text(), "Go on") {
			p.Press("enter")
		}
		p.ClickCell(c)
	}
	p.Sees("You have made 9 calls. Forward checking takes 12 calls in all.")
}

func TestReplayForTheLectureHall(t *testing.T) {
	p, _ := watching(t, apptest.Tiny, solver.MRV)
	codeSize := func() float32 {
		list, _ := p.App.Frame()
		return list.Shapes[slices.IndexFunc(list.Shapes, func(shape draw.Shape) bool { return shape.Text == "solve(board)" })].Size
	}
	usual := codeSize()
	if p.Click("Full screen"); !p.Host.Full || codeSize() <= usual {
		t.Errorf("in full screen, the code is %v px against %v", codeSize(), usual)
	}
	for button, magic := range map[string]string{"Save as PNG": "\x89PNG", "Save as PDF": "%PDF"} {
		p.Click("Menu", button)
		if p.AwaitJobs(); !strings.HasPrefix(string(p.Host.Downloaded), magic) {
			t.Errorf("%s wrote %.8q", button, p.Host.Downloaded)
		}
		p.Click("Done")
	}
}

func TestReplayOpensWhereALogParts(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	againstLog("D3=1\nE1=3\n")(p)
	p.Sees("Line 2 of the log puts 3 in E1", "log: 3", "search: ")
	p.Press("right")
	p.SeesNo("of the log")
	p.Press("d")
	p.Sees("Line 2 of the log")
}

func TestScrubBarFollowsTheLengthWhilePaused(t *testing.T) {
	p, s := watching(t, replayEndless, solver.Backtracking)
	p.Press("space")
	bar := p.Control("Place").Rect
	s.Player.Scout(func() bool { length, _ := s.Player.Length(); return length < 2_000_000 })
	length, _ := s.Player.Length()
	p.ClickAt(bar.Center())
	if step := s.Player.Step(); step < length*45/100 {
		t.Errorf("the middle of %d calls is call %d", length, step)
	}
}

func TestReplayOfAnEndlessSearch(t *testing.T) {
	p, s := watching(t, replayEndless, solver.Backtracking)
	p.Sees("of over")
	p.Press("end")
	p.Idle(1)
	p.Press("+")
	p.Sees("flat out", "Searching")
	p.Press("q")
	step := s.Player.Step()
	p.Idle(1)
	if n := p.Idle(1); n > 4 || s.Player.Playing() || step < 1000 { // the bar follows the scout
		t.Errorf("stopped at step %d, it repainted %d times", step, n)
	}
	isAtStep(p, step)
}

func TestReplayIsCalmAtSpeed(t *testing.T) {
	p, s := watching(t, replayEndless, solver.Backtracking)
	s.Player.SetSpeed(1e5)
	repaints := 0
	for range 120 {
		if p.App.Frame(); p.App.Update(input.Tick{Elapsed: time.Second / 60, Window: p.Window}) {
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
		p := apptest.Playing(t, apptest.Tiny)
		p.Window = apptest.Windows[seed%4]
		watch(p, board, solver.Recipes()[random.IntN(105)].String(), replay.Options{})
		s := p.App.Top().(*replay.Screen)
		for range 120 {
			// The header is left alone, since it leads to other screens.
			if list, _ := p.App.Frame(); random.IntN(3) == 0 && p.App.Top() == shell.Screen(s) {
				p.ClickAt(draw.Pt(random.Float32()*list.Width, 70+random.Float32()*(list.Height-70)))
			} else {
				p.Press(keys[random.IntN(len(keys))])
			}
			p.Wait(time.Second / 3)
			if length, _ := s.Player.Length(); s.Player.Step() < 1 || s.Player.Step() > length {
				t.Fatalf("seed %d: step %d of %d", seed, s.Player.Step(), length)
			}
		}
	}
}
