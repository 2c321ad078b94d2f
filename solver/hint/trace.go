package hint

import (
	"math"
	"slices"
)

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
