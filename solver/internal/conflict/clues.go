package conflict

import (
	"iter"
	"math/bits"
)

// clues is a set of a puzzle's clues, by index: the givens, then the links.
// A board has room for 81 and 144.
type clues [4]uint64

func (s clues) with(i int) clues {
	s[i/64] |= 1 << (i % 64)
	return s
}

func (s clues) without(i int) clues {
	s[i/64] &^= 1 << (i % 64)
	return s
}

func (s clues) union(t clues) clues {
	return clues{s[0] | t[0], s[1] | t[1], s[2] | t[2], s[3] | t[3]}
}

func (s clues) minus(t clues) clues {
	return clues{s[0] &^ t[0], s[1] &^ t[1], s[2] &^ t[2], s[3] &^ t[3]}
}

func (s clues) meets(t clues) bool { return s[0]&t[0]|s[1]&t[1]|s[2]&t[2]|s[3]&t[3] != 0 }

func (s clues) len() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

func (s clues) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for w, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(w*64 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
