//go:build !js

package app_test

import (
	"testing"
	"testing/fstest"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/ui/input"
	"futoshiki/solver/puzzle"
)

const linked = "0<0<0-0----0-0-0-0>---0-0-0-2----0-0-0-0"

func receiveFile(p *apptest.Player, kind input.EventKind, data []byte) {
	p.Send(input.Event{Kind: kind, Files: fstest.MapFS{"some file": {Data: data}}})
}

func TestExportAndImportCarryAGameToAnotherDevice(t *testing.T) {
	phone := apptest.Playing(t, linked)
	phone.Press("1 f2")
	phone.Click("Export")
	phone.Sees("Exported", ".json")

	desktop := apptest.NewPlayer(t, t.TempDir(), app.Start{})
	desktop.Press("f2")
	desktop.Click("Import")
	receiveFile(desktop, desktop.Host.Awaited, phone.Host.Downloaded[:100])
	desktop.Sees("cut short", "Nothing here has changed")
	receiveFile(desktop, desktop.Host.Awaited, phone.Host.Downloaded)
	desktop.Sees("added 1 game, 0 wins")
	desktop.Click("Done")
	receiveFile(desktop, input.FilesDropped, phone.Host.Downloaded)
	desktop.Sees("Nothing new")
	desktop.Reopen(app.Start{Puzzles: apptest.Only(linked)}).HasEntries(puzzle.Grid{1})
}

func TestBackClosesOneScreenAtATime(t *testing.T) {
	p := apptest.Playing(t, linked)
	p.Press("f2 f1")
	for _, want := range []int{2, 1, 0, 0} {
		if got := p.App.Depth(); got != want {
			t.Fatalf("%d screens can be closed, want %d", got, want)
		}
		p.Send(input.Event{Kind: input.BackPressed})
	}
}

func TestBackClosesAHintAndThenReturnsHome(t *testing.T) {
	p := apptest.Playing(t, apptest.Five)
	p.Press("3 n e i")
	for _, want := range []string{"Dismiss", "Fill marks", "Solver lab"} {
		p.Sees(want)
		if depth := p.App.Depth(); (depth == 0) != (want == "Solver lab") {
			t.Fatalf("beside %q, Back can close %d things", want, depth)
		}
		p.Send(input.Event{Kind: input.BackPressed})
	}
	p.Sees("Resume")
}
