package technique

import (
	"slices"

	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// EmptyCell returns the contradiction that one of the cells has no candidate, or nil.
func EmptyCell(b *candidates.Board, cells puzzle.CellSet) *Deduction {
	if emptied := cells.Minus(b.Holding(cells, b.Digits)); !emptied.Empty() {
		return &Deduction{Technique: Singleton, Effect: NoDigit, Targets: puzzle.CellSetOf(emptied.First())}
	}
	return nil
}

// FindContradictions finds cells with no digit, digits with no place, and links
// that cannot be kept.
func FindContradictions(b *candidates.Board, f *Findings) {
	for c := range b.Open.All() {
		if b.Candidates[c] == 0 {
			f.add(*EmptyCell(b, puzzle.CellSetOf(c)))
		}
	}
	for u := range b.Units.All() {
		_, present := b.OnlyPlaces(&b.Candidates, u)
		for d := range candidates.Each(b.Digits &^ present) {
			f.add(Deduction{Technique: OnlyPlace, Effect: NoPlace, Base: 1 << u, Set: d})
		}
	}
	if b.HasBars() {
		findBrokenBars(b, f)
	}
	for low := range b.Linked.All() {
		for high := range b.EachAcross(low, candidates.Smaller) {
			lows, highs := b.Candidates[low], b.Candidates[high]
			if highs == 0 || lows.Min() < highs.Max() {
				continue
			}
			// The smaller cell is at least some digit, and the larger at most that
			// digit. Either cell's bound will do, and one may be cheaper to prove.
			for _, digit := range [...]puzzle.Digits{candidates.Lowest(lows), candidates.Highest(highs)} {
				d := Deduction{Technique: SignBounds, Effect: BrokenLink, Cells: puzzle.CellSetOf(low, high)}
				d.Path.add(low, ^(digit - 1))
				d.Path.add(high, candidates.TooLow(digit))
				f.add(d)
			}
		}
	}
}

// SignLoop returns cells whose signs lead round in a circle, each smaller than
// the next, or nil if there are none.
func SignLoop(b *candidates.Board) []puzzle.Cell {
	// Peel off the cells with nothing larger beside them. Only the loops are
	// left, and the signs that lead into them.
	rest := b.Linked
	for was := (puzzle.CellSet{}); was != rest; {
		was = rest
		for c := range was.All() {
			if b.Larger(c).Intersect(rest).Empty() {
				rest = rest.Without(c)
			}
		}
	}
	if rest.Empty() {
		return nil
	}
	var visited []puzzle.Cell
	c := rest.First()
	for ; !slices.Contains(visited, c); c = b.Larger(c).Intersect(rest).First() {
		visited = append(visited, c)
	}
	return visited[slices.Index(visited, c):]
}
