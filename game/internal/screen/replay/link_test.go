//go:build !js

package replay_test

import (
	"strings"
	"testing"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/ui/input"
)

func TestACopiedLinkOpensTheSameCallOfTheSameRace(t *testing.T) {
	p := apptest.NewPlayer(t, t.TempDir(), app.Start{Text: replayFour + "&strategy=degree%2Flcv/forward&amp;versus=mrv&call=17)."})
	p.Host.Site = "https://example.org/game/"
	p.Idle(1)
	p.Sees("call 17 of 25", "degree/lcv/forward")
	p.Press("left")
	p.Click("Menu", "Copy link")
	p.AwaitJobs()
	if want := "&strategy=degree/lcv/forward&versus=mrv&call=16"; !strings.HasSuffix(p.Host.Clipboard, want) || p.Game() != nil {
		t.Fatalf("it copied %q, and opened the game %v", p.Host.Clipboard, p.Game())
	}
	other := apptest.Playing(t, apptest.Tiny)
	other.Host.Clipboard = p.Host.Clipboard
	other.Press("ctrl+v")
	other.AwaitJobs()
	other.Sees("call 16 of 25", "degree/lcv/forward")
}

func TestWhatIsWrongWithALinkIsNamed(t *testing.T) {
	for options, want := range map[string]string{
		"&strategy=mvr": `"mvr" is not a strategy`, "&strategy=mrv&versus=fewest/up/legal": `"up" is not a digit order`,
		"&strategy=mrv&call=x": "“x”, is not a number", "&call=0": "“0”, is not a number", "&call=2&stratgy=full": "“stratgy” is left out",
		"&strategy=mrv&call=900": "There is no call 900: this search ends after 25 calls.",
	} {
		p := apptest.NewPlayer(t, t.TempDir(), app.Start{Text: replayFour + options})
		p.Idle(1)
		p.Sees(want, "solve(board)")
	}
}

func TestNothingLeadsAwayFromAnEmbeddedReplay(t *testing.T) {
	for _, puzzle := range []string{replayFour, "0<0-"} {
		p := apptest.NewPlayer(t, t.TempDir(), app.Start{Text: puzzle + "&strategy=mrv&embed", Embedded: true})
		p.Host.Clipboard = apptest.Tiny
		title := p.App.Title()
		p.Press("esc ctrl+v f1 esc esc o")
		depth := p.App.Depth()
		p.Press("esc")
		p.Send(input.Event{Kind: input.TextPasted, Text: apptest.Tiny})
		p.AwaitJobs()
		p.SeesTitle(title)
		p.SeesNo("| Back")
		if p.Sees("solve(board)"); p.Game() != nil || depth != 0 {
			t.Errorf("it opened the game %v, or took %d entries of the history", p.Game(), depth)
		}
	}
}
