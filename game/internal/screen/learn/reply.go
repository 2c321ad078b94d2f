package learn

import (
	"context"
	"slices"

	"futoshiki/assets"
	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/course"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/hintview"
	"futoshiki/internal/phrase"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// reply is what a lesson says to a try that does not finish it.
type reply struct {
	text phrase.Phrase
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
		s.say(reply{text: phrase.New("First tap a cell on the board.")})
	case !s.picked:
		s.say(reply{text: phrase.New("First click a cell on the board.")})
	case s.grid()[c] != 0:
		s.say(reply{text: phrase.New("{cell} is filled already. Pick an empty cell.", c)})
	case s.Places() && isSolution:
		s.Entries[c] = uint8(digit)
		s.say(reply{right: true, text: phrase.New("Right, {cell} is {digit}! This try asks for another cell: look at {other}.", c, digit, s.askedCell())})
	case s.Places():
		s.refuse(tried)
	case !s.Marks[c].Has(digit):
		s.say(reply{text: phrase.New("{cell} has no {digit} to cross off. Pick one of its marks.", c, digit)})
	case isSolution:
		s.say(reply{text: phrase.New("No, that mark must stay: {cell} turns out to be {digit}.", c, digit)})
	case slices.ContainsFunc(s.answers, func(answer course.Answer) bool { return answer.Touches(c) }):
		s.say(reply{right: true, text: phrase.New("Right, {cell} is not {digit}! But this try asks for another of its marks.", c, digit)})
	default:
		s.say(reply{right: true, text: phrase.New("Right, {cell} is not {digit}! But this try asks for a mark in {other}.", c, digit, s.askedCell())})
	}
}

// refuse says that a digit is wrong, and why if that is soon told.
func (s *lessonScreen) refuse(tried hint.Candidate) {
	position, grid, no := s.Position, s.grid(), phrase.New("Not {digit}.", tried.Digit)
	grid[tried.Cell] = uint8(tried.Digit)
	if clashes := s.Puzzle.Clashes(grid); len(clashes) > 0 {
		clash, hue := clashes[0], s.app.Canvas.Theme.AlertHue()
		reason := clash.Sentence(widget.Chip(clash.A, hue), widget.Chip(clash.B, hue))
		s.say(reply{text: phrase.Sentences(no, reason), refused: tried.Digit, clash: &clash})
		return
	}
	whyNot := func(ctx context.Context) ([]hint.Step, error) {
		return hint.WhyNot(ctx, position, tried.Cell, tried.Digit)
	}
	shell.Await(s.app, phrase.Text("Checking your digit."), whyNot, func(steps []hint.Step, err error) {
		reason := widget.Say(phrase.New("It breaks no rule yet, but it leads to a dead end."))
		if err == nil && len(steps) == 1 && len(steps[0].Text) <= longestReason {
			reason = hintview.Chipped(steps[0].Text)
		}
		s.say(reply{text: phrase.Sentences(no, reason), refused: tried.Digit})
	})
}
