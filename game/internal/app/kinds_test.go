//go:build !js

package app_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/words"
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

func touch(p *apptest.Player, names ...string) {
	p.Helper()
	for _, name := range names {
		at := p.Control(name).Visible().Center()
		p.Shell.Canvas.Advance(widget.DoubleTapTime * 2)
		p.Point(input.Event{Kind: input.PointerDown, Touch: true}, at)
		p.Point(input.Event{Kind: input.PointerUp, Touch: true}, at)
	}
}

// followHint touches whichever button leads a hint on.
func followHint(p *apptest.Player) {
	p.Helper()
	controls := p.App.Controls()
	for _, id := range []string{"more", "Place the", "Hint"} {
		if i := slices.IndexFunc(controls, func(c widget.Control) bool { return (c.ID == id || strings.HasPrefix(c.Name, id)) && c.Focusable() }); i >= 0 {
			touch(p, controls[i].Name)
			return
		}
	}
	p.Fatalf("no hint goes on among: %s", p.Text())
}

func TestEachKindIsMadeWonByHintsWatchedAndPrintedOnAPhone(t *testing.T) {
	for _, kind := range puzzle.Kinds() {
		t.Run(kind.String(), func(t *testing.T) {
			p := apptest.Playing(t, apptest.Tiny)
			p.Window = apptest.SmallPhone
			p.Send()
			touch(p, "Home", "Futoshiki", words.Kind(kind), "6×6", "Gentle", "Tough", "Easy")
			if game := p.Game(); game.Puzzle().Kind() != kind || game.Puzzle().Size() != 6 || game.Level != "easy" || game.Style != levels.Tough {
				t.Fatalf("dealt a %v %v %v", game.Style, game.Level, game.Puzzle())
			}
			for taps := 0; !p.Game().Solved(); taps++ {
				if followHint(p); taps > 1000 {
					t.Fatalf("hints lead nowhere: %s", p.Text())
				}
			}
			p.Idle(2)
			p.Audit()
			p.Screenshot("won-" + kind.String())
			touch(p, "Review")
			p.Sees("Crux")
			p.Screenshot("review-" + kind.String())
			p.Press("s >")
			p.Sees("digit 2 of")
			touch(p, "Back", "Watch the solver")
			p.Idle(90)
			p.Sees("Play again")
			touch(p, "Back", "Menu", "Print")
			if len(p.Host.Printed) != 1 || !p.Host.Printed[0].Equal(p.Game().Puzzle()) {
				t.Errorf("nothing was printed: %s", p.Text())
			}
			p = p.Reopen(app.Start{})
			p.Press("a")
			p.Sees(words.Name(kind, 6, "easy")+", 1 solved", "Tough")
		})
	}
}

func TestEachKindFitsAtItsSmallestAndLargest(t *testing.T) {
	for _, kind := range puzzle.Kinds() {
		for _, size := range []int{4, 9} {
			level := hint.Easy
			if kind == puzzle.Sudoku {
				level = hint.Trivial
			}
			board, err := levels.Request{Spec: levels.Spec{Kind: kind, Size: size, Level: level}}.Generate(t.Context(), 1)
			if err != nil {
				t.Fatal(err)
			}
			p := apptest.Playing(t, board.String())
			for _, keys := range []string{"", "m", "f1", "esc n"} {
				p.Press(keys)
				for _, p.Window = range apptest.Windows[:4] {
					for _, p.Shell.Settings.Theme = range []string{"light", "dark"} {
						p.Send()
						p.Audit()
						p.Screenshot(fmt.Sprintf("%v%d-%s-%v-%s", kind, size, strings.ReplaceAll(keys, " ", ""), p.Window.X, p.Shell.Settings.Theme))
					}
				}
			}
		}
	}
}

func TestAdjacentIsTaughtCheckedAndSpoken(t *testing.T) {
	p := apptest.Playing(t, "adjacent:0~0-0-0~~-~0~0-0~2----2~1-3~0~-~~0-0-0~0")
	p.Sees("if a bar is between them")
	if got := p.Cell(0).Value; got != "empty, bar to A2, bar to B1" {
		t.Errorf("A1 is spoken as %q", got)
	}
	p.Enter("D2=2")
	p.Sees("have no bar between them")
}
