package explain

import (
	"slices"

	"futoshiki/solver/puzzle"
)

var barWords = map[puzzle.Relation]string{puzzle.Bar: "a bar", puzzle.NoBar: "no bar"}

// sayBar states the rule between two neighbours in Adjacent, and counts it as evidence.
func (w *writer) sayBar(c, other puzzle.Cell) {
	if w.addBar(c, other) == puzzle.Bar {
		w.say("%v and %v have a bar between them, so they differ by one.", c, other)
	} else {
		w.say("%v and %v have no bar between them, so they differ by more than one.", c, other)
	}
}

func (w *writer) addBar(c, other puzzle.Cell) puzzle.Relation {
	link := puzzle.Link{A: min(c, other), B: max(c, other), Relation: w.board.Relation(c, other)}
	if !slices.Contains(w.told.Bars, link) {
		w.told.Bars = append(w.told.Bars, link)
	}
	return link.Relation
}

func (w *writer) noPartner() {
	c, other := w.step.Target(), w.step.Cells.First()
	w.look("Look at %v and its neighbour %v.", c, other)
	w.sayBar(c, other)
	w.sayDigitsLeft(other)
	bar, left := barWords[w.board.Relation(c, other)], w.board.Candidates[other]
	w.gist = words("it has %v to %v, which is %v", bar, other, left)
	w.brief = words("%v is %v, so %v, with %v to it, cannot be %v.", other, left, c, bar, w.removed[c])
}

func (w *writer) brokenBar() {
	c, other := w.step.Path.Cells[0], w.step.Path.Cells[1]
	w.sayBar(c, other)
	w.sayDigitsLeft(c, other)
	w.say("That breaks the rule between them.")
	w.result = words("%v is %v and %v is %v, with %v between them",
		c, w.board.Candidates[c], other, w.board.Candidates[other], barWords[w.board.Relation(c, other)])
}
