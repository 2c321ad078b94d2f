package play

import (
	"slices"

	"futoshiki/game/internal/model/gameplay"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
	"futoshiki/internal/phrase/broken"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// answering reports whether the note on show answers what the player did last.
func (s *Screen) answering() bool { return s.Advising() || s.thinking.Running() || s.message != nil }

// note picks the most pressing thing to say, if anything.
func (s *Screen) note(c *widget.Canvas) (widget.Note, bool) {
	if note, ok := s.adviceNote(c); ok {
		return note, true
	}
	theme := c.Theme
	moves, _ := s.History()
	switch faulty := len(s.shownClashes()) > 0 || s.wrong != (puzzle.Grid{}); {
	case s.message != nil:
		return *s.message, true
	case s.flaw != nil && s.Untouched():
		note := s.flaw.Note(s.Puzzle(), s.flaw.gaveUp, theme)
		if s.flaw.gaveUp == nil && s.flaw.Verdict == solver.Multiple {
			note.Text = widget.Say(phrase.Sentences(note.Text, phrase.New("Any solution wins.")))
		}
		return note, true
	case faulty:
		return s.faultNote(theme), true
	case s.EmptyCells() == 0:
		text := widget.Say(phrase.New("Some entry breaks a rule. Check shows which."))
		return widget.Note{Icon: icon.Warning, Ink: theme.Warning, Title: phrase.Text("Full, but not right"), Text: text}, true
	case s.guided():
		return widget.Note{Icon: icon.Learn, Title: phrase.Text("The rest is yours"), Text: widget.Say(phrase.New("Pick any cell. Hint always has a next step."))}, true
	case s.Shared && len(moves) == 1:
		text := widget.Say(phrase.New("This is a game of its own. Any of yours is still under Saved games."))
		return widget.Note{Icon: icon.Share, Title: phrase.Text("A shared position"), Text: text}, true
	case s.welcoming(), s.newToKind():
		return s.welcomeNote(c), true
	}
	return widget.Note{}, false
}

func (s *Screen) wrongCells() []puzzle.Cell {
	return slices.DeleteFunc(s.Puzzle().Cells(), func(c puzzle.Cell) bool { return s.wrong[c] == 0 })
}

// faultNote keeps apart what breaks a rule, and what only the solver knows to be wrong.
func (s *Screen) faultNote(theme *draw.Theme) widget.Note {
	note := widget.Note{Icon: icon.Warning, Ink: theme.Warning, Title: phrase.Text("Not the solution"), Aside: s.aboutAction()}
	wrong, clashes := s.wrongCells(), s.shownClashes()
	if len(clashes) > 0 {
		clash, ok := gameplay.ClashAt(clashes, s.selection.Cursor)
		if !ok {
			clash = clashes[0]
		}
		a, b := widget.Chip(clash.A, theme.AlertHue()), widget.Chip(clash.B, theme.AlertHue())
		note.Title, note.Text = phrase.Text("That breaks a rule"), widget.Say(broken.Rule(clash, a, b))
		if more := len(clashes) - 1; more > 0 {
			note.Text = widget.Say(phrase.Sentences(note.Text, phrase.Count(more, "{count} more clash is marked.", "{count} more clashes are marked.")))
		}
	}
	switch {
	case len(wrong) == 0:
	case len(clashes) > 0:
		note.Text = widget.Say(phrase.Sentences(note.Text, wrongOnes(wrong, theme)))
	default:
		note.Text = widget.Say(phrase.Count(len(wrong), "{cells} breaks no rule yet, but is not the solution.",
			"{cells} break no rule yet, but are not the solution.", widget.Chips(wrong, theme.AlertHue())))
	}
	return note
}

// wrongOnes names the side of a clash that is at fault.
func wrongOnes(wrong []puzzle.Cell, theme *draw.Theme) phrase.Phrase {
	return phrase.Count(len(wrong), "{cells} is the wrong one.", "{cells} are the wrong ones.", widget.Chips(wrong, theme.AlertHue()))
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
