package searchview

import (
	"fmt"
	"slices"

	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// Words says what the line or the call does, and why.
func (v *View) Words() widget.Sentence {
	switch {
	case v.Against != nil:
		return v.say(v.parting())
	case v.Beat != nil:
		return v.say(v.narration())
	case v.Blur > 0:
		return v.say(phrase.New("Searching… Bright digits have held for a while, and dim ones change faster than the picture."))
	case v.Quiz != nil:
		return v.say(v.reply())
	case v.ByLine || v.Line.Ended():
		return v.say(v.tellLine())
	}
	return v.say(v.tellCall())
}

// say gives each cell that is named its colour on the board.
func (v *View) say(parts ...any) widget.Sentence {
	said := widget.Say(parts...)
	for i := range said {
		said[i].Hue = v.hueOf(said[i].Cell)
	}
	return said
}

func bold(text any) widget.Span { return widget.Span{Text: fmt.Sprint(text), Bold: true} }

// firstOf lists cells, and sums up a tail beyond the most.
func firstOf(cells []puzzle.Cell, most int) phrase.Phrase {
	var items []any
	for i, c := range cells {
		if left := len(cells) - i; i == most-1 && left > 1 {
			return phrase.And(append(items, phrase.Count(left, "{count} more", "{count} more"))...)
		}
		items = append(items, c)
	}
	return phrase.And(items...)
}

func cellList(cells puzzle.CellSet) phrase.Phrase { return firstOf(cells.List(), 6) }

func digitList(digits puzzle.Digits) phrase.Phrase {
	return phrase.Digits(slices.Collect(digits.All())...)
}

func (v *View) ending() phrase.Phrase {
	if v.Line.Action == playback.Solved {
		return phrase.Count(v.Line.Calls, "Solved in {count} call.", "Solved in {count} calls.")
	}
	return phrase.Count(v.Line.Calls, "No solution, after {count} call.", "No solution, after {count} calls.")
}

func (v *View) whyUnsolved() phrase.Phrase {
	switch clash, clashing := v.clash(); {
	case clashing:
		return clash.Sentence(clash.A, clash.B)
	case !v.cursor.Puzzle.Equal(v.Printed):
		return phrase.New("Nothing completes the board from your position.")
	case v.Beat != nil:
		return phrase.New("Every way to fill the board leads to a dead end.")
	}
	return phrase.New("The first call has failed, so nothing is left to try.")
}

func (v *View) tellLine() phrase.Phrase {
	switch line := v.Line; line.Action {
	case playback.Start:
		if !v.cursor.KeepsCandidates() {
			return phrase.New("The search starts. It will look at one cell at a time.")
		}
		return phrase.New("The search starts. So far, every digit is a candidate in every empty cell.")
	case playback.Prune:
		cells, digits := line.StruckCells()
		return phrase.Sentences(v.pruning(line.Cause, cells, digits), v.emptied(cells), v.stillToCheck())
	case playback.Enter:
		return phrase.Count(line.Empty.Len(), "Call {number} begins. It finds {count} cell still empty, so the board is not full yet.",
			"Call {number} begins. It finds {count} cells still empty, so the board is not full yet.", line.Call)
	case playback.Compare, playback.Choose:
		return v.choice()
	case playback.Try:
		return v.try()
	case playback.Refuse:
		return phrase.Sentences(refusal(line), phrase.New("So the {digit} is refused.", line.Digit), v.digitsLeft())
	case playback.Recurse:
		return phrase.New(v.recursion())
	case playback.Fail:
		return phrase.Sentences(failure(line), phrase.New("So call {number} fails.", line.Call))
	case playback.TakeBack:
		return phrase.Sentences(phrase.New("Back in call {number}, the {digit} is taken out of {cell}.", line.Call, line.Digit, line.Choice.Cell), v.digitsLeft())
	case playback.Solved:
		return phrase.Sentences(bold(v.ending()), phrase.Count(line.Backtracks, "The board is full. It took {count} backtrack.", "The board is full. It took {count} backtracks."))
	}
	return phrase.Sentences(bold(v.ending()), v.whyUnsolved())
}

// emptied names those of some cells that have just lost their last candidate.
func (v *View) emptied(losers puzzle.CellSet) phrase.Phrase {
	emptied := slices.DeleteFunc(losers.List(), func(c puzzle.Cell) bool { return v.Line.Candidates[c] != 0 })
	if len(emptied) == 0 {
		return phrase.Phrase{}
	}
	return phrase.New("That leaves {cells} no candidate.", phrase.And(emptied...))
}

// digitsLeft says what the chosen cell has yet to try, unless that is the answer to a quiz.
func (v *View) digitsLeft() phrase.Phrase {
	switch untried := v.Line.Untried(); {
	case v.Quiz != nil && !v.Quiz.Free():
		return phrase.Phrase{}
	case len(untried) > 0:
		return phrase.New("{Cell} has yet to try {digits}.", v.Line.Choice.Cell, phrase.Digits(untried...))
	}
	return phrase.New("{Cell} has no other digit to try.", v.Line.Choice.Cell)
}

// choice says which cells come first by the line's comparison.
func (v *View) choice() phrase.Phrase {
	line, c := v.Line, v.Line.Comparison
	if c == nil {
		return phrase.New("{Cell} is the first empty cell in reading order.", line.Choice.Cell)
	}
	measure, count := measures[c.Measure.Name], c.Counts[c.Best.First()]
	tie := phrase.New(measure.tie, cellList(c.Best), count)
	switch {
	case c.Best.Len() == 1:
		return phrase.New(measure.one, c.Best.First(), count)
	case c.Best == line.Empty && c.Best.Len() > 2:
		tie = phrase.Sentences(measure.rule, phrase.New("All the empty cells tie, with {number} each.", count))
	}
	if line.Action == playback.Compare {
		return tie
	}
	return phrase.Sentences(tie, phrase.New("{Cell} comes first in reading order.", line.Choice.Cell))
}

// try says which digit is tried, and why that one.
func (v *View) try() phrase.Phrase {
	choice, digit, untried := v.Line.Choice, v.Line.Digit, v.Line.Untried()
	switch {
	case len(choice.Order) == 1:
		return phrase.New("{Cell} tries {digit}, its only candidate.", choice.Cell, digit)
	case len(untried) == 0:
		return phrase.New("{Cell} tries {digit}, the last of its candidates.", choice.Cell, digit)
	case v.recipe.Digits == solver.Ascending:
		return phrase.New("{Cell} tries {digit}, the lowest that it has not yet tried.", choice.Cell, digit)
	case v.recipe.Digits == solver.Descending:
		return phrase.New("{Cell} tries {digit}, the highest that it has not yet tried.", choice.Cell, digit)
	}
	return phrase.Sentences(phrase.New("{Cell} tries {digit}.", choice.Cell, digit), costs(choice, append([]int{digit}, untried...)))
}

// costs says how many candidates each of some digits would rule out, and what settles a tie for the fewest.
func costs(choice *playback.Choice, digits []int) phrase.Phrase {
	var counts []int
	for _, digit := range digits {
		counts = append(counts, choice.RulesOut[digit])
	}
	said := phrase.New("The digits {digits} would rule out {numbers} candidates elsewhere.", phrase.And(digits...), phrase.And(counts...))
	if counts[0] == counts[1] {
		return phrase.Sentences(said, phrase.New("A tie goes to the lowest digit."))
	}
	return phrase.Sentences(said, phrase.New("The fewest goes first."))
}

func (v *View) recursion() phrase.Message {
	switch {
	case v.recipe.Pruning < solver.PruneForward:
		return "With no look at the other cells, the search goes one call deeper."
	case v.Line.Empty.Empty():
		return "No empty cell is left to check, so the search goes one call deeper."
	case v.Line.Struck == puzzle.Candidates{}:
		return "That strikes nothing, and every empty cell still has a candidate, so the search goes one call deeper."
	}
	return "The checks strike no more, and every empty cell still has a candidate, so the search goes one call deeper."
}

// tellCall sums up a call: how the search came here, which cell is next, and what becomes of its digits.
func (v *View) tellCall() phrase.Phrase {
	choice, end, refused := v.Line.Choice, v.call.End(), playback.Select(v.call.Own(), playback.Refuse)
	deadEnd := phrase.New("That is a dead end.")
	if v.Line.Action == playback.Fail {
		return phrase.Sentences(v.arrival(), failure(end), deadEnd)
	}
	said := phrase.Sentences(v.arrival(), phrase.New(nextCell[min(v.recipe.Cells, solver.FewestCandidates)], choice.Cell))
	why := phrase.New("Looking ahead refuses {digits}.", phrase.Digits(choice.Order[:len(refused)]...))
	switch {
	case len(end.Losses()) > 3: // a still has no room for them all
		why = phrase.New("No digit fits in {cell}: each would break a rule with one of the marked cells.", choice.Cell)
	case len(choice.Order) == 0:
		why = losses(end)
	case len(refused) == 0:
		return phrase.Sentences(said, phrase.Count(len(choice.Order), "It will try {digits}.", "It will try {digits}, in that order.", phrase.And(choice.Order...)))
	case len(refused) == 1:
		why = refusal(refused[0])
	}
	if end.Action == playback.Fail {
		return phrase.Sentences(said, why, deadEnd)
	}
	return phrase.Sentences(said, why, phrase.New("So it will try {digit}.", end.Digit))
}

var nextCell = [...]phrase.Message{
	solver.ReadingOrder:     "Next is {cell}.",
	solver.FewestUnused:     "Next is {cell}, with the fewest unused digits.",
	solver.FewestCandidates: "Next is {cell}, with the fewest candidates.",
}

// arrival says what was placed to make this call, and what had to be given up first.
func (v *View) arrival() phrase.Phrase {
	cell, failed := v.Line.LastPlaced(), playback.Select(v.call.Before, playback.Fail)
	switch digit := v.Line.Grid[cell]; {
	case v.Line.Depth == 0:
		return phrase.New("The search starts.")
	case len(failed) == 0:
		return phrase.New("{Cell} takes {digit}.", cell, digit)
	case failed[0].Choice != nil:
		return phrase.Count(len(failed), "The last call ran out of digits, so {cell} takes {digit} instead.", "{count} calls each ran out of digits, so {cell} takes {digit} instead.", cell, digit)
	case len(failed) == 1:
		return phrase.New("The last call broke a rule, so {cell} takes {digit} instead.", cell, digit)
	default:
		return phrase.Count(len(failed)-1, "The last call broke a rule, and the one before ran out of digits, so {cell} takes {digit} instead.",
			"The last call broke a rule, and {count} calls before it each ran out of digits, so {cell} takes {digit} instead.", cell, digit)
	}
}
