package explain

import (
	"slices"

	"github.com/dustin/go-humanize/english"

	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

func (w *writer) wing() {
	step := w.step
	pivot, wings := step.Path.Cells[0], step.Path.Cells[1:3]
	holders := puzzle.CellSetOf(wings...)
	w.colour(secondPart, holders)
	if step.Technique == technique.XYWing {
		w.look("Look at %v. Each has two digits left.", allOf(step.Cells))
	} else {
		w.look("Look at %v, which has three digits left, and at %v.", pivot, allOf(holders))
		holders = step.Cells
	}
	w.drawCandidates(step.Cells, w.board.Digits)
	w.sayDigitsLeft(step.Path.Cells[:3]...)
	for i, wing := range wings {
		w.say("If %v is %v, then %v is %v.", pivot, step.Path.Sets[i+1]&^step.Digits, wing, step.Digits)
		w.drawLink(argument.Arrow, pivot, wing)
	}
	if holders.Has(pivot) {
		w.say("Otherwise %v is %v itself.", pivot, step.Digits)
	}
	w.sayEitherWay(holders)
}

// sayEitherWay ends a pattern that puts the digit in one of some cells, each of
// which is a peer of every target.
func (w *writer) sayEitherWay(holders puzzle.CellSet) {
	if holders.Len() > 2 {
		w.sayPeerHolds(holders, "In every case, %v shares a %v with %v.", "In every case, %v each share a %v with %v.")
	} else {
		w.sayPeerHolds(holders, "Either way, %v shares a %v with %v.", "Either way, %v each share a %v with %v.")
	}
}

// sayPeerHolds has a template for one target and one for several. Each takes
// the targets, the kinds of unit and the digit.
func (w *writer) sayPeerHolds(holders puzzle.CellSet, one, several string) {
	targets := w.step.Changed()
	w.summary = summary{words("%v must be %v", oneOf(holders), w.step.Digits), holders, w.step.Digits}
	var shared [len(kindNames)]string
	for c := range targets.All() {
		for holder := range holders.All() {
			u := w.board.SharedUnit(c, holder)
			shared[u.Named().Kind] = kindName(u)
		}
	}
	kinds := slices.DeleteFunc(shared[:], func(name string) bool { return name == "" })
	w.say(english.PluralWord(targets.Len(), one, several), allOf(targets), series(kinds, "or"), aDigit(w.step.Digits))
	for c := range targets.All() {
		for holder := range holders.All() {
			w.drawLink(argument.Ray, holder, c)
		}
	}
}
