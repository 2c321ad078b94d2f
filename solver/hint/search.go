package hint

import (
	"cmp"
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
		return d.effect == removes && d.takes(g.cell)&g.digit != 0
	}
	return d.contradicts()
}

// terms bound a search.
type terms struct {
	// easyOnly keeps it from climbing.
	easyOnly bool
	// limit is the cost beyond which a way is of no interest.
	limit int
	// Under a supposition, it avoids barred cells and has free ones for nothing.
	barred, free cellSet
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
	terms
	// ends are the deductions that meet the goal.
	ends []node
	// fallback is a refutation that meets the goal, but sprawls.
	fallback node

	found   findings
	pending []node
	links   []int32
}

func (q *inquiry) search(start *board, g goal) *search {
	return &search{inquiry: q, trail: trail{board: *start, supposed: -1}, goal: g, start: start,
		terms: terms{limit: math.MaxInt}, found: findings{collect: true}}
}

// run reports whether it met the goal.
func (s *search) run() (bool, error) {
	for {
		if err := cmp.Or(s.spend(1), s.refuteGoal()); err != nil {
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
		if len(s.ends) == 0 && s.fallback.deduction != nil {
			s.addEnd(s.fallback)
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
	if len(s.pending) == 0 || s.pending[0].cost >= s.limit || s.goal.aim == thatRemoval && len(s.ends) > 0 {
		return false
	}
	// Taking only the very cheapest would need a round for each.
	upTo := s.pending[0].cost + s.pending[0].cost/32 + moveWeight
	for i := range s.pending {
		if n := &s.pending[i]; n.cost <= min(upTo, s.limit-1) || s.goal.aim == anyCell {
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
		case s.goal.aim == thatRemoval && d.fills() &&
			(d.target() == s.goal.cell || d.digits == s.goal.digit && s.peers(s.goal.cell).has(d.target())):
			// That would remove the digit without a word; refuteGoal tells it.
		default:
			s.pending = append(s.pending, s.node(d))
		}
	}
	slices.SortStableFunc(s.pending, byCost)
}

func byCost(a, b node) int { return a.cost - b.cost }

func (s *search) node(d *deduction) node {
	from := len(s.links)
	s.scratch.needs = s.needs(s.scratch.needs[:0], d, d.digits)
	s.links = s.parents(s.links, s.scratch.needs)
	n := node{deduction: d, parents: s.links[from:], weight: d.weight()}
	switch {
	case s.supposed >= 0:
		n.weight, n.cells = d.linkWeight(), s.evidence(d, s.empty)
		if d.targets.len() == 1 {
			n.cells = n.cells.or(d.targets)
		}
		if n.cells = n.cells.minus(s.free); !n.cells.and(s.barred).empty() {
			n.weight = s.limit
		}
	case s.shown(d):
		n.weight = 0
	}
	n.cost = s.price(&n, &s.scratch)
	return n
}

func (s *search) addEnd(n node) {
	known := func(end node) bool { return *end.deduction == *n.deduction }
	if (s.supposed < 0 || n.cost < s.limit) && !slices.ContainsFunc(s.ends, known) {
		s.ends = append(s.ends, n.kept())
		s.limit = min(s.limit, n.cost)
	}
}
