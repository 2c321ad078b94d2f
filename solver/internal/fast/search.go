package fast

import "futoshiki/internal/bitboard"

// firstPatience is in dead ends. Each restart has three times the last one's,
// so all that restarts throw away is half of the final run.
const firstPatience = 200

// search is the general engine's recursion. Always branching on the fewest
// candidates can spend minutes far from the cells that make a board impossible.
// So it favours cells that took part in recent dead ends, and restarts now and
// then to put those at its root.
type search struct {
	*tally
	rules bitboard.Rules
	heat  heat
	// lean is above 0 where signs mostly point away from a cell. Trying such a
	// cell's largest digit first leaves the most room to its neighbours.
	lean [bitboard.Spots]int8
}

func (t *tally) searchPlanes(p *Problem) {
	s := search{tally: t, rules: bitboard.NewRules(p.Kind, p.Size)}
	s.heat.reset()
	for _, sign := range p.Signs {
		s.rules.AddSign(sign)
		smaller, larger := bitboard.PlaneOf(sign.Smaller).First(), bitboard.PlaneOf(sign.Larger).First()
		s.lean[smaller]--
		s.lean[larger]++
		s.heat.warm(smaller)
		s.heat.warm(larger)
	}
	start := s.rules.Start(&p.Givens)
	for patience := int64(firstPatience); ; patience *= 3 {
		t.startRun(patience)
		b := start
		if s.explore(&b, 0) || t.settled() {
			return
		}
	}
}

// explore reports whether it went through all solutions of b, which it spoils.
// The cell last is the one that was branched on to get there.
func (s *search) explore(b *bitboard.Board, last bitboard.Spot) bool {
	var child bitboard.Board // declared in the loop, it would move to the heap
	for s.enter() {
		if open := b.Open; !s.rules.Propagate(b) {
			s.heat.blame(last, open.AndNot(b.Open))
			return s.deadEnd()
		}
		if b.Open.Empty() {
			if s.needsGrid() {
				grid := b.Places.Grid()
				s.keep(&grid)
			}
			return s.solution()
		}
		last = s.heat.hottest(b)
		cell, d, step := last.Plane(), 0, 1
		if s.lean[last] > 0 {
			d, step = len(b.Places)-1, -1
		}
		for !b.Places[d].Meets(cell) {
			d += step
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
