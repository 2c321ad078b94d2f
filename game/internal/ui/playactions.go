package ui

import (
	"futoshiki/game/internal/store"
)

// mainButtons are always beside the board.
func (s *playScreen) mainButtons(tall bool) []button {
	return []button{
		{label: "Pencil", keys: keys("space"), on: s.pencil, do: func() { s.pencil = !s.pencil }},
		eraseButton(s.erase),
		s.undoButton(),
		{label: "Redo", keys: keys("ctrl+y"), disabled: !s.CanRedo(), do: func() { s.moved(s.Redo()) }},
		{label: "Fill marks", keys: keys("m"), disabled: s.solved, do: func() { s.moved(s.FillMarks()) }},
		{label: "Check", keys: keys("c"), disabled: s.solved, do: s.check},
		{label: "Hint", keys: keys("i", "?"), disabled: s.solved, do: s.askHint},
		{label: either(tall, "This cell", "About this cell"), keys: keys("w"), disabled: s.solved, do: s.askAboutCell},
		s.watchButton(tall),
		{label: "Restart", keys: keys("r"), do: s.restart},
	}
}

func (s *playScreen) undoButton() button {
	return button{label: "Undo", keys: keys("ctrl+z"), disabled: !s.CanUndo(), do: func() { s.moved(s.Undo()) }}
}

func (s *playScreen) watchButton(short bool) button {
	return button{label: either(short, "Solver", "Watch solver"), keys: keys("s"), do: func() { s.watch(ReplayOptions{}) }}
}

func (s *playScreen) restart() {
	if s.Restart() {
		s.moved(true)
		s.say("A clean board", "Undo brings back all that you had written.")
	}
}

func (s *playScreen) savepointButtons() []button {
	return []button{
		{label: "Set savepoint", keys: keys("p"), disabled: s.solved, do: func() {
			s.Savepoint = new(s.State())
			s.save()
			s.say("Savepoint set", "Try a guess. If it leads nowhere, one key brings you back to this position.")
		}},
		{label: "Return to it", keys: keys("b"), disabled: s.Savepoint == nil, do: func() {
			s.moved(s.Become(*s.Savepoint))
			s.say("Back at the savepoint", "Undo returns to where you were.")
		}},
	}
}

// otherButtons work on the game too, but are drawn only in the menu.
func (s *playScreen) otherButtons() []button {
	a, line := s.app, s.Puzzle().String()
	buttons := append(s.savepointButtons(),
		button{label: "Digit-first entry", keys: keys("d"), on: a.settings.DigitFirst, do: s.toggleDigitFirst},
		button{label: "Copy puzzle", keys: keys("ctrl+c"), do: func() {
			a.copy(line, func() { s.say("Copied", "The puzzle is on the clipboard, as one line.") })
		}},
		button{label: "Paste puzzle", keys: keys("ctrl+v"), do: a.paste},
	)
	if link := a.host.Link(line); link != "" {
		buttons = append(buttons, button{label: "Copy link", keys: keys("u"), do: func() {
			a.copy(link, func() { s.say("Link copied", "Whoever opens it gets this puzzle, without your entries.") })
		}})
	}
	return buttons
}

func (s *playScreen) toggleDigitFirst() {
	on := !s.app.settings.DigitFirst
	s.app.changeSettings(func(settings *store.Settings) { settings.DigitFirst = on })
	s.held = 0
	s.say(either(on, "Digit first", "Cell first"),
		either(on, "Pick a digit on the pad, then each cell that should get it.", "Pick a cell, then its digit."))
}

// placeButtons lead to the screens that are not about the open game.
func (a *App) placeButtons() []button {
	return []button{
		{label: "Saved games", keys: keys("g"), do: a.showSaves},
		{label: "Lessons", keys: keys("l"), do: func() { a.show(&lessonsScreen{a}) }},
		{label: "Statistics", keys: keys("a"), do: a.showStatistics},
		{label: "Settings", keys: keys("f2"), do: func() { a.show(&settingsScreen{a}) }},
	}
}

func (a *App) helpButton() button { return button{label: "Help", keys: keys("f1"), do: a.showHelp} }
