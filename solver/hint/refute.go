package hint

import (
	"math"
	"slices"
)

// suspect is a candidate that is known to lead to a contradiction.
type suspect struct {
	loss
	// length is a guess at how long the proof is.
	length int
}

func byLength(a, b suspect) int { return a.length - b.length }

// trace finds a short refutation, if there is one within the terms. It
// returns the cost before trimming too, which is what their limit is compared with.
func (s *search) trace(wrong loss, within terms) (n node, rough int, err error) {
	outer := s.board
	inner := &search{inquiry: s.inquiry, trail: s.trail, goal: goal{aim: contradiction}, start: &outer, empty: s.empty,
		terms: within, found: findings{collect: true}}
	if s.supposed < 0 {
		inner.empty = s.open
	}
	inner.supposed = len(s.nodes)
	inner.apply(&node{deduction: &deduction{effect: supposes, targets: only(wrong.cell), digits: wrong.digits}, cells: only(wrong.cell)})
	if found, err := inner.run(); !found {
		return node{}, 0, err
	}
	links, rough := inner.way()
	return s.node(outer.refutation(links, s.root, inner.empty)).kept(), rough, nil
}

// shortest returns the cheapest refutation of any of the suspects.
func (s *search) shortest(suspects []suspect, easyOnly bool) (node, error) {
	var proofs []node
	within := terms{easyOnly: easyOnly, limit: math.MaxInt}
	for _, wrong := range suspects {
		n, rough, err := s.trace(wrong.loss, within)
		if err != nil {
			return node{}, err
		}
		if n.deduction == nil {
			continue
		}
		if proofs = append(proofs, n); easyOnly {
			within.limit = min(within.limit, rough+rough/4)
		}
	}
	if proofs == nil {
		return node{}, nil
	}
	byBurden := func(a, b node) int { return s.burden(&a) - s.burden(&b) }
	slices.SortStableFunc(proofs, byBurden)
	// Tightening is slow and saves only a few cells, so it is kept for proofs
	// that it might bring within bounds.
	const runnersUp, saving = 5, 4
	for i := 0; easyOnly && i <= runnersUp && i < len(proofs); i++ {
		if proofs[i].proof.evidence.len() > s.mostCells()+saving {
			continue
		}
		var err error
		if proofs[i], err = s.tighten(proofs[i]); err != nil {
			return node{}, err
		}
		if !s.sprawls(&proofs[i]) {
			break
		}
	}
	return slices.MinFunc(proofs, byBurden), nil
}

// tighten tries to do without each cell of a refutation in turn, making the
// most of the others.
func (s *search) tighten(best node) (node, error) {
	wrong := loss{best.target(), best.digits}
	for tried := only(wrong.cell); !best.proof.evidence.minus(tried).empty(); {
		c := best.proof.evidence.minus(tried).first()
		tried = tried.with(c)
		free := best.proof.evidence.without(c)
		within := terms{easyOnly: true, limit: best.cost, barred: only(c), free: free}
		if !s.sprawls(&best) {
			// Good enough already: look only at close variants, which is quick.
			const newCells = 4
			within.limit += cellWeight * (newCells - free.len())
		}
		n, _, err := s.trace(wrong, within)
		if err != nil {
			return node{}, err
		}
		if n.deduction != nil && s.burden(&n) < s.burden(&best) {
			best = n
		}
	}
	return best, nil
}

// mostCells is as many as a player can follow: 3n, and the supposed one.
func (b *board) mostCells() int { return 3*b.size + 1 }

func (b *board) sprawls(n *node) bool { return n.proof.evidence.len() > b.mostCells() }

func (s *search) burden(n *node) int {
	if s.sprawls(n) {
		return 2 * n.cost
	}
	return n.cost
}

// refuteGoal tries the very digit that the player asked about. If that sprawls,
// the search goes on, as other digits may shorten it.
func (s *search) refuteGoal() error {
	if s.goal.aim != thatRemoval || len(s.ends) > 0 {
		return nil
	}
	if c := s.climber(); !c.suppose(s.goal.cell, s.goal.digit).dead {
		return nil
	}
	n, _, err := s.trace(loss{s.goal.cell, s.goal.digit}, terms{easyOnly: true, limit: math.MaxInt})
	if err == nil && (!s.sprawls(&n) || s.fallback.deduction == nil) {
		n, err = s.tighten(n)
	}
	switch {
	case err != nil:
		return err
	case !s.sprawls(&n):
		s.addEnd(n)
	case s.fallback.deduction == nil || n.cost < s.fallback.cost:
		s.fallback = n
	}
	return nil
}

// suspects lists the candidates that easily fail, and those of them whose
// removal lets the hard techniques place a digit.
func (s *search) suspects() (all, keys []suspect, err error) {
	settled := s.climber()
	settled.climbHard()
	var probe prober
	for c := range s.open.all() {
		if err := s.spend(1); err != nil {
			return nil, nil, err
		}
		for d := range each(probe.wrong(&settled.board, c)) {
			wrong := suspect{loss{c, d}, s.open.minus(settled.suppose(c, d).open).len()}
			all = append(all, wrong)
			if settled.unlockedBy(wrong.loss) {
				keys = append(keys, wrong)
			}
		}
	}
	slices.SortStableFunc(all, byLength)
	slices.SortStableFunc(keys, byLength)
	return all, keys, nil
}

func (c *climber) unlockedBy(wrong loss) bool {
	trial := *c
	trial.remove(wrong.cell, wrong.digits)
	for trial.propagate(OnlyPlace); !trial.dead && trial.open == c.open; trial.propagate(OnlyPlace) {
		if !trial.step(Fork, HiddenQuad) {
			return false
		}
	}
	return true
}

// useSuppositions removes candidates by refutation: the shortest that leads to
// a digit or, if that one sprawls, shorter ones that may pave its way.
func (s *search) useSuppositions() (progress bool, err error) {
	if s.goal.aim == anyCell {
		if err := s.checkSomeCellIsSettled(s.open); err != nil {
			return false, err
		}
	}
	all, keys, err := s.suspects()
	if err != nil {
		return false, err
	}
	if len(all) == 0 {
		return s.useNesting()
	}
	best, err := s.shortest(keys, true)
	if err == nil && (best.deduction == nil || s.sprawls(&best)) {
		var other node
		if other, err = s.shortest(all, true); err == nil && (best.deduction == nil || !s.sprawls(&other)) {
			best = other
		}
	}
	if err != nil || best.deduction == nil {
		return false, err
	}
	s.take(&best)
	return true, nil
}

func (s *search) take(n *node) {
	if s.goal.metBy(n.deduction) {
		s.addEnd(*n)
	} else {
		s.apply(n)
	}
}
