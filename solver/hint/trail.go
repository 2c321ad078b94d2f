package hint

import "slices"

// What a way costs the player. A step counts for more than the difference
// between two easy steps, so the way with fewer steps wins. Under a supposition
// the cost is mostly the cells to look at.
const (
	stepWeight = 20
	moveWeight = 8
	cellWeight = 24
)

func (d *deduction) weight() int {
	switch level := d.technique.Level(); {
	case d.proof != nil:
		return 2*stepWeight + d.proof.weight
	case level == Expert:
		return 4*stepWeight + 2*int(d.technique)
	case level == Hard:
		return stepWeight + 2*int(d.technique)
	case d.technique == OnlyPlace:
		return stepWeight + 3
	}
	return stepWeight + d.cells.len()
}

func (d *deduction) linkWeight() int { return d.weight() - stepWeight + moveWeight }

// trail is a board that remembers why each candidate went.
type trail struct {
	board
	// cause holds the index, from 1, of the node that removed each candidate.
	cause [stride * stride][stride]int32
	nodes []node
	// supposed is the index of the supposition's node, or -1 outside one.
	supposed int
}

// node is a deduction with those that it rests on.
type node struct {
	*deduction
	parents []int32
	weight  int
	// cells is what the node adds to a refutation's evidence.
	cells cellSet
	// cost is the weight of the node and all its ancestors.
	cost int
}

// scratch is memory that every search of one call shares.
type scratch struct {
	needs   []loss
	visited []int
	visit   int
	stack   []int32
}

// parents appends the nodes that supply the needs. Later nodes are asked first,
// because a later bound covers the earlier ones.
func (t *trail) parents(list []int32, needs []loss) []int32 {
	for _, need := range needs {
		for rest := need.digits & t.full; rest != 0; {
			var latest int32
			var at int
			for d := range rest.All() {
				if cause := t.cause[need.cell][d-1]; cause > latest {
					latest, at = cause, d
				}
			}
			if latest == 0 {
				break
			}
			list = append(list, latest-1)
			rest = rest.Without(at) &^ t.nodes[latest-1].takes(need.cell)
		}
	}
	return list
}

// takes returns the digits that the deduction removes from one of its targets.
func (d *deduction) takes(c cell) digits {
	switch {
	case !d.targets.has(c):
		return 0
	case d.fills():
		return ^d.digits
	}
	return d.digits
}

// ancestors leaves in s.stack every node that n rests on.
func (t *trail) ancestors(n *node, s *scratch) []int32 {
	s.visit++
	if missing := len(t.nodes) - len(s.visited); missing > 0 {
		s.visited = append(s.visited, make([]int, missing)...)
	}
	s.stack = s.stack[:0]
	for next, parents := 0, n.parents; ; next++ {
		for _, parent := range parents {
			if s.visited[parent] != s.visit {
				s.visited[parent] = s.visit
				s.stack = append(s.stack, parent)
			}
		}
		if next == len(s.stack) {
			return s.stack
		}
		parents = t.nodes[s.stack[next]].parents
	}
}

func (t *trail) price(n *node, s *scratch) int {
	cost, cells := n.weight, n.cells
	for _, i := range t.ancestors(n, s) {
		cost += t.nodes[i].weight
		cells = cells.or(t.nodes[i].cells)
	}
	return cost + cellWeight*cells.len()
}

// kept returns a copy of the node that shares no memory with the search.
func (n node) kept() node {
	d := *n.deduction
	n.deduction, n.parents = &d, slices.Clone(n.parents)
	return n
}

// apply makes the deduction, unless others have left it nothing to do.
func (t *trail) apply(n *node) {
	affected := t.holding(n.targets.and(t.open), n.digits)
	if affected.empty() {
		return
	}
	t.nodes = append(t.nodes, n.kept())
	if n.fills() {
		for peer := range t.peers(n.target()).all() {
			t.lose(peer, n.digits)
		}
		t.lose(n.target(), ^n.digits)
		t.fill(n.target(), n.digits)
		return
	}
	for c := range affected.all() {
		t.lose(c, n.digits)
	}
}

func (t *trail) lose(c cell, set digits) {
	for d := range (t.cand[c] & set).All() {
		t.cause[c][d-1] = int32(len(t.nodes))
	}
	t.cand[c] &^= set
}
