//go:build !js

package app

import (
	"slices"
	"testing"
	"time"

	"futoshiki/game/internal/model/stats"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
)

var dailyScenes = []scene{
	{name: "calendar", proof: "9 March, won late", reach: func(p *player) {
		p.app.shell.CountWin(stats.Win{ID: "late", Date: "2026-03-12", Kind: "futoshiki", Size: 5, Daily: "2026-03-09"})
		withHistory("n c")(p)
	}},
	{name: "daily-won", proof: "4 dailies in a row", reach: func(p *player) { withHistory("n d")(p); p.solve(p.typeIn) }},
	{name: "daily-shared", keys: "n c", proof: "won late", reach: func(p *player) {
		p.click("9 March, not won yet")
		p.solve(p.typeIn)
		p.click("Share")
	}},
}

func (p *player) winDaily(day string) {
	p.press("n c")
	p.click(day + ", not won yet")
	p.solve(p.typeIn)
}

func (p *player) sleepUntilTomorrow() { p.host.now = p.host.now.Add(24 * time.Hour) }

func TestALateWinShowsAsSuchAndMendsNoStreak(t *testing.T) {
	p := playing(t, tiny)
	p.winDaily("14 March")
	p.sleepUntilTomorrow()
	p.sleepUntilTomorrow()
	p.winDaily("16 March")
	p.winDaily("15 March")
	p.sees("Daily, 15 Mar", "Won late")
	p.press("n c")
	p.sees("14 March, won on the day", "15 March, won late", "16 March, won on the day")
	p.press("esc a")
	p.sees("1 daily in a row, won on the day, longest 1")
}

func TestTheCalendarOpensAnyPastDayAndNoFutureOne(t *testing.T) {
	p := playing(t, tiny)
	p.press("n c >")
	p.sees("March 2026", "14 March, not won yet")
	p.seesNo("15 March")
	p.press("< < <")
	p.click("31 December, not won yet")
	if p.app.play.Daily != "2025-12-31" {
		t.Errorf("the daily of %q is open", p.app.play.Daily)
	}
}

func TestTheCalendarsKeyNamesEveryDisc(t *testing.T) {
	p := playing(t, tiny)
	p.press("n c")
	p.sees("won on the day won late not won yet")
}

func TestUpNextPicturesNoClues(t *testing.T) {
	p := playing(t, tiny)
	p.solve(p.typeIn)
	p.press("n")
	p.sees("UP NEXT")
	controls := p.app.Controls()
	picture := controls[slices.IndexFunc(controls, func(c widget.Control) bool { return c.Role == widget.Picture })].Rect
	var written string
	for _, shape := range p.app.shell.Canvas.Shapes {
		if picture.Contains(shape.Rect.Center()) {
			written += shape.Text
		}
	}
	if written != "?" {
		t.Errorf("the picture of a puzzle that is not yet picked shows %q", written)
	}
}

func TestTheLineToShareTellsOfTheWinAndNothingOfTheBoard(t *testing.T) {
	p := playing(t, tiny)
	p.winDaily("14 March")
	p.sleepUntilTomorrow()
	p.press("n d")
	p.app.play.Elapsed, p.app.play.Hints = 252*time.Second, 1
	p.solve(p.typeIn)
	p.click("Share")
	if want := "Futoshiki daily 2026-03-15 · Expert 6×6 · 4:12 · 1 hint · 2 days in a row"; p.host.clipboard != want {
		t.Errorf("shared %q, want %q", p.host.clipboard, want)
	}
}

func TestYesterdaysUnfinishedDailyShowsItsDate(t *testing.T) {
	p := playing(t, tiny)
	p.press("n d m")
	p.sleepUntilTomorrow()
	p.send(input.Event{Kind: input.StoreChanged})
	p.sees("Daily, 14 Mar")
	p.press("n")
	p.sees("Daily, 14 Mar", "DAILY · 15 MARCH")
}

func TestGentleIsOnForANewPlayerAndTheChoiceIsKept(t *testing.T) {
	givens := func(p *player) int { return len(p.app.play.Puzzle().Cells()) - p.app.play.EmptyCells() }
	p := newPlayer(t, t.TempDir(), Start{})
	if givens(p) < 5 {
		t.Errorf("the first puzzle, %v, is not gentle", p.app.play.Puzzle())
	}
	p.press("esc n 7 h")
	if givens(p) < 7 {
		t.Errorf("%v is not gentle", p.app.play.Puzzle())
	}
	p.press("n")
	p.click("Gentle", "Daily puzzle")
	p = p.reopen(Start{})
	p.press("n 6 h n d n enter")
	if p.seesTitle("Futoshiki – Hard 6×6"); givens(p) >= 6 {
		t.Errorf("%v is gentle", p.app.play.Puzzle())
	}
}

func TestTheOverviewAccountsForEveryWin(t *testing.T) {
	p := playing(t, tiny)
	p.solve(p.typeIn)
	p.winDaily("9 March")
	p.press("a")
	p.sees("2 solved in all", "Easy 5×5, 1 solved", "And 1 win of smaller or ungraded puzzles.")
}
