package fast

import (
	"futoshiki/solver/internal/bitboard"
	"futoshiki/solver/puzzle"
)

const (
	// firstPatience is in dead ends. It grows fast, so restarts throw little away.
	firstPatience  = 500
	patienceGrowth = 4
	// Forks and sets triple the cost of a node, so they wait for this many dead
	// ends in a row, and for twice as many at each smaller size.
	tightenAfter = 12
)

// search is the general engine's recursion. Always branching on the fewest
// candidates can spend minutes far from the cells that make a board impossible.
// So it favours cells that took part in recent dead ends, and restarts now and
// then to put those at its root.
type search struct {
	*tally
	rules     bitboard.Rules
	heat      heat
	fillings  bitboard.Fillings
	tightenAt int64
	// lean is above 0 where signs mostly point away from a cell. Trying such a
	// cell's largest digit first leaves the most room to its neighbours.
	lean [bitboard.Spots]int8
}

func (t *tally) searchPlanes(p *Problem) {
	s := search{tally: t, rules: bitboard.NewRules(p.Kind, p.Size)}
	s.tightenAt = tightenAfter << (puzzle.MaxSize - p.Size)
	s.heat.reset()
	s.fillings = s.rules.NewFillings()
	for _, sign := range p.Signs {
		s.rules.AddSign(sign)
		smaller, larger := bitboard.PlaneOf(sign.Smaller).First(), bitboard.PlaneOf(sign.Larger).First()
		s.lean[smaller]--
		s.lean[larger]++
		s.heat.warm(smaller)
		s.heat.warm(larger)
	}
	start := s.rules.Start(&p.Givens)
	for patience := int64(firstPatience); ; patience *= patienceGrowth {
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
		if involved, alive := s.propagate(b); !alive {
			s.heat.blame(last, involved)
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

// propagate reports whether b survives and, if not, the cells involved.
func (s *search) propagate(b *bitboard.Board) (involved bitboard.Plane, alive bool) {
	open := b.Open
	alive = s.rules.Propagate(b)
	struggling := s.deadEnds >= s.tightenAt || s.patience > firstPatience
	if alive && struggling && !b.Open.Empty() {
		before := b.Places
		if involved, alive = s.rules.Tighten(b, &s.fillings); alive && b.Places != before {
			alive = s.rules.Propagate(b)
		}
	}
	return open.AndNot(b.Open.AndNot(involved)), alive
}
