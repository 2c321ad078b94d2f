package play

import (
	"cmp"
	"slices"

	"futoshiki/game/internal/model/gameplay"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// answering reports whether the note on show answers what the player did last.
func (s *Screen) answering() bool { return s.Advising() || s.thinking.Running() || s.message != nil }

func plainNote(picture icon.Icon, title, text phrase.Message) *widget.Note {
	return &widget.Note{Icon: picture, Title: title.String(), Text: widget.Say(text)}
}

// note picks the most pressing thing to say, or nil.
func (s *Screen) note(c *widget.Canvas) (note *widget.Note) {
	switch moves, _ := s.History(); {
	case s.thinking.Running():
		note = plainNote(icon.Wait, "Thinking…", "This one takes the solver a moment.")
		note.Close = s.Dismiss
	case s.mistake != nil:
		note = s.faultNote(c.Theme)
		note.Actions, note.Close = []widget.Action{s.rewindAction(), s.accept}, s.Dismiss
	case s.hint != nil:
		note = new(s.hintNote(c))
	case s.message != nil:
		note = s.message
	case s.flaw != nil && s.Untouched():
		note = new(s.flaw.Note(s.Puzzle(), s.flaw.gaveUp, c.Theme))
		if s.flaw.gaveUp == nil && s.flaw.Verdict == solver.Multiple {
			note.Text = widget.Say(phrase.Sentences(note.Text, phrase.New("Any solution wins.")))
		}
	case len(s.shownClashes()) > 0 || s.wrong != puzzle.Grid{}:
		note = s.faultNote(c.Theme)
	case s.EmptyCells() == 0:
		note = plainNote(icon.Warning, "Full, but not right", "Some entry breaks a rule. Check shows which.")
		note.Ink = c.Theme.Warning
	case s.guided():
		note = plainNote(icon.Learn, "The rest is yours", "Pick any cell. Hint always has a next step.")
	case s.Shared && len(moves) == 1:
		note = plainNote(icon.Share, "A shared position", "This is a game of its own. Any of yours is still under Saved games.")
	case s.welcoming(), s.newToKind():
		note = new(s.welcomeNote(c))
	}
	return note
}

func (s *Screen) wrongCells() []puzzle.Cell {
	return slices.DeleteFunc(s.Puzzle().Cells(), func(c puzzle.Cell) bool { return s.wrong[c] == 0 })
}

// faultNote keeps apart what breaks a rule, and what only the solver knows to be wrong.
func (s *Screen) faultNote(theme *draw.Theme) *widget.Note {
	note := &widget.Note{Icon: icon.Warning, Ink: theme.Warning, Title: phrase.Text("Not the solution"), Aside: s.aboutAction()}
	wrong, clashes, hue := s.wrongCells(), s.shownClashes(), theme.AlertHue()
	if len(clashes) == 0 {
		note.Text = widget.Say(phrase.Count(len(wrong), "{cells} breaks no rule yet, but is not the solution.",
			"{cells} break no rule yet, but are not the solution.", widget.Chips(wrong, hue)))
		return note
	}
	clash := *cmp.Or(s.clashAt(s.selection.Cursor), &clashes[0])
	text := clash.Sentence(widget.Chip(clash.A, hue), widget.Chip(clash.B, hue))
	if more := len(clashes) - 1; more > 0 {
		text = phrase.Sentences(text, phrase.Count(more, "{count} more clash is marked.", "{count} more clashes are marked."))
	}
	if len(wrong) > 0 {
		text = phrase.Sentences(text, wrongOnes(wrong, theme))
	}
	note.Title, note.Text = phrase.Text("That breaks a rule"), widget.Say(text)
	return note
}

func (s *Screen) clashAt(c puzzle.Cell) *puzzle.Clash { return gameplay.ClashAt(s.shownClashes(), c) }

// wrongOnes names the side of a clash that is at fault.
func wrongOnes(wrong []puzzle.Cell, theme *draw.Theme) phrase.Phrase {
	return phrase.Count(len(wrong), "{cells} is the wrong one.", "{cells} are the wrong ones.", widget.Chips(wrong, theme.AlertHue()))
}
