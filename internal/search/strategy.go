package search

import "futoshiki/solver/puzzle"

// Strategy names the parts that plug into the recursion.
type Strategy uint8

// The strategies, from the least pruning to the most.
const (
	Backtracking Strategy = iota
	Singletons
	ForwardChecking
	MRV
	Bounds
	ArcConsistency
	Full
	// StrategyCount is the number of strategies.
	StrategyCount
)

// parts is all that differs between strategies.
type parts struct {
	name string
	// choose picks the next cell of a board that is not full.
	choose func(l *layout, b *board) puzzle.Cell
	// prune follows up what has been placed on b since before, and reports
	// whether b is worth a call.
	prune func(l *layout, before, b *board) bool
}

func (s Strategy) parts() parts {
	return [StrategyCount]parts{
		Backtracking:    {"backtracking", readingOrder, acceptAll},
		Singletons:      {"singletons", fewestUnused, trackUnused},
		ForwardChecking: {"forward-checking", readingOrder, lookAhead},
		MRV:             {"mrv", fewestCandidates, lookAhead},
		Bounds:          {"bounds", fewestCandidates, pruneBounds},
		ArcConsistency:  {"arc-consistency", fewestCandidates, pruneArcs},
		Full:            {"full", fewestCandidates, pruneFully},
	}[s]
}

// String returns the name that the command line takes.
func (s Strategy) String() string { return s.parts().name }

func readingOrder(_ *layout, b *board) puzzle.Cell     { return b.open.first() }
func fewestUnused(l *layout, b *board) puzzle.Cell     { return b.unused.fewest(l.size, b.open) }
func fewestCandidates(l *layout, b *board) puzzle.Cell { return b.places.fewest(l.size, b.open) }

func acceptAll(*layout, *board, *board) bool { return true }

func trackUnused(l *layout, before, b *board) bool {
	placed := before.open.without(b.open)
	for d, unused := range before.unused[:l.size] {
		for set := placed.and(b.places[d]); !set.empty(); set = set.rest() {
			unused = unused.without(l.peers[set.first()])
		}
		b.unused[d] = unused
	}
	return true
}

func lookAhead(l *layout, _, b *board) bool {
	var covered cells
	for _, plane := range b.places[:l.size] {
		covered = covered.or(plane)
	}
	return covered == l.all
}

func pruneBounds(l *layout, before, b *board) bool {
	if !lookAhead(l, before, b) {
		return false
	}
	b.tightenBounds(l)
	return lookAhead(l, before, b)
}

func pruneArcs(l *layout, before, b *board) bool {
	for pruneBounds(l, before, b) {
		if !b.spreadSingles(l) {
			return true
		}
	}
	return false
}

func pruneFully(l *layout, before, b *board) bool {
	examined := before.places
	for pruneArcs(l, before, b) {
		changed, alive := b.crossReference(l, &examined)
		if !changed || !alive {
			return alive
		}
	}
	return false
}
