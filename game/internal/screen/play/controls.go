package play

import (
	"fmt"
	"slices"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/gameplay"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
)

// bindKeys binds the keys of play, whether or not there is room for their buttons.
func (s *Screen) bindKeys(c *widget.Canvas) {
	c.BindArrows(&s.selection, s.Puzzle().Size(), true)
	c.BindDigits(phrase.Text("Digit, mark or colour"), "1–9", "", s.typed)
	c.BindDigits(phrase.Text("Mark, in any mode"), phrase.Text("Shift+1–9"), "shift+", s.mark)
	if s.thinking.Running() {
		c.Shortcut(s.acceptAdvice, "enter")
	} else {
		c.Shortcut(s.writeHeld, "enter")
	}
	c.Shortcut(s.escape, "esc")
	c.Bind(s.modes()...)
	c.Bind(widget.Action{Name: phrase.New("Select every cell"), Keys: widget.Keys("ctrl+a"), Do: s.selectAll})
	c.Bind(s.historyActions()...)
	c.Bind(s.tools()...)
	c.Bind(s.hintAction(), s.watchAction())
}

// bindModeKeys comes last: the key of a mode also leaves it, which its button does not.
func (s *Screen) bindModeKeys(c *widget.Canvas) {
	c.Bind(widget.Action{Name: phrase.New("Marks on or off"), Keys: widget.Keys("space"), Do: func() { s.toggleMode(markMode) }})
	c.Bind(widget.Action{Name: phrase.New("Colours on or off"), Keys: widget.Keys("k"), Do: func() { s.toggleMode(colourMode) }})
}

func (s *Screen) bindLevelKeys(c *widget.Canvas) {
	names := [...]phrase.Message{"Trivial puzzle", "Easy puzzle", "Hard puzzle", "Expert puzzle"}
	for level, action := range shell.LevelActions(s.app.CurrentSpec(), s.app.DealSpec) {
		action.Name = phrase.New(names[level])
		c.Bind(action)
	}
}

func (s *Screen) escape() {
	s.Dismiss()
	s.pencilling = false
	s.selection.Only(s.selection.Cursor)
}

func (s *Screen) selectAll() {
	cursor := s.selection.Cursor
	for _, c := range s.Puzzle().Cells() {
		s.selection.Extend(c)
	}
	s.selection.Extend(cursor)
}

func (s *Screen) modes() []widget.Action {
	modes := []widget.Action{
		{Name: phrase.New("Digit"), Icon: icon.Digit},
		{Name: phrase.New("mode|Mark"), Icon: icon.Pencil, Keys: widget.Keys("space")},
		{Name: phrase.New("Colour"), Icon: icon.Palette, Keys: widget.Keys("k")},
	}
	for i, mode := range []string{digitMode, markMode, colourMode} {
		modes[i].On, modes[i].Do = s.mode() == mode, func() { s.setMode(mode) }
	}
	return modes
}

func (s *Screen) historyActions() []widget.Action {
	return []widget.Action{
		{Name: phrase.New("Undo"), Icon: icon.Undo, Repeats: true, Keys: widget.Keys("ctrl+z"), Disabled: !s.CanUndo(), Do: func() { s.moved(s.Undo()) }},
		{Name: phrase.New("Redo"), Icon: icon.Redo, Repeats: true, Keys: widget.Keys("ctrl+y"), Disabled: !s.CanRedo(), Do: func() { s.moved(s.Redo()) }},
	}
}

func (s *Screen) tools() []widget.Action {
	return []widget.Action{
		widget.EraseAction(s.erase),
		{Name: phrase.New("Fill marks"), Icon: icon.Marks, Keys: widget.Keys("m"), Disabled: s.solved, Do: s.fillMarks},
		{Name: phrase.New("verb|Check"), Icon: icon.Check, Keys: widget.Keys("c"), Disabled: s.solved, Do: s.check},
	}
}

func (s *Screen) hintAction() widget.Action {
	return widget.Action{Name: phrase.New("Hint"), Icon: icon.Hint, Keys: widget.Keys("i", "?"), Disabled: s.solved, Do: s.askHint}
}

func (s *Screen) aboutAction() widget.Action {
	return widget.Action{Name: phrase.New("About this cell"), Icon: icon.Help, Keys: widget.Keys("w"), Disabled: s.solved, Do: s.askAboutCell}
}

