package hint

import (
	"cmp"
	"slices"
)

// way returns the moves from the root to a goal. It may first take from the
// root what the pencil marks rightly lack.
func (q *inquiry) way(g goal) ([]move, error) {
	q.effort = 0
	moves, cost, err := q.cheapest(g)
	if err != nil || len(moves) == 1 || g.aim == contradiction || !q.marksShowMore() {
		return moves, err
	}
	// Marks are proved only at the level that the way needs anyhow. Above it a
	// lucky guess could be proved too, and the hint would explain nothing.
	level := slices.MaxFunc(moves, func(a, b move) int { return int(a.technique) - int(b.technique) }).technique.Level()
	top := [...]Technique{Singleton, OnlyPlace, HiddenQuad, Refutation}[level]
	unmarked := q.root
	if q.root, err = q.provenMarks(top); err != nil {
		return nil, err
	}
	marked, less, err := q.cheapest(g)
	if err == nil && less < cost {
		return marked, nil
	}
	q.root = unmarked
	return moves, q.ctx.Err()
}

func (q *inquiry) cheapest(g goal) ([]move, int, error) {
	first := q.search(q.root, g)
	if found, err := first.run(); !found {
		return nil, 0, cmp.Or(err, errTired)
	}
	moves, cost := first.way()
	refuted := slices.ContainsFunc(first.nodes, func(n node) bool { return n.proof != nil })
	if first.ceiling <= Fork || first.ceiling > HiddenQuad || refuted {
		return moves, cost, nil
	}
	// The rung that proved necessary may also do the work of several lower steps.
	second := q.search(q.root, g)
	second.ceiling = first.ceiling
	if found, err := second.run(); !found {
		return nil, 0, cmp.Or(err, errTired)
	}
	if other, less := second.way(); less < cost {
		return other, less, nil
	}
	return moves, cost, nil
}

// way returns the moves to the best end. Trimming shortens some ways more than
// others, so it compares several.
func (s *search) way() (best []move, least int) {
	slices.SortStableFunc(s.ends, byCost)
	const enough = 150 // moves trimmed
	for i, work := 0, 0; i < len(s.ends) && work < enough && (i == 0 || least > stepWeight+3); i++ {
		moves, cost := s.movesTo(&s.ends[i])
		work += len(moves)
		if moves = s.start.trim(moves); s.goal.aim != anyCell {
			moves = s.start.trim(postpone(moves))
		}
		if s.goal.aim == contradiction {
			moves = s.start.endEarly(moves)
		}
		if s.supposed >= 0 {
			return moves, cost
		}
		moves = s.start.fold(moves)
		for j := range moves {
			if j == len(moves)-1 || !moves[j].shownBy(&s.marks) {
				cost += moves[j].weight() + len(moves[j].also)
			}
		}
		if best == nil || cost < least {
			best, least = moves, cost
		}
	}
	return best, least
}

// movesTo lists what an end rests on, back to any supposition.
func (s *search) movesTo(end *node) (moves []move, cost int) {
	order := slices.Clone(s.ancestors(end, &s.scratch))
	if s.supposed >= 0 {
		order, cost = append(order, int32(s.supposed)), end.cost
	}
	slices.Sort(order)
	for _, i := range slices.Compact(order) {
		if int(i) >= s.supposed {
			moves = append(moves, s.start.move(s.nodes[i].deduction))
		}
	}
	last := s.start.move(end.deduction)
	if s.goal.aim == thatRemoval && last.effect == removes {
		last.cuts = slices.DeleteFunc(last.cuts, func(c cut) bool { return c.loss != loss{s.goal.cell, s.goal.digit} })
	}
	return append(moves, last), cost
}
