package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/internal/rules"
	"futoshiki/solver/puzzle"
)

// bound writes how a cell limits a neighbour on side s: "3" or "at least 3".
// Under a supposition it names the digits that have moved the bound.
func (w *writer) bound(c puzzle.Cell, s candidates.Side, limit puzzle.Digits) string {
	open := w.board.Open.Has(c)
	text := choose(open || w.board.Candidates[c] != limit, atLeast[s]+" ", "") + digitList(limit, "")
	if w.outer == nil || !open {
		return text
	}
	passed := w.outer.Candidates[c] & s.Mirror(s.Mirror(limit)-1)
	if taken, _ := w.takenByPeers(c, passed); taken != "" {
		return fmt.Sprintf("now %s (%s)", text, taken)
	}
	return choose(passed != 0, "now ", "") + text
}

// oneSign tells that the target is beyond a neighbour with that bound.
func (w *writer) oneSign(other puzzle.Cell, limit puzzle.Digits) {
	c, s := w.step.Target(), w.step.Side
	w.addSigns(s.Sign(c, other))
	w.Where = fmt.Sprintf("Look at the sign between %s.", cellList(puzzle.CellSetOf(c, other), "and"))
	w.Why = fmt.Sprintf("%v must be %s than %v, which is %s.", c, comparative[s], other, w.bound(other, s, limit))
}

func (w *writer) forcedExtreme() {
	next := technique.LastTwo(w.board, w.step.Side) &^ w.step.Digits
	w.oneSign(w.step.Cells.First(), next)
	w.Why += fmt.Sprintf(" Only one digit is %s than %d.", comparative[w.step.Side], next.Min())
}

func (w *writer) excludedExtreme() {
	s := w.step.Side
	w.Technique, w.Evidence = technique.ExcludedExtreme, puzzle.CellSet{}
	for _, d := range append([]*technique.Deduction{w.step.Deduction}, w.step.Merged...) {
		w.addSigns(s.Sign(d.Target(), d.Path.Last()))
		w.Evidence = w.Evidence.With(d.Path.Last())
	}
	cells, set := w.step.Removed()
	extreme := fmt.Sprintf("%d is the %s digit of all.", set.Min(), choose(s == candidates.Larger, "smallest", "largest"))
	if cells.Len() > 1 {
		w.Where = fmt.Sprintf("Look at the signs beside %s.", cellList(cells, "and"))
		w.Why = fmt.Sprintf("%s must each be %s than a neighbour, and %s", cellList(cells, "and"), comparative[s], extreme)
		w.So = fmt.Sprintf("So %s of them can be %d.", choose(cells.Len() == 2, "neither", "none"), set.Min())
		return
	}
	other := w.Evidence.First()
	w.Where = fmt.Sprintf("Look at the sign between %s.", cellList(cells.Union(w.Evidence), "and"))
	w.Why = fmt.Sprintf("%v must be %s than %v, ", cells.First(), comparative[s], other) +
		choose(w.board.Open.Has(other), "and "+extreme, fmt.Sprintf("which is %d.", w.board.Candidates[other].Min()))
}

func (w *writer) chain() {
	if w.step.ExcludesExtreme(w.board) {
		w.excludedExtreme()
		return
	}
	s, target := w.step.Side, w.step.Target()
	path := w.step.ShortestChain(w.board)
	cells, bounds := path.Cells[:path.Len], path.Sets[:path.Len]
	w.Evidence = puzzle.CellSetOf(cells...)
	if len(cells) == 1 {
		w.Technique = technique.SignBounds
		w.oneSign(cells[0], s.Mirror(bounds[0]))
		return
	}
	var follows []string
	for i := 1; i < len(cells); i++ {
		w.addSigns(s.Sign(cells[i], cells[i-1]))
		text := fmt.Sprintf("%v %s %d", cells[i], atLeast[s], s.Mirror(bounds[i]).Min())
		if skipped := (bounds[i] - 1) &^ rules.TooLow(bounds[i-1]); skipped != 0 {
			text += fmt.Sprintf(" (it cannot be %s)", digitList(s.Mirror(skipped), "or"))
		}
		follows = append(follows, text)
	}
	w.addSigns(s.Sign(target, path.Last()))
	// Written in reading order, the signs face as they do on the board.
	names, rising := append(cellNames(cells), target.String()), s == candidates.Larger
	if target < cells[0] {
		slices.Reverse(names)
		rising = !rising
	}
	w.Where = fmt.Sprintf("Follow the signs from %v to %v.", cells[0], target)
	w.Why = fmt.Sprintf("The signs say %s. %v is %s, which makes %s.", strings.Join(names, choose(rising, " < ", " > ")),
		cells[0], w.bound(cells[0], s, s.Mirror(bounds[0])), english.WordSeries(follows, "and"))
	w.concludeBeyond()
}

// concludeBeyond says that the target lies beyond the bound just told.
func (w *writer) concludeBeyond() {
	c := w.step.Target()
	w.So = fmt.Sprintf("%v is %s still, so it cannot be %s.", c, comparative[w.step.Side], digitList(w.Remove[c], "or"))
}

func (w *writer) fork() {
	c, s, line := w.step.Target(), w.step.Side, w.step.Unit()
	for other := range w.step.Cells.All() {
		w.addSigns(s.Sign(c, other))
	}
	w.Where = fmt.Sprintf("Look at the signs on both sides of %v, in %s.", c, unitName(line))
	w.Why = fmt.Sprintf("%v must be %s than both %s. Those two share a %s, so they cannot be equal", c, comparative[s], cellList(w.step.Cells, "and"), kindName(line))
	both := s.Mirror(w.board.DigitsIn(w.step.Cells))
	if candidates.Single(both) {
		w.Why += ", yet they have only one digit between them."
		return
	}
	first, second := candidates.Lowest(both), candidates.Lowest(candidates.AboveLowest(both))
	w.Why += fmt.Sprintf(": at their %s they are %d and %d.", choose(s == candidates.Larger, "lowest", "highest"), s.Mirror(first).Min(), s.Mirror(second).Min())
	w.concludeBeyond()
}