func (s *Screen) watchAction() widget.Action {
	return widget.Action{Name: phrase.New("Watch the solver"), Icon: icon.Watch, Keys: widget.Keys("s"), Do: func() { s.app.Watch(nil) }}
}

func (s *Screen) pauseAction() widget.Action {
	action := widget.Action{Name: phrase.New("Pause"), ID: "pause", Icon: icon.Pause, Keys: widget.Keys("q"), Disabled: s.solved, Do: s.togglePause}
	if s.Paused {
		action.Name, action.Icon = phrase.New("Resume"), icon.Play
	}
	return action
}

func (s *Screen) padKeys(theme *draw.Theme) []widget.PadKey {
	if s.mode() == colourMode {
		keys := widget.DigitKeys(gameplay.Colours, s.colour)
		for i := range keys {
			keys[i].Name, keys[i].Icon, keys[i].Hue = phrase.New("{Colour}", draw.HueNames[i]), draw.HueShapes[i], theme.Hues[i]
			if !s.app.Canvas.Touch {
				keys[i].Caption = fmt.Sprint(i + 1)
			}
		}
		return keys
	}
	keys, marks := widget.DigitKeys(s.Puzzle().Size(), s.write), s.MarksIn(s.selected())
	for i := range keys {
		key, digit := &keys[i], i+1
		key.Hold, key.Pencilled, key.Marked = func() { s.mark(digit) }, s.marking(), marks.Has(digit)
		if s.digitFirst() {
			key.On, key.Do = s.held == digit, func() { s.toggleHeld(digit) }
		}
		switch left := s.Missing(digit); {
		case s.marking():
		case left < 0:
			key.Caption = phrase.Count(-left, "too many|{count} over", "too many|{count} over").String()
		case left == 0 && slices.ContainsFunc(s.shownClashes(), func(clash puzzle.Clash) bool { return clash.DigitA == digit || clash.DigitB == digit }):
			key.Caption = phrase.Text("on a digit’s key|clash")
		case left == 0:
			key.Caption, key.Finished = phrase.Text("on a digit’s key|done"), true
		default:
			key.Caption = phrase.Count(left, "{count} left", "{count} left").String()
		}
	}
	return keys
}

// moveActions are the menu's actions on the position. A hidden board takes none.
func (s *Screen) moveActions() []widget.Action {
	actions := []widget.Action{
		{Name: phrase.New("Set savepoint"), Icon: icon.Flag, Keys: widget.Keys("p"), Disabled: s.solved, Do: s.setSavepoint},
		{Name: phrase.New("To savepoint"), Icon: icon.Rewind, Keys: widget.Keys("b"), Disabled: s.Savepoint == nil, Do: s.returnToSavepoint},
		{Name: phrase.New("Restart"), Icon: icon.Restart, Keys: widget.Keys("r"), Do: s.restart},
		{Name: phrase.New("Digit first"), Icon: icon.Touch, Keys: widget.Keys("d"), On: s.app.Settings.DigitFirst, Do: s.toggleDigitFirst},
		s.aboutAction(),
		s.watchAction(),
	}
	if len(s.drawnLinks()) > 0 {
		actions = append(actions, s.fadeAction())
	}
	for i := range actions {
		actions[i].Disabled = actions[i].Disabled || s.Paused
	}
	return actions
}

func (s *Screen) homeAction() widget.Action {
	return widget.Action{Name: phrase.New("Home"), Icon: icon.Home, Keys: widget.Keys("n"), Do: s.app.To(shell.Home)}
}

func (s *Screen) restart() {
	if s.Restart() {
		s.moved(true)
		s.say("A clean board", phrase.New("Undo brings back all that you had written."))
	}
}

func (s *Screen) setSavepoint() {
	s.Savepoint = new(s.State())
	s.Save()
	s.say("Savepoint set", phrase.New("Try a guess. If it leads nowhere, the menu brings you back here."))
}

func (s *Screen) returnToSavepoint() {
	s.moved(s.Become(*s.Savepoint))
	s.say("Back at the savepoint", phrase.New("Undo returns to where you were."))
}

func (s *Screen) toggleDigitFirst() {
	on := !s.app.Settings.DigitFirst
	s.app.ChangeSettings(func(settings *store.Settings) { settings.DigitFirst = on })
	s.held = 0
	if on {
		s.say("Digit first", phrase.New("Pick a digit on the pad, then each cell that should get it."))
	} else {
		s.say("Cell first", phrase.New("Pick a cell, then its digit."))
	}
}
