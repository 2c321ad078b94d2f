//go:build !js

package app_test

import (
	"testing"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/model/stats"
	"futoshiki/game/internal/ui/input"
	"futoshiki/levels"
)

func TestAKnownPuzzleSetsNoRecord(t *testing.T) {
	for name, learn := range map[string]func(p *apptest.Player){
		"watched":               func(p *apptest.Player) { p.App.Open(apptest.Parse(apptest.Five)); p.App.Watch(nil); p.App.Back() },
		"watched before opened": func(p *apptest.Player) { p.App.Watch(apptest.Parse(apptest.Five)) },
		"won":                   func(p *apptest.Player) { p.App.Open(apptest.Parse(apptest.Five)); p.Idle(9); p.Solve(p.TypeIn) },
	} {
		t.Run(name, func(t *testing.T) {
			p := apptest.Playing(t, apptest.Tiny)
			learn(p)
			p = p.Reopen(app.Start{Puzzles: apptest.Only(apptest.Five)})
			p.Solve(p.TypeIn)
			p.SeesNo("no hints")
			p.SeesNo("Your best 0:00")
			if wins := p.Shell.Statistics.Wins; wins[len(wins)-1].Unaided() {
				t.Errorf("the wins are %+v", wins)
			}
		})
	}
}

func TestGentlePuzzlesSaySoAndHaveTheirOwnTimes(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("n 4 e")
	p.Sees("4×4, gentle")
	p.Idle(2)
	p.Solve(p.TypeIn)
	p.Press("n")
	p.Sees("best 0:02")
	p.Press("f")
	p.SeesNo("best 0:02")
	p.Press("e")
	p.SeesNo("gentle")
	p.Idle(7)
	p.Solve(p.TypeIn)
	p.Sees("Your best 0:07")
	p.Press("a")
	p.SeesNo("0:02")
	p.Click("Standard", "Gentle")
	p.Sees("0:02")
}

func TestADailyFromALinkOnAnotherDateCounts(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	daily, _ := levels.Daily(2026, 3, 9)
	p.Send(input.Event{Kind: input.TextReceived, Text: daily.String()})
	p.Press("m")
	p.WinDaily("9 March")
	if stats.Calendar(p.Shell.Statistics.Wins)["2026-03-09"] != stats.WonLate {
		t.Errorf("the wins are %+v", p.Shell.Statistics.Wins)
	}
}

func TestTheCardShowsOnlyWhatTheStatisticsHold(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Idle(3)
	p.Solve(p.TypeIn)
	p.Press("r")
	p.Idle(5)
	p.Press("ctrl+z")
	p.Sees("Your first win 0:03", "Your best 0:03")

	p.Press("n d")
	imported := p.Game().Win(p.Host.Time)
	imported.Seconds = 100
	p.Shell.CountWin(imported)
	p.Solve(p.TypeIn)
	p.Sees("Your first win 1:40", "Your best 1:40")
}
