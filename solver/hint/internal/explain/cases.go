package explain

import (
	"slices"

	"github.com/dustin/go-humanize/english"

	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/internal/rules"
	"futoshiki/solver/puzzle"
)

func (w *writer) lineCases() {
	b, line := w.board, w.step.Unit()
	open := b.CellsOf[line].Intersect(b.Open)
	var signs []puzzle.Sign
	for c := range b.CellsOf[line].All() {
		for above := range b.Larger[c].Intersect(b.CellsOf[line]).All() {
			signs = append(signs, puzzle.Sign{Smaller: c, Larger: above})
		}
	}
	w.look("Look at %v. Its signs leave few ways to fill it.", line)
	w.drawUnits(argument.Outline, w.step.Base)
	w.addSigns(signs...)

	cases := technique.Cases(b, line)
	outcome := words("can be filled in only %v%v:", english.Plural(len(cases), "way", ""), choose(line < rules.FirstColumn, "", ", from the top"))
	w.say("With its signs and the digits left, %v %v", line, choose(len(cases) == 0, words("cannot be filled at all."), outcome))
	w.drawUnits(argument.Outline, w.step.Base)
	w.addSigns(signs...)
	for c := range open.All() {
		w.drawCandidates(puzzle.CellSetOf(c), ^w.Remove[c])
	}
	why := newPage("digits left", b, w.history)
	why.sayDigitsLeft(open.List()...)
	why.say("Those are the digits left in %v.", line)
	w.gist = words("no way to fill %v allows that", line)
	w.line.Reason = why.argument
	for i, filling := range cases {
		w.goOn("%v%v%v", choose(i == 0, "", "or "), joined(filling[:b.Size], "-"), choose(i == len(cases)-1, ".", ","))
	}
	w.result = eachCannotBe(w.step.Changed(), &w.Remove)
}

// eachCannotBe writes removals as "A1 and A2 cannot be 3; A4 cannot be 5".
func eachCannotBe(cells puzzle.CellSet, removed *puzzle.Candidates) phrase {
	var clauses []phrase
	for !cells.Empty() {
		set := removed[cells.First()]
		alike := slices.DeleteFunc(cells.List(), func(c puzzle.Cell) bool { return removed[c] != set })
		clauses = append(clauses, words("%v cannot be %v", series(alike, "and"), set))
		cells = cells.Minus(puzzle.CellSetOf(alike...))
	}
	return joined(clauses, "; ")
}
