package play

import (
	"slices"

	"futoshiki/assets"
	"futoshiki/game/internal/model/gameplay"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
)

// The mode says what a digit on the pad or the keyboard does to the selection. It is stored with the game.
const (
	digitMode  = ""
	markMode   = "mark"
	colourMode = "colour"
)

// entry is how the player writes on the board.
type entry struct {
	selection widget.Selection
	// held is the digit that a press on a cell writes, in digit-first entry.
	held int
	// pencilling is the mark mode that a right click lends.
	pencilling bool
	press      press
}

func (s *Screen) mode() string {
	if s.pencilling {
		return markMode
	}
	return s.Mode
}

func (s *Screen) selected() []puzzle.Cell { return s.selection.Cells().List() }

// marking reports whether a digit is pencilled in. One digit cannot be the entry of many cells.
func (s *Screen) marking() bool {
	return s.mode() == markMode || s.mode() == digitMode && s.selection.Cells().Len() > 1
}

func (s *Screen) setMode(mode string) {
	s.Mode, s.pencilling = mode, false
	s.Save()
}

func (s *Screen) toggleMode(mode string) {
	if s.mode() == mode {
		mode = digitMode
	}
	s.setMode(mode)
}

func (s *Screen) toggleHeld(digit int) {
	if s.held == digit {
		digit = 0
	}
	s.held = digit
}

func (s *Screen) digitFirst() bool { return s.app.Settings.DigitFirst && s.mode() != colourMode }

// write does what the mode says with a digit.
func (s *Screen) write(digit int) {
	switch {
	case s.mode() == colourMode:
		s.colour(digit)
	case s.marking():
		s.mark(digit)
	default:
		s.enter(digit)
	}
}

// writable reports whether the selection can take a digit, and says why not.
func (s *Screen) writable(digit int) bool {
	p := s.Puzzle()
	switch {
	case s.solved:
	case !slices.ContainsFunc(s.selected(), func(c puzzle.Cell) bool { return p.Given(c) == 0 }):
		s.say("That digit is given", phrase.New("{cell} is part of the puzzle, and cannot be changed.", s.selection.Cursor))
	case digit > p.Size():
		s.say("No such digit here", phrase.New("This board has only the digits up to {size}.", p.Size()))
	default:
		return true
	}
	return false
}

func (s *Screen) enter(digit int) {
	c := s.selection.Cursor
	if !s.writable(digit) || !s.Enter(c, digit, s.app.Settings.Tidying()) {
		return
	}
	s.moved(true)
	s.showEntry(c)
	if s.clashAt(c) != nil {
		s.app.PlaySound(assets.Clash)
	} else if !s.solved {
		s.app.PlaySound(assets.Tap)
	}
}

func (s *Screen) mark(digit int) {
	switch {
	case !s.writable(digit):
	case s.ToggleMark(s.selected(), digit):
		s.moved(true)
	default:
		s.say("No room for marks", phrase.New("Erase the digit in {cell} to mark it, or choose Digit to replace it.", s.selection.Cursor))
	}
}

func (s *Screen) colour(number int) {
	switch {
	case s.solved:
	case number > gameplay.Colours:
		s.say("No such colour", phrase.New("The colours are 1 to {last}.", gameplay.Colours))
	default:
		s.moved(s.ToggleColour(s.selected(), number))
	}
}

func (s *Screen) erase() {
	switch {
	case s.solved:
	case s.mode() == colourMode && s.ToggleColour(s.selected(), 0), s.Erase(s.selected(), s.app.Settings.Tidying()):
		s.moved(true)
	default:
		s.writable(0)
	}
}

// fillMarks leaves a cell blank whose marks the entries all hide, since an entry may be wrong, and asks about it.
func (s *Screen) fillMarks() {
	tidy := s.app.Settings.Tidying()
	s.moved(s.FillMarks(tidy))
	if bare := s.Bare(tidy); len(bare) > 0 {
		s.say("No mark is left", phrase.New("Your digits rule out all your marks in {cells}.", widget.Chips(bare, s.app.Canvas.Theme.AccentHue())))
		s.message.Actions = []widget.Action{s.refillAction(bare)}
	}
}

func (s *Screen) typed(digit int) {
	if s.digitFirst() && digit <= s.Puzzle().Size() {
		s.held = digit
	}
	s.write(digit)
}

// writeHeld is a press on a cell in digit-first entry: a second one takes the digit out again.
func (s *Screen) writeHeld() {
	switch c := s.selection.Cursor; {
	case !s.digitFirst() || s.held == 0 || s.Puzzle().Given(c) != 0:
	case !s.marking() && int(s.State().Entries[c]) == s.held:
		s.erase()
	default:
		s.write(s.held)
	}
}

func (s *Screen) pickCell(c puzzle.Cell) {
	s.selection.Only(c)
	s.writeHeld()
}
