package searchview

import (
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
	const most = 3
	if len(cells) > most {
		cells = append(cells[:most-1], v.say(len(cells)-most+1, " more"))
	}
	switch {
	case rule == search.Taken:
		return v.say(" Next: what is given in ", widget.List(cells), ".")
	case rule == search.Reserved && len(cells) == 1:
		return v.say(" Next: the lone candidate in ", cells[0], ".")
	case rule == search.Reserved:
		return v.say(" Next: the lone candidates in ", widget.List(cells), ".")
	}
	return v.say(" Next: the signs of ", widget.List(cells), ".")
}

// pruning says why some cells lose some digits.
func (v *View) pruning(cause search.Cause, cells puzzle.CellSet, digits puzzle.Digits) widget.Sentence {
	digit, sudoku := cause.Digits.Min(), v.Printed.Kind() == puzzle.Sudoku
	switch rule := cause.Rule; {
	case rule == search.Taken && sudoku:
		return v.say(cause.Cell, " holds ", digit, ", so ", digit, " is struck from the rest of its row, column and box.")
	case rule == search.Taken:
		return v.say(cause.Cell, " holds ", digit, ", so ", digit, " is struck from the rest of its row and column.")
	case rule == search.Reserved && sudoku:
		return v.say(cause.Cell, " can only be ", digit, ", so ", digit, " is struck from the rest of its row, column and box.")
	case rule == search.Reserved:
		return v.say(cause.Cell, " can only be ", digit, ", so ", digit, " is struck from the rest of its row and column.")
	case rule == search.AgainstSign || rule == search.OutOfBounds:
		return v.soLoses(v.signDemand(cause, cells), cells, digits)
	case rule == search.OnlyPlace:
		return v.soLoses(v.say(cause.Cell, " is the only place for ", digit, " in ", cause.Unit), cells, digits)
	case cause.Cells.Len() == 1:
		return v.say(cause.Cells, " needs its ", digit, ", so that is struck from the rest of ", cause.Unit, ".")
	}
	return v.say(cause.Cells, " need ", listedSet(cause.Digits, "and"), " between them, so those are struck from the rest of ", cause.Unit, ".")
}

// signDemand says what the signs of the cause's cell ask of some cells.
func (v *View) signDemand(cause search.Cause, cells puzzle.CellSet) widget.Sentence {
	switch larger := v.Printed.Less(cause.Cell, cells.First()); {
	case cause.Rule == search.AgainstSign && larger:
		return v.say(cells, " must be larger than the ", cause.Digits.Min(), " in ", cause.Cell)
	case cause.Rule == search.AgainstSign:
		return v.say(cells, " must be smaller than the ", cause.Digits.Min(), " in ", cause.Cell)
	case larger:
		return v.say(cells, " must be larger than ", cause.Cell, ", which is at least ", cause.Digits.Min())
	}
	return v.say(cells, " must be smaller than ", cause.Cell, ", which is at most ", cause.Digits.Max())
}

// soLoses gives a reason, and the digits that it takes from some cells.
func (v *View) soLoses(reason widget.Sentence, cells puzzle.CellSet, digits puzzle.Digits) widget.Sentence {
	if cells.Len() == 1 {
		return v.say(reason, ", so it loses ", listedSet(digits, "and"), ".")
	}
	return v.say(reason, ", so they cannot be ", listedSet(digits, "or"), ".")
}
