package proof

import (
	"slices"

	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// refute finds a short refutation of a candidate, or nil if there is none within
// the limits. Those apply to the cost before trimming, which it returns too.
func (s *search) refute(wrong technique.Removal, within limits) (n *node, untrimmedCost int) {
	outer := s.board
	inner := &search{prover: s.prover, graph: s.graph, limits: within, goal: Goal{Aim: Contradiction}, start: &outer, playerOpen: s.playerOpen}
	if !s.supposing() {
		inner.playerOpen = outer.Open
	}
	if !s.careful() {
		// What the premises cost is forgotten, as adding it up takes most of the time.
		inner.graph = graph{board: outer}
	}
	inner.supposition = len(inner.nodes)
	cell := puzzle.CellSetOf(wrong.Cell)
	inner.apply(&node{Deduction: &technique.Deduction{Effect: technique.Supposes, Targets: cell, Digits: wrong.Digits}, cells: cell})
	links, untrimmedCost := inner.bestProof()
	if links == nil {
		return nil, 0
	}
	return new(s.newNode(inner.refutation(links)).clone()), untrimmedCost
}

// refutation turns the links that this search found into one deduction.
func (s *search) refutation(links []technique.Step) *technique.Deduction {
	supposition := &technique.Supposition{Links: links}
	// A premise that does not hold when the links are made on the player's
	// board must come from an earlier step.
	b := *s.prover.Board
	for i := range links {
		link := &links[i]
		supposition.Evidence = supposition.Evidence.Union(link.Evidence(s.start, s.playerOpen)).Union(link.Changed())
		supposition.Weight += weightAsLink(link.Deduction)
		for _, premise := range link.Premises() {
			premise.Digits &= b.Candidates[premise.Cell]
			if premise.Digits != 0 {
				supposition.Premises = append(supposition.Premises, premise)
				b.Candidates[premise.Cell] &^= premise.Digits
			}
		}
		link.Apply(&b)
	}
	supposition.Weight += cellWeight * supposition.Evidence.Len()
	d := &technique.Deduction{Technique: technique.Refutation, Targets: links[0].Targets, Digits: links[0].Digits, Supposition: supposition}
	if isForcingChain(s.start, links) {
		d.Technique = technique.ForcingChain
	}
	return d
}

// isForcingChain reports whether each link is easy and rests on just one other.
// The contradiction may rest on two, as it is where the chain's ends meet.
func isForcingChain(start *candidates.Board, links []technique.Step) bool {
	b := *start
	var removedBy [puzzle.MaxCells][puzzle.MaxSize]int
	for i := range links {
		link := &links[i]
		var sources []int
		for _, premise := range link.Premises() {
			for d := range (premise.Digits & start.Candidates[premise.Cell]).All() {
				sources = append(sources, removedBy[premise.Cell][d-1])
			}
		}
		slices.Sort(sources)
		if count := len(slices.Compact(sources)); link.Technique >= technique.FirstHard || count > 2 || count == 2 && !link.Contradicts() {
			return false
		}
		before := b.Candidates
		link.Apply(&b)
		for c := range b.Cells.All() {
			for d := range (before[c] &^ b.Candidates[c]).All() {
				removedBy[c][d-1] = i
			}
		}
	}
	return true
}

// shortestRefutation returns the cheapest refutation of any of the candidates, or nil.
func (s *search) shortestRefutation(wrong []trial) *node {
	var found []*node
	within := easily
	for _, candidate := range wrong[:min(maxCompared, len(wrong))] {
		if n, untrimmedCost := s.refute(candidate.Removal, within); n != nil {
			found = append(found, n)
			within.maxCost = min(within.maxCost, untrimmedCost+untrimmedCost/4)
		}
	}
	if found == nil {
		return nil
	}
	slices.SortStableFunc(found, s.compareRefutations)
	// Narrowing is slow and saves only a few cells, so it is kept for the best
	// refutations, and for those that it might bring within bounds.
	const runnersUp, likelySaving = 5, 4
	for i := 0; s.careful() && i <= runnersUp && i < len(found); i++ {
		if found[i].Supposition.Evidence.Len() > s.maxEvidence()+likelySaving {
			continue
		}
		found[i] = s.narrow(found[i])
		if !s.tooWide(found[i]) {
			break
		}
	}
	return slices.MinFunc(found, s.compareRefutations)
}

// narrow tries to do without each cell of a refutation in turn, making the most
// of the others.
func (s *search) narrow(best *node) *node {
	wrong := technique.Removal{Cell: best.Target(), Digits: best.Digits}
	for tried := best.Targets; !best.Supposition.Evidence.Minus(tried).Empty(); {
		c := best.Supposition.Evidence.Minus(tried).First()
		tried = tried.With(c)
		others := best.Supposition.Evidence.Without(c)
		within := limits{easyOnly: true, maxCost: best.cost, forbidden: puzzle.CellSetOf(c), paidFor: others}
		if !s.tooWide(best) {
			// It is good enough already, so look only at close variants, which is quick.
			const newCells = 4
			within.maxCost += cellWeight * (newCells - others.Len())
		}
		if n, _ := s.refute(wrong, within); n != nil && s.compareRefutations(n, best) < 0 {
			best = n
		}
	}
	return best
}
