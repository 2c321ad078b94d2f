package play

import (
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/store"
	"futoshiki/game/internal/widget"
)

// mainButtons are always beside the board.
func (s *Screen) mainButtons(tall bool) []widget.Button {
	return []widget.Button{
		{Label: "Pencil", Keys: widget.Keys("space"), On: s.pencil, Do: func() { s.pencil = !s.pencil }},
		widget.EraseButton(s.erase),
		s.undoButton(),
		{Label: "Redo", Keys: widget.Keys("ctrl+y"), Disabled: !s.CanRedo(), Do: func() { s.moved(s.Redo()) }},
		{Label: "Fill marks", Keys: widget.Keys("m"), Disabled: s.solved, Do: func() { s.moved(s.FillMarks()) }},
		{Label: "Check", Keys: widget.Keys("c"), Disabled: s.solved, Do: s.check},
		{Label: "Hint", Keys: widget.Keys("i", "?"), Disabled: s.solved, Do: s.askHint},
		{Label: pick.If(tall, "This cell", "About this cell"), Keys: widget.Keys("w"), Disabled: s.solved, Do: s.askAboutCell},
		s.watchButton(tall),
		{Label: "Restart", Keys: widget.Keys("r"), Do: s.restart},
	}
}

func (s *Screen) undoButton() widget.Button {
	return widget.Button{Label: "Undo", Keys: widget.Keys("ctrl+z"), Disabled: !s.CanUndo(), Do: func() { s.moved(s.Undo()) }}
}

func (s *Screen) watchButton(short bool) widget.Button {
	return widget.Button{Label: pick.If(short, "Solver", "Watch solver"), Keys: widget.Keys("s"), Do: s.app.WatchGame}
}

func (s *Screen) restart() {
	if s.Restart() {
		s.moved(true)
		s.say("A clean board", "Undo brings back all that you had written.")
	}
}

func (s *Screen) savepointButtons() []widget.Button {
	return []widget.Button{
		{Label: "Set savepoint", Keys: widget.Keys("p"), Disabled: s.solved, Do: func() {
			s.Savepoint = new(s.State())
			s.Save()
			s.say("Savepoint set", "Try a guess. If it leads nowhere, one key brings you back to this position.")
		}},
		{Label: "Return to it", Keys: widget.Keys("b"), Disabled: s.Savepoint == nil, Do: func() {
			s.moved(s.Become(*s.Savepoint))
			s.say("Back at the savepoint", "Undo returns to where you were.")
		}},
	}
}

// otherButtons work on the game too, but are drawn only in the menu.
func (s *Screen) otherButtons() []widget.Button {
	a, line := s.app, s.Puzzle().String()
	buttons := append(s.savepointButtons(),
		widget.Button{Label: "Digit-first entry", Keys: widget.Keys("d"), On: a.Settings.DigitFirst, Do: s.toggleDigitFirst},
		widget.Button{Label: "Copy puzzle", Keys: widget.Keys("ctrl+c"), Do: func() {
			a.Copy(line, func() { s.say("Copied", "The puzzle is on the clipboard, as one line.") })
		}},
		widget.Button{Label: "Paste puzzle", Keys: widget.Keys("ctrl+v"), Do: a.Paste},
	)
	if link := a.Host.Link(line); link != "" {
		buttons = append(buttons, widget.Button{Label: "Copy link", Keys: widget.Keys("u"), Do: func() {
			a.Copy(link, func() { s.say("Link copied", "Whoever opens it gets this puzzle, without your entries.") })
		}})
	}
	return buttons
}

func (s *Screen) toggleDigitFirst() {
	on := !s.app.Settings.DigitFirst
	s.app.ChangeSettings(func(settings *store.Settings) { settings.DigitFirst = on })
	s.held = 0
	s.say(pick.If(on, "Digit first", "Cell first"),
		pick.If(on, "Pick a digit on the pad, then each cell that should get it.", "Pick a cell, then its digit."))
}
