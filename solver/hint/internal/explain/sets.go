package explain

import (
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/candidates"
)

// setSizes spells the size of a set, so that it is not taken for a digit.
var setSizes = [...]string{2: "two", 3: "three", 4: "four"}

func (w *writer) nakedSet() {
	step := w.step
	u, size := step.Unit(), setSizes[step.Cells.Len()]
	w.look("Look at %v. Find %v cells that are down to the same %v digits.", u, size, size)
	w.drawUnits(argument.Outline, step.Base)
	w.say("%v cells of %v can hold nothing but %v.", size, u, digitList(step.Set, "and"))
	w.drawUnits(argument.Outline, step.Base)
	w.sayDigitsLeft(step.Cells.List()...)
	w.summary = summary{words("%v use up %v", allOf(step.Cells), digitList(step.Set, "and")), step.Cells, step.Set}
	w.say("Whichever way round they go, they use up %v digits for that %v.", choose(step.Cells.Len() == 2, "both", "all "+size), kindName(u))
}

func (w *writer) hiddenSet() {
	step := w.step
	u, size := step.Unit(), setSizes[step.Cells.Len()]
	w.colour(argument.Target, step.Cells)
	w.look("Look at %v. Find %v digits that fit only in the same %v cells.", u, size, size)
	w.drawUnits(argument.Outline, step.Base)
	w.say("%v needs %v, and only %v cells can take them.", u, digitList(step.Set, "and"), size)
	for d := range candidates.Each(step.Set) {
		w.sayPlacesLeft("In %v, %v fits only in %v.", u, d)
	}
	w.summary = summary{words("%v needs %v for its %v", u, allOf(step.Cells), digitList(step.Set, "and")), step.Cells, step.Set}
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
	w.summary = summary{words("%v has its %v in %v", base, step.Set, oneOf(places)), places, step.Set}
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
