package explain

import (
	"slices"

	"futoshiki/internal/phrase"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// The techniques of this file follow a few cases, each for one step.

func (w *writer) squeeze() {
	c, third, neighbour, d := w.step.Target(), w.step.Path.Cells[0], w.step.Path.Cells[1], w.step.Digits
	line := (w.board.UnitsOf[c] & w.board.UnitsOf[neighbour] & w.board.UnitsOf[third]).First()
	w.lookAtSign(c, neighbour)
	w.add(phrase.New("What could that sign do to {cell}?", third))
	w.say(phrase.New("If {cell} were {digit}, then {cells} would use up both digits left for {other}.", c, d, puzzle.CellSetOf(c, neighbour), third))
	w.sayDigitsLeft(third)
	w.sayForcedBySigns(w.step.Path.Sets[0]&^d, technique.Branch{Cell: c, Holder: neighbour, Digit: d, Forcing: technique.BySign})
	w.say(phrase.New("All three cells are in {unit}.", w.unit(line)), leavesNoDigit(third))
	w.outline(1 << line)
}

func (w *writer) wing() {
	pivot, d := w.step.Path.Cells[0], w.step.Digits
	holders := w.board.Holding(w.step.Cells, d)
	w.look(phrase.New("Look at the few digits that are left for {cells}.", w.step.Cells))
	w.drawCandidates(w.step.Cells, w.board.Digits)
	w.say(phrase.New("Whichever digit {cell} takes, one of {cells} is {digit}.", pivot, holders, d))
	w.sayDigitsLeft(w.step.Path.Cells[:3]...)
	w.say()
	for i, wing := range w.step.Path.Cells[1:3] {
		w.add(ifThen(pivot, w.step.Path.Sets[i+1]&^d, wing, d))
		w.drawRay(pivot, wing)
	}
	if holders.Has(pivot) {
		w.add(phrase.New("Otherwise {cell} is {digit} itself.", pivot, d))
	}
	w.saySeen(holders)
}

func ifThen(c puzzle.Cell, d puzzle.Digits, other puzzle.Cell, forced puzzle.Digits) phrase.Phrase {
	return phrase.New("If {cell} is {digit}, then {other} must be {forced}.", c, d, other, forced)
}

// placesForce tells pointing signs and W-wings.
func (w *writer) placesForce() {
	u, d, branches := w.step.Unit(), w.step.Set, &w.step.Branches
	w.lookAtPlaces()
	w.add(phrase.New("What would the {digit} force in each place?", d))
	if holders := branches.Holders(); !holders.Has(w.step.Target()) {
		w.say(phrase.New("Wherever {unit} has its {digit}, one of {cells} is forced to be {forced}.", w.unit(u), d, holders, w.step.Digits))
		w.sayPlacesLeft(u, d)
	} else {
		w.saySecond()
		w.sayPlacesLeft(u, d)
		w.say(suppose(w.step.Target(), w.step.Digits), phrase.New("The {digit} must then go in {cells}.", d, oneOf(w.step.Cells.Minus(w.step.Targets))))
	}
	w.sayBranches()
}

func (w *writer) tightSign() {
	low, high := w.step.Branches[0], w.step.Branches[1]
	w.lookAtSign(low.Cell, high.Cell)
	w.add(phrase.New("That sign leaves its two cells little choice."))
	holders := w.step.Branches.Holders()
	if holders.Has(w.step.Target()) {
		w.saySecond()
	} else {
		w.sayOneMustBe(holders)
	}
	w.sayLack(low.Cell, w.board.Digits&^w.step.Path.Sets[0])
	w.sayLack(high.Cell, w.board.Digits&^w.step.Path.Sets[1])
	w.say(phrase.New("Either {cell} is {digit}, or it is at least {second} and the sign forces {other} to be {forced}.",
		low.Cell, low.Digit, w.step.Set, high.Cell, high.Digit))
	w.drawCandidates(puzzle.CellSetOf(low.Cell), low.Digit)
	w.drawCandidates(puzzle.CellSetOf(high.Cell), high.Digit)
	if other := high; holders.Has(w.step.Target()) {
		if high.Cell == w.step.Target() {
			other = low
		}
		w.say(ifThen(w.step.Target(), w.step.Digits, other.Cell, other.Digit))
	}
	w.sayBranches()
}

// sayOneMustBe is the idea of a pattern that puts the digit in one of some cells.
func (w *writer) sayOneMustBe(holders puzzle.CellSet) {
	w.say(phrase.New("At least one of {cells} must be {digit}.", holders, w.step.Digits))
}

// saySecond is the idea where the target is itself one of the cases.
func (w *writer) saySecond() {
	others := w.step.Branches.Holders().Minus(w.step.Targets)
	w.say(phrase.New("With {digit} in {cell}, a second {digit} would be forced into {cells}.", w.step.Digits, w.step.Target(), oneOf(others)))
}

// sayBranches tells what each case forces, those by signs grouped by their side, and what they have in common.
func (w *writer) sayBranches() {
	d := w.step.Digits
	var bySigns []technique.Branch
	for _, branch := range w.step.Branches.List() {
		switch branch.Forcing {
		case technique.ByPair:
			w.sayDigitsLeft(branch.Holder)
			w.add(ifThen(branch.Cell, branch.Digit, branch.Holder, d))
			w.drawRay(branch.Cell, branch.Holder)
		case technique.BySign:
			bySigns = append(bySigns, branch)
			w.link(branch.Cell, branch.Holder)
		}
	}
	for len(bySigns) > 0 {
		first := bySigns[0]
		differs := func(b technique.Branch) bool { return b.Digit != first.Digit || b.Side(w.board) != first.Side(w.board) }
		w.sayForcedBySigns(d, slices.DeleteFunc(slices.Clone(bySigns), differs)...)
		bySigns = slices.DeleteFunc(bySigns, func(b technique.Branch) bool { return !differs(b) })
	}
	w.saySeen(w.step.Branches.Holders())
}

// sayForcedBySigns tells cases of one digit whose signs all face one way.
func (w *writer) sayForcedBySigns(forced puzzle.Digits, branches ...technique.Branch) {
	var cells, holders puzzle.CellSet
	for _, branch := range branches {
		cells, holders = cells.With(branch.Cell), holders.With(branch.Holder)
	}
	first := branches[0]
	gone := first.Room(w.board) &^ forced
	w.say()
	if gone != 0 && holders.Len() == 1 {
		w.addLack(first.Holder, gone)
		w.because(first.Holder, gone)
	} else if gone != 0 {
		w.add(cannotBe(holders, gone))
		w.line.Reason = w.whyLacking(holders, gone)
	}
	w.add(phrase.New(sides[first.Side(w.board)].forces, first.Digit, oneOf(cells), oneOf(holders), forced))
	for _, branch := range branches {
		w.link(branch.Cell, branch.Holder)
	}
	w.drawCandidates(holders, forced)
}

// saySeen ends a pattern that puts the digit in one of some cells, each of which is a peer of every target.
// It sums the cases up, as the idea may be pages back.
func (w *writer) saySeen(holders puzzle.CellSet) {
	w.say()
	if !holders.Has(w.step.Target()) {
		w.add(phrase.New("In every case, {cells} must be {digit}.", oneOf(holders), w.step.Digits))
	}
	holders = holders.Minus(w.step.Targets)
	targets, inLines := w.step.Changed(), true
	for c := range targets.All() {
		for holder := range holders.All() {
			inLines = inLines && w.board.SharedUnit(c, holder) < puzzle.FirstBox
		}
	}
	if inLines {
		w.add(phrase.Count(targets.Len(), "{cells} shares a row or column with {others}.", "{cells} each share a row or column with {others}.", targets, holders))
	} else {
		w.add(phrase.Count(targets.Len(), "{cells} shares a row, column or box with {others}.", "{cells} each share a row, column or box with {others}.", targets, holders))
	}
	w.drawRays(holders, targets)
}
