package learn

import (
	"slices"

	"futoshiki/game/internal/course"
	"futoshiki/game/internal/widget"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// miss is the reply to a try that is no answer.
type miss struct {
	hint.Candidate
	reply widget.Sentence
	// clash is the rule that the digit would break, if the board shows one.
	clash *puzzle.Clash
}

func (s *lessonScreen) whyNot(tried hint.Candidate) *miss {
	c, digit := tried.Cell, tried.Digit
	say := func(parts ...any) *miss { return &miss{Candidate: tried, reply: widget.Say(parts...)} }
	rightCell := slices.ContainsFunc(s.answers, func(answer course.Answer) bool { return answer.Touches(c) })
	switch {
	case !s.picked:
		return say("First ", s.app.Canvas.TapOrClick(), " a cell on the board.")
	case s.Puzzle.Given(c) != 0:
		return say(c, " is filled already. Pick an empty cell.")
	case s.Places():
		if m := s.brokenRule(tried); m != nil {
			return m
		}
	case !s.Marks[c].Has(digit):
		return say(c, " has no ", digit, " to cross off. Pick one of its marks.")
	}
	switch {
	case rightCell:
		return say(c, " is a good cell, but not for the ", digit, ". Look again.")
	case s.Places():
		return say("It may be, but it is too soon to prove it. Another cell is quicker.")
	}
	return say("This idea does not rule out the ", digit, " in ", c, ". Try another cell.")
}

// brokenRule returns nil if the digit breaks no rule at once.
func (s *lessonScreen) brokenRule(tried hint.Candidate) *miss {
	grid := s.Puzzle.Givens()
	grid[tried.Cell] = uint8(tried.Digit)
	clashes := s.Puzzle.Clashes(grid)
	if len(clashes) == 0 {
		return nil
	}
	clash, hue := clashes[0], s.app.Canvas.Theme.AlertHue()
	a, b := widget.Chip(clash.A, hue), widget.Chip(clash.B, hue)
	reply := widget.Say("Not ", tried.Digit, ": the sign says that ", a, " is smaller than ", b, ".")
	if clash.Rule == puzzle.Repeat {
		reply = widget.Say("Not ", tried.Digit, ": ", clash.Unit, " would have it twice, in ", a, " and ", b, ".")
	}
	return &miss{tried, reply, &clash}
}
