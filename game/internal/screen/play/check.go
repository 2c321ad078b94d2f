package play

import (
	"futoshiki/game/internal/model/gameplay"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
)

func (s *Screen) check() {
	s.think(nil, func(found finding, err error) {
		s.markWrong(found.Wrong)
		switch state := s.State(); {
		case err != nil:
			s.say("No solution", phrase.New("This puzzle has no solution, so no entry can be right."))
		case len(found.Wrong) > 0:
			s.showMistake(found.Review)
		case len(found.Lost) > 0:
			s.showLostMarks(found.Lost)
		case state.Entries == puzzle.Grid{} && state.Marks == puzzle.Candidates{}:
			s.say("Nothing to check yet", phrase.New("Check compares your digits and marks with the solution."))
		default:
			s.say("All correct so far", phrase.Count(s.EmptyCells(), "Nothing is wrong, with {count} cell to go.", "Nothing is wrong, with {count} cells to go."))
			s.message.Icon, s.message.Ink = icon.Done, s.app.Canvas.Theme.Success
		}
	})
}

// showMistake offers first to remove the wrong digits alone, which keeps all the right work since.
func (s *Screen) showMistake(review gameplay.Review) {
	s.markWrong(review.Wrong)
	s.mistake = &review
	name := phrase.Count(len(review.Wrong), "Remove {count} digit", "Remove {count} digits").String()
	if len(review.Wrong) == 1 {
		name = phrase.Text("Remove {cell}", review.Wrong[0])
	}
	s.offer(name, func() { s.moved(s.Erase(review.Wrong, s.app.Settings.Tidying())) })
}

func (s *Screen) rewindAction() widget.Action {
	review := s.mistake
	return widget.Action{Name: phrase.Count(review.Rewind, "Rewind {count} move", "Rewind {count} moves"), ID: "rewind", Do: func() {
		s.moved(s.Become(review.Sound))
		s.say("Rewound", phrase.New("This is your last position that can be solved. Undo returns to where you were."))
	}}
}

// showLostMarks selects the cells whose marks lack their digit, without giving the digit away.
func (s *Screen) showLostMarks(lost []puzzle.Cell) {
	s.selection.Only(lost[0])
	for _, c := range lost {
		s.selection.Extend(c)
	}
	theme := s.app.Canvas.Theme
	s.say("A mark is missing", phrase.New("No entry is wrong, but the marks of {cells} lack the right digit.", widget.Chips(lost, theme.AccentHue())))
	s.message.Icon, s.message.Ink = icon.Warning, theme.Warning
	s.message.Actions = []widget.Action{s.refillAction(lost)}
}

func (s *Screen) refillAction(cells []puzzle.Cell) widget.Action {
	return widget.Action{Name: phrase.New("Mark afresh"), Keys: widget.Keys("enter"), Do: func() {
		s.selection.Only(cells[0])
		s.moved(s.RefillMarks(cells, s.app.Settings.Tidying()))
	}}
}

// sayEntryIsRight names the other side of a clash as the wrong one.
func (s *Screen) sayEntryIsRight(c puzzle.Cell, digit int, review gameplay.Review) {
	text := phrase.New("{cell} is {digit} in the solution.", c, digit)
	if s.flaw != nil {
		text = phrase.New("{cell} is {digit} in a solution.", c, digit)
	}
	if len(review.Wrong) > 0 {
		text = phrase.Sentences(text, wrongOnes(review.Wrong, s.app.Canvas.Theme))
	}
	s.say("That entry is right", text)
}
