package searchview

import (
	"slices"

	"futoshiki/game/internal/model/playback"
	"futoshiki/internal/phrase"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// parting says whether a student's log is wrong or merely differs, and gives both moves where it leaves the search.
func (v *View) parting() phrase.Phrase {
	d := v.Against
	moves := phrase.New("Line {number} of the log puts {digit} in {cell}, but the search puts {right} in {place}.", d.Line, d.Got.Digit, d.Got.Cell, d.Expected.Digit, d.Expected.Cell)
	if d.Expected.Digit == 0 {
		moves = phrase.New("Line {number} of the log puts {digit} in {cell}, but the search has ended.", d.Line, d.Got.Digit, d.Got.Cell)
	}
	verdict := phrase.New("The log is sound, and merely differs.")
	if d.Fault != nil {
		verdict = phrase.New("The log goes wrong at line {number}.", d.Fault.Line)
	}
	return phrase.Sentences(verdict, moves, d.Reason)
}

// reply judges the last answer. It tells of the line at which a quiz rests, and of those that it passed over to get there.
func (v *View) reply() phrase.Phrase {
	said := v.tellLine()
	switch m := v.mistake; {
	case m != nil && v.Line.Action == playback.Enter:
		return phrase.Sentences(bold(phrase.Text("Not quite.")), v.wrongCell(m))
	case m != nil:
		return phrase.Sentences(bold(phrase.Text("Not quite.")), v.wrongDigit(m))
	case v.Line.Action == playback.Enter:
		said = v.arrival()
	case v.Line.Action == playback.TakeBack:
		said = phrase.Sentences(failure(v.lineBefore()), said)
	}
	if v.Quiz.Praised {
		return phrase.Sentences(bold(phrase.Text("Right.")), said)
	}
	return said
}

// lineBefore is, for a digit that is taken back, the failure of its call.
func (v *View) lineBefore() *playback.Line { return v.call.Lines[slices.Index(v.call.Lines, v.Line)-1] }

var tieBreakers = map[solver.CellOrder]phrase.Message{
	solver.MostPeers:     "Peers only break a tie.",
	solver.HighestDegree: "Degree only breaks a tie.",
}

// wrongCell gives the counts of the comparison that a cell loses, and that comparison's place in the rule.
func (v *View) wrongCell(m *playback.Mistake) phrase.Phrase {
	c := m.Comparison
	switch {
	case !v.Line.Empty.Has(m.Cell):
		return phrase.New("{Cell} has a digit already.", m.Cell)
	case c == nil:
		return phrase.New("{Cell} is empty, but another such cell comes first in reading order.", m.Cell)
	}
	rule, own, best := measures[c.Measure.Name].rule, c.Counts[m.Cell], c.Counts[c.Best.First()]
	switch first := m.Choice.Comparisons[0]; {
	case own == best:
		return phrase.Sentences(rule, phrase.New("{Cell} ties for that, but another cell of the tie comes first in reading order.", m.Cell))
	case c != first:
		tied := phrase.Sentences(measures[first.Measure.Name].rule, phrase.New("{Cell} ties for that.", m.Cell))
		return phrase.Sentences(tied, rule, phrase.New("{Cell} has {number}, and another cell of the tie has {better}.", m.Cell, own, best))
	}
	counts := phrase.New("{Cell} has {number}, and another cell has {better}.", m.Cell, own, best)
	return phrase.Sentences(rule, counts, tieBreakers[v.recipe.Cells].String())
}

func (v *View) wrongDigit(m *playback.Mistake) phrase.Phrase {
	untried, cost := v.Line.Untried(), m.Choice.RulesOut
	switch {
	case m.Digit == playback.GoBack:
		// From low to high, so as not to give the order away.
		return phrase.New("A call goes back only when it runs out of digits, and {cell} has {digits} left.", m.Cell, digitList(puzzle.DigitsOf(untried...)))
	case !slices.Contains(m.Choice.Order, m.Digit):
		return v.pruning(m.Choice.Lost[m.Digit], puzzle.CellSetOf(m.Cell), puzzle.DigitsOf(m.Digit))
	case !slices.Contains(untried, m.Digit):
		return phrase.New("This call has already tried {digit} in {cell}.", m.Digit, m.Cell)
	case v.recipe.Digits == solver.Ascending:
		return phrase.New("{Digit} is a candidate of {cell}, but not the lowest one left.", m.Digit, m.Cell)
	case v.recipe.Digits == solver.Descending:
		return phrase.New("{Digit} is a candidate of {cell}, but not the highest one left.", m.Digit, m.Cell)
	case cost[untried[0]] < cost[m.Digit]:
		return costs(m.Choice, []int{untried[0], m.Digit})
	}
	return costs(m.Choice, slices.DeleteFunc(slices.Clone(untried), func(d int) bool { return cost[d] > cost[m.Digit] }))
}
