package explain

import (
	"futoshiki/internal/phrase"
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// The techniques of this file count the digits or the places of whole units.

func (w *writer) nakedSet() {
	cells, unit := w.step.Cells, w.unit(w.step.Unit())
	w.look(phrase.New("In {unit}, find {number} cells that have only {number} digits between them.", unit, cells.Len()))
	w.sayIdea(phrase.New("{cells} can hold nothing but {digits}, so they use those up for {unit}.", cells, allOf(w.step.Set), unit), cells)
	if cells.Len() == 2 && w.board.Candidates[cells.First()] == w.board.Candidates[cells.Rest().First()] {
		w.showDigitsLeft(cells) // the idea has stated them
		w.retold = true
	} else {
		w.sayDigitsLeft(cells.List()...)
	}
}

func (w *writer) hiddenSet() {
	cells, u := w.step.Cells, w.step.Unit()
	w.colour(argument.Target, cells)
	w.look(phrase.New("In {unit}, find {number} digits that have only {number} places between them.", w.unit(u), cells.Len()))
	w.sayIdea(phrase.New("{Unit} needs {cells} for its {digits}, which leaves them no room for other digits.", w.unit(u), cells, allOf(w.step.Set)), cells)
	for d := range candidates.Each(w.step.Set) {
		w.sayPlacesLeft(u, d)
	}
}

func (w *writer) locked() {
	base, cover, d := w.step.Unit(), w.step.Cover.First(), w.step.Set
	w.look(phrase.New("Look at where {unit} crosses {other}.", w.unit(base), w.unit(cover)))
	w.band(w.step.Cover)
	w.sayIdea(phrase.New("{Unit} can only have its {digit} inside {other}, so the rest of {other} cannot.", w.unit(base), d, w.unit(cover)), w.step.Cells)
	w.sayPlacesLeft(base, d)
	w.retold = true
}

func (w *writer) lookAtPlaces() {
	w.look(phrase.New("Look at where {digit} can go in {units}.", w.step.Set, w.units(w.step.Base)))
}

func (w *writer) sayPlacesInBase() {
	for u := range w.step.Base.All() {
		w.sayPlacesLeft(u, w.step.Set)
	}
}

// fishIdea holds for a fish, and for a finned one whose fin lacks the digit.
func (w *writer) fishIdea() phrase.Phrase {
	return phrase.New("{Lines} can only have their {digit} in {others}, one in each, so no other cell there can.", w.units(w.step.Base), w.step.Set, w.units(w.step.Cover))
}

func (w *writer) fish() {
	w.lookAtPlaces()
	w.sayIdea(w.fishIdea(), w.step.Cells)
	w.band(w.step.Cover)
	for u := range w.step.Base.All() {
		places := w.board.Holding(w.board.CellsOf[u], w.step.Set)
		if plausible := w.plausible(places, w.step.Set); plausible == places || plausible.Empty() {
			w.sayPlacesLeft(u, w.step.Set)
		} else {
			w.say(phrase.New("In {unit}, {digit} fits nowhere outside {lines}.", w.unit(u), w.step.Set, w.units(w.step.Cover)))
			w.drawCandidates(plausible, w.step.Set)
			w.line.Reason = w.whyOnlyPlaces(u, w.step.Set, plausible)
		}
	}
}

// plausible leaves out the places that a link plainly rules out. A proof need not
// have crossed those off, but a reader would trip over them.
func (p *page) plausible(places puzzle.CellSet, d puzzle.Digits) puzzle.CellSet {
	for c := range places.All() {
		if _, found := p.misfit(c, d); found {
			places = places.Without(c)
		}
	}
	return places
}

// misfit finds a neighbour that has no digit to go with d in c.
func (p *page) misfit(c puzzle.Cell, d puzzle.Digits) (other puzzle.Cell, found bool) {
	for other := range p.board.LinkedTo(c).All() {
		if p.board.Relation(c, other).Partners(p.board.Candidates[other])&d == 0 {
			return other, true
		}
	}
	return 0, false
}

func (w *writer) finnedFish() {
	fins, targets, d := w.step.Cells.Minus(w.board.CellsIn(w.step.Cover)), w.step.Changed(), w.step.Set
	w.lookAtPlaces()
	w.say(phrase.New("Apart from {fins}, called the fin, {lines} have room for {digit} only in {others}.", fins, w.units(w.step.Base), d, w.units(w.step.Cover)))
	w.band(w.step.Cover)
	w.sayPlacesInBase()
	w.say(phrase.New("If {fins} is {digit}, no other cell of its box can be.", oneOf(fins), d), rulesOut(targets))
	w.drawRays(fins, targets)
	w.drawDigits(argument.Struck, targets, d)
	w.say(phrase.New("Now suppose that the fin is not {digit}.", d), w.fishIdea(), rulesOut(targets))
}

func (w *writer) strings() {
	ends, d := &w.step.Path.Cells, w.step.Set
	near, far := puzzle.CellSetOf(ends[1], ends[2]), puzzle.CellSetOf(ends[0], ends[3])
	w.lookAtPlaces()
	w.sayOneMustBe(far)
	w.sayPlacesInBase()
	w.say(phrase.New("{cells} are both in {unit}, so one of them is not {digit}.", near, w.unit(w.step.Cover.First()), d))
	w.drawRay(ends[1], ends[0])
	w.drawRay(ends[2], ends[3])
	w.saySeen(far)
}

func (w *writer) lineCases() {
	u := w.step.Unit()
	cells, open := w.board.Members[u][:w.board.Size], w.board.CellsOf[u].Intersect(w.board.Open)
	w.look(phrase.New("Look at {unit}. There are few ways to fill it.", w.unit(u)))
	w.link(cells...)
	cases := technique.Cases(w.board, u)
	w.say(phrase.Count(len(cases), "{Unit} can be filled in only {count} way that keeps the rules between its cells.",
		"{Unit} can be filled in only {count} ways that keep the rules between its cells.", w.unit(u)))

	w.say(phrase.New("Each cell must take one of the digits left for it."))
	w.drawCandidates(open, w.board.Digits)
	w.line.Reason = w.listDigitsLeft("Digits left", open)

	var fillings []formula
	for _, filling := range cases {
		digits := formula{filling[0]}
		for _, d := range filling[1:w.board.Size] {
			digits = append(digits, "-", d)
		}
		fillings = append(fillings, digits)
	}
	if fillings != nil {
		w.say(phrase.New("Try the digits left, from {first} to {last}. Every way repeats a digit or breaks a rule, except {fillings}.",
			cells[0], cells[len(cells)-1], phrase.And(fillings...)))
	}
}
