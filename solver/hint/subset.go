package hint

// Naked sets, hidden sets and fish are one pattern: k things that have only k
// options between them. The things are cells, digits or lines.

// order returns k for a technique of that pattern.
func (t Technique) order() int {
	switch t {
	case NakedPair, HiddenPair, XWing:
		return 2
	case NakedTriple, HiddenTriple, Swordfish:
		return 3
	}
	return 4
}

// subset is some things, as a set of their indexes from 1, and their options.
type subset struct{ things, options digits }

// subsets is large enough for every choice of four things among nine.
type subsets struct {
	len  int
	list [126]subset
}

// find lists each k things that have exactly k options between them. A thing
// with fewer than two options is left to the easy techniques.
func (s *subsets) find(options *[stride]digits, k int) []subset {
	var small digits
	for i, set := range options {
		if uint(set.Len()-2) <= uint(k-2) {
			small |= 1 << i
		}
	}
	s.len = 0
	s.extend(options, small, subset{}, k, k)
	return s.list[:s.len]
}

func (s *subsets) extend(options *[stride]digits, rest digits, chosen subset, missing, k int) {
	for ; rest.Len() >= missing; rest &= rest - 1 {
		next := subset{chosen.things | rest&-rest, chosen.options | options[rest.Min()-1]}
		switch count := next.options.Len(); {
		case count > k:
		case missing > 1:
			s.extend(options, rest&(rest-1), next, missing-1, k)
		case count == k:
			s.list[s.len] = next
			s.len++
		}
	}
}

// positions returns, for each digit, where in the unit it fits.
func (b *board) positions(u unit) (where [stride]digits) {
	// Multiplying by spread moves bit i of a byte to bit 0 of byte 7-i.
	const spread, lowBits = 0x8040201008040201, 0x0101010101010101
	var lanes uint64
	cells := &unitCells[u]
	for i, c := range cells[:8] {
		set := b.cand[c]
		lanes |= uint64(set&0xff) * spread >> 7 & lowBits << i
		where[8] |= set >> 8 << i
	}
	last := b.cand[cells[8]]
	for d := range 8 {
		where[d] = digits(lanes>>(56-8*d))&0xff | last>>d&1<<8
	}
	where[8] |= last & (1 << 8)
	return where
}

// worthSeeking reports whether a unit has enough empty cells for a set to tell
// the grader anything new. In a smaller one, the other cells form a set of the
// opposite sort, which is lower on the ladder and removes the same digits.
func (b *board) worthSeeking(u unit, emptyCells int, f *findings) bool {
	return f.collect || b.size-b.placed[u].Len() >= emptyCells
}
