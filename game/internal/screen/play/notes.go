package play

import (
	"slices"

	"futoshiki/game/internal/model/gameplay"
	"futoshiki/game/internal/pick"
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
	step, guiding := s.guideStep()
	switch status, pressing := s.statusNote(c.Theme); {
	case pressing: // the guide's pad stays where it is
		return status, guiding || len(status.Actions) > 0
	case guiding:
		return s.guideNote(step), true
	case s.welcoming():
		return s.welcomeNote(c), true
	}
	return widget.Note{}, false
}

// statusNote picks the most pressing thing to say beside the controls, if anything.
func (s *Screen) statusNote(theme *draw.Theme) (widget.Note, bool) {
	switch faulty := len(s.shownClashes()) > 0 || s.wrong != (puzzle.Grid{}); {
	case s.message != nil:
		return *s.message, true
	case s.hushed:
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
	case s.guideIsDone():
		return widget.Note{Icon: icon.Learn, Title: "The rest is yours", Text: widget.Say("Pick any cell. Hint always has a next step.")}, true
	}
	return widget.Note{}, false
}

// hush puts the notes away until the next move, to bring back what they cover.
func (s *Screen) hush() {
	s.Dismiss()
	s.hushed = true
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
		note.Title, note.Text = "That breaks a rule", clashSentence(pick.If(ok, clash, clashes[0]), theme)
		if more := len(clashes) - 1; more > 0 {
			note.Text = widget.Say(note.Text, " ", more, pick.If(more == 1, " more clash is", " more clashes are"), " marked.")
		}
	}
	switch one := len(wrong) == 1; {
	case len(wrong) == 0:
	case len(clashes) > 0:
		note.Text = widget.Say(note.Text, " ", widget.Chips(wrong, theme.AlertHue()), pick.If(one, " is the wrong one.", " are the wrong ones."))
	default:
		note.Text = widget.Say(widget.Chips(wrong, theme.AlertHue()), pick.If(one, " breaks no rule yet, but is", " break no rule yet, but are"), " not the solution.")
	}
	return note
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
