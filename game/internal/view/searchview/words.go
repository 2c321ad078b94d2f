package searchview

import (
	"slices"

	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
	"futoshiki/internal/phrase/broken"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// paragraph is whole sentences, one after another.
type paragraph []phrase.Phrase

// Words says what the line or the call does, and why.
func (v *View) Words() widget.Sentence {
	switch {
	case v.Against != nil:
		return v.say(v.parting()...)
	case v.Beat != nil && v.scene() == playback.Curtain:
		return Lead(v.verdict().String(), v.say(v.narration()...))
	case v.Beat != nil:
		return v.say(v.narration()...)
	case v.Blur > 0:
		return v.say(phrase.New("Searching… Bright digits have held for a while, and dim ones change faster than the picture."))
	case v.mistake() != nil:
		return Lead(phrase.Text("Not quite."), v.say(v.correction(v.mistake())...))
	case v.Line.Ended():
		return Lead(v.ending(), v.say(v.endDetail()))
	case v.Quiz != nil:
		return v.say(v.tellQuestion()...)
	case v.ByLine:
		return v.say(v.tellLine(v.Line)...)
	}
	return v.say(v.tellCall()...)
}

// Lead opens some words with a verdict, in bold.
func Lead(verdict string, rest widget.Sentence) widget.Sentence {
	return widget.Say(phrase.Sentences(widget.Span{Text: verdict, Bold: true}, rest))
}

// say sets sentences one after another, and gives each cell its colour on the board.
func (v *View) say(sentences ...phrase.Phrase) (said widget.Sentence) {
	for _, sentence := range sentences {
		parts := sentence.Parts()
		for i, part := range parts {
			if cell, isCell := part.(puzzle.Cell); isCell {
				parts[i] = v.chip(cell)
			}
		}
		if len(said) > 0 && len(parts) > 0 {
			said = widget.Say(phrase.Sentences(said, widget.Say(parts...)))
		} else {
			said = append(said, widget.Say(parts...)...)
		}
	}
	return said
}

// firstOf lists cells, and sums up a tail beyond the most.
func firstOf(cells []puzzle.Cell, most int) phrase.Phrase {
	var items []any
	for i, c := range cells {
		if i == most-1 && len(cells) > most {
			return phrase.And(append(items, phrase.New("{number} more", len(cells)-i))...)
		}
		items = append(items, c)
	}
	return phrase.And(items...)
}

func cellList(cells puzzle.CellSet) phrase.Phrase { return firstOf(cells.List(), 6) }

func digitList(digits puzzle.Digits) phrase.Phrase {
	return phrase.And(slices.Collect(digits.All())...)
}

func (v *View) ending() string {
	if v.Line.Action == playback.Solved {
		return phrase.Count(v.Line.Calls, "Solved in {count} call.", "Solved in {count} calls.").String()
	}
	return phrase.Count(v.Line.Calls, "No solution, after {count} call.", "No solution, after {count} calls.").String()
}

func (v *View) endDetail() phrase.Phrase {
	switch clash, clashing := v.clash(); {
	case clashing:
		return broken.Rule(clash, clash.A, clash.B)
	case v.Line.Action == playback.Solved:
		return phrase.Count(v.Line.Backtracks, "The board is full. It took {count} backtrack.", "The board is full. It took {count} backtracks.")
	case !v.cursor.Puzzle.Equal(v.Printed):
		return phrase.New("Nothing completes the board from your position.")
	case v.Beat != nil:
		return phrase.New("Every way to fill the board leads to a dead end.")
	}
	return phrase.New("The first call has failed, so nothing is left to try.")
}

func (v *View) tellLine(line *playback.Line) paragraph {
	switch line.Action {
	case playback.Start:
		if !v.cursor.KeepsCandidates() {
			return paragraph{phrase.New("The search starts. It will look at one cell at a time.")}
		}
		return paragraph{phrase.New("The search starts. So far, every digit is a candidate in every empty cell.")}
	case playback.Prune:
		cells, digits := line.StruckCells()
		return paragraph{v.pruning(line.Cause, cells, digits), v.emptied(cells), v.stillToCheck()}
	case playback.Enter:
		return paragraph{phrase.Count(line.Empty.Len(), "Call {number} begins. It finds {count} cell still empty, so the board is not full yet.",
			"Call {number} begins. It finds {count} cells still empty, so the board is not full yet.", line.Call)}
	case playback.Compare:
		return paragraph{v.comparison(line.Comparison, false)}
	case playback.Choose:
		return v.choice(line.Choice)
	case playback.Try:
		return v.try(line)
	case playback.Refuse:
		return paragraph{refusal(line), phrase.New("So the {digit} is refused.", line.Digit), v.digitsLeft(line)}
	case playback.Recurse:
		return paragraph{phrase.New(v.recursion(line))}
	case playback.Fail:
		return paragraph{failure(line), phrase.New("So call {number} fails.", line.Call)}
	}
	return paragraph{phrase.New("Back in call {number}, the {digit} is taken out of {cell}.", line.Call, line.Digit, line.Choice.Cell), v.digitsLeft(line)}
}

// emptied names those of some cells that have just lost their last candidate.
func (v *View) emptied(losers puzzle.CellSet) phrase.Phrase {
	emptied := slices.DeleteFunc(losers.List(), func(c puzzle.Cell) bool { return v.Line.Candidates[c] != 0 })
	if len(emptied) == 0 {
		return phrase.Phrase{}
	}
	return phrase.New("That leaves {cells} no candidate.", phrase.And(emptied...))
}

// stillToCheck names the head of the queue, as far as it waits for one rule.
func (v *View) stillToCheck() phrase.Phrase {
	if len(v.waiting) == 0 {
		return phrase.Phrase{}
	}
	var cells []puzzle.Cell
	for i := 0; i < len(v.waiting) && v.waiting[i].Rule == v.waiting[0].Rule; i++ {
		cells = append(cells, v.waiting[i].Cell)
	}
	return rulesOf(v.Printed).waitingFor(v.waiting[0].Rule, cells)
}

// digitsLeft says what the chosen cell has yet to try, unless that is the answer to a quiz.
func (v *View) digitsLeft(line *playback.Line) phrase.Phrase {
	switch untried := line.Untried(); {
	case v.Quiz != nil && !v.Quiz.Free():
		return phrase.Phrase{}
	case len(untried) > 0:
		return phrase.New("{Cell} has yet to try {digits}.", line.Choice.Cell, phrase.And(untried...))
	}
	return phrase.New("{Cell} has no other digit to try.", line.Choice.Cell)
}

func (v *View) comparison(c *playback.Comparison, breaksTie bool) phrase.Phrase {
	count, best := c.Counts[c.Best.First()], measures[c.Measure.Name].best
	switch {
	case breaksTie:
		return phrase.Count(c.Best.Len(), "Of those, {cells} has {best} ({number}).", "Of those, {cells} tie for {best}, with {number} each.", cellList(c.Best), best, count)
	case c.Best == v.Line.Empty && c.Best.Len() > 2:
		return phrase.New("All the empty cells tie for {best}, with {number} each.", best, count)
	}
	// In brackets, since a bare number would read as a digit.
	return phrase.Count(c.Best.Len(), "{Cells} has {best} ({number}).", "{Cells} tie for {best}, with {number} each.", cellList(c.Best), best, count)
}

func (v *View) choice(choice *playback.Choice) paragraph {
	if len(choice.Comparisons) == 0 {
		return paragraph{phrase.New("{Cell} is the first empty cell in reading order.", choice.Cell)}
	}
	last := choice.Comparisons[len(choice.Comparisons)-1]
	said := paragraph{v.comparison(last, len(choice.Comparisons) > 1)}
	if last.Best.Len() > 1 {
		return append(said, phrase.New("{Cell} comes first in reading order.", choice.Cell))
	}
	return said
}

// try says which digit is tried, and why that one.
func (v *View) try(line *playback.Line) paragraph {
	cell, digit := line.Choice.Cell, line.Digit
	switch {
	case len(line.Choice.Order) == 1:
		return paragraph{phrase.New("{Cell} tries {digit}, its only candidate.", cell, digit)}
	case len(line.Untried()) == 0:
		return paragraph{phrase.New("{Cell} tries {digit}, the last of its candidates.", cell, digit)}
	case v.recipe().Digits == solver.Ascending:
		return paragraph{phrase.New("{Cell} tries {digit}, the lowest that it has not yet tried.", cell, digit)}
	case v.recipe().Digits == solver.Descending:
		return paragraph{phrase.New("{Cell} tries {digit}, the highest that it has not yet tried.", cell, digit)}
	}
	return append(paragraph{phrase.New("{Cell} tries {digit}.", cell, digit)}, costs(line.Choice, append([]int{digit}, line.Untried()...))...)
}

// costs says how many candidates each of some digits would rule out, and what settles a tie for the fewest.
func costs(choice *playback.Choice, digits []int) paragraph {
	var counts []phrase.Phrase
	for _, d := range digits {
		counts = append(counts, phrase.New("{number} by the {digit}", choice.RulesOut[d], d))
	}
	said := phrase.New("Candidates ruled out elsewhere: {counts}.", phrase.And(counts...))
	if choice.RulesOut[digits[0]] == choice.RulesOut[digits[1]] {
		return paragraph{said, phrase.New("A tie goes to the lowest digit.")}
	}
	return paragraph{said, phrase.New("The fewest goes first.")}
}

func (v *View) recipe() solver.Recipe { return v.cursor.Strategy.Recipe() }

func (v *View) looksAhead() bool { return v.recipe().Pruning >= solver.PruneForward }

func (v *View) recursion(line *playback.Line) phrase.Message {
	switch {
	case !v.looksAhead():
		return "With no look at the other cells, the search goes one call deeper."
	case line.Empty.Empty():
		return "No empty cell is left to check, so the search goes one call deeper."
	case line.Struck == puzzle.Candidates{}:
		return "That strikes nothing, and every empty cell still has a candidate, so the search goes one call deeper."
	}
	return "The checks strike no more, and every empty cell still has a candidate, so the search goes one call deeper."
}

func refusal(line *playback.Line) phrase.Phrase {
	return deadBoard(line.Digit, line.Choice.Cell, line.Cause)
}

// failure says why a call fails.
func failure(line *playback.Line) phrase.Phrase {
	switch {
	case line.Choice != nil && len(line.Choice.Order) == 0:
		return losses(line)
	case line.Choice != nil:
		return phrase.New("{Cell} has run out of digits.", line.Choice.Cell)
	case line.Depth == 0:
		return deadBoard(0, 0, line.Cause)
	}
	cell := line.Arrival().Cell
	return deadBoard(int(line.Grid[cell]), cell, line.Cause)
}
