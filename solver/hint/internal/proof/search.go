package proof

import (
	"math"
	"slices"

	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// limits bound a search.
type limits struct {
	// easyOnly keeps it to the easy techniques.
	easyOnly bool
	// maxCost is the cost from which a proof is of no interest.
	maxCost int
	// A refutation must not use the cells in forbidden. Those in paidFor add
	// nothing to its cost.
	forbidden, paidFor puzzle.CellSet
	// plan holds the refutations to make next, once nothing else leads on.
	plan plan
}

// easily is the limits of a refutation by the easy techniques, at any cost.
var easily = limits{easyOnly: true, maxCost: math.MaxInt}

// search looks for a cheap proof of a goal. It makes every deduction of the
// lowest rungs that have any, cheapest first, until some meet the goal. The
// proof is then what the best of those rests on.
type search struct {
	prover *Prover
	graph
	limits
	goal Goal
	// start is the board that the proof begins from.
	start *candidates.Board
	// playerOpen holds the cells that were empty before any supposition.
	playerOpen puzzle.CellSet
	// ceiling is the highest rung reached; those below it are used freely.
	ceiling technique.ID
	// conclusions are the deductions that meet the goal.
	conclusions []node
	// fallback is a refutation that meets the goal, but is too wide.
	fallback *node

	// One round's findings; those that do not meet the goal, by cost; and the
	// buffer that holds their parents.
	found   technique.Findings
	pending []node
	parents []int32
}

func (p *Prover) newSearch(goal Goal, ceiling technique.ID) *search {
	return &search{prover: p, graph: graph{board: *p.Board, supposition: -1}, limits: limits{maxCost: math.MaxInt},
		goal: goal, start: p.Board, ceiling: ceiling}
}

// run reports whether it met the goal.
func (s *search) run() bool {
	for s.prover.spend(1) {
		s.refuteGoal()
		if s.useEasy() {
			continue
		}
		if len(s.conclusions) == 0 && s.fallback != nil {
			s.conclude(*s.fallback)
		}
		if len(s.conclusions) > 0 || s.easyOnly || len(s.pending) > 0 {
			return len(s.conclusions) > 0
		}
		if !s.usePatterns(technique.FirstHard, technique.LastHard) &&
			!s.usePatterns(technique.FirstExpertPattern, technique.LastExpertPattern) && !s.useSuppositions() {
			break
		}
	}
	return false
}

// useEasy makes the cheapest of the easy deductions, and reports whether any
// could still lead to a better conclusion.
func (s *search) useEasy() bool {
	s.found.List = s.found.List[:0]
	if s.goal.Aim == Contradiction {
		technique.FindContradictions(&s.board, &s.found)
	}
	technique.FindEasy(&s.board, &s.found)
	if s.prover.Trivial && s.goal.Aim == FillAnyCell {
		s.found.List = slices.DeleteFunc(s.found.List, func(d technique.Deduction) bool { return d.Technique.Level() > technique.Trivial })
	}
	s.sortFindings()
	if len(s.pending) == 0 || s.pending[0].cost >= s.maxCost || s.goal.Aim == RemoveDigit && len(s.conclusions) > 0 {
		return false
	}
	// Taking only the very cheapest would need a round for each.
	cheapest := s.pending[0].cost
	upTo := min(cheapest+cheapest/32+linkWeight, s.maxCost-1)
	for i := range s.pending {
		if n := &s.pending[i]; n.cost <= upTo || s.goal.Aim == FillAnyCell {
			s.apply(n)
		}
	}
	return true
}

// usePatterns tries the rungs up to the ceiling together, and higher ones one
// at a time. It reports whether it found any.
func (s *search) usePatterns(first, last technique.ID) bool {
	s.found.List = s.found.List[:0]
	for t := first; t <= last && (t <= s.ceiling || len(s.found.List) == 0); t++ {
		technique.Find(&s.board, t, s.board.Units, &s.found)
		if len(s.found.List) > 0 {
			s.ceiling = max(s.ceiling, t)
		}
	}
	for i := range s.found.List {
		s.found.List[i].Loosen(&s.board, s.prover.Board)
	}
	s.sortFindings()
	for i := range s.pending {
		s.apply(&s.pending[i])
	}
	return len(s.found.List) > 0
}

// sortFindings prices what was found, and sorts it into conclusions and pending.
func (s *search) sortFindings() {
	s.pending, s.parents = s.pending[:0], s.parents[:0]
	for i := range s.found.List {
		switch d := &s.found.List[i]; {
		case s.goal.metBy(d):
			s.conclude(s.newNode(d))
		case !s.removesGoalSilently(d):
			s.pending = append(s.pending, s.newNode(d))
		}
	}
	slices.SortStableFunc(s.pending, byCost)
}

// removesGoalSilently reports whether d places a digit that takes away the
// doubted one with no step to say so. refuteGoal gives the reason instead.
func (s *search) removesGoalSilently(d *technique.Deduction) bool {
	if s.goal.Aim != RemoveDigit || !d.Fills() {
		return false
	}
	return d.Target() == s.goal.Cell || d.Digits == s.goal.Digit && s.board.Peers[s.goal.Cell].Has(d.Target())
}

// newNode finds what a deduction rests on, and prices it.
func (s *search) newNode(d *technique.Deduction) node {
	p, from := s.prover, len(s.parents)
	p.premises = d.AppendPremises(p.premises[:0], &s.board, d.Digits)
	s.parents = s.appendParents(s.parents, p.premises)
	n := node{Deduction: d, parents: s.parents[from:], weight: weightAsStep(d)}
	switch {
	case s.supposing():
		n.weight, n.cells = weightAsLink(d), d.Evidence(&s.board, s.playerOpen)
		if d.Targets.Len() == 1 {
			n.cells = n.cells.Union(d.Targets)
		}
		n.cells = n.cells.Minus(s.paidFor)
		if !n.cells.Intersect(s.forbidden).Empty() {
			n.weight = s.maxCost
		}
	case s.shownByMarks(d):
		n.weight = 0
	}
	cost, cells := n.weight, n.cells
	p.traversals++
	s.visitAncestors(&n, p.traversals, func(i int32) { cost, cells = cost+s.nodes[i].weight, cells.Union(s.nodes[i].cells) })
	n.cost = cost + cellWeight*cells.Len()
	return n
}

// conclude notes a deduction that meets the goal.
func (s *search) conclude(n node) {
	same := func(known node) bool { return *known.Deduction == *n.Deduction }
	if (!s.supposing() || n.cost < s.maxCost) && !slices.ContainsFunc(s.conclusions, same) {
		s.conclusions = append(s.conclusions, n.clone())
		s.maxCost = min(s.maxCost, n.cost)
	}
}
