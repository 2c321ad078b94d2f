package searchview

import (
	"fmt"

	"github.com/dustin/go-humanize"

	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/words"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

// Words says what the line or the call does, and why.
func (v *View) Words() widget.Sentence {
	switch {
	case v.Against != nil:
		return v.parting()
	case v.Blur > 0:
		return v.say("Searching… Bright digits have held for a while, and dim ones change faster than the picture.")
	case v.mistake() != nil:
		return v.correction(v.mistake())
	case v.Line.Ended():
		return v.say(lead(v.ending()), v.endDetail())
	case v.Quiz != nil && v.Line.Action == playback.Enter: // the lines that led here were passed over
		return v.arrival()
	case v.ByLine:
		return v.tellLine(v.Line)
	}
	return v.tellCall()
}

func (v *View) ending() string {
	if v.Line.Action == playback.Solved {
		return fmt.Sprintf("Solved in %s.", Plural(v.Line.Calls, "call"))
	}
	return fmt.Sprintf("No solution, after %s.", Plural(v.Line.Calls, "call"))
}

func (v *View) endDetail() string {
	switch clash, clashing := v.clash(); {
	case clashing:
		return clash.String()
	case v.Line.Action == playback.Solved:
		return "The board is full. It took " + Plural(v.Line.Backtracks, "backtrack") + "."
	case !v.cursor.Puzzle.Equal(v.Printed):
		return "Nothing completes the board from your position."
	}
	return "The first call has failed, so nothing is left to try."
}

// say is [widget.Say] that gives each cell, and each set of cells, its colour on the board.
func (v *View) say(parts ...any) widget.Sentence {
	for i, part := range parts {
		switch part := part.(type) {
		case puzzle.Cell:
			parts[i] = v.chip(part)
		case puzzle.CellSet:
			var chips []widget.Sentence
			for c := range part.All() {
				chips = append(chips, v.say(c))
			}
			parts[i] = widget.List(chips)
		}
	}
	return widget.Say(parts...)
}

func callName(number int64) string { return "call " + humanize.Comma(number) }

func (v *View) tellLine(line *playback.Line) widget.Sentence {
	switch line.Action {
	case playback.Start:
		return v.say("The search starts. So far, every digit is a candidate in every empty cell.")
	case playback.Prune:
		cells, digits := line.StruckCells()
		return v.say(v.pruning(line.Cause, cells, digits), v.emptied(cells), v.stillToCheck())
	case playback.Enter:
		return v.say(words.Capital(callName(line.Call)), " begins. It finds ", Plural(int64(line.Empty.Len()), "cell"), " still empty, so the board is not full yet.")
	case playback.Compare:
		return v.comparison(line.Comparison)
	case playback.Choose:
		return v.choice(line.Choice)
	case playback.Try:
		return v.try(line)
	case playback.Refuse:
		return v.say(v.refusal(line), ", so the ", line.Digit, " is refused.", v.digitsLeft(line, line.Choice.Cell))
	case playback.Recurse:
		return v.say(v.recursion(line))
	case playback.Fail:
		return v.say(v.failure(line), ", so ", callName(line.Call), " fails.", v.losses(line))
	}
	return v.say("Back in ", callName(line.Call), ", the ", line.Digit, " is taken out of ", line.Choice.Cell, ".", v.digitsLeft(line, "That cell"))
}

// lead opens the words with a verdict.
func lead(text string) widget.Sentence { return widget.Say(widget.Span{Text: text, Bold: true}, " ") }

// digitsLeft says what the chosen cell has yet to try, unless that is the answer to a quiz.
func (v *View) digitsLeft(line *playback.Line, cell any) widget.Sentence {
	switch untried := line.Untried(); {
	case v.Quiz != nil:
		return nil
	case len(untried) > 0:
		return v.say(" ", cell, " has yet to try ", listed(untried, "and"), ".")
	}
	return v.say(" ", cell, " has no other digit to try.")
}

func superlative(measure *search.Measure) string {
	if measure.Most {
		return "the most " + measure.Name
	}
	return "the fewest " + measure.Name
}

func (v *View) comparison(c *playback.Comparison) widget.Sentence {
	count := c.Counts[c.Best.First()]
	if c.Best.Len() == 1 {
		amount := [...]string{"none", "just one", fmt.Sprint(count, " of them")}[min(count, 2)] // a bare number would read as a digit
		return v.say(c.Best, " has ", superlative(c.Measure), ": ", amount, ".")
	}
	if c.Best == v.Line.Empty && c.Best.Len() > 2 {
		return v.say("All the empty cells tie for ", superlative(c.Measure), ", with ", count, " each.")
	}
	return v.say(c.Best, " tie for ", superlative(c.Measure), ", with ", count, " each.")
}

func (v *View) choice(choice *playback.Choice) widget.Sentence {
	if len(choice.Comparisons) == 0 {
		return v.say(choice.Cell, " is the first empty cell in reading order.")
	}
	last := choice.Comparisons[len(choice.Comparisons)-1]
	said := v.comparison(last)
	if len(choice.Comparisons) > 1 {
		said = v.say("Of those, ", said)
	}
	if last.Best.Len() > 1 {
		return v.say(said, " ", choice.Cell, " comes first in reading order.")
	}
	return said
}

// try says which digit is tried, and why that one.
func (v *View) try(line *playback.Line) widget.Sentence {
	cell, order := line.Choice.Cell, line.Choice.Order
	switch {
	case len(order) == 1:
		return v.say(cell, " tries ", line.Digit, ", its only candidate.")
	case len(line.Untried()) == 0:
		return v.say(cell, " tries ", line.Digit, ", the last of its candidates.")
	case line.Choice.RulesOut != nil:
		var costs []int
		for _, d := range line.Untried() {
			costs = append(costs, line.Choice.RulesOut[d])
		}
		return v.say(cell, " tries ", line.Digit, ", which rules out ", Plural(int64(line.Choice.RulesOut[line.Digit]), "candidate"),
			" elsewhere; ", listed(line.Untried(), "and"), " would rule out ", listed(costs, "and"), ".")
	case line.Digit == order[0]:
		return v.say(cell, " tries ", line.Digit, ", the ", v.firstInOrder(), " of its candidates.")
	}
	return v.say(cell, " tries ", line.Digit, ", the ", v.firstInOrder(), " that it has not yet tried.")
}

func (v *View) firstInOrder() string {
	return [...]string{solver.Ascending: "lowest", solver.Descending: "highest", solver.LeastConstraining: "least constraining"}[v.recipe().Digits]
}

func (v *View) recipe() solver.Recipe { return v.cursor.Strategy.Recipe() }

func (v *View) looksAhead() bool { return v.recipe().Pruning >= solver.PruneForward }

func (v *View) recursion(line *playback.Line) string {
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

func (v *View) refusal(line *playback.Line) widget.Sentence {
	return v.say("Putting ", line.Digit, " in ", line.Choice.Cell, " would leave ", v.shortage(line.Cause))
}

// shortage names what a dead board lacks, to follow "leaves".
func (v *View) shortage(cause search.Cause) widget.Sentence {
	switch cause.Rule {
	case search.NoPlace:
		return v.say("no place for ", cause.Digits.Min(), " in ", cause.Unit)
	case search.TooFewDigits:
		return v.say(cause.Cells, " with only ", listedSet(cause.Digits, "and"), " between them")
	}
	return v.say(cause.Cell, " with no candidate")
}

// failure says why a call fails.
func (v *View) failure(line *playback.Line) widget.Sentence {
	switch {
	case line.Choice != nil && len(line.Choice.Order) == 0:
		return v.say(line.Choice.Cell, " has no candidate")
	case line.Choice != nil:
		return v.say(line.Choice.Cell, " has run out of digits")
	case line.Depth == 0:
		return v.say("Checking the starting board leaves ", v.shortage(line.Cause))
	}
	cell := v.lastPlaced()
	if line.Cause.Rule == search.Taken {
		return v.say("The ", line.Grid[cell], " in ", cell, " repeats the one in ", line.Cause.Cell)
	}
	return v.say("The ", line.Grid[cell], " in ", cell, " breaks the sign to ", line.Cause.Cell)
}

// losses says, of a cell with no candidate at all, what took each digit.
func (v *View) losses(failure *playback.Line) widget.Sentence {
	var parts []widget.Sentence
	for _, loss := range failure.Losses() {
		if digits := listedSet(loss.Digits, "and"); loss.Cause.Rule == search.Taken {
			parts = append(parts, v.say(digits, " to ", loss.Cause.Cell))
		} else {
			parts = append(parts, v.say(digits, " to its sign with ", loss.Cause.Cell))
		}
	}
	if len(parts) == 0 {
		return nil
	}
	said := v.say(" It lost ", parts[0])
	for _, part := range parts[1:] {
		said = v.say(said, "; ", part)
	}
	return v.say(said, ".")
}
