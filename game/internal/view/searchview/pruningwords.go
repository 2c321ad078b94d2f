package searchview

import (
	"fmt"

	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

// emptied names those of some cells that have just lost their last candidate.
func (v *View) emptied(losers puzzle.CellSet) widget.Sentence {
	for c := range losers.All() {
		if v.Line.Candidates[c] != 0 {
			losers = losers.Without(c)
		}
	}
	if losers.Empty() {
		return nil
	}
	return v.say(" That leaves ", losers, " no candidate.")
}

// stillToCheck names the head of the queue, as far as it waits for one rule.
func (v *View) stillToCheck() widget.Sentence {
	if len(v.waiting) == 0 {
		return nil
	}
	var cells []widget.Sentence
	rule := v.waiting[0].Rule
	for _, cause := range v.waiting {
		if cause.Rule != rule {
			break
		}
		cells = append(cells, v.say(cause.Cell))
	}
	what := "the signs of "
	switch rule {
	case search.Taken:
		what = "what is given in "
	case search.Reserved:
		what = pick.If(len(cells) > 1, "the lone candidates in ", "the lone candidate in ")
	}
	const most = 3
	if len(cells) > most {
		cells = append(cells[:most-1], v.say(len(cells)-most+1, " more"))
	}
	return v.say(" Next: ", what, widget.List(cells), ".")
}

// pruning says why some cells lose some digits.
func (v *View) pruning(cause search.Cause, cells puzzle.CellSet, digits puzzle.Digits) widget.Sentence {
	units := pick.If(v.Printed.Kind() == puzzle.Sudoku, "row, column and box", "row and column")
	loss := pick.If(cells.Len() == 1, ", so it loses "+listedSet(digits, "and"), ", so they cannot be "+listedSet(digits, "or")) + "."
	larger := v.Printed.Less(cause.Cell, cells.First())
	mustBe := v.say(cells, " must be ", pick.If(larger, "larger", "smaller"), " than ")
	switch digit := cause.Digits.Min(); cause.Rule {
	case search.Taken:
		return v.say(cause.Cell, " holds ", digit, ", so ", digit, " is struck from the rest of its ", units, ".")
	case search.AgainstSign:
		return v.say(mustBe, "the ", digit, " in ", cause.Cell, loss)
	case search.OutOfBounds:
		bound := pick.If(larger, fmt.Sprint("least ", digit), fmt.Sprint("most ", cause.Digits.Max()))
		return v.say(mustBe, cause.Cell, ", which is at ", bound, loss)
	case search.Reserved:
		return v.say(cause.Cell, " can only be ", digit, ", so ", digit, " is struck from the rest of its ", units, ".")
	case search.OnlyPlace:
		return v.say(cause.Cell, " is the only place for ", digit, " in ", cause.Unit, loss)
	}
	if cause.Cells.Len() == 1 {
		return v.say(cause.Cells, " needs its ", cause.Digits.Min(), ", so that is struck from the rest of ", cause.Unit, ".")
	}
	return v.say(cause.Cells, " need ", listedSet(cause.Digits, "and"), " between them, so those are struck from the rest of ", cause.Unit, ".")
}
