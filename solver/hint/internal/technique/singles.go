package technique

import (
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

func findSingletons(b *candidates.Board, f *Findings) {
	for c := range b.Open.All() {
		if set := b.Candidates[c]; set.Len() == 1 {
			f.add(Deduction{Technique: Singleton, Effect: Places, Targets: puzzle.CellSetOf(c), Digits: set})
		}
	}
}

// findOnlyPlaces finds the digits, in Set, that the base unit has in one cell.
func findOnlyPlaces(b *candidates.Board, f *Findings) {
	for u := range b.Units.All() {
		only, _ := b.OnlyPlaces(&b.Candidates, u)
		for d := range candidates.Each(only &^ b.Placed[u]) {
			place := b.Holding(b.CellsOf[u], d)
			f.add(Deduction{Technique: OnlyPlace, Effect: Places, Base: 1 << u, Cells: place, Set: d, Targets: place, Digits: d})
		}
	}
}
