package searchview

import (
	"slices"

	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/words"
	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

// The words for what the puzzle's own rules strike or refuse are here.

// rules is what a puzzle has besides its rows and columns.
type rules struct{ boxes, signs, bars bool }

func rulesOf(p *puzzle.Puzzle) rules {
	return rules{boxes: p.Shape().HasBoxes(), signs: len(p.Signs()) > 0, bars: p.Kind() == puzzle.Adjacent}
}

// checkCode is the code pane's line for a digit just placed.
var checkCode = map[rules]phrase.Message{
	{}:                         "place it; check its row and column",
	{signs: true}:              "place it; check its row, column and signs",
	{boxes: true}:              "place it; check its row, column and box",
	{boxes: true, signs: true}: "place it; check its row, column, box and signs",
	{bars: true}:               "place it; check its row, column and neighbours",
}

// RulesHelp says how the board shows the puzzle's own rules, if there is anything to say.
func RulesHelp(p *puzzle.Puzzle) string {
	switch r := rulesOf(p); {
	case r.bars:
		return phrase.Text("A bar fades once it holds. What a recipe does with a sign, it does here with each bar, and with each lack of one, which shows as a cross.")
	case r.signs:
		return phrase.Text("A sign fades once it holds.")
	}
	return ""
}

// pruning says why some cells lose some digits.
func (v *View) pruning(cause search.Cause, cells puzzle.CellSet, digits puzzle.Digits) phrase.Phrase {
	digit, boxes := cause.Digits.Min(), rulesOf(v.Printed).boxes
	switch rule := cause.Rule; {
	case rule == search.Taken && boxes:
		return phrase.New("{Cell} holds {digit}, so {digit} is struck from the rest of its row, column and box.", cause.Cell, digit)
	case rule == search.Taken:
		return phrase.New("{Cell} holds {digit}, so {digit} is struck from the rest of its row and column.", cause.Cell, digit)
	case rule == search.Reserved && boxes:
		return phrase.New("{Cell} can only be {digit}, so {digit} is struck from the rest of its row, column and box.", cause.Cell, digit)
	case rule == search.Reserved:
		return phrase.New("{Cell} can only be {digit}, so {digit} is struck from the rest of its row and column.", cause.Cell, digit)
	case rule == search.OnlyPlace:
		return phrase.New("{Cell} is the only place for {digit} in {unit}, so it loses {digits}.", cause.Cell, digit, words.Unit(cause.Unit), digitList(digits))
	case rule == search.UsedUp:
		return phrase.Count(cause.Cells.Len(), "{Cells} needs its {digits}, so that is struck from the rest of {unit}.",
			"{Cells} need {digits} between them, so those are struck from the rest of {unit}.", cellList(cause.Cells), digitList(cause.Digits), words.Unit(cause.Unit))
	}
	return linkPruning(cause, cells, digitList(digits))
}

func linkPruning(cause search.Cause, cells puzzle.CellSet, lost phrase.Phrase) phrase.Phrase {
	losers, low, high := cellList(cells), cause.Digits.Min(), cause.Digits.Max()
	either := phrase.Or(slices.Collect(cause.Digits.All())...)
	switch larger := cause.Relation == puzzle.Greater; {
	case cause.Relation == puzzle.Bar && cause.Rule == search.AgainstSign:
		return phrase.New("Across a bar, {cells} must differ by one from the {digit} in {cell}, which rules out {digits}.", losers, low, cause.Cell, lost)
	case cause.Relation == puzzle.NoBar && cause.Rule == search.AgainstSign:
		return phrase.New("With no bar, {cells} must not differ by one from the {digit} in {cell}, which rules out {digits}.", losers, low, cause.Cell, lost)
	case cause.Relation == puzzle.Bar:
		return phrase.New("Across a bar, {cells} must differ by one from {cell}, which is {candidates}. That rules out {digits}.", losers, cause.Cell, either, lost)
	case cause.Relation == puzzle.NoBar:
		return phrase.New("With no bar, {cells} must not differ by one from {cell}, which is {candidates}. That rules out {digits}.", losers, cause.Cell, either, lost)
	case cause.Rule == search.AgainstSign && larger:
		return phrase.New("{Cells} must be larger than the {digit} in {cell}, which rules out {digits}.", losers, low, cause.Cell, lost)
	case cause.Rule == search.AgainstSign:
		return phrase.New("{Cells} must be smaller than the {digit} in {cell}, which rules out {digits}.", losers, low, cause.Cell, lost)
	case larger:
		return phrase.New("{Cells} must be larger than {cell}, which is at least {digit}. That rules out {digits}.", losers, cause.Cell, low, lost)
	}
	return phrase.New("{Cells} must be smaller than {cell}, which is at most {digit}. That rules out {digits}.", losers, cause.Cell, high, lost)
}

// stillToCheck names the head of the queue, as far as it waits for one rule.
func (v *View) stillToCheck() phrase.Phrase {
	var cells []puzzle.Cell
	for i := 0; i < len(v.waiting) && v.waiting[i].Rule == v.waiting[0].Rule; i++ {
		cells = append(cells, v.waiting[i].Cell)
	}
	cells = slices.Compact(cells) // a cell waits once for each kind of link
	switch named := firstOf(cells, 3); {
	case len(cells) == 0:
		return phrase.Phrase{}
	case v.waiting[0].Rule == search.Taken:
		return phrase.New("Next: what is given in {cells}.", named)
	case v.waiting[0].Rule == search.Reserved:
		return phrase.Count(len(cells), "Next: the lone candidate in {cells}.", "Next: the lone candidates in {cells}.", named)
	case rulesOf(v.Printed).bars:
		return phrase.New("Next: the neighbours of {cells}.", named)
	default:
		return phrase.New("Next: the signs of {cells}.", named)
	}
}

func refusal(line *playback.Line) phrase.Phrase {
	return deadBoard(line.Digit, line.Choice.Cell, line.Cause)
}

// failure says why a call fails.
func failure(line *playback.Line) phrase.Phrase {
	switch cell := line.LastPlaced(); {
	case line.Choice != nil && len(line.Choice.Order) == 0:
		return losses(line)
	case line.Choice != nil:
		return phrase.New("{Cell} has run out of digits.", line.Choice.Cell)
	case line.Depth == 0:
		return deadBoard(0, 0, line.Cause)
	default:
		return deadBoard(int(line.Grid[cell]), cell, line.Cause)
	}
}

// deadBoard says why a digit in a cell, or for digit 0 the starting board, can lead nowhere.
func deadBoard(digit int, cell puzzle.Cell, cause search.Cause) phrase.Phrase {
	switch rule, start := cause.Rule, digit == 0; {
	case rule == search.Taken:
		return phrase.New("The {digit} in {cell} repeats the one in {other}.", digit, cell, cause.Cell)
	case rule == search.AgainstSign && cause.Relation == puzzle.Bar:
		return phrase.New("The {digit} in {cell} does not differ by one from {other}, across their bar.", digit, cell, cause.Cell)
	case rule == search.AgainstSign && cause.Relation == puzzle.NoBar:
		return phrase.New("The {digit} in {cell} differs by one from {other}, with no bar between them.", digit, cell, cause.Cell)
	case rule == search.AgainstSign:
		return phrase.New("The {digit} in {cell} breaks the sign to {other}.", digit, cell, cause.Cell)
	case rule == search.NoPlace && start:
		return phrase.New("The clues leave no place for {digit} in {unit}.", cause.Digits.Min(), words.Unit(cause.Unit))
	case rule == search.NoPlace:
		return phrase.New("Putting {digit} in {cell} would leave no place for {missing} in {unit}.", digit, cell, cause.Digits.Min(), words.Unit(cause.Unit))
	case rule == search.TooFewDigits && start:
		return phrase.New("The clues leave {cells} with only {digits} between them.", cellList(cause.Cells), digitList(cause.Digits))
	case rule == search.TooFewDigits:
		return phrase.New("Putting {digit} in {cell} would leave {cells} with only {digits} between them.", digit, cell, cellList(cause.Cells), digitList(cause.Digits))
	case start:
		return phrase.New("The clues leave no digit for {cell}.", cause.Cell)
	}
	return phrase.New("Putting {digit} in {cell} would leave {other} with no candidate.", digit, cell, cause.Cell)
}

var lostTo = [...]phrase.Message{
	puzzle.Unlinked: "{Cell} rules out {digits}.",
	puzzle.Less:     "The sign to {cell} rules out {digits}.",
	puzzle.Greater:  "The sign to {cell} rules out {digits}.",
	puzzle.Bar:      "The bar to {cell} rules out {digits}.",
	puzzle.NoBar:    "The lack of a bar to {cell} rules out {digits}.",
}

// losses says, of a cell with no candidate at all, what took each digit.
func losses(failure *playback.Line) phrase.Phrase {
	said := phrase.New("{Cell} has no candidate.", failure.Choice.Cell)
	for _, loss := range failure.Losses() {
		said = phrase.Sentences(said, phrase.New(lostTo[loss.Cause.Relation], loss.Cause.Cell, digitList(loss.Digits)))
	}
	return said
}
