package explain

import (
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// setSizes spells the size of a set, so that it is not taken for a digit.
var setSizes = [...]string{2: "two", 3: "three", 4: "four"}

func (w *writer) nakedSet() {
	step := w.step
	u, size := step.Unit(), setSizes[step.Cells.Len()]
	w.look("Look at %v. Find %v cells that have only %v digits between them.", u, size, size)
	w.drawUnits(argument.Outline, step.Base)
	w.say("%v cells of %v can hold nothing but %v.", size, u, digitList(step.Set, "and"))
	w.drawUnits(argument.Outline, step.Base)
	w.sayDigitsOfSet(step.Cells)
	w.summary = summary{words("%v use up %v", allOf(step.Cells), digitList(step.Set, "and")), step.Cells, step.Set}
	if step.Cells.Len() == 2 {
		w.say("Whichever way round they go, they use up both digits for that %v.", kindName(u))
	} else {
		w.say("Whichever way round they go, they use up all %v digits for that %v.", size, kindName(u))
	}
}

// sayDigitsOfSet is sayDigitsLeft for cells that may have signs between them.
// No list keeps a digit that such a sign rules out, and a cell that rests on one comes last.
func (p *page) sayDigitsOfSet(cells puzzle.CellSet) {
	left := p.board.Candidates
	for range cells.Len() {
		for c := range cells.All() {
			if _, barred := p.barredWithin(cells, c, &left); left[c]&^barred != 0 {
				left[c] &^= barred
			}
		}
	}
	var plain, signed []puzzle.Cell
	for c := range cells.All() {
		if _, barred := p.barredWithin(cells, c, &left); barred == 0 || left[c]&barred != 0 {
			plain = append(plain, c)
		} else {
			signed = append(signed, c)
		}
	}
	p.sayDigitsLeft(plain...)
	for _, c := range signed {
		p.sayDigitsBesideSigns(cells, c, &left)
	}
}

// barredWithin returns the signs between c and those cells that take digits from
// it which no peer blocks, and all the digits that they take.
func (p *page) barredWithin(cells puzzle.CellSet, c puzzle.Cell, left *puzzle.Candidates) (signs []puzzle.Sign, barred puzzle.Digits) {
	for _, s := range candidates.Sides {
		for other := range p.board.Across(c, s).Intersect(cells).All() {
			limit := s.Mirror(candidates.Lowest(s.Mirror(left[other])))
			if set := (limit | beyond(s, limit)) & p.board.Digits; set&^p.blocked(c) != 0 {
				signs, barred = append(signs, s.Sign(c, other)), barred|set
			}
		}
	}
	return signs, barred
}

func (p *page) sayDigitsBesideSigns(cells puzzle.CellSet, c puzzle.Cell, left *puzzle.Candidates) {
	signs, barred := p.barredWithin(cells, c, left)
	var sides []phrase
	for _, sign := range signs {
		if sign.Larger == c {
			sides = append(sides, words("larger than %v", sign.Smaller))
		} else {
			sides = append(sides, words("smaller than %v", sign.Larger))
		}
	}
	list := argument.Mark{Kind: argument.Candidates, Group: p.groupOf(c), Cell: c, Digits: left[c], Among: left[c]}
	p.say("%v can only be %v.", c, left[c])
	p.draw(list)
	p.drawSigns(argument.Pattern, signs...)
	if others := p.groundsGone(c, ^left[c]&^barred); others != nil {
		p.since(words("%v, and it is %v", others, series(sides, "and")))
	} else {
		p.since(words("it is %v", series(sides, "and")))
	}

	why := newPage("digits left", p.board, p.history)
	why.colour(argument.Target, puzzle.CellSetOf(c))
	why.sayDigitsGone(c, ^p.board.Candidates[c])
	if further := p.board.Candidates[c] &^ left[c]; further != 0 {
		why.say("%v is %v, so it cannot be %v.", c, series(sides, "and"), further)
		why.drawSigns(argument.Pattern, signs...)
		why.drawDigits(argument.Struck, puzzle.CellSetOf(c), further)
	}
	p.endReason(why)
	list.Group = argument.Target
	why.draw(list)
}

func (w *writer) hiddenSet() {
	step := w.step
	u, size := step.Unit(), setSizes[step.Cells.Len()]
	w.colour(argument.Target, step.Cells)
	w.look("Look at %v. Find %v digits that have only %v places between them.", u, size, size)
	w.drawUnits(argument.Outline, step.Base)
	w.say("%v needs %v, and only %v cells can take them.", u, digitList(step.Set, "and"), size)
	for d := range candidates.Each(step.Set) {
		w.sayPlacesLeft("In %v, %v fits only in %v.", u, d)
	}
	w.summary = summary{w.words("%v needs %v for its %v", u, allOf(step.Cells), digitList(step.Set, "and")), step.Cells, step.Set}
	w.say("These %v digits fill those %v cells, leaving no room for any other.", size, size)
	w.drawUnits(argument.Outline, step.Base)
}

func (w *writer) locked() {
	step := w.step
	base, cover := step.Unit(), step.Cover.First()
	w.look("Look at where %v crosses %v.", base, cover)
	w.drawLines()
	w.sayPlacesLeft("%v needs %v, and it fits only in %v.", base, step.Set)
	w.drawLines()
	places := w.board.Holding(w.board.CellsOf[base], step.Set)
	w.summary = summary{w.words("%v has its %v in %v", base, step.Set, oneOf(places)), places, step.Set}
	w.say("Wherever it goes, it is in %v too, so that %v gets its %v from there.", cover, kindName(cover), step.Set)
}

func (w *writer) fish() {
	step := w.step
	w.say("%v each need %v, and can have it only in %v.", lineList(step.Base), aDigit(step.Set), lineList(step.Cover))
	w.sayPlacesInBase(words("%v", lineList(step.Base)))
	w.gist = words("%v take the %vs of %v", lineList(step.Base), step.Set, lineList(step.Cover))
	w.say("That gives each of those %vs its %v, and leaves none for the other %vs.", kindName(step.Cover.First()), step.Set, kindName(step.Unit()))
	w.drawLines()
}

// drawLines outlines the base units, and lays a band along those that cover them.
func (w *writer) drawLines() {
	w.drawUnits(argument.Outline, w.step.Base)
	w.drawUnits(argument.Band, w.step.Cover)
}
