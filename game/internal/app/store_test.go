//go:build !js

package app_test

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/levels"
	"futoshiki/solver/puzzle"
)

func TestAReloadLosesNothing(t *testing.T) {
	t.Run("a draft", func(t *testing.T) {
		p := apptest.Playing(t, apptest.Tiny)
		p.Press("n 7 p 4 <")
		p = p.Reopen(app.Start{Reopen: true})
		p.SeesTitle("Futoshiki – Editor")
		p = p.Reopen(app.Start{})
		p.SeesTitle("Futoshiki – Easy 3×3")
		if p.Press("n p"); p.Cell(0).Value != "given 4, less than A2" {
			t.Errorf("A1 is %q", p.Cell(0).Value)
		}
	})
	t.Run("a welcome", func(t *testing.T) {
		p := apptest.NewPlayer(t, t.TempDir(), app.Start{}).Reopen(app.Start{})
		p.Sees("How to play")
		p.Press("esc")
		p.Reopen(app.Start{}).SeesNo("How to play")
	})
	t.Run("the time before the first move", func(t *testing.T) {
		p := apptest.Playing(t, apptest.Tiny)
		p.Idle(12)
		if err := p.Shell.Writer.Flush(); err != nil { // a killed game is never closed
			t.Fatal(err)
		}
		apptest.NewPlayer(t, p.Home, app.Start{}).Sees("Time 0:10")
	})
	t.Run("a file's list", func(t *testing.T) {
		p := apptest.Playing(t, "0")
		p.Send(input.Event{Kind: input.FilesDropped, Files: fstest.MapFS{"two.txt": {Data: []byte(apptest.Five + "\n" + apptest.Tiny)}}})
		p = p.Reopen(app.Start{Reopen: true})
		p.Click("Puzzle 2")
		p = p.Reopen(app.Start{Reopen: true})
		p.SeesTitle("Futoshiki – Easy 3×3")
		p.Press("g")
		p.Click("Puzzles of the last file", "Puzzle 1")
		if got := p.Game().Puzzle().String(); got != apptest.Five {
			t.Errorf("opened %s", got)
		}
	})
}

func TestTwoWindowsKeepInStep(t *testing.T) {
	first := apptest.Playing(t, apptest.Tiny)
	first.Hears(first)
	second := apptest.NewPlayer(t, first.Home, app.Start{})
	second.Hears(second)
	first.Press("3 f2")
	first.Click("Dark")
	second.Hears(first)
	second.HasEntries(puzzle.Grid{3})
	if list, _ := second.App.Frame(); list.Background != draw.Dark().Background {
		t.Error("the theme did not reach the other window")
	}
}

func TestADailyWonInTwoWindowsCountsOnce(t *testing.T) {
	first := apptest.NewPlayer(t, t.TempDir(), app.Start{Daily: true})
	today, _ := levels.Daily(first.Host.Time.Date())
	second := apptest.NewPlayer(t, first.Home, app.Start{Text: today.String()})
	second.Sees("Daily, 14 Mar")
	for _, p := range []*apptest.Player{first, second} {
		p.Solve(p.TypeIn)
		p.Hears(p)
	}
	if wins := store.Load[store.Statistics](first.Shell.Store).Wins; len(wins) != 1 || wins[0].Daily != "2026-03-14" {
		t.Errorf("the wins are %v", wins)
	}
	first.Reopen(app.Start{}).SeesTitle("Futoshiki – Home")
}

func TestADamagedSaveIsReportedAndTheGameOpens(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("3")
	p = p.Reopen(app.Start{})
	_ = p.App.Close()
	games, _ := filepath.Glob(filepath.Join(p.Home, "games", "*.json"))
	if err := os.Truncate(games[0], 30); err != nil {
		t.Fatal(err)
	}
	p = apptest.NewPlayer(t, p.Home, app.Start{})
	p.Sees("damaged", "kept as")
	p.SeesTitle("Futoshiki – Easy 5×5")
	p.Click("OK")
	p.SeesNo("damaged")
}

func TestPlayGoesOnWhereNothingCanBeWritten(t *testing.T) {
	blocker := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(blocker, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	p := apptest.NewPlayer(t, filepath.Join(blocker, "home"), app.Start{Puzzles: apptest.Only(apptest.Tiny)})
	p.Press("3 e g")
	p.Sees("Nothing can be saved")
	p.Click("Easy 3×3")
	p.HasEntries(puzzle.Grid{3})
}
