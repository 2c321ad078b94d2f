//go:build !js

package app

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"futoshiki/assets"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// tiny solves to 312, 123, 231.
const tiny = "0-0<0---0<2-0<--0-0-0"

func TestWinByKeyboardAndGoOn(t *testing.T) {
	p := newPlayer(t, t.TempDir(), Start{})
	p.press("h")
	p.seesTitle("Futoshiki – Hard 5×5")
	won := p.app.play.Puzzle()
	p.idle(65)
	p.solve(p.typeIn)
	p.seesTitle("Futoshiki – Hard 5×5 – Solved")
	p.sees("Your time 1:05", "no hints", "Learn: ")
	if !slices.Contains(p.host.sounds, assets.Win) {
		t.Error("the win made no sound")
	}
	p.press("ctrl+z ctrl+y a")
	p.sees("1 solved in all", "Hard 5×5, 1 solved", "1:05", "1 day in a row")
	p.press("esc enter")
	if p.seesTitle("Futoshiki – Hard 5×5"); p.app.play.Puzzle().Equal(won) {
		t.Error("the next puzzle is the same one")
	}
}

func TestWinSudokuByTouchAlone(t *testing.T) {
	p := newPlayer(t, t.TempDir(), Start{})
	p.window = draw.Pt(390, 844)
	p.send()
	for _, label := range []string{"Not now", "Home", "Sudoku", "Trivial"} {
		p.click(label)
	}
	p.solve(func(c puzzle.Cell, digit input.Key) {
		p.clickCell(c)
		p.click(string(digit))
	})
	p.seesTitle("Futoshiki – Trivial Sudoku – Solved")
}

func TestAnySolutionWins(t *testing.T) {
	for _, keys := range []string{"1 right 2 down 1 left 2", "2 right 1 down 2 left 1"} {
		p := playing(t, "0-0--0-0")
		p.sees("Several solutions")
		p.press(keys)
		p.seesTitle("Futoshiki – Custom 2×2 – Solved")
	}
}

func TestClashesAreNamedAtOnce(t *testing.T) {
	p := playing(t, tiny)
	p.press("right 2")
	p.sees("That breaks a rule", "A2 and B2 are both 2")
	p.press("delete right 1")
	p.sees("A3 must be larger than A2")
	p.press("0 down left 3")
	p.sees("B2 is part of the puzzle")
	p.hasEntries(puzzle.Grid{})
}

func TestCheckingFollowsItsSetting(t *testing.T) {
	p := playing(t, tiny)
	p.press("2")
	p.seesNo("not the solution")
	p.press("c")
	p.sees("A1 breaks no rule yet, but is not the solution")
	p.press("3 c")
	p.sees("All correct")

	p.press("f2")
	p.click("Solution")
	p.press("esc 2")
	p.sees("Not the solution")
	p.press("f2")
	p.click("Off")
	p.press("esc 3 right 2")
	p.seesNo("breaks")
	p.press("c")
	p.sees("That breaks a rule")
}

func TestMarksSavepointAndRestart(t *testing.T) {
	p := playing(t, tiny)
	p.press("shift+1 space 3 space p 2 right 1 b")
	if state := p.app.play.State(); state.Marks[0] != puzzle.DigitsOf(1, 3) || state.Entries != (puzzle.Grid{}) {
		t.Errorf("back at the savepoint: %v", state)
	}
	p.press("ctrl+z r ctrl+z")
	p.hasEntries(puzzle.Grid{2, 1})
}

func TestDigitFirstEntry(t *testing.T) {
	p := playing(t, tiny)
	p.press("d")
	p.click("3")
	for _, c := range []puzzle.Cell{0, 11, 19, 19} {
		p.clickCell(c)
	}
	p.hasEntries(puzzle.Grid{0: 3, 11: 3})
}

func TestTabReachesButtonsAndEscReturnsToTheBoard(t *testing.T) {
	p := playing(t, tiny)
	p.press("shift+tab enter")
	p.seesTitle("Futoshiki – Easy 3×3 – Replay")
	p.press("esc tab")
	if p.app.shell.Canvas.Focus() == "" {
		t.Fatal("Tab gave no button the focus")
	}
	if p.press("esc"); p.app.shell.Canvas.Focus() != "" {
		t.Fatalf("Esc left the focus on %q", p.app.shell.Canvas.Focus())
	}
	p.press("enter")
	p.seesTitle("Futoshiki – Easy 3×3")
}

func TestAStrayLevelKeyLosesNothing(t *testing.T) {
	p := playing(t, tiny)
	p.press("3 right 1 ctrl+z t e h x")
	p = p.reopen(Start{})
	p.seesTitle("Futoshiki – Expert 5×5")
	p.press("g")
	p.sees("2 games")
	p = p.reopen(Start{Puzzles: only(tiny)})
	p.hasEntries(puzzle.Grid{3})
	p.press("ctrl+y")
	p.hasEntries(puzzle.Grid{3, 1})
}

func TestSavedGamesResumeAndDelete(t *testing.T) {
	p := playing(t, tiny)
	p.press("3 e m g")
	p.click("Easy 3×3")
	p.hasEntries(puzzle.Grid{3})
	p.press("g")
	p.click("Delete")
	p = p.reopen(Start{})
	p.hasEntries(puzzle.Grid{3})
	p.press("g")
	p.sees("1 game ")
}

