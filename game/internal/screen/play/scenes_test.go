//go:build !js

package play_test

import (
	"testing"

	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/ui/input"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

func TestEverySceneFitsAndCanBeWorked(t *testing.T) {
	apptest.AuditScenes(t, []apptest.Scene{
		{Name: "daily-won", Proof: "4 dailies in a row", Reach: func(p *apptest.Player) { apptest.WithHistory("n d")(p); p.Solve(p.TypeIn) }},
		{Name: "daily-shared", Keys: "n c", Proof: "won late", Reach: func(p *apptest.Player) {
			p.Click("2026-03-09")
			p.Solve(p.TypeIn)
			p.Click("Share")
		}},
		{Name: "play", Proof: "Hard 6×6", Reach: apptest.WithHistory("")},
		{Name: "play-marks", Proof: "Mark", Reach: apptest.WithHistory("m k up up up up up left left left left left right shift+down 1 right right down down 2 space up up right shift+right shift+right")},
		{Name: "play-9x9", Proof: "Expert 9×9", Reach: apptest.Opening(9, hint.Expert, "m")},
		{Name: "play-sudoku", Proof: "Sudoku Expert", Reach: apptest.Opening(0, hint.Expert, "m down right")},
		{Name: "play-colours", Proof: "Amber", Reach: apptest.Opening(9, hint.Hard, "k 1 right 2 right 3 right 4 right 5 right 6 down")},
		{Name: "play-gentle", Keys: "n 9 t", Proof: "9×9, gentle"},
		{Name: "play-gentle-sudoku", Keys: "n s t", Proof: "Trivial 9×9, gentle"},
		{Name: "play-won-again", Proof: "a known solution", Reach: func(p *apptest.Player) {
			p.Solve(p.TypeIn)
			p.Send(input.Event{Kind: input.TextReceived, Text: apptest.Tiny})
			p.Solve(p.TypeIn)
		}},
		{Name: "play-daily", Keys: "n d", Proof: "Daily, 14 Mar"},
		{Name: "play-clash", Proof: "That breaks a rule", Reach: apptest.Opening(9, hint.Expert, "down down 5 right 5")},
		{Name: "play-mistake", Keys: "2 down 1 i", Proof: "Rewind 2 moves"},
		{Name: "play-pencilling", Proof: "Hard 7×7", Reach: apptest.Opening(7, hint.Hard, "m space down right f right right")},
		{Name: "play-way-back", Keys: "3 h", Proof: "Your last game is saved"},
		{Name: "play-notice", Proof: "could not be saved", Reach: func(p *apptest.Player) {
			apptest.Opening(9, hint.Hard, "esc")(p)
			p.Shell.Notify("Your latest moves could not be saved, since the disk is full. They are kept in memory.")
			p.App.Invalidate()
		}},
		{Name: "play-checked", Keys: "3 c", Proof: "All correct so far"},
		{Name: "play-paused", Keys: "q", Proof: "the board is hidden"},
		{Name: "play-won", Proof: "Solved!", Reach: func(p *apptest.Player) { apptest.WithHistory("")(p); p.Solve(p.TypeIn) }},
		{Name: "play-flawed", Proof: "cannot all hold", Reach: func(p *apptest.Player) { p.Send(input.Event{Kind: input.TextReceived, Text: "0<0--0<0"}) }},
		{Name: "welcome", Proof: "How to play", Reach: func(p *apptest.Player) {
			p.Shell.Progress.Welcomed = false
			apptest.Opening(5, hint.Easy, "up")(p)
		}},
		{Name: "hint", Proof: "Dismiss", Reach: apptest.Opening(9, hint.Expert, "i")},
		{Name: "hint-why", Proof: "Dismiss", Reach: apptest.Opening(0, hint.Expert, "i i")},
		{Name: "menu", Keys: "o", Proof: "Set savepoint"},
		{Name: "hint-far", Proof: "A long way off", Reach: apptest.Opening(7, hint.Hard, "down down down down right right right right w")},
		{Name: "hint-cell", Proof: "Finding C6", Reach: apptest.Opening(7, hint.Hard, "down down right right right right right w")},
		{Name: "hint-why-not", Proof: "Why A1 is not 2", Reach: apptest.Opening(6, hint.Expert, "2 w")},
		{Name: "hint-contradiction", Proof: "A contradiction", Reach: func(p *apptest.Player) {
			p.App.Open(apptest.Parse("0<0<0-0--->0-0-0-0----0-0-0-0----0-0-0-0").WithGiven(puzzle.At(1, 2), 3).WithGiven(puzzle.At(2, 2), 4))
			p.App.Invalidate()
			p.Press("i")
		}},
	})
}
