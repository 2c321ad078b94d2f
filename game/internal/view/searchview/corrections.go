package searchview

import (
	"github.com/dustin/go-humanize"

	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/solver/puzzle"
)

// parting gives both moves where a student's log leaves the search.
func (v *View) parting() widget.Sentence {
	d := v.Against
	line := humanize.Comma(int64(d.Line))
	if d.Expected.Digit == 0 {
		return v.say("Line ", line, " of the log puts ", d.Got.Digit, " in ", d.Got.Cell, ", but the search has ended. ", d.Reason())
	}
	return v.say("Line ", line, " of the log puts ", d.Got.Digit, " in ", d.Got.Cell, ", but the search puts ", d.Expected.Digit, " in ", d.Expected.Cell, ". ", d.Reason())
}

// correction says why a student's answer is wrong.
func (v *View) correction(m *playback.Mistake) widget.Sentence {
	not := lead("Not quite.")
	switch m.Fault {
	case playback.Filled:
		return v.say(not, m.Cell, " has a digit already.")
	case playback.Worse:
		c := m.Comparison
		return v.say(not, "The rule takes ", superlative(c.Measure), ". ", m.Cell, " has ", c.Counts[m.Cell], ", and another cell has ", c.Counts[c.Best.First()], ".")
	case playback.Later:
		if m.Comparison == nil {
			return v.say(not, m.Cell, " is empty, but another such cell comes first in reading order.")
		}
		return v.say(not, m.Cell, " is in the tie, but another such cell comes first in reading order.")
	case playback.NoCandidate:
		return v.say(not, v.pruning(m.Cause, puzzle.CellSetOf(m.Cell), puzzle.DigitsOf(m.Digit)))
	case playback.AlreadyTried:
		return v.say(not, "This call has already tried ", m.Digit, " in ", m.Cell, ".")
	case playback.NotNext:
		return v.say(not, m.Digit, " is a candidate of ", m.Cell, ", but not the ", v.firstInOrder(), " one left.")
	}
	return v.say(not, "A call goes back only when it runs out of digits, and ", m.Cell, " has ", listed(v.Line.Untried(), "and"), " left.")
}