func TestNoRepeatsAcrossRunsThenFreshPuzzles(t *testing.T) {
	spec := levels.Spec{Kind: puzzle.Futoshiki, Size: 6, Level: hint.Easy}
	left := map[string]bool{}
	for _, embedded := range levels.Embedded(spec) {
		left[embedded.String()] = true
	}
	p := playing(t, tiny)
	p.press("n f 6 e") // gentle puzzles are always fresh
	for len(left) > 0 {
		line := p.app.play.Puzzle().String()
		if !left[line] {
			t.Fatalf("%s came with %d unseen", line, len(left))
		}
		if delete(left, line); len(left) == 20 {
			p = p.reopen(Start{})
		}
		p.press("e")
	}
	if p.seesTitle("Futoshiki – Easy 6×6"); slices.ContainsFunc(levels.Embedded(spec), p.app.play.Puzzle().Equal) {
		t.Error("an embedded puzzle came again")
	}
}

func TestATeachersFolder(t *testing.T) {
	folder := t.TempDir()
	if err := os.Mkdir(filepath.Join(folder, "easypuzzles"), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(folder, "easypuzzles", "one.txt"), []byte(tiny), 0o644); err != nil {
		t.Fatal(err)
	}
	start := Start{New: &firstSpec, Folder: folder, AnySize: true}
	p := newPlayer(t, t.TempDir(), start)
	p.seesTitle("Futoshiki – Easy 3×3")
	p.press("h")
	p.seesTitle("Futoshiki – Easy 3×3")
	p.sees("hard")
	p.press("e")
	p.sees("fresh ones")
	p.reopen(start).seesTitle("Futoshiki – Easy 3×3")
}

func TestTheDailyPuzzleResumes(t *testing.T) {
	p := newPlayer(t, t.TempDir(), Start{Daily: true})
	want, _ := levels.Daily(2026, 3, 14)
	p.press("m e n d")
	if p.sees("Daily"); !p.app.play.Puzzle().Equal(want) || p.app.play.Untouched() {
		t.Error("the daily puzzle began anew, or is another day's")
	}
	p.solve(p.typeIn)
	p.press("e n d")
	p.sees("Daily", "Solved!")
}

func TestTheClockStopsAndAnIdleGameRests(t *testing.T) {
	p := playing(t, tiny)
	if repaints := p.idle(10); repaints != 10 {
		t.Errorf("%d repaints in 10 seconds", repaints)
	}
	if rest := p.app.Rest(); rest < time.Second || p.app.Update(input.Tick{Elapsed: rest - 2*time.Millisecond, Window: p.window}) {
		t.Errorf("a rest of %v is too short, or sleeps through a change", rest)
	}
	p.send(input.Event{Kind: input.FocusLost})
	if repaints := p.idle(10); repaints != 0 {
		t.Errorf("%d repaints while away", repaints)
	}
	p.send(input.Event{Kind: input.FocusGained})
	p.idle(3600)
	p.sees("5:10")
	p.press("3")
	p.idle(2)
	p.reopen(Start{}).sees("5:12")
}

func TestADamagedSaveIsReportedAndTheGameOpens(t *testing.T) {
	p := playing(t, tiny)
	p.press("3")
	p = p.reopen(Start{})
	_ = p.app.Close()
	games, _ := filepath.Glob(filepath.Join(p.home, "games", "*.json"))
	if err := os.Truncate(games[0], 30); err != nil {
		t.Fatal(err)
	}
	p = newPlayer(t, p.home, Start{})
	p.sees("damaged", "kept as")
	p.seesTitle("Futoshiki – Easy 5×5")
	p.click("OK")
	p.seesNo("damaged")
}

func TestPlayGoesOnWhereNothingCanBeWritten(t *testing.T) {
	blocker := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(blocker, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	p := newPlayer(t, filepath.Join(blocker, "home"), Start{Puzzles: only(tiny)})
	p.press("3 e g")
	p.sees("Nothing can be saved")
	p.click("Easy 3×3")
	p.hasEntries(puzzle.Grid{3})
}

func TestSettingsAndWindowSizeAreRemembered(t *testing.T) {
	p := playing(t, tiny)
	p.press("f2")
	p.click("Dark")
	p.app.RememberWindowSize(800, 900)
	p = p.reopen(Start{})
	list, _ := p.app.Frame()
	if width, height := WindowSize(store.Load[store.Settings](p.app.shell.Store)); list.Background != draw.Dark().Background || width != 800 || height != 900 {
		t.Errorf("background %v, window %d×%d", list.Background, width, height)
	}
}

func BenchmarkFrame(b *testing.B) {
	for _, board := range []struct{ name, keys string }{{"4x4-bare", "n 4 x"}, {"9x9-all-marks", "n 9 x m"}} {
		b.Run(board.name, func(b *testing.B) {
			p := playing(b, tiny)
			p.press(board.keys)
			b.ReportAllocs()
			for b.Loop() {
				p.app.stale = true
				p.app.Frame()
			}
		})
	}
}
