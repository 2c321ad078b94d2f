package play

import (
	"slices"
	"time"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
)

// aim is what lies under the pointer: a cell and the slot of a mark in it, or else a sign or a bar.
type aim struct {
	cell  puzzle.Cell
	digit int
	link  puzzle.Link
}

func (at aim) onLink() bool { return at.link.Relation != puzzle.Unlinked }

// press is the latest press on the board.
type press struct {
	aim
	when time.Duration
	// toggles says that it is for the mark or the sign under the mouse, unless it turns into a drag.
	toggles bool
}

func (s *Screen) aimAt(board draw.Board, event input.Event) aim {
	cell, _ := board.CellAt(event.At)
	reach := board.CellSize * 0.17
	if event.Touch {
		reach = max(reach, 10)
	}
	for _, link := range s.drawnLinks() {
		if event.At.Sub(board.Between(link.A, link.B)).Len() < reach && (event.Touch || !board.Cell(cell).Contains(event.At)) {
			return aim{link: link}
		}
	}
	return aim{cell: cell, digit: board.MarkAt(cell, event.At)}
}

func (s *Screen) pointAt(board draw.Board, event input.Event) {
	at := s.aimAt(board, event)
	if event.Kind == input.PointerDown {
		s.pressOn(at, event)
	}
	cell, onBoard := board.CellAt(event.At)
	switch {
	case s.press.toggles && s.press.onLink(): // a click on a sign selects nothing
	case !s.digitFirst() || s.held == 0:
		s.selection.Follow(board, event)
	case onBoard && event.Kind == input.PointerDown:
		s.pickCell(cell)
	}
	if event.Kind == input.PointerUp && s.press.toggles && at == s.press.aim {
		s.toggle(at)
	}
}

// pressOn starts pencilling at a right click, until a left one on another cell, and decides what the click will toggle.
func (s *Screen) pressOn(at aim, event input.Event) {
	now, lone := s.app.Canvas.Now(), s.selection.Cells() == puzzle.CellSetOf(at.cell)
	repeated := at == s.press.aim && now-s.press.when < widget.DoubleTapTime
	holdsDigit, plain := s.digitFirst() && s.held != 0, !event.Touch && !event.Control && !event.Shift
	onMark := s.MarksIn([]puzzle.Cell{at.cell}).Has(at.digit) && s.mode() != colourMode
	if event.Secondary {
		onMark = at.digit != 0 && s.marking() && s.Grid()[at.cell] == 0
	}
	s.press = press{at, now, plain && !repeated && !s.solved && !s.hint.Explaining() && (at.onLink() || lone && onMark && !holdsDigit)}
	if !at.onLink() && !event.Control && !event.Shift {
		s.pencilling = event.Secondary || s.pencilling && lone && !holdsDigit
	}
}

func (s *Screen) toggle(at aim) {
	switch {
	case at.onLink():
		s.moved(s.ToggleFaded([]puzzle.Link{at.link}))
	case s.selection.Cells().Len() == 1:
		s.mark(at.digit)
	}
}

// hold fades the sign under a finger, or else adds the cell to the selection.
func (s *Screen) hold() {
	if !s.press.onLink() {
		s.selection.Hold()
	} else if !s.press.toggles && !s.solved {
		s.toggle(s.press.aim)
	}
}

// drawnLinks lists the signs or the bars. The lack of a bar is not drawn, so it cannot be faded.
func (s *Screen) drawnLinks() []puzzle.Link {
	return slices.DeleteFunc(s.Puzzle().Links(), func(link puzzle.Link) bool { return link.Relation == puzzle.NoBar })
}

// fadeAction is for the links between selected cells, or all round a lone one.
func (s *Screen) fadeAction() widget.Action {
	cells := s.selection.Cells()
	links := slices.DeleteFunc(s.drawnLinks(), func(link puzzle.Link) bool {
		return cells.Intersect(puzzle.CellSetOf(link.A, link.B)).Len() < min(cells.Len(), 2)
	})
	fade := widget.Action{Name: phrase.New("Fade signs"), Icon: icon.Previous, Keys: widget.Keys("f"), Disabled: s.solved || len(links) == 0}
	fade.Do = func() { s.moved(s.ToggleFaded(links)) }
	if s.Puzzle().Kind() == puzzle.Adjacent {
		fade.Name, fade.Icon = phrase.New("Fade bars"), icon.Minus
	}
	return fade
}
