//go:build !js

package home_test

import (
	"slices"
	"testing"
	"time"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/model/stats"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
)

func sleepUntilTomorrow(p *apptest.Player) { p.Host.Time = p.Host.Time.Add(24 * time.Hour) }

func TestALateWinShowsAsSuchAndMendsNoStreak(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.WinDaily("14 March")
	sleepUntilTomorrow(p)
	sleepUntilTomorrow(p)
	p.WinDaily("16 March")
	p.WinDaily("15 March")
	p.Sees("Daily, 15 Mar", "Won late")
	p.Press("n c")
	p.Sees("14 March, won on the day", "15 March, won late", "16 March, won on the day")
	p.Press("esc a")
	p.Sees("1 daily in a row, longest 1")
}

func TestTheCalendarOpensAnyPastDayAndNoFutureOne(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("n c >")
	p.Sees("March 2026", "14 March, not won yet")
	p.SeesNo("15 March")
	p.Press("< < <")
	p.Click("31 December, not won yet")
	if p.Game().Daily != "2025-12-31" {
		t.Errorf("the daily of %q is open", p.Game().Daily)
	}
}

func TestTheCalendarsKeyNamesEveryDisc(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("n c")
	p.Sees("won on the day won late not won yet")
}

func TestUpNextPicturesNoClues(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Solve(p.TypeIn)
	p.Press("n")
	p.Sees("UP NEXT")
	controls := p.App.Controls()
	picture := controls[slices.IndexFunc(controls, func(c widget.Control) bool { return c.Role == widget.Picture })].Rect
	var written string
	for _, shape := range p.Shell.Canvas.Shapes {
		if picture.Contains(shape.Rect.Center()) {
			written += shape.Text
		}
	}
	if written != "?" {
		t.Errorf("the picture of a puzzle that is not yet picked shows %q", written)
	}
}

func TestTheLineToShareTellsOfTheWinAndNothingOfTheBoard(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.WinDaily("14 March")
	sleepUntilTomorrow(p)
	p.Press("n d")
	p.Game().Elapsed, p.Game().Hints = 252*time.Second, 1
	p.Solve(p.TypeIn)
	p.Click("Share")
	if want := "Futoshiki daily 2026-03-15 · Expert 6×6 · 4:12 · 1 hint · 2 days in a row"; p.Host.Clipboard != want {
		t.Errorf("shared %q, want %q", p.Host.Clipboard, want)
	}
}

func TestYesterdaysUnfinishedDailyShowsItsDate(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("n d m")
	sleepUntilTomorrow(p)
	p.Send(input.Event{Kind: input.StoreChanged})
	p.Sees("Daily, 14 Mar")
	p.Press("n")
	p.Sees("Daily, 14 Mar", "DAILY · 15 MARCH")
}

func TestGentleIsOnForANewPlayerAndTheChoiceIsKept(t *testing.T) {
	givens := func(p *apptest.Player) int { return len(p.Game().Puzzle().Cells()) - p.Game().EmptyCells() }
	p := apptest.NewPlayer(t, t.TempDir(), app.Start{})
	if givens(p) < 5 {
		t.Errorf("the first puzzle, %v, is not gentle", p.Game().Puzzle())
	}
	p.Press("esc n 7 h")
	if givens(p) < 7 {
		t.Errorf("%v is not gentle", p.Game().Puzzle())
	}
	p.Press("n")
	p.Click("Gentle", "Standard", "Daily puzzle")
	p = p.Reopen(app.Start{})
	p.Press("n 6 h n d n enter")
	if p.SeesTitle("Futoshiki – Hard 6×6"); givens(p) >= 6 {
		t.Errorf("%v is gentle", p.Game().Puzzle())
	}
}

func TestASmallPhoneShowsAllOfHomeWithoutScrolling(t *testing.T) {
	p := apptest.Playing(t, apptest.Five)
	p.Window = apptest.SmallPhone
	p.Press("n")
	p.Sees("Your own puzzle")
	p.AuditNoScrolling()
}

func TestEverySceneFitsAndCanBeWorked(t *testing.T) {
	apptest.AuditScenes(t, []apptest.Scene{
		{Name: "calendar", Proof: "9 March, won late", Reach: func(p *apptest.Player) {
			p.Shell.CountWin(stats.Win{ID: "late", Date: "2026-03-12", Kind: "futoshiki", Size: 5, Daily: "2026-03-09"})
			apptest.WithHistory("n c")(p)
		}},
		{Name: "new-puzzle", Proof: "Expert", Reach: func(p *apptest.Player) { apptest.WithHistory("")(p); p.Click("New puzzle") }},
		{Name: "kinds", Proof: "A Sudoku with signs", Reach: func(p *apptest.Player) { p.Press("n"); p.Click("Futoshiki") }},
		{Name: "home", Proof: "Resume", Reach: apptest.WithHistory("n")},
		{Name: "home-fresh", Proof: "UP NEXT", Reach: func(p *apptest.Player) { p.Solve(p.TypeIn); p.Press("n s") }},
	})
}
