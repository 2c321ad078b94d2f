package explain

import (
	"slices"

	"github.com/dustin/go-humanize/english"

	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

func (w *writer) lineCases() {
	b, line := w.board, w.step.Unit()
	open := b.CellsOf[line].Intersect(b.Open)
	var signs []puzzle.Sign
	for c := range b.CellsOf[line].All() {
		for above := range b.Larger(c).Intersect(b.CellsOf[line]).All() {
			signs = append(signs, puzzle.Sign{Smaller: c, Larger: above})
		}
	}
	clues := "signs"
	for i := 1; i < b.Size && b.HasBars(); i++ {
		clues = "bars and gaps"
		w.addBar(b.Members[line][i-1], b.Members[line][i])
	}
	w.look("Look at %v. Its %v leave few ways to fill it.", line, clues)
	w.drawUnits(argument.Outline, w.step.Base)
	w.addSigns(signs...)

	cases := technique.Cases(b, line)
	switch ways := english.Plural(len(cases), "way", ""); {
	case len(cases) == 0:
		w.say("With its %v and the digits left, %v cannot be filled at all.", clues, line)
	case line < puzzle.FirstColumn:
		w.say("With its %v and the digits left, %v can be filled in only %v:", clues, line, ways)
	default:
		w.say("With its %v and the digits left, %v can be filled in only %v, from the top:", clues, line, ways)
	}
	w.drawUnits(argument.Outline, w.step.Base)
	w.addSigns(signs...)
	for c := range open.All() {
		w.drawCandidates(puzzle.CellSetOf(c), ^w.removed[c])
	}
	why := newPage("digits left", b, w.history)
	why.sayDigitsLeft(open.List()...)
	why.say("Those are the digits left in %v.", line)
	w.gist = words("no way to fill %v allows that", line)
	w.line.Reason = why.argument
	for i, filling := range cases {
		switch digits, last := joined(filling[:b.Size], "-"), i == len(cases)-1; {
		case i == 0 && last:
			w.goOn("%v.", digits)
		case i == 0:
			w.goOn("%v,", digits)
		case last:
			w.goOn("or %v.", digits)
		default:
			w.goOn("or %v,", digits)
		}
	}
	w.result = eachCannotBe(w.step.Changed(), &w.removed)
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
