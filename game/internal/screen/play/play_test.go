//go:build !js

package play_test

import (
	"slices"
	"testing"
	"time"

	"futoshiki/assets"
	"futoshiki/game/internal/app"
	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/solver/puzzle"
)

func TestWinByKeyboardAndGoOn(t *testing.T) {
	p := apptest.NewPlayer(t, t.TempDir(), app.Start{})
	p.Press("h")
	p.SeesTitle("Futoshiki – Hard 5×5")
	won := p.Game().Puzzle()
	p.Idle(65)
	p.Solve(p.TypeIn)
	p.SeesTitle("Futoshiki – Hard 5×5 – Solved")
	p.Sees("Your time 1:05", "no hints", "Learn: ")
	if !slices.Contains(p.Host.Sounds, assets.Win) {
		t.Error("the win made no sound")
	}
	p.Press("ctrl+z ctrl+y a")
	p.Sees("1 solved in all", "Hard 5×5, 1 solved", "1:05", "1 solved in all")
	p.Press("esc enter")
	if p.SeesTitle("Futoshiki – Hard 5×5"); p.Game().Puzzle().Equal(won) {
		t.Error("the next puzzle is the same one")
	}
}

func TestWinSudokuByTouchAlone(t *testing.T) {
	p := apptest.NewPlayer(t, t.TempDir(), app.Start{})
	p.Window = draw.Pt(390, 844)
	p.Send()
	for _, label := range []string{"Not now", "Home", "Futoshiki", "Sudoku", "Trivial"} {
		p.Click(label)
	}
	p.Solve(func(c puzzle.Cell, digit input.Key) {
		p.ClickCell(c)
		p.Click(string(digit))
	})
	p.SeesTitle("Futoshiki – Trivial Sudoku – Solved")
}

func TestAnySolutionWins(t *testing.T) {
	for _, keys := range []string{"1 right 2 down 1 left 2", "2 right 1 down 2 left 1"} {
		p := apptest.Playing(t, "0-0--0-0")
		p.Sees("Several solutions")
		p.Press(keys)
		p.SeesTitle("Futoshiki – Custom 2×2 – Solved")
	}
}

func TestClashesAreNamedAtOnce(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("right 2")
	p.Sees("That breaks a rule", "A2 and B2 are both 2")
	p.Press("delete right 1")
	p.Sees("A3 must be larger than A2")
	p.Press("0 down left 3")
	p.Sees("B2 is part of the puzzle")
	p.HasEntries(puzzle.Grid{})
}

func TestCheckingFollowsItsSetting(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("2")
	p.SeesNo("not the solution")
	p.Press("c")
	p.Sees("A1 breaks no rule yet, but is not the solution")
	p.Press("3 c")
	p.Sees("All correct")

	p.Press("f2")
	p.Click("Solution")
	p.Press("esc 2")
	p.Sees("Not the solution")
	p.Press("f2")
	p.Click("Off")
	p.Press("esc 3 right 2")
	p.SeesNo("breaks")
	p.Press("c")
	p.Sees("That breaks a rule")
}

func TestMarksSavepointAndRestart(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("shift+1 space 3 space p 2 right 1 b")
	if state := p.Game().State(); state.Marks[0] != puzzle.DigitsOf(1, 3) || state.Entries != (puzzle.Grid{}) {
		t.Errorf("back at the savepoint: %v", state)
	}
	p.Press("ctrl+z r ctrl+z")
	p.HasEntries(puzzle.Grid{2, 1})
}

func TestDigitFirstEntry(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("d")
	p.Click("3")
	for _, c := range []puzzle.Cell{0, 11, 19, 19} {
		p.ClickCell(c)
	}
	p.HasEntries(puzzle.Grid{0: 3, 11: 3})
}

func TestTabReachesButtonsAndEscReturnsToTheBoard(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("shift+tab enter")
	p.SeesTitle("Futoshiki – Easy 3×3 – Replay")
	p.Press("esc tab")
	if p.Shell.Canvas.Focus() == "" {
		t.Fatal("Tab gave no button the focus")
	}
	if p.Press("esc"); p.Shell.Canvas.Focus() != "" {
		t.Fatalf("Esc left the focus on %q", p.Shell.Canvas.Focus())
	}
	p.Press("enter")
	p.SeesTitle("Futoshiki – Easy 3×3")
}

func TestTheClockStopsAndAnIdleGameRests(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	if repaints := p.Idle(10); repaints != 10 {
		t.Errorf("%d repaints in 10 seconds", repaints)
	}
	if rest := p.App.Rest(); rest < time.Second || p.App.Update(input.Tick{Elapsed: rest - 2*time.Millisecond, Window: p.Window}) {
		t.Errorf("a rest of %v is too short, or sleeps through a change", rest)
	}
	p.Send(input.Event{Kind: input.FocusLost})
	if repaints := p.Idle(10); repaints != 0 {
		t.Errorf("%d repaints while away", repaints)
	}
	p.Send(input.Event{Kind: input.FocusGained})
	p.Idle(3600)
	p.Sees("5:10")
	p.Press("3")
	p.Idle(2)
	p.Reopen(app.Start{}).Sees("5:12")
}

func BenchmarkFrame(b *testing.B) {
	for _, board := range []struct{ name, keys string }{{"4x4-bare", "n 4 x"}, {"9x9-all-marks", "n 9 x m"}} {
		b.Run(board.name, func(b *testing.B) {
			p := apptest.Playing(b, apptest.Tiny)
			p.Press(board.keys)
			b.ReportAllocs()
			for b.Loop() {
				p.App.Invalidate()
				p.App.Frame()
			}
		})
	}
}
