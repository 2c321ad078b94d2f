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
	w.look("Look at %v. Find %v cells that have only %v digits between them.", u, size, size)
	w.drawUnits(argument.Outline, step.Base)
	w.say("%v cells of %v have only %v between them.", size, u, digitList(step.Set, "and"))
	w.drawUnits(argument.Outline, step.Base)
	for c := range step.Cells.All() {
		w.sayDigitsLeft(c)
	}
	w.say("Whichever way round they go, they use up %v digits for that %v.", choose(step.Cells.Len() == 2, "both", "all "+size), kindName(u))
}

func (w *writer) hiddenSet() {
	step := w.step
	u, size := step.Unit(), setSizes[step.Cells.Len()]
	w.colour(argument.Target, step.Cells)
	w.look("Look at %v. Find %v digits that have only %v places between them.", u, size, size)
	w.drawUnits(argument.Outline, step.Base)
	w.say("The digits %v have only %v places between them in %v.", digitList(step.Set, "and"), size, u)
	for d := range candidates.Each(step.Set) {
		w.sayPlacesLeft("In %v, %v fits only in %v.", u, d)
	}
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
	w.say("Wherever it goes, it is in %v too, so that %v gets its %v from there.", cover, kindName(cover), step.Set)
}

func (w *writer) fish() {
	step := w.step
	w.say("%v each need %v, and can have it only in %v.", lineList(step.Base), aDigit(step.Set), lineList(step.Cover))
	w.sayPlacesInBase(words("%v", lineList(step.Base)))
	w.say("That gives each of those %vs its %v, and leaves none for the other %vs.", kindName(step.Cover.First()), step.Set, kindName(step.Unit()))
	w.drawLines()
}

// drawLines outlines the base units, and lays a band along those that cover them.
func (w *writer) drawLines() {
	w.drawUnits(argument.Outline, w.step.Base)
	w.drawUnits(argument.Band, w.step.Cover)
}
