package learn

import (
	"context"
	"slices"

	"futoshiki/assets"
	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/course"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/hintview"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// reply is what a lesson says to a try that does not finish it.
type reply struct {
	text widget.Sentence
	// right says that the try is true, though not what the lesson asks for.
	right bool
	// refused is a wrong digit to show in the selected cell, and clash any rule that it breaks at once.
	refused int
	clash   *puzzle.Clash
}

// longestReason is the most letters that a reply can spend on a reason: about three lines on a phone.
const longestReason = 140

func (s *lessonScreen) say(r reply) {
	s.reply = &r
	if r.right {
		s.app.PlaySound(assets.Tap)
	} else {
		s.app.PlaySound(assets.Clash)
	}
}

// replyTo answers a try that is none of the lesson's answers.
func (s *lessonScreen) replyTo(tried hint.Candidate) {
	c, digit := tried.Cell, tried.Digit
	isSolution := int(s.solution[c]) == digit
	switch {
	case !s.picked && s.app.Canvas.Touch:
		s.say(reply{text: widget.Say("First tap a cell on the board.")})
	case !s.picked:
		s.say(reply{text: widget.Say("First click a cell on the board.")})
	case s.grid()[c] != 0:
		s.say(reply{text: widget.Say(c, " is filled already. Pick an empty cell.")})
	case s.Places() && isSolution:
		s.Entries[c] = uint8(digit)
		s.say(reply{right: true, text: widget.Say("Right, ", c, " is ", digit, "! This try asks for another cell: look at ", s.askedCell(), ".")})
	case s.Places():
		s.refuse(tried)
	case !s.Marks[c].Has(digit):
		s.say(reply{text: widget.Say(c, " has no ", digit, " to cross off. Pick one of its marks.")})
	case isSolution:
		s.say(reply{text: widget.Say("No, that mark must stay: ", c, " turns out to be ", digit, ".")})
	case slices.ContainsFunc(s.answers, func(answer course.Answer) bool { return answer.Touches(c) }):
		s.say(reply{right: true, text: widget.Say("Right, ", c, " is not ", digit, "! But this try asks for another of its marks.")})
	default:
		s.say(reply{right: true, text: widget.Say("Right, ", c, " is not ", digit, "! But this try asks for a mark in ", s.askedCell(), ".")})
	}
}

// refuse says that a digit is wrong, and why if that is soon told.
func (s *lessonScreen) refuse(tried hint.Candidate) {
	position, grid := s.Position, s.grid()
	grid[tried.Cell] = uint8(tried.Digit)
	if clashes := s.Puzzle.Clashes(grid); len(clashes) > 0 {
		s.say(reply{text: widget.Say("Not ", tried.Digit, ": ", s.brokenRule(clashes[0])), refused: tried.Digit, clash: &clashes[0]})
		return
	}
	whyNot := func(ctx context.Context) ([]hint.Step, error) {
		return hint.WhyNot(ctx, position, tried.Cell, tried.Digit)
	}
	shell.Await(s.app, "Checking your digit.", whyNot, func(steps []hint.Step, err error) {
		reason := widget.Say("It breaks no rule yet, but it leads to a dead end.")
		if err == nil && len(steps) == 1 && len(steps[0].Text) <= longestReason {
			reason = hintview.Chipped(steps[0].Text)
		}
		s.say(reply{text: widget.Say("Not ", tried.Digit, ". ", reason), refused: tried.Digit})
	})
}

func (s *lessonScreen) brokenRule(clash puzzle.Clash) widget.Sentence {
	hue := s.app.Canvas.Theme.AlertHue()
	a, b := widget.Chip(clash.A, hue), widget.Chip(clash.B, hue)
	if clash.Rule == puzzle.Repeat {
		return widget.Say(clash.Unit, " would have it twice, in ", a, " and ", b, ".")
	}
	return widget.Say("the sign says that ", a, " is smaller than ", b, ".")
}
