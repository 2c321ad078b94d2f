//go:build !js

package app

import (
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// five solves to 31254, 42513, 54132, 25341, 13425.
const five = "0-0<0-0-0<<---0-0<0-0-0-<---0>0-0-0>0-----0-0-3-0>0--->-0-0<0-0-0"

func named(name string) puzzle.Cell {
	c, err := puzzle.ParseCell(name)
	if err != nil {
		panic(err)
	}
	return c
}

// enter takes entries such as "A2=1 B2=2".
func (p *player) enter(entries string) {
	for entry := range strings.FieldsSeq(entries) {
		p.typeIn(named(entry[:2]), input.Key(entry[3:]))
	}
}

func gridOf(entries string) (grid puzzle.Grid) {
	for entry := range strings.FieldsSeq(entries) {
		grid[named(entry[:2])] = entry[3] - '0'
	}
	return grid
}

func mistaken(t *testing.T) *player {
	p := playing(t, five)
	p.press("m")
	p.enter("A2=1 B2=2 A5=5 C1=5 C2=4 D4=4")
	return p
}

func TestTheFirstOfferRemovesTheWrongDigitAlone(t *testing.T) {
	p := mistaken(t)
	p.press("i")
	p.sees("A5 breaks no rule yet", "Remove A5", "Rewind 4 moves")
	p.press("enter")
	p.hasEntries(gridOf("A2=1 B2=2 C1=5 C2=4 D4=4"))
	if marks := p.app.play.State().Marks[named("A4")]; !marks.Has(5) {
		t.Errorf("A4 has the marks %v, without its 5", marks)
	}
	p.press("ctrl+z i")
	p.click("Rewind 4 moves")
	p.hasEntries(gridOf("A2=1 B2=2"))
}

func TestAWrongEntryIsNamedThoughARightOneClashesWithIt(t *testing.T) {
	p := mistaken(t)
	p.enter("E5=5")
	p.press("w")
	p.sees("That entry is right", "A5 is the wrong one")
	p.press("c")
	p.sees("That breaks a rule", "A5 is the wrong one", "Remove A5")
}

func TestCheckTellsOfMarksThatLackTheirDigit(t *testing.T) {
	p := playing(t, five)
	p.press("m shift+3 c")
	p.sees("the marks of A1 lack")
	p.click("Mark afresh")
	p.press("c")
	p.sees("All correct so far")
}

// Whatever lies under the finger afterwards, two quick taps do what one does.
func TestADoubleTapDoesWhatOneTapDoes(t *testing.T) {
	taps := []struct {
		button string
		before func(*player)
	}{
		{"Hint", func(*player) {}},
		{"Hint", func(p *player) { p.press("2") }},
		{"Dismiss", func(p *player) { p.press("3 i") }},
		{"Remove A1", func(p *player) { p.press("2 i") }},
		{"Watch the solver", func(p *player) { p.press("o") }},
		{"Delete", func(p *player) { p.press("3 e m h m g") }},
		{"Menu", func(p *player) { p.press("3") }},
		{"Restart", func(p *player) { p.press("3 o") }},
		{"Pause", func(*player) {}},
		{"1", func(p *player) { p.enter("A1=3 A2=1 A3=2 B1=1 B3=3 C1=2 C2=3 C3=2") }},
	}
	for _, window := range []draw.Point{{X: 390, Y: 720}, phoneSide, {X: usualWidth, Y: usualHeight}} {
		for _, tap := range taps {
			p := playing(t, tiny)
			p.window = window
			p.send()
			tap.before(p)
			at, before := p.control(tap.button).Rect.Center(), p.text()
			p.clickAt(at)
			once, state := p.text(), p.app.play.State()
			p.app.shell.Canvas.Advance(150 * time.Millisecond)
			if p.tapAt(at); once == before || p.text() != once || p.app.play.State() != state {
				t.Errorf("%v, %s: one tap gave %s\nand two gave %s", window, tap.button, once, p.text())
			}
		}
	}
}

func TestQuickTapsOnControlsThatStayAllCount(t *testing.T) {
	p := playing(t, five)
	p.enter("A1=3 A2=1 A3=2")
	for range 2 {
		p.tapAt(p.control("Undo").Rect.Center())
	}
	p.hasEntries(gridOf("A1=3"))
}

func TestACancelledTouchPressesNothing(t *testing.T) {
	p := playing(t, tiny)
	at := p.control("3").Rect.Center()
	p.point(input.Event{Kind: input.PointerDown}, at)
	p.point(input.Event{Kind: input.PointerCancelled}, at)
	p.wait(time.Second)
	if !p.app.play.Untouched() {
		t.Error("the key was pressed, or held")
	}
}

func TestDeletingAGameCanBeUndone(t *testing.T) {
	p := playing(t, tiny)
	p.press("3 e m g")
	p.click("Delete")
	p.sees("1 game", "Easy 3×3 is deleted")
	p.click("Undo")
	p = p.reopen(Start{})
	p.press("g")
	p.click("Easy 3×3")
	p.hasEntries(puzzle.Grid{3})
}

func TestAReloadLosesNothing(t *testing.T) {
	t.Run("a draft", func(t *testing.T) {
		p := playing(t, tiny)
		p.press("n 7 p 4 <")
		p = p.reopen(Start{Reopen: true})
		p.seesTitle("Futoshiki – Editor")
		p = p.reopen(Start{})
		p.seesTitle("Futoshiki – Easy 3×3")
		if p.press("n p"); p.cell(0).Value != "given 4, less than A2" {
			t.Errorf("A1 is %q", p.cell(0).Value)
		}
	})
	t.Run("a welcome", func(t *testing.T) {
		p := newPlayer(t, t.TempDir(), Start{}).reopen(Start{})
		p.sees("How to play")
		p.press("esc")
		p.reopen(Start{}).seesNo("How to play")
	})
	t.Run("the time before the first move", func(t *testing.T) {
		p := playing(t, tiny)
		p.idle(12)
		if err := p.app.shell.Writer.Flush(); err != nil { // a killed game is never closed
			t.Fatal(err)
		}
		newPlayer(t, p.home, Start{}).sees("Time 0:10")
	})
	t.Run("a file's list", func(t *testing.T) {
		p := playing(t, "0")
		p.send(input.Event{Kind: input.FilesDropped, Files: fstest.MapFS{"two.txt": {Data: []byte(five + "\n" + tiny)}}})
		p = p.reopen(Start{Reopen: true})
		p.click("Puzzle 2")
		p = p.reopen(Start{Reopen: true})
		p.seesTitle("Futoshiki – Easy 3×3")
		p.press("g")
		p.click("Puzzles of the last file", "Puzzle 1")
		if got := p.app.play.Puzzle().String(); got != five {
			t.Errorf("opened %s", got)
		}
	})
}

func TestALinksWelcomeTakesNoKey(t *testing.T) {
	p := newPlayer(t, t.TempDir(), Start{Text: tiny})
	p.press("enter esc")
	p.sees("How to play")
	p.press("3")
	p.hasEntries(puzzle.Grid{3})
}

func TestATypedPuzzleOpensInTheEditorAgain(t *testing.T) {
	p := playing(t, tiny)
	p.press("n 4 p 2 enter n 5 p 1 esc esc")
	p = p.reopen(Start{})
	p.click("Menu", "Edit the puzzle")
	if p.sees("4×4"); p.cell(0).Value != "given 2" {
		t.Errorf("A1 is %q", p.cell(0).Value)
	}
}

// hears is another window's news that the store has changed.
func (p *player) hears(other *player) {
	if err := other.app.shell.Writer.Flush(); err != nil {
		p.Fatal(err)
	}
	p.send(input.Event{Kind: input.StoreChanged})
}

func TestTwoWindowsKeepInStep(t *testing.T) {
	first := playing(t, tiny)
	first.hears(first)
	second := newPlayer(t, first.home, Start{})
	second.hears(second)
	first.press("3 f2")
	first.click("Dark")
	second.hears(first)
	second.hasEntries(puzzle.Grid{3})
	if list, _ := second.app.Frame(); list.Background != draw.Dark().Background {
		t.Error("the theme did not reach the other window")
	}
}

func TestADailyWonInTwoWindowsCountsOnce(t *testing.T) {
	first := newPlayer(t, t.TempDir(), Start{Daily: true})
	today, _ := levels.Daily(first.host.now.Date())
	second := newPlayer(t, first.home, Start{Text: today.String()})
	second.sees("Daily, 14 Mar")
	for _, p := range []*player{first, second} {
		p.solve(p.typeIn)
		p.hears(p)
	}
	if wins := store.Load[store.Statistics](first.app.shell.Store).Wins; len(wins) != 1 || wins[0].Daily != "2026-03-14" {
		t.Errorf("the wins are %v", wins)
	}
	first.reopen(Start{}).seesTitle("Futoshiki – Home")
}

func TestTheSameHintCountsOnce(t *testing.T) {
	p := playing(t, tiny)
	if p.press("i esc i esc i enter i"); p.app.play.Hints != 2 {
		t.Errorf("%d hints, want 2", p.app.play.Hints)
	}
}

func TestTheGuideLeavesTheSelectionAndThePencilAlone(t *testing.T) {
	p := playing(t, tiny)
	p.press("n w down space 1 3")
	if got := p.app.play.State().Marks[named("B3")]; got != puzzle.DigitsOf(1, 3) {
		t.Errorf("B3 has the marks %v", got)
	}
	p.press("space right 3 ctrl+z 4")
	p.hasEntries(gridOf("B4=4"))
}

func TestNoNoteMovesThePadOfAPhone(t *testing.T) {
	for _, window := range []draw.Point{{X: 360, Y: 640}, {X: 390, Y: 720}, phone, phoneSide} {
		for _, size := range []int{4, 9} {
			p := playing(t, tiny)
			p.window = window
			opening(size, hint.Easy, "up")(p)
			want := p.control("1").Rect
			for _, keys := range []string{"i", "esc c", "esc 1 right 1 right 1"} {
				if p.press(keys); p.control("1").Rect != want {
					t.Errorf("%v, size %d: after %q the 1 is at %v, want %v", window, size, keys, p.control("1").Rect, want)
				}
			}
		}
	}
}
