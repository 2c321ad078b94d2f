//go:build !js

package app_test

import (
	"testing"
	"time"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/ui/input"
	"futoshiki/solver/puzzle"
)

func TestOnlyADealtGameThatWasNeverTouchedIsDropped(t *testing.T) {
	p := apptest.NewPlayer(t, t.TempDir(), app.Start{Daily: true})
	p.Press("i")
	p.Idle(3)
	p.Press("e n d")
	if game := p.Game(); game.Hints != 1 || game.Elapsed != 3*time.Second {
		t.Errorf("the daily has %d hints and %v", game.Hints, game.Elapsed)
	}
	p.Send(input.Event{Kind: input.TextPasted, Text: apptest.Five})
	p.Send(input.Event{Kind: input.TextReceived, Text: apptest.Tiny})
	p.Press("e i e p e")
	p.Idle(61)
	p.Press("e e g")
	p.Sees("7 games") // the daily, two from outside, three that were touched, and the open one
}

func TestNothingButTypingChangesADraft(t *testing.T) {
	hasDraft := func(p *apptest.Player, a1 string) {
		t.Helper()
		if got := p.Cell(0).Value; got != a1 {
			t.Fatalf("A1 is %q, want %q", got, a1)
		}
	}
	p := apptest.Playing(t, apptest.Five)
	p.Press("n p 4 esc esc")
	p.Click("Menu", "Edit the puzzle")
	p.Press("3 enter n p")
	hasDraft(p, "given 4")
	p.Send(input.Event{Kind: input.TextReceived, Text: apptest.Five})
	p.Press("n p")
	hasDraft(p, "given 4")
	p.Send(input.Event{Kind: input.TextPasted, Text: apptest.Five})
	p.Click("Next draft")
	hasDraft(p, "given 4")

	p.Hears(p)
	second := apptest.NewPlayer(t, p.Home, app.Start{Reopen: true})
	second.Press("d 2")
	second.Hears(second)
	p.Press("1")
	p = p.Reopen(app.Start{Reopen: true})
	hasDraft(p, "given 1")
	p.Sees("2 other drafts")
	p.Press("d")
	hasDraft(p, "given 2")
}

func TestMendingASlipCarriesTheWorkOver(t *testing.T) {
	p := apptest.Playing(t, "0-0<0---0<3-0<--0-0-0")
	p.Press("3 down down shift+2")
	p.Idle(4)
	p.Click("Menu", "Edit the puzzle")
	p.Press("down right 2 enter")
	p.SeesTitle("Futoshiki – Easy 3×3")
	p.HasEntries(puzzle.Grid{3})
	if game := p.Game(); !game.State().Marks[apptest.Cell("C1")].Has(2) || game.Elapsed != 4*time.Second || !game.CanUndo() {
		t.Errorf("marks %v, time %v", game.State().Marks, game.Elapsed)
	}
	p.Press("g")
	p.Sees("1 game")
}

func TestTwoWindowsKeepEachOthersHintsAndTime(t *testing.T) {
	for _, told := range []bool{true, false} {
		first := apptest.Playing(t, apptest.Tiny)
		first.Hears(first)
		second := apptest.NewPlayer(t, first.Home, app.Start{})
		second.Hears(second)
		first.Idle(9)
		first.Press("i")
		first.Hears(first)
		if told {
			second.Hears(first)
		}
		second.Press("3")
		first.Hears(second)
		second.Hears(first)
		for _, p := range []*apptest.Player{first, second, apptest.NewPlayer(t, first.Home, app.Start{})} {
			if game := p.Game(); game.Hints != 1 || game.Elapsed != 9*time.Second || game.Untouched() {
				t.Errorf("told %v: %d hints, %v", told, game.Hints, game.Elapsed)
			}
		}
	}
}

func TestHomeIsNeverStale(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("3 e n")
	p.Sees("2 of 9 filled")
	p.Press("g")
	p.Click("Delete", "Back")
	p.SeesNo("2 of 9 filled")
	p.Host.Time = p.Host.Time.Add(13 * time.Hour)
	p.Idle(1)
	p.Sees("15 MARCH")
}

func TestAReloadComesBackToTheGameAsItWas(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Hears(p)
	other := apptest.NewPlayer(t, p.Home, app.Start{})
	other.Press("n p 1")
	p.Hears(other)
	p.Press("space q")
	p = p.Reopen(app.Start{Reopen: true})
	p.Sees("Paused")
	p.Press("q 3")
	if state := p.Game().State(); state.Entries[0] != 0 || !state.Marks[0].Has(3) {
		t.Error("the mode is forgotten")
	}
}

func TestAMendThatSolvesThePuzzleIsAWin(t *testing.T) {
	p := apptest.Playing(t, "1>0--0-0")
	p.Enter("A2=2 B1=2 B2=1")
	p.Click("Menu", "Edit the puzzle")
	p.Press("< enter")
	if p.Sees("Solved!"); len(p.Shell.Statistics.Wins) != 1 {
		t.Errorf("the wins are %+v", p.Shell.Statistics.Wins)
	}
}

func TestEditingAKnownPuzzleSetsNoRecord(t *testing.T) {
	for name, again := range map[string]func(p *apptest.Player){
		"restarted": func(p *apptest.Player) { p.Press("esc r") },
		"begun anew": func(p *apptest.Player) {
			p.App.Open(apptest.Parse(apptest.Five))
			p.App.Open(apptest.Parse(apptest.Tiny))
		},
	} {
		p := apptest.Playing(t, apptest.Tiny)
		p.Solve(p.TypeIn)
		again(p)
		p.App.Mend(apptest.Parse("3" + apptest.Tiny[1:]))
		p.Solve(p.TypeIn)
		if wins := p.Shell.Statistics.Wins; len(wins) != 2 || wins[1].Unaided() {
			t.Errorf("%s: the wins are %+v", name, wins)
		}
	}
}
