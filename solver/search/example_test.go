package search_test

import (
	"fmt"
	"log"

	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

// mostSigns is a heuristic of our own: the cell with the fewest candidates
// and, among those, the one beside the most signs.
func mostSigns(b *search.Board) puzzle.Cell {
	best, bestScore := b.Empty().First(), -100
	for cell := range b.Empty().All() {
		score := -10 * b.Candidates(cell).Len()
		for peer := range b.Peers(cell).All() {
			if b.Puzzle().Less(cell, peer) || b.Puzzle().Less(peer, cell) {
				score++
			}
		}
		if score > bestScore {
			best, bestScore = cell, score
		}
	}
	return best
}

// Any function of the right type is a part. This compares one with a built-in part.
func Example_ownHeuristic() {
	p, err := format.Parse("0-0<0-0-0->--<0-0-0-0-0----<0-0-0-0>0->---0-0-0-0-0-----0>0<0-0>0")
	if err != nil {
		log.Fatal(err)
	}
	for _, choose := range []func(*search.Board) puzzle.Cell{search.FewestCandidates, mostSigns} {
		s := search.New(p, search.Parts{Choose: choose, Order: search.Ascending, Prune: search.Forward})
		fmt.Println(s.Run(nil) == search.Solved, s.Counts().Calls)
	}
	// Output:
	// true 1209
	// true 272
}

func ExampleObserver() {
	p, err := format.Parse("0>0--0-0")
	if err != nil {
		log.Fatal(err)
	}
	s := search.New(p, search.Parts{Choose: search.ReadingOrder, Order: search.Ascending, Prune: search.Forward})
	s.RunTo(1, func(e search.Event) {
		switch e.Kind {
		case search.Placed:
			fmt.Printf("%v = %d\n", e.Cell, e.Digit)
		case search.Pruned:
			fmt.Printf("  %v loses %v because of %v\n", e.Cell, e.Digits, e.Cause.Cell)
		case search.Refused:
			fmt.Printf("  refused: %v has no candidate\n", e.Cause.Cell)
		}
	})
	// Output:
	// A1 = 1
	//   A2 loses {1} because of A1
	//   B1 loses {1} because of A1
	//   A2 loses {2} because of A1
	//   refused: A2 has no candidate
	// A1 = 2
	//   A2 loses {2} because of A1
	//   B1 loses {2} because of A1
}
