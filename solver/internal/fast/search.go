package fast

import "futoshiki/solver/puzzle"

const firstPatience = 64

// search is the general engine's recursion. Always branching on the fewest
// candidates can spend minutes far from the cells that make a board impossible.
// So cells gain weight when blamed for a dead end, heavy cells are tried
// first, and the search restarts now and then to put them at its root.
type search struct {
	*tally
	rules
	weight [spots]uint32
}

func (t *tally) searchPlanes(p *Problem) {
	s := search{tally: t}
	start := s.load(p)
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
func (s *search) explore(b *board, last spot) bool {
	var child board // declared in the loop, it would move to the heap
	for s.enter() {
		if blame := s.propagate(b); !blame.empty() {
			s.punish(blame.and(b.open), last)
			return s.deadEnd()
		}
		if b.open.empty() {
			if s.needsGrid() {
				grid := b.grid()
				s.keep(&grid)
			}
			return s.solution()
		}
		last = s.choose(b)
		cell := geo.only[last%spots]
		d := 0
		for !b.digit[d].meets(cell) {
			d++
		}
		child = *b
		s.place(&child, d, cell)
		if !s.explore(&child, last) {
			return false
		}
		b.digit[d] = b.digit[d].andNot(cell)
	}
	return false
}

func (s *search) punish(blame plane, last spot) {
	s.weight[last%spots] += 16
	share := uint32(32 / max(blame.count(), 1))
	for ; !blame.empty(); blame = blame.rest() {
		s.weight[blame.first()%spots] += share
	}
}

// choose returns the open cell with the most weight for each candidate.
func (s *search) choose(b *board) (best spot) {
	var atLeast [puzzle.MaxSize + 2]plane
	atLeast[0] = b.open
	for d, places := range b.digit[:s.size] {
		for k := d + 1; k > 0; k-- {
			atLeast[k] = atLeast[k].or(atLeast[k-1].and(places))
		}
	}
	bestWeight, bestCount := uint64(0), uint64(1)
	for k := 2; k <= s.size; k++ {
		for cells := atLeast[k].andNot(atLeast[k+1]); !cells.empty(); cells = cells.rest() {
			c := cells.first() % spots
			if w := uint64(s.weight[c]); w*bestCount > bestWeight*uint64(k) {
				best, bestWeight, bestCount = c, w, uint64(k)
			}
		}
	}
	return best
}
