package explain

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize/english"

	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/internal/rules"
	"futoshiki/solver/puzzle"
)

func (w *writer) locked() {
	step := w.step
	base, cover, places := unitName(step.Unit()), step.Cover.First(), w.board.Holding(step.Cells, step.Set)
	if places.Len() < 2 {
		places = step.Cells
	}
	w.Where = fmt.Sprintf("Look at where %s crosses %s.", base, unitName(cover))
	w.Why = fmt.Sprintf("%s needs %s, and it fits only in %s. Those cells are %s in %s too, so that %s gets its %d from one of them.",
		capital(base), aDigit(step.Set), cellList(places, "or"), choose(places.Len() == 2, "both", "all"), unitName(cover), kindName(cover), step.Set.Min())
}

func (w *writer) nakedSet() {
	unit, n := unitName(w.step.Unit()), w.step.Cells.Len()
	w.Why = fmt.Sprintf("%s can only be %s. ", cellList(w.step.Cells, "and"), digitList(w.step.Set, "or"))
	if n == 2 {
		w.Where = fmt.Sprintf("Look at %s. Find two cells that have the same two digits left.", unit)
		w.Why += fmt.Sprintf("Whichever way round they go, they use up both digits for %s.", unit)
		return
	}
	w.Where = fmt.Sprintf("Look at %s. Find %s cells that have only %[2]s digits between them.", unit, count(n))
	w.Why += fmt.Sprintf("These %s cells use up all %[1]s digits, leaving none for the rest of %s.", count(n), unit)
}

func (w *writer) hiddenSet() {
	unit, n := unitName(w.step.Unit()), count(w.step.Cells.Len())
	w.Where = fmt.Sprintf("Look at %s. Find %s digits that have only %[2]s places between them.", unit, n)
	w.Why = fmt.Sprintf("%s needs %s, and they fit only in %s. These %s digits fill those %[4]s cells, leaving no room for any other.",
		capital(unit), digitList(w.step.Set, "and"), cellList(w.step.Cells, "and"), n)
}

func (w *writer) fish() {
	step := w.step
	w.Where = fmt.Sprintf("Look at where %d can go in %s.", step.Set.Min(), lineList(step.Base))
	w.Why = fmt.Sprintf("%s each need %s, and can have it only in %s. That gives each of those %ss its %d, leaving none for the other %ss.",
		capital(lineList(step.Base)), aDigit(step.Set), lineList(step.Cover), kindName(step.Cover.First()), step.Set.Min(), kindName(step.Unit()))
}

func (w *writer) wing() {
	cells, sets, targets := w.step.Path.Cells, w.step.Path.Sets, w.step.Changed()
	var cases []string
	var kinds [len(kindNames)]bool
	for d := range sets[0].All() {
		wing := 1
		if !sets[1].Has(d) {
			wing = 2
		}
		cases = append(cases, fmt.Sprintf("If it is %d, %v (%s) must be %d.", d, cells[wing], digitList(sets[wing], "or"), w.step.Digits.Min()))
		for c := range targets.All() {
			kinds[w.board.SharedUnit(c, cells[wing]).Named().Kind] = true
		}
	}
	var shared []string
	for kind, name := range kindNames {
		if kinds[kind] {
			shared = append(shared, name)
		}
	}
	w.Where = fmt.Sprintf("Look at %s. Each has two digits left.", cellList(w.step.Cells, "and"))
	w.Why = fmt.Sprintf("%v is %s. %s Either way, %s %s a %s with %s.", cells[0], digitList(sets[0], "or"), strings.Join(cases, " "),
		cellList(targets, "and"), english.PluralWord(targets.Len(), "shares", "each share"), english.WordSeries(shared, "or"), aDigit(w.step.Digits))
}

func (w *writer) lineCases() {
	b, line := w.board, w.step.Unit()
	cells := line.Cells()[:b.Size]
	for i, c := range cells[1:] {
		if before := cells[i]; b.Larger[c].Has(before) {
			w.addSigns(puzzle.Sign{Smaller: c, Larger: before})
		} else if b.Smaller[c].Has(before) {
			w.addSigns(puzzle.Sign{Smaller: before, Larger: c})
		}
	}
	var cases []string
	for _, filling := range technique.Cases(b, line) {
		var digits []string
		for _, d := range filling[:b.Size] {
			digits = append(digits, digitList(d, ""))
		}
		cases = append(cases, strings.Join(digits, "-"))
	}
	w.Where = fmt.Sprintf("Look at %s. Its signs leave few ways to fill it.", unitName(line))
	w.Why = "With its signs and the digits left, " + unitName(line) + choose(cases == nil, " cannot be filled at all.",
		fmt.Sprintf(" can be filled in only %s %s: %s%s.", count(len(cases)), english.PluralWord(len(cases), "way", ""),
			choose(line < rules.FirstColumn, "", "from the top, "), english.WordSeries(cases, "or")))
}
