package explain

import (
	"futoshiki/internal/phrase"
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/puzzle"
)

// Under a supposition, these steps start from what was possible before it, and account only for what has gone since.

func (w *writer) singleton() {
	c := w.step.Target()
	w.look(phrase.New("Look at {cell}. Which digits can it not be?", c))
	w.say(phrase.New("Only one digit is left for {cell}.", c))
	w.digitsLost(c)
	w.brief = func(p *page, _ puzzle.CellSet, d puzzle.Digits) {
		if changes := w.addDigitsBefore(p, c); changes != nil {
			p.add(phrase.New("With {changes}, {cell} must be {digit}.", phrase.And(changes...), c, d))
		} else {
			p.add(canOnlyBe(w.step.Targets, d))
		}
	}
}

func (w *writer) digitsLost(c puzzle.Cell) {
	had := w.board.Digits
	if outer := w.history.outer; outer != nil {
		had = outer.board.Candidates[c]
		w.say(couldBe(c, had))
		w.line.Reason = outer.whyLacking(puzzle.CellSetOf(c), ^had)
	}
	w.evidence = w.evidence.Union(w.sayDigitsGone(w.step.Targets, had&^w.board.Candidates[c]))
}

func couldBe(c puzzle.Cell, had puzzle.Digits) phrase.Phrase {
	return phrase.New("{cell} could only be {digits}.", c, had)
}

// addDigitsBefore says what a cell could be before the supposition, if it has
// lost a digit since. It returns the changes that took them.
func (w *writer) addDigitsBefore(p *page, c puzzle.Cell) (changes []change) {
	outer := w.history.outer
	if outer == nil || outer.board.Candidates[c] == w.board.Candidates[c] {
		return nil
	}
	had := outer.board.Candidates[c]
	p.add(couldBe(c, had))
	return w.changes(p, c, had&^w.board.Candidates[c])
}

// changes names what has taken those digits from a cell, as in "A1 = 3" or "B2 ≥ 4".
func (w *writer) changes(p *page, c puzzle.Cell, gone puzzle.Digits) (changes []change) {
	if !w.board.Open.Has(c) {
		return []change{{c, " = ", w.board.Candidates[c]}}
	}
	losses, rest := w.losses(c, gone)
	blockers, _ := w.blockersOf(c, rest)
	p.drawBlockingRays(blockers, c)
	for peer := range blockers.All() {
		changes = append(changes, change{peer, " = ", w.board.Candidates[peer]})
	}
	for _, lost := range losses {
		if limit := lost.cause.limits[c]; limit != 0 {
			changes = append(changes, change{c, sides[lost.cause.step.Side].boundSign, limit})
		} else {
			changes = append(changes, change{c, " ≠ ", lost.digits})
		}
	}
	return changes
}

func (w *writer) onlyPlace() {
	u, d, c := w.step.Unit(), w.step.Digits, w.step.Target()
	w.look(phrase.New("Look at {unit}. One of its missing digits has only one place to go.", w.unit(u)))
	w.say(phrase.New("{Unit} still needs its {digit}. Only one cell can take it.", w.unit(u), d))
	w.placesLost(u, d)
	w.drawCandidates(w.step.Targets, d)
	w.brief = func(p *page, _ puzzle.CellSet, _ puzzle.Digits) {
		if changes := w.addPlacesBefore(p, u, d); changes != nil {
			p.add(phrase.New("With {changes}, the {digit} must go in {cell}.", phrase.And(changes...), d, c))
		} else {
			p.add(w.fitsOnly(u, d, w.step.Targets))
		}
	}
}

func (w *writer) placesLost(u puzzle.UnitID, d puzzle.Digits) {
	w.outline(1 << u)
	had, outer := w.board.CellsOf[u].Intersect(w.board.Open), w.history.outer
	if outer != nil {
		had = outer.board.Holding(w.board.CellsOf[u], d)
		w.say(w.couldGo(u, d, had))
		w.line.Reason = outer.whyOnlyPlaces(u, d, had)
	}
	w.sayDigitsLeft(had.Minus(w.board.Open).List()...)
	blockers := w.sayPlacesGone(u, had.Intersect(w.board.Open).Minus(w.step.Targets), d)
	if outer != nil {
		w.evidence = w.evidence.Union(blockers)
	}
}

func (p *page) couldGo(u puzzle.UnitID, d puzzle.Digits, had puzzle.CellSet) phrase.Phrase {
	return phrase.New("In {unit}, {digit} could only go in {cells}.", p.unit(u), d, oneOf(had))
}

// addPlacesBefore is addDigitsBefore for the places of a digit in a unit.
func (w *writer) addPlacesBefore(p *page, u puzzle.UnitID, d puzzle.Digits) (changes []change) {
	if w.history.outer == nil {
		return nil
	}
	had := w.history.outer.board.Holding(w.board.CellsOf[u], d)
	p.drawDigits(argument.Struck, had.Intersect(w.board.Open).Minus(w.step.Targets), d)
	for c := range had.Minus(w.step.Targets).All() {
		changes = with(changes, w.changes(p, c, d)...) // one digit may block several places of a box
	}
	if changes != nil {
		p.add(w.couldGo(u, d, had))
	}
	return changes
}
