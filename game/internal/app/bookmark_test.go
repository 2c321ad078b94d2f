//go:build !js

package app_test

import (
	"strings"
	"testing"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/screen/replay"
	"futoshiki/game/internal/ui/input"
	"futoshiki/solver"
)

var back, forward = input.Event{Kind: input.BackPressed}, input.Event{Kind: input.ForwardPressed}

func reload(p *apptest.Player) *apptest.Player {
	return p.Reopen(app.Start{Reopen: true, Bookmark: p.App.Bookmark()})
}

func TestAReloadKeepsTheScreenAndTheWaysBackAndForward(t *testing.T) {
	for _, screen := range []string{"Settings", "Statistics", "Saved games", "Learn"} {
		p := apptest.Playing(t, apptest.Tiny)
		game := p.App.Title()
		p.Click("Menu", screen)
		title := p.App.Title()
		for _, step := range []struct {
			event input.Event
			want  string
		}{{forward, title}, {back, game}, {forward, title}} {
			p = reload(p)
			if p.Send(step.event); p.App.Title() != step.want || title == game {
				t.Fatalf("%s: at %q, want %q", screen, p.App.Title(), step.want)
			}
		}
	}
}

func TestAfterAReloadBackLeadsFromTheGameToTheHomeScreen(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Click("Home")
	p.App.OpenDaily(p.Shell.Today())
	p.Press("f2")
	p.Send(back)
	game := p.App.Title()
	p = reload(p)
	p.Send(back)
	if p = reload(p); p.App.Title() != "Futoshiki – Home" || p.App.Depth() != 0 {
		t.Fatalf("Back led to %q, at depth %d", p.App.Title(), p.App.Depth())
	}
	if p.Send(forward); p.App.Title() != game {
		t.Errorf("Forward led to %q", p.App.Title())
	}
	if p.Send(forward); !strings.HasSuffix(p.App.Title(), "Settings") {
		t.Errorf("the second Forward led to %q", p.App.Title())
	}
}

func TestAReloadKeepsThePlaceInARace(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("s")
	player := p.App.Top().(*replay.Screen).Player
	player.Race(solver.BruteForce)
	player.GoTo(7)
	p.Idle(1)
	player = reload(p).App.Top().(*replay.Screen).Player
	if player.Step() != 7 || player.Playing() || !player.Racing() || player.Lanes[1].Strategy.String() != "brute-force" {
		t.Errorf("at step %d of %d lanes", player.Step(), len(player.Lanes))
	}
}

func TestAReloadBeginsAgainAShowThatHasNoStrategyYet(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("s")
	player := p.App.Top().(*replay.Screen).Player
	cast := player.Lanes[0].Strategy
	player.Lanes[0] = playback.NewCursor(player.Lanes[0].Puzzle, solver.Full, 2)
	player.StartShow() // as on a machine that is still trying them
	player = reload(p).App.Top().(*replay.Screen).Player
	if !player.Playing() || player.Lanes[0].Strategy != cast {
		t.Errorf("it shows %v, and plays: %v", player.Lanes[0].Strategy, player.Playing())
	}
}

func TestTheSystemsWishForReducedMotionIsFollowed(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Host.Still = true
	if p.Press("f2"); !p.Shell.Canvas.Still {
		t.Error("things still move")
	}
	p.Sees("Your device asks")
}

func TestAFailedFileDialogIsReported(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Send(input.Event{Kind: input.DialogFailed, Text: "no display"})
	p.Sees("The file dialog failed (no display)")
}
