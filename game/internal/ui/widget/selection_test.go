package widget_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/solver/puzzle"
)

// selecting is a screen with an empty 4×4 board.
type selecting struct {
	*screen
	board     draw.Board
	selection widget.Selection
}

func showBoard(t *testing.T, many bool) *selecting {
	p, err := puzzle.New(puzzle.Futoshiki, 4, puzzle.Grid{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	b := &selecting{board: draw.FitBoard(p, draw.Rect{X: 20, Y: 20, W: 340, H: 340}, false)}
	b.screen = show(t, func(s *screen) {
		s.BindArrows(&b.selection, p.Size(), many)
		s.BoardControl(b.board, draw.NewLook(p, puzzle.Grid{}), widget.BoardInput{
			Pointer: func(event input.Event) { b.selection.Follow(b.board, event) }, Hold: b.selection.Hold,
		})
	})
	return b
}

func (b *selecting) cell(row, col int) draw.Point { return b.board.Cell(puzzle.At(row, col)).Center() }

func (b *selecting) hasSelected(want string) {
	b.Helper()
	if got := fmt.Sprintf("%v", slices.Collect(b.selection.Cells().All())); got != want {
		b.Errorf("%s is selected, want %s", got, want)
	}
}

func TestArrowsMoveTheSelectionAndShiftExtendsIt(t *testing.T) {
	b := showBoard(t, true)
	b.press("left", "up")
	b.hasSelected("[A1]")
	b.press("right", "shift+down", "shift+right")
	b.hasSelected("[A2 B2 B3]")
	b.press("right", "right")
	b.hasSelected("[B4]")

	lone := showBoard(t, false)
	lone.press("shift+down")
	lone.hasSelected("[B1]")
}

func TestAFastDragTakesInTheCellsOnItsWayAndNoOthers(t *testing.T) {
	b := showBoard(t, true)
	b.point(input.PointerDown, b.cell(0, 0))
	b.point(input.PointerMoved, b.cell(3, 3))
	b.point(input.PointerUp, b.cell(3, 3))
	b.hasSelected("[A1 B2 C3 D4]")
	b.tap(b.cell(1, 0))
	b.hasSelected("[B1]")
}

func TestControlTogglesACellButLeavesOneSelected(t *testing.T) {
	b := showBoard(t, true)
	toggle := func(row, col int) {
		b.send(input.Event{Kind: input.PointerDown, At: b.cell(row, col), Control: true})
		b.point(input.PointerUp, b.cell(row, col))
	}
	toggle(2, 2)
	b.hasSelected("[A1 C3]")
	toggle(0, 0)
	b.hasSelected("[C3]")
	toggle(2, 2)
	b.hasSelected("[C3]")
}

func TestALongPressAddsToTheSelection(t *testing.T) {
	b := showBoard(t, true)
	b.point(input.PointerDown, b.cell(2, 1))
	b.hasSelected("[C2]")
	b.wait(time.Second)
	b.point(input.PointerUp, b.cell(2, 1))
	b.hasSelected("[A1 C2]")
}

func TestASelectedCellAtFaultKeepsItsGround(t *testing.T) {
	b, theme := showBoard(t, true), draw.Light()
	b.press("shift+right")
	look := draw.NewLook(b.board.Puzzle, puzzle.Grid{})
	look.ShowConflict([]puzzle.Cell{puzzle.At(0, 1)}, nil, theme)
	b.selection.Show(look, theme)
	for col, ground := range []draw.Color{theme.Selected, theme.Alert, {}} {
		if cell := look.Cells[puzzle.At(0, col)]; cell.Ground != ground || cell.Selected != (col < 2) {
			t.Errorf("%v looks like %+v", puzzle.At(0, col), cell)
		}
	}
}
