package explain

import (
	"math/bits"

	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// The patterns of this file follow one digit through a few lines.

func (w *writer) strings() {
	step, ends := w.step, &w.step.Path.Cells
	near, far := puzzle.CellSetOf(ends[1], ends[2]), puzzle.CellSetOf(ends[0], ends[3])
	lines := words("%v", lineList(step.Base))
	if step.Technique == technique.TwoStringKite {
		lines = words("%v and %v", step.Unit(), (step.Base &^ (1 << step.Unit())).First())
	}
	w.colour(secondPart, far)
	w.sayPlacesInBase(lines)
	w.say("%v share %v, so at least one of them is not %v.", allOf(near), step.Cover.First(), step.Set)
	w.drawUnits(argument.Band, step.Cover)
	w.say("That puts %v in %v.", aDigit(step.Set), oneOf(far))
	w.drawLink(argument.Arrow, ends[1], ends[0])
	w.drawLink(argument.Arrow, ends[2], ends[3])
	w.sayEitherWay(far)
}

func (w *writer) finnedFish() {
	step := w.step
	fins, targets := step.Cells.Minus(w.board.CellsIn(step.Cover)), step.Changed()
	w.colour(secondPart, fins)
	w.sayPlacesInBase(words("%v", lineList(step.Base)))
	w.gist = words("either %v is %v, or %v take the %vs of %v", oneOf(fins), step.Set, lineList(step.Base), step.Set, lineList(step.Cover))
	w.say("If the fin, %v, has the %v, the rest of its box cannot.", oneOf(fins), step.Set)
	for fin := range fins.All() {
		for c := range targets.All() {
			w.drawLink(argument.Ray, fin, c)
		}
	}
	w.say("If not, these %v %vs put their %vs in %v, one in each.",
		setSizes[bits.OnesCount32(uint32(step.Base))], kindName(step.Unit()), step.Set, lineList(step.Cover))
	w.drawLines()
	if kind := kindName(step.Cover.First()); targets.Len() == 1 {
		w.say("%v is in that box, and in one of those %vs.", allOf(targets), kind)
	} else {
		w.say("%v are in that box, and in one of those %vs.", allOf(targets), kind)
	}
}

// sayPlacesInBase points to the base lines, and says where each has room for the digit.
func (w *writer) sayPlacesInBase(lines phrase) {
	w.look("Look at where %v can go in %v.", w.step.Set, lines)
	w.drawUnits(argument.Outline, w.step.Base)
	w.lit, w.litDigits = w.board.Holding(w.board.CellsIn(w.step.Base), w.step.Set), w.step.Set
	for u := range w.step.Base.All() {
		w.sayPlacesLeft("%v has room for %v only in %v.", u, w.step.Set)
		w.drawUnits(argument.Outline, 1<<u)
	}
}
