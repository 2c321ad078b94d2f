package technique

import (
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// Naked sets, hidden sets and fish are one pattern: k items that have only k
// options between them. The items are cells, digits or lines. Items and options
// are both numbered from 1, so a set of either fits in a puzzle.Digits.

// subsetSize returns k for a technique of that pattern.
func (t ID) subsetSize() int {
	switch t {
	case NakedPair, HiddenPair, XWing, FinnedXWing:
		return 2
	case NakedTriple, HiddenTriple, Swordfish, FinnedSwordfish:
		return 3
	}
	return 4
}

// table holds the options of each item.
type table = [puzzle.MaxSize]puzzle.Digits

type subset struct{ items, options puzzle.Digits }

// subsetSearch has room for every choice of four items among nine.
type subsetSearch struct {
	count int
	found [126]subset
}

// itemsWithUpTo returns those that have at most that many options. An item with
// fewer than two is left to the easy techniques.
func itemsWithUpTo(options *table, most int) (items puzzle.Digits) {
	for i, set := range options {
		if n := set.Len(); n >= 2 && n <= most {
			items |= 1 << i
		}
	}
	return items
}

// find lists each k items that have exactly k options between them.
func (s *subsetSearch) find(options *table, k int) []subset {
	s.count = 0
	s.extend(options, itemsWithUpTo(options, k), subset{}, k, k)
	return s.found[:s.count]
}

// extend adds the missing items to those chosen, in every way that rest allows.
func (s *subsetSearch) extend(options *table, rest puzzle.Digits, chosen subset, missing, k int) {
	for ; rest.Len() >= missing; rest = candidates.AboveLowest(rest) {
		next := subset{chosen.items | candidates.Lowest(rest), chosen.options | options[rest.Min()-1]}
		switch count := next.options.Len(); {
		case count > k:
		case missing > 1:
			s.extend(options, candidates.AboveLowest(rest), next, missing-1, k)
		case count == k:
			s.found[s.count] = next
			s.count++
		}
	}
}
