//go:build !js

package app_test

import (
	"net/url"
	"strings"
	"testing"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/ui/input"
)

func TestAFriendsPositionOpensBesideTheOwnGame(t *testing.T) {
	friend := apptest.Playing(t, apptest.Five)
	friend.Press("m 3 right shift+1 y")
	copied, sent := friend.Host.Clipboard, friend.Game().State()
	if !apptest.Parse(copied).Equal(friend.Game().Puzzle()) {
		t.Fatalf("a command would read another puzzle in %q", copied)
	}
	fragment := url.PathEscape(apptest.Five) + "&position=" + sent.Code()
	for _, event := range []input.Event{
		{Kind: input.TextPasted, Text: copied + "\r\n"},
		{Kind: input.TextPasted, Text: "https://example.org/#" + fragment},
		{Kind: input.TextReceived, Text: strings.Replace(fragment, "&", "&amp;", 1) + ")."},
	} {
		p := apptest.Playing(t, apptest.Five)
		p.Enter("E1=1")
		p.Send(event)
		if got := p.Game().State(); got.Entries != sent.Entries || got.Marks != sent.Marks {
			t.Fatalf("%q did not give the position: %s", event.Text, p.Text())
		}
		p.Sees("Your last game is saved")
		p.Click("Dismiss")
		p.Sees("A shared position")
		p.Enter("A3=2")
		p.Send(event)
		p.HasEntries(apptest.GridOf("A1=3 A3=2"))

		p = p.Reopen(app.Start{Text: apptest.Five})
		p.HasEntries(apptest.GridOf("E1=1"))
		p.Send(event)
		p.Solve(p.TypeIn)
		if p.Sees("· a shared position"); p.Shell.Statistics.Wins[0].Unaided() || len(p.Shell.Store.List()) != 2 {
			t.Errorf("wins %v, %d games", p.Shell.Statistics.Wins, len(p.Shell.Store.List()))
		}
	}
}

func TestAPositionThatIsCutShortStillGivesItsPuzzle(t *testing.T) {
	p := apptest.NewPlayer(t, t.TempDir(), app.Start{Text: apptest.Five + "&position=pcoae"})
	if p.Sees("cut short"); p.Game().Puzzle().String() != apptest.Five || !p.Game().Untouched() {
		t.Errorf("the game is of %v", p.Game().Puzzle())
	}
}
