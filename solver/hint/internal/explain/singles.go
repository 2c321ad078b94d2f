package explain

import (
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

func (w *writer) singleton() {
	c := w.step.Target()
	w.look("Look at %v. Which digits can it not be?", c)
	if w.history.outer == nil {
		w.say("Only one digit is left for %v.", c)
	}
	w.digitsLost(c)
	if outer := w.history.outer; outer != nil {
		if lost := outer.Candidates[c] &^ w.step.Digits; lost == 0 || lost.Len() > 2 {
			w.brief = words("%v has only %v left.", c, aDigit(w.step.Digits))
		} else {
			w.brief = words("%v loses %v, so it is %v.", w.withFewDigits(c), digitList(lost, "and"), w.step.Digits)
		}
	}
}

// digitsLost accounts for all that a cell has lost or, under a supposition, for
// what it has lost since.
func (w *writer) digitsLost(c puzzle.Cell) {
	had := w.board.Digits
	if outer := w.history.outer; outer != nil {
		had = outer.Candidates[c]
		w.beforeSupposing(func() {
			w.say("%v could be %v.", c, had)
			w.because(c, ^had)
		})
	}
	w.sayDigitsGone(c, had&^w.board.Candidates[c])
	w.evidence = w.evidence.Union(w.blockers)
}

// withFewDigits names a cell with the digits that it had before the
// supposition, if they are few enough to help.
func (p *page) withFewDigits(c puzzle.Cell) phrase {
	switch outer := p.history.outer; {
	case outer == nil || outer.Candidates[c].Len() > 3:
		return words("%v", c)
	case outer.Candidates[c].Len() == 1:
		return words("%v (which must be %v)", c, outer.Candidates[c])
	default:
		return words("%v (%v)", c, outer.Candidates[c])
	}
}

func (w *writer) onlyPlace() {
	u, d := w.step.Unit(), w.step.Digits
	w.look("Look at %v. One of its missing digits has only one place to go.", u)
	w.drawUnits(argument.Outline, w.step.Base)
	if w.board.CellsOf[u].Intersect(w.board.Open).Len() == 1 {
		w.placesLost("%v needs %v, and has only one empty cell.", u, d)
	} else {
		w.placesLost("%v needs %v, and only one cell can take it.", u, d)
	}
	w.brief = w.words("%v has only %v left for its %v.", u, w.step.Target(), d)
}

// placesLost accounts for the places that a unit has lost for a digit or, under
// a supposition, for those that it has lost since. The opening takes the unit and the digit.
func (w *writer) placesLost(opening string, u puzzle.UnitID, d puzzle.Digits) {
	had := w.board.CellsOf[u].Intersect(w.board.Open)
	if outer := w.history.outer; outer == nil {
		w.say(opening, u, aDigit(d))
	} else {
		had = outer.Holding(outer.CellsOf[u], d)
		w.beforeSupposing(func() { w.sayPlacesLeft("%v needs %v, which fitted in %v.", u, d) })
	}
	w.drawUnits(argument.Outline, 1<<u)
	for c := range had.Minus(w.board.Open).All() {
		w.say("%v is now %v.", c, w.board.Candidates[c])
	}
	w.sayPlacesGone(had.Intersect(w.board.Open).Minus(w.step.Targets), d)
	if w.history.outer != nil {
		w.evidence = w.evidence.Union(w.blockers)
	}
}

// NoCandidate explains why a filled cell keeps a digit out of c.
func NoCandidate(b *candidates.Board, c puzzle.Cell, d puzzle.Digits) argument.Step {
	w := writer{page: newPage("ruled out", b, new(History))}
	cell := puzzle.CellSetOf(c)
	w.colour(argument.Target, cell)
	if peer, found := b.Blocker(c, d); found && b.Open.Has(c) {
		u := b.SharedUnit(c, peer)
		w.evidence = puzzle.CellSetOf(peer)
		w.colour(argument.Blocker, w.evidence)
		w.look("Look at %v.", u)
		w.drawUnits(argument.Outline, 1<<u)
		w.say("%v already has %v, in %v.", u, aDigit(d), peer)
		w.drawBlockers(w.evidence, cell)
	} else {
		w.evidence = cell
		w.look("Look at %v.", c)
		w.say("%v is given as %v.", c, b.Candidates[c])
	}
	w.say("So %v cannot be %v.", c, d)
	w.told.Text = plainText(w.argument.Lines)
	return w.finished()
}
