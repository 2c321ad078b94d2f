package fast

import (
	"futoshiki/internal/bitboard"
	"futoshiki/solver/puzzle"
)

const firstPatience = 64

// search is the general engine's recursion. Always branching on the fewest
// candidates can spend minutes far from the cells that make a board impossible.
// So cells gain weight when blamed for a dead end, heavy cells are tried
// first, and the search restarts now and then to put them at its root.
type search struct {
	*tally
	rules  bitboard.Rules
	weight [bitboard.Spots]uint32
}

func (t *tally) searchPlanes(p *Problem) {
	s := search{tally: t, rules: bitboard.NewRules(p.Kind, p.Size)}
	for _, sign := range p.Signs {
		s.rules.AddSign(sign)
	}
	start := s.rules.Start(&p.Givens)
	for i := range s.weight {
		s.weight[i] = 16
	}
	for patience := firstPatience; ; patience += patience / 2 {
		t.startRun(patience)
		b := start
		if s.explore(&b, 0) || t.settled() {
			return
		}
	}
}

// explore reports whether it went through all solutions of b, which it spoils.
func (s *search) explore(b *bitboard.Board, last bitboard.Spot) bool {
	var child bitboard.Board // declared in the loop, it would move to the heap
	for s.enter() {
		if blame := s.rules.Propagate(b); !blame.Empty() {
			s.punish(blame.And(b.Open), last)
			return s.deadEnd()
		}
		if b.Open.Empty() {
			if s.needsGrid() {
				grid := b.Places.Grid()
				s.keep(&grid)
			}
			return s.solution()
		}
		last = s.choose(b)
		cell := last.Plane()
		d := 0
		for !b.Places[d].Meets(cell) {
			d++
		}
		child = *b
		s.rules.Place(&child, d, cell)
		if !s.explore(&child, last) {
			return false
		}
		b.Places[d] = b.Places[d].AndNot(cell)
	}
	return false
}

func (s *search) punish(blame bitboard.Plane, last bitboard.Spot) {
	s.weight[last] += 16
	share := uint32(32 / max(blame.Count(), 1))
	for ; !blame.Empty(); blame = blame.Rest() {
		s.weight[blame.First()] += share
	}
}

// choose returns the open cell with the most weight for each candidate.
func (s *search) choose(b *bitboard.Board) (best bitboard.Spot) {
	var atLeast [puzzle.MaxSize + 2]bitboard.Plane
	atLeast[0] = b.Open
	for d, places := range b.Places[:s.rules.Size()] {
		for k := d + 1; k > 0; k-- {
			atLeast[k] = atLeast[k].Or(atLeast[k-1].And(places))
		}
	}
	bestWeight, bestCount := uint64(0), uint64(1)
	for k := 2; k <= s.rules.Size(); k++ {
		for cells := atLeast[k].AndNot(atLeast[k+1]); !cells.Empty(); cells = cells.Rest() {
			c := cells.First()
			if w := uint64(s.weight[c]); w*bestCount > bestWeight*uint64(k) {
				best, bestWeight, bestCount = c, w, uint64(k)
			}
		}
	}
	return best
}
