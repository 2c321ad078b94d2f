package play

import (
	"slices"

	"futoshiki/game/internal/model/gameplay"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// leadingNote returns a note that the player is to work from, if there is one. The panel makes room for it.
func (s *Screen) leadingNote(c *widget.Canvas) (widget.Note, bool) {
	if note, ok := s.adviceNote(c); ok {
		return note, true
	}
	if status, pressing := s.statusNote(c.Theme); pressing {
		return status, len(status.Actions) > 0
	}
	if s.welcoming() {
		return s.welcomeNote(c), true
	}
	return widget.Note{}, false
}

// statusNote picks the most pressing thing to say beside the controls, if anything.
func (s *Screen) statusNote(theme *draw.Theme) (widget.Note, bool) {
	switch faulty := len(s.shownClashes()) > 0 || s.wrong != (puzzle.Grid{}); {
	case s.message != nil:
		return *s.message, true
	case s.notesAway:
	case s.flaw != nil && s.Untouched():
		note := s.flaw.Note(s.Puzzle(), s.flaw.gaveUp, theme)
		if s.flaw.gaveUp == nil && s.flaw.Verdict == solver.Multiple {
			note.Text = widget.Say(note.Text, " Any solution wins.")
		}
		return note, true
	case faulty:
		return s.faultNote(theme), true
	case s.EmptyCells() == 0:
		return widget.Note{Icon: icon.Warning, Ink: theme.Warning, Title: "Full, but not right", Text: widget.Say("Some entry breaks a rule. Check shows which.")}, true
	case s.guided():
		return widget.Note{Icon: icon.Learn, Title: "The rest is yours", Text: widget.Say("Pick any cell. Hint always has a next step.")}, true
	}
	return widget.Note{}, false
}

// putNotesAway brings back what the notes cover.
func (s *Screen) putNotesAway() {
	s.Dismiss()
	s.notesAway = true
}

func (s *Screen) wrongCells() []puzzle.Cell {
	return slices.DeleteFunc(s.Puzzle().Cells(), func(c puzzle.Cell) bool { return s.wrong[c] == 0 })
}

// faultNote keeps apart what breaks a rule, and what only the solver knows to be wrong.
func (s *Screen) faultNote(theme *draw.Theme) widget.Note {
	note := widget.Note{Icon: icon.Warning, Ink: theme.Warning, Title: "Not the solution", Aside: s.aboutAction()}
	wrong, clashes := s.wrongCells(), s.shownClashes()
	if len(clashes) > 0 {
		clash, ok := gameplay.ClashAt(clashes, s.selection.Cursor)
		if !ok {
			clash = clashes[0]
		}
		note.Title, note.Text = "That breaks a rule", clashSentence(clash, theme)
		if more := len(clashes) - 1; more == 1 {
			note.Text = widget.Say(note.Text, " 1 more clash is marked.")
		} else if more > 1 {
			note.Text = widget.Say(note.Text, " ", more, " more clashes are marked.")
		}
	}
	switch {
	case len(wrong) == 0:
	case len(clashes) > 0:
		note.Text = widget.Say(note.Text, " ", wrongOnes(wrong, theme))
	case len(wrong) == 1:
		note.Text = widget.Say(widget.Chips(wrong, theme.AlertHue()), " breaks no rule yet, but is not the solution.")
	default:
		note.Text = widget.Say(widget.Chips(wrong, theme.AlertHue()), " break no rule yet, but are not the solution.")
	}
	return note
}

// wrongOnes names the side of a clash that is at fault.
func wrongOnes(wrong []puzzle.Cell, theme *draw.Theme) widget.Sentence {
	if len(wrong) == 1 {
		return widget.Say(widget.Chips(wrong, theme.AlertHue()), " is the wrong one.")
	}
	return widget.Say(widget.Chips(wrong, theme.AlertHue()), " are the wrong ones.")
}

func clashSentence(clash puzzle.Clash, theme *draw.Theme) widget.Sentence {
	a, b := widget.Chip(clash.A, theme.AlertHue()), widget.Chip(clash.B, theme.AlertHue())
	switch {
	case clash.Rule == puzzle.Repeat:
		return widget.Say(a, " and ", b, " are both ", clash.DigitA, ", and ", clash.Unit, " can hold only one.")
	case clash.Rule == puzzle.BrokenSign:
		return widget.Say(a, " must be smaller than ", b, ", but ", clash.DigitA, " is larger than ", clash.DigitB, ".")
	case clash.DigitA == 0:
		return widget.Say(b, " must be larger than ", a, ", so it cannot be 1.")
	}
	return widget.Say(a, " must be smaller than ", b, ", so it cannot be ", clash.DigitA, ", the largest digit.")
}

func (s *Screen) showFaults(look *draw.Look, theme *draw.Theme) {
	for _, clash := range s.shownClashes() {
		look.ShowClash(clash, theme)
	}
	for _, c := range s.wrongCells() {
		look.Cells[c].Badge = draw.WrongBadge
		look.Cells[c].Paint(theme.AlertHue())
	}
}
