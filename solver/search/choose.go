package search

import (
	"math"

	"futoshiki/solver/puzzle"
)

// The ways to choose a cell. Each settles ties by reading order: left to right, top to bottom.

// ReadingOrder chooses the first empty cell.
func ReadingOrder(b *Board) puzzle.Cell { return b.empty.First() }

// FewestUnused chooses the cell with the fewest digits unused in its units. It ignores links.
func FewestUnused(b *Board) puzzle.Cell { return b.fewest(b.unusedPlaces(), &unusedDigits).First() }

// FewestCandidates chooses the cell with the fewest candidates: minimum remaining values.
func FewestCandidates(b *Board) puzzle.Cell { return b.fewest(&b.places, &candidates).First() }

// MostPeers is FewestCandidates that prefers, in a tie, the cell with the most empty peers.
func MostPeers(b *Board) puzzle.Cell {
	return b.Best(b.fewest(&b.places, &candidates), &emptyPeers).First()
}

// HighestDegree is MostPeers for which each link to an empty cell counts one more.
func HighestDegree(b *Board) puzzle.Cell {
	return b.Best(b.fewest(&b.places, &candidates), &degree).First()
}

// Measure is a count by which cells are compared.
type Measure struct {
	// Name says what is counted, in the plural: "candidates".
	Name  string
	Count func(*Board, puzzle.Cell) int
	// Most is set if the highest count is the best, and not the lowest.
	Most bool
}

var (
	candidates = Measure{Name: "candidates", Count: func(b *Board, c puzzle.Cell) int {
		return b.Candidates(c).Len()
	}}
	unusedDigits = Measure{Name: "unused digits", Count: func(b *Board, c puzzle.Cell) int {
		return b.Unused(c).Len()
	}}
	emptyPeers = Measure{Name: "empty peers", Most: true, Count: func(b *Board, c puzzle.Cell) int {
		return b.Peers(c).Intersect(b.empty).Len()
	}}
	degree = Measure{Name: "constraints on empty cells", Most: true, Count: func(b *Board, c puzzle.Cell) int {
		return emptyPeers.Count(b, c) + b.search.rules.LinkedTo(c).Intersect(b.empty).Len()
	}}
)

// Best returns those of the cells that come first by a measure, and tells the
// observer what was compared. It is for a Choose part to call.
func (b *Board) Best(cells puzzle.CellSet, measure *Measure) puzzle.CellSet {
	var best puzzle.CellSet
	lowest := math.MaxInt
	for c := range cells.All() {
		count := measure.Count(b, c)
		if measure.Most {
			count = -count
		}
		if count < lowest {
			best, lowest = puzzle.CellSet{}, count
		}
		if count == lowest {
			best = best.With(c)
		}
	}
	return b.compared(cells, measure, best)
}

// fewest is a faster Best, among all empty cells, for a measure that counts places.
func (b *Board) fewest(p *places, measure *Measure) puzzle.CellSet {
	return b.compared(b.empty, measure, p.fewest(b.empty))
}

func (b *Board) compared(cells puzzle.CellSet, measure *Measure, best puzzle.CellSet) puzzle.CellSet {
	if b.search.observer != nil {
		b.search.observer(Event{Kind: Compared, Board: b, Measure: measure, Cells: cells, Best: best})
	}
	return best
}
