//go:build !js

package play_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/levels"
	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// fixtures returns the rectangles of the board and of the controls that hold still.
func fixtures(p *apptest.Player) map[string]draw.Rect {
	p.Settle()
	rects := map[string]draw.Rect{}
	names := strings.Fields("Board Digit Mark Colour Undo Redo Erase Check Hint 1 2 3 4 5 6 7 8 9")
	for _, control := range p.App.Controls() {
		if slices.Contains(names, control.Name) && control.Role >= widget.Grid {
			rects[control.Name] = control.Rect
		}
	}
	return rects
}

func TestTheBoardAndTheControlsHoldStill(t *testing.T) {
	for _, size := range []int{4, 9} {
		board := levels.Embedded(levels.Spec{Size: size, Level: hint.Expert})[1]
		solution, err := solver.Solve(t.Context(), board)
		if err != nil {
			t.Fatal(err)
		}
		empty := slices.DeleteFunc(board.Cells(), func(c puzzle.Cell) bool { return board.Given(c) != 0 })
		for _, window := range append([]draw.Point{{X: 340, Y: 540}, {X: 390, Y: 664}, {X: 600, Y: 310}, {X: 800, Y: 560}}, apptest.Windows...) {
			p := apptest.Playing(t, board.String())
			p.Window = window
			p.Send()
			want := fixtures(p)
			if len(want) != 9+size {
				t.Fatalf("%v: only %v", window, slices.Sorted(maps.Keys(want)))
			}
			// Only a note with buttons may cover the tools, and only an argument the rest, on a phone or in a small window.
			holds := func(proof string, mayCover string) {
				t.Helper()
				p.Audit()
				p.Sees(proof)
				got := fixtures(p)
				for name, rect := range want {
					tool := name == "Erase" || name == "Check" || name == "Hint"
					covered := got[name].Empty() && (mayCover != "" && tool || mayCover == "dock" && name != "Board" && window.X < 1000)
					if got[name] != rect && !covered {
						t.Errorf("%v, size %d, at %q: %s is at %v, want %v", window, size, proof, name, got[name], rect)
					}
				}
			}
			p.Shell.Progress.Welcomed = false
			holds("How to play", "tools")
			p.Press("i")
			holds("Why?", "tools")
			for p.Press("i"); !strings.Contains(p.Text(), "Place "); p.Press("i") {
				holds("Previous page", "dock")
			}
			holds("Place ", "dock")
			p.Press("esc c")
			holds("Nothing to check yet", "")
			p.Shell.Notify("Something could not be saved.")
			holds("could not be saved", "")
			p.Press("i")
			holds("Why?", "tools")
			p.Press("esc k")
			p.TypeIn(empty[0], input.DigitKey(int(solution[empty[0]])%size+1))
			p.Press("c")
			holds("Remove ", "tools")
			p.TypeIn(empty[0], "1")
			p.TypeIn(empty[1], "1")
			p.TypeIn(empty[2], "1")
			holds("That breaks a rule", "")
		}
	}
}

// cutShort lists the text and the buttons that are scrolled out of sight, wholly or in part.
func cutShort(p *apptest.Player) (names []string) {
	p.Settle()
	for _, control := range p.App.Controls() {
		if control.Name != "" && control.Visible().H < control.Rect.H-0.5 {
			names = append(names, control.Name)
		}
	}
	return names
}

func TestTheCardOfAWinCutsNothing(t *testing.T) {
	for _, window := range apptest.Windows {
		for _, keys := range []string{"n 9 t i esc", "n d i esc", "n 4 x"} {
			p := apptest.Playing(t, apptest.Tiny)
			p.Window = window
			p.Press(keys)
			p.Solve(func(c puzzle.Cell, digit input.Key) {
				p.ClickCell(c)
				p.Press(string(digit))
			})
			if p.Sees("Your time", "Learn: "); len(cutShort(p)) > 0 {
				t.Errorf("%v, after %q: cut are %q", window, keys, cutShort(p))
			}
		}
	}
}

func TestTheFirstStageOfEveryHintIsInSightOverThePad(t *testing.T) {
	for _, technique := range hint.Techniques() {
		if h, found := hintWith(t, technique); found {
			p := h.open(t)
			p.Window = apptest.SmallPhone
			p.Send()
			if cut := cutShort(p); len(cut) > 0 || fixtures(p)["Mark"].Empty() {
				t.Errorf("%v: cut are %q, or the dock is covered", technique, cut)
			}
		}
	}
}

func TestTheWelcomeLeavesHintInSightOnASmallPhone(t *testing.T) {
	p := apptest.Playing(t, apptest.Five)
	p.Window, p.Shell.Progress.Welcomed = apptest.SmallPhone, false
	p.Send()
	if p.Sees("How to play"); fixtures(p)["Hint"].Empty() || len(cutShort(p)) > 0 {
		t.Errorf("Hint is covered, or %q cut", cutShort(p))
	}
}
