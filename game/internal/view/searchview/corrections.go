package searchview

import (
	"slices"

	"futoshiki/game/internal/model/playback"
	"futoshiki/internal/phrase"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// parting says whether a student's log is wrong or merely differs, and gives both moves where it leaves the search.
func (v *View) parting() paragraph {
	d := v.Against
	moves := phrase.New("Line {number} of the log puts {digit} in {cell}, but the search puts {right} in {place}.", d.Line, d.Got.Digit, d.Got.Cell, d.Expected.Digit, d.Expected.Cell)
	if d.Expected.Digit == 0 {
		moves = phrase.New("Line {number} of the log puts {digit} in {cell}, but the search has ended.", d.Line, d.Got.Digit, d.Got.Cell)
	}
	verdict := phrase.New("The log is sound, and merely differs.")
	if d.Fault != nil {
		verdict = phrase.New("The log goes wrong at line {number}.", d.Fault.Line)
	}
	return paragraph{verdict, moves, phrase.New("{sentence}", d.Reason)}
}

// tellQuestion tells of the line at which a quiz rests, and of those that it passed over to get there.
func (v *View) tellQuestion() paragraph {
	switch v.Line.Action {
	case playback.Enter:
		return paragraph{v.arrival()}
	case playback.TakeBack:
		return append(paragraph{failure(v.lineBefore())}, v.tellLine(v.Line)...)
	}
	return v.tellLine(v.Line)
}

// lineBefore is, for a digit that is taken back, the failure of its call.
func (v *View) lineBefore() *playback.Line { return v.call.Lines[slices.Index(v.call.Lines, v.Line)-1] }

// correction says why a student's answer is wrong.
func (v *View) correction(m *playback.Mistake) paragraph {
	switch m.Fault {
	case playback.Filled:
		return paragraph{phrase.New("{Cell} has a digit already.", m.Cell)}
	case playback.Worse:
		return v.worseCell(m)
	case playback.Later:
		if m.Comparison == nil {
			return paragraph{phrase.New("{Cell} is empty, but another such cell comes first in reading order.", m.Cell)}
		}
		return paragraph{phrase.New("{Cell} ties for {best}, but another cell of the tie comes first in reading order.", m.Cell, measures[m.Comparison.Measure.Name].best)}
	case playback.NoCandidate:
		return paragraph{v.pruning(m.Cause, puzzle.CellSetOf(m.Cell), puzzle.DigitsOf(m.Digit))}
	case playback.AlreadyTried:
		return paragraph{phrase.New("This call has already tried {digit} in {cell}.", m.Digit, m.Cell)}
	case playback.TooSoon:
		// From low to high, so as not to give the order away.
		return paragraph{phrase.New("A call goes back only when it runs out of digits, and {cell} has {digits} left.", m.Cell, digitList(puzzle.DigitsOf(v.Line.Untried()...)))}
	}
	switch v.recipe().Digits {
	case solver.Ascending:
		return paragraph{phrase.New("{Digit} is a candidate of {cell}, but not the lowest one left.", m.Digit, m.Cell)}
	case solver.Descending:
		return paragraph{phrase.New("{Digit} is a candidate of {cell}, but not the highest one left.", m.Digit, m.Cell)}
	}
	if next := v.Line.Untried()[0]; m.Choice.RulesOut[next] < m.Choice.RulesOut[m.Digit] {
		return costs(m.Choice, []int{next, m.Digit})
	}
	return costs(m.Choice, slices.DeleteFunc(slices.Clone(v.Line.Untried()), func(d int) bool { return m.Choice.RulesOut[d] > m.Choice.RulesOut[m.Digit] }))
}

// worseCell gives the counts of the comparison that a cell loses, and that comparison's place in the rule.
func (v *View) worseCell(m *playback.Mistake) paragraph {
	c, first := m.Comparison, measures[m.Choice.Comparisons[0].Measure.Name].best
	counts := phrase.New("{Cell} has {number}, and another cell has {better}.", m.Cell, c.Counts[m.Cell], c.Counts[c.Best.First()])
	said := paragraph{phrase.New("The rule takes {best}.", first), counts}
	switch {
	case c != m.Choice.Comparisons[0]:
		said[0] = phrase.New("{Cell} ties for {best}, and the tie goes to {next}.", m.Cell, first, measures[c.Measure.Name].best)
		said[1] = phrase.New("It has {number}, and another cell of the tie has {better}.", c.Counts[m.Cell], c.Counts[c.Best.First()])
	case v.recipe().Cells == solver.MostPeers:
		said = append(said, phrase.New("Peers only break a tie."))
	case v.recipe().Cells == solver.HighestDegree:
		said = append(said, phrase.New("Degree only breaks a tie."))
	}
	return said
}
