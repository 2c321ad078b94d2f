package technique

import (
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// findForks finds cells that are on one side of both their neighbours in the
// base line. The neighbours are in Cells, and Set is the lowest of their
// digits, or the highest for a target on the smaller side.
func findForks(b *candidates.Board, f *Findings) {
	for c := range b.Linked.Intersect(b.Open).All() {
		for _, s := range candidates.Sides {
			neighbours := b.Across(c, s)
			if neighbours.Rest().Empty() {
				continue
			}
			for line := range (b.UnitsOf[c] & allLines).All() {
				if !neighbours.Intersect(b.CellsOf[line]).Rest().Empty() {
					d := newFork(b, c, s, line)
					f.offer(b, &d)
				}
			}
		}
	}
}

func newFork(b *candidates.Board, c puzzle.Cell, s candidates.Side, line puzzle.UnitID) Deduction {
	pair := b.Across(c, s).Intersect(b.CellsOf[line])
	both := s.Mirror(b.DigitsIn(pair))
	return Deduction{Technique: Fork, Side: s, Base: 1 << line, Cells: pair, Set: s.First(b.DigitsIn(pair)),
		Targets: puzzle.CellSetOf(c), Digits: s.Mirror(candidates.TooLow(candidates.AboveLowest(both))) & b.Digits}
}

// appendForkPremises asks the neighbours to have no second digit below those in set.
func (d *Deduction) appendForkPremises(list []Removal, set puzzle.Digits) []Removal {
	below := candidates.Highest(d.Side.Mirror(set)) - 1
	return appendEach(list, d.Cells, d.Side.Mirror(below)&^d.Set)
}
