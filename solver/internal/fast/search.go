package fast

import (
	"futoshiki/solver/internal/bitboard"
	"futoshiki/solver/puzzle"
)

const (
	// firstCutoff is in dead ends. It grows fast, so restarts throw little away.
	firstCutoff  = 500
	cutoffGrowth = 4
	// Forks and sets triple the cost of a node, so they are for the root, where
	// they spare the most. Elsewhere they wait for this many dead ends in a row,
	// and for twice as many at each smaller size.
	tightenAfter = 12
)

// search is the general engine's recursion. Always branching on the fewest
// candidates can spend minutes far from the cells that make a board impossible.
// So it favours cells that took part in recent dead ends, and restarts now and
// then to put those at its root.
type search struct {
	*counter
	rules     bitboard.Rules
	weights   weights
	fillings  bitboard.Fillings
	tightenAt int64
	// signBalance is above 0 where a cell is the larger side of most of its signs.
	// Trying its largest digit first leaves the most room to its neighbours.
	signBalance [bitboard.Indexes]int8
}

func (t *counter) searchPlanes(p *Problem) {
	s := search{counter: t, rules: bitboard.NewRules(p.Shape)}
	s.tightenAt = tightenAfter << (puzzle.MaxSize - p.Shape.Size)
	s.weights.reset()
	s.fillings = s.rules.NewFillings()
	for _, link := range p.Links {
		s.rules.AddLink(link)
		if link.Relation == puzzle.NoBar {
			continue // it says too little to make a cell worth choosing
		}
		a, b := bitboard.PlaneOf(link.A).First(), bitboard.PlaneOf(link.B).First()
		s.weights.bump(a)
		s.weights.bump(b)
		if link.Relation == puzzle.Less {
			s.signBalance[a]--
			s.signBalance[b]++
		}
	}
	start := s.rules.Start(&p.Givens)
	for cutoff := int64(firstCutoff); ; cutoff *= cutoffGrowth {
		t.startRun(cutoff)
		b := start
		if s.explore(&b, 0, 0) || t.finished() {
			return
		}
	}
}

// explore reports whether it went through all solutions of b, which it changes.
// The cell last is the one that was branched on to get there.
func (s *search) explore(b *bitboard.Board, last bitboard.Index, depth int) bool {
	var child bitboard.Board // declared in the loop, it would move to the heap
	for s.enter() {
		if involved, alive := s.propagate(b, depth); !alive {
			s.weights.recordDeadEnd(last, involved)
			return s.deadEnd()
		}
		if b.Open.Empty() {
			return s.solution(b.Places.Grid)
		}
		last = s.rules.Choose(b, &s.weights.of)
		cell, d, step := last.Plane(), 0, 1
		if s.signBalance[last] > 0 {
			d, step = len(b.Places)-1, -1
		}
		for !b.Places[d].Meets(cell) {
			d += step
		}
		child = *b
		s.rules.Place(&child, d, cell)
		if !s.explore(&child, last, depth+1) {
			return false
		}
		b.Places[d] = b.Places[d].AndNot(cell)
	}
	return false
}

// propagate reports whether b survives and, if not, the cells involved.
func (s *search) propagate(b *bitboard.Board, depth int) (involved bitboard.Plane, alive bool) {
	open := b.Open
	alive = s.rules.Propagate(b)
	struggling := s.deadEnds >= s.tightenAt || s.cutoff > firstCutoff
	if alive && (struggling || depth == 0) && !b.Open.Empty() {
		before := b.Places
		involved, alive = s.rules.Tighten(b, &s.fillings)
		if alive && b.Places != before {
			alive = s.rules.Propagate(b)
		}
	}
	return open.AndNot(b.Open.AndNot(involved)), alive
}
