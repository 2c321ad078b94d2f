//go:build !js

package app

import (
	"fmt"
	"image/color"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/raster"
	"futoshiki/game/internal/widget"
	"futoshiki/solver/puzzle"
)

// routes lead from an open game to each screen, and to each look of one. The
// title and the text shown prove that the keys arrived.
var routes = []struct{ keys, title, shows string }{
	{"", "Easy 3×3", "8 cells to go"},
	{"n 9 x m", "Expert 9×9", "cells to go"},
	{"n 9 x i", "Expert 9×9", "Where to look"},
	{"n s x i i", "Expert Sudoku", "Result"},
	{"2 i", "Easy 3×3", "A MISTAKE"},
	{"2 w", "Easy 3×3", "WHY A1 IS NOT 2"},
	{"o", "Menu", "Set savepoint"},
	{"n", "New game", "Daily puzzle"},
	{"3 e g", "Saved games", "2 games"},
	{"l", "Lessons", "0 of 21 passed"},
	{"l tab tab enter", "Lesson – Singleton", "Another"},
	{"a", "Statistics", "0 solved in all"},
	{"f2", "Settings", "Error checking"},
	{"f1", "Help", "Rules and keys"},
	{"n 9 p", "Editor", "9×9"},
	{"n w", "Trivial 4×4", "Each row has every digit"},
	{strings.Repeat("i enter ", 8), "Easy 3×3 – Solved", "Next puzzle"},
	{"ctrl+v", "Easy 3×3", "Could not read"},
	{"n 9 x ctrl+v i i", "Expert 9×9", "Result"},
}

var phone = draw.Pt(390, 844)

func TestEveryScreenFitsAndCanBeWorked(t *testing.T) {
	for _, window := range []draw.Point{{X: 1040, Y: 700}, {X: 2560, Y: 1080}, {X: 700, Y: 700}, {X: 800, Y: 1280}, {X: 360, Y: 640}, phone} {
		for _, route := range routes {
			t.Run(fmt.Sprint(window, route.keys), func(t *testing.T) {
				p := playing(t, tiny)
				p.window = window
				p.send()
				p.press(route.keys)
				p.seesTitle("Futoshiki – " + route.title)
				p.sees(route.shows)
				p.seesNo("…")
				p.checkShapes()
				p.checkControls()
			})
		}
	}
}

func (p *player) checkShapes() {
	list, _ := p.app.Frame()
	whole := draw.Rect{W: list.Width, H: list.Height}
	for _, shape := range list.Shapes {
		if r := shape.Rect; shape.Kind != draw.Segment && (!whole.Contains(draw.Pt(r.X, r.Y)) || !whole.Contains(draw.Pt(r.Right(), r.Bottom()))) {
			p.Errorf("off the window: %+v", shape)
		}
	}
}

func (p *player) checkControls() {
	_, scale := p.app.Frame()
	buttons := slices.DeleteFunc(slices.Clone(p.app.canvas.Controls), func(c widget.Control) bool { return c.ID == "" })
	if len(buttons) == 0 {
		p.Error("there is no button to check")
	}
	for i, b := range buttons {
		if p.press("tab"); p.app.canvas.Focus != b.ID {
			p.Errorf("Tab reaches %q, not %q", p.app.canvas.Focus, b.ID)
		}
		if p.window == phone && min(b.Rect.W, b.Rect.H)*scale < widget.TouchSize-0.01 {
			p.Errorf("%q is %v×%v", b.ID, b.Rect.W, b.Rect.H)
		}
		for _, other := range buttons[:i] {
			a, c := b.Rect, other.Rect
			if a.X < c.Right() && c.X < a.Right() && a.Y < c.Bottom() && c.Y < a.Bottom() || b.ID == other.ID {
				p.Errorf("%q and %q overlap, or share an id", b.ID, other.ID)
			}
		}
	}
}

func TestStatesDifferInGreyscale(t *testing.T) {
	for _, theme := range []*draw.Theme{draw.Light(), draw.Dark()} {
		states := map[string]draw.CellLook{
			"entry": {Digit: 1}, "given": {Digit: 1}, "same digit": {Digit: 1, Halo: true}, "evidence": {Digit: 1, Evidence: true},
			"selected": {Digit: 1, Ring: theme.Accent, Ground: theme.Selected},
			"clash":    {Digit: 1, Badge: draw.ClashBadge, Ink: theme.Warning, Ground: theme.Alert},
			"wrong":    {Digit: 1, Badge: draw.WrongBadge, Ink: theme.Warning},
			"supposed": {Digit: 1, Badge: draw.GuessBadge},
			"mark":     {Marks: 1}, "lit mark": {Lit: 1}, "struck mark": {Struck: 1},
		}
		greys := map[string][]uint8{}
		for name, cell := range states {
			var list draw.List
			list.Reset(220, 220, theme.Background)
			board := draw.FitBoard(parse(pick.If(name == "given", "1", "0")), draw.Rect{W: 220, H: 220}, false)
			list.Board(board, &draw.Look{Cells: [puzzle.MaxCells]draw.CellLook{cell}}, theme)
			img := new(raster.Painter).Paint(&list, 1)
			for i := range len(img.Pix) / 4 {
				greys[name] = append(greys[name], color.GrayModel.Convert(img.At(i%220, i/220)).(color.Gray).Y)
			}
		}
		for a := range states {
			for b := range states {
				plainly := 0
				for i, grey := range greys[a] {
					if max(grey, greys[b][i])-min(grey, greys[b][i]) > 60 {
						plainly++
					}
				}
				if a < b && plainly < 12 {
					t.Errorf("%s and %s differ plainly in only %d pixels", a, b, plainly)
				}
			}
		}
	}
}

func TestRandomInputNeverLosesAStoredGame(t *testing.T) {
	keys := strings.Fields("1 2 3 4 5 9 0 left right up down enter enter esc esc space tab i i w c m r p b d n o g l a s u v t e h < ^ + - ctrl+z ctrl+y ctrl+c ctrl+v shift+2 f1 f2 k home end")
	for seed := range uint64(6) {
		random := rand.New(rand.NewPCG(seed, 0))
		p := playing(t, []string{tiny, "0-0--0-0", "0<0--0<0"}[seed%3])
		// With no wait, every job ends in a later tick than it began.
		p.app.shell.JobWait = pick.If(seed%2 == 0, p.app.shell.JobWait, 0)
		for range 500 {
			switch n := random.IntN(100); {
			case n == 0:
				p.window = draw.Pt(float32(1+random.IntN(1500)), float32(1+random.IntN(1500)))
			case n < 25:
				list, _ := p.app.Frame()
				p.clickAt(draw.Pt(random.Float32()*list.Width, random.Float32()*list.Height))
			default:
				p.press(keys[random.IntN(len(keys))])
			}
			p.awaitJobs()
		}
		board, state := p.app.play.Puzzle(), p.app.play.State()
		p = p.reopen(Start{})
		if !p.app.play.Puzzle().Equal(board) || p.app.play.State() != state {
			t.Errorf("seed %d: the game came back otherwise", seed)
		}
		p.seesNo("OK") // the button of a notice
	}
}
