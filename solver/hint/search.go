package hint

import (
	"math"
	"slices"
)

// aim is what a search is for.
type aim uint8

const (
	anyCell aim = iota
	thatCell
	thatRemoval
	contradiction
)

type goal struct {
	aim   aim
	cell  cell
	digit digits
}

func (g goal) metBy(d *deduction) bool {
	switch g.aim {
	case anyCell:
		return d.effect == places
	case thatCell:
		return d.effect == places && d.target() == g.cell
	case thatRemoval:
		return d.takes(g.cell)&g.digit != 0
	}
	return d.contradicts()
}

// search looks for a cheap way to a goal. It makes every deduction of the
// lowest rungs that has any, cheapest first, until some meet the goal; the way
// is then what the best of those rests on.
type search struct {
	*inquiry
	trail
	goal goal
	// start is the board that the way begins from.
	start *board
	// empty holds the cells that were empty before any supposition.
	empty cellSet
	// ceiling is the highest rung reached; those below it are used freely.
	ceiling Technique
	// easyOnly keeps the search from climbing.
	easyOnly bool
	// limit is the cost beyond which a way is of no interest.
	limit int
	// ends are the deductions that meet the goal.
	ends []node

	found   findings
	pending []node
	links   []int32
}

func (q *inquiry) search(start *board, g goal) *search {
	return &search{inquiry: q, trail: trail{board: *start, supposed: -1}, goal: g, start: start,
		limit: math.MaxInt, found: findings{collect: true}}
}

// run reports whether it met the goal.
func (s *search) run() (bool, error) {
	if err := s.refuteGoal(); err != nil {
		return false, err
	}
	for {
		if err := s.spend(1); err != nil {
			return false, err
		}
		s.found.list = s.found.list[:0]
		if s.goal.aim == contradiction {
			s.findContradictions(&s.found)
		}
		s.findEasy(&s.found)
		if s.advance() {
			continue
		}
		if len(s.ends) == 0 {
			if err := s.refuteGoal(); err != nil {
				return false, err
			}
		}
		if len(s.ends) > 0 || s.easyOnly || len(s.pending) > 0 {
			return len(s.ends) > 0, nil
		}
		if s.usePatterns(Fork, HiddenQuad) || s.usePatterns(XWing, LineCases) {
			continue
		}
		if progress, err := s.useSuppositions(); !progress {
			return false, err
		}
	}
}

// usePatterns tries the rungs up to the ceiling together, and higher ones one
// at a time.
func (s *search) usePatterns(first, last Technique) bool {
	s.found.list = s.found.list[:0]
	for t := first; t <= last && (t <= s.ceiling || len(s.found.list) == 0); t++ {
		s.findPatterns(t, s.units, &s.found)
		if len(s.found.list) > 0 {
			s.ceiling = max(s.ceiling, t)
		}
	}
	for i := range s.found.list {
		if d := &s.found.list[i]; d.technique == LineCases {
			s.loosen(d, s.root)
		}
	}
	s.sift()
	for i := range s.pending {
		s.apply(&s.pending[i])
	}
	return len(s.found.list) > 0
}

// advance makes the cheapest of the easy deductions found, and reports whether
// any could still lead to a better end.
func (s *search) advance() bool {
	s.sift()
	if len(s.pending) == 0 || s.pending[0].cost >= s.limit {
		return false
	}
	// Taking only the very cheapest would need a round for each.
	upTo := s.pending[0].cost + s.pending[0].cost/8 + stepWeight
	for i := range s.pending {
		if n := &s.pending[i]; n.cost <= upTo || s.goal.aim == anyCell {
			s.apply(n)
		}
	}
	return true
}

// sift prices what was found, and sorts it into ends and pending.
func (s *search) sift() {
	s.pending, s.links = s.pending[:0], s.links[:0]
	for i := range s.found.list {
		d := &s.found.list[i]
		switch {
		case s.goal.metBy(d):
			s.addEnd(s.node(d))
		case s.goal.aim == thatRemoval && d.fills() && d.digits == s.goal.digit && s.peers(s.goal.cell).has(d.target()):
			// That would remove the digit without a word.
		default:
			s.pending = append(s.pending, s.node(d))
		}
	}
	slices.SortStableFunc(s.pending, byCost)
}

func byCost(a, b node) int { return a.cost - b.cost }

func (s *search) node(d *deduction) node {
	from := len(s.links)
	s.scratch.needs = s.board.needs(s.scratch.needs[:0], d, d.digits)
	s.links = s.parents(s.links, s.scratch.needs)
	n := node{deduction: d, parents: s.links[from:], weight: d.weight()}
	switch {
	case s.supposed >= 0:
		n.weight, n.cells = d.linkWeight(), s.evidence(d, s.empty)
		if d.targets.len() == 1 {
			n.cells = n.cells.or(d.targets)
		}
	case s.shown(d):
		n.weight = 0
	}
	n.cost = s.price(&n, &s.scratch)
	return n
}

// shown reports whether the pencil marks lack all that d would remove.
func (s *search) shown(d *deduction) bool {
	for c := range s.holding(d.targets, d.digits).all() {
		if s.marks[c] == 0 || s.marks[c]&s.cand[c]&d.digits != 0 {
			return false
		}
	}
	return d.effect == removes
}

func (s *search) addEnd(n node) {
	known := func(end node) bool { return *end.deduction == *n.deduction }
	if !slices.ContainsFunc(s.ends, known) {
		s.ends = append(s.ends, n.kept())
		s.limit = min(s.limit, n.cost)
	}
}

// way returns the moves to the best end. Trimming shortens some ways more than
// others, so it compares several.
func (s *search) way() (best []move, least int) {
	slices.SortStableFunc(s.ends, byCost)
	const enough = 150 // moves trimmed
	for i, work := 0, 0; i < len(s.ends) && work < enough && (i == 0 || least > stepWeight+3); i++ {
		moves, cost := s.movesTo(&s.ends[i])
		work += len(moves)
		if s.supposed >= 0 {
			return s.start.trim(moves), cost
		}
		moves = s.start.fold(s.start.trim(moves))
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
