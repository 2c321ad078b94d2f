package proof

import (
	"slices"

	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// graph is an implication graph: a board, the deductions made on it, and which
// of them removed each candidate.
type graph struct {
	board candidates.Board
	nodes []node
	// cause holds the index, from 1, of the node that removed each candidate.
	cause [puzzle.MaxCells][puzzle.MaxSize]int32
	// supposition is the index of the supposition's node, or -1 outside one.
	supposition int
}

func (g *graph) supposing() bool { return g.supposition >= 0 }

// node is a deduction with those that it rests on.
type node struct {
	*technique.Deduction
	parents []int32
	weight  int
	// cells is what the node adds to a refutation's evidence.
	cells puzzle.CellSet
	// cost is the weight of the node and all its ancestors.
	cost int
	// met is the number of the last traversal that came here.
	met int
}

// clone returns a copy that shares no buffer with the search.
func (n node) clone() node {
	d := *n.Deduction
	n.Deduction, n.parents = &d, slices.Clone(n.parents)
	return n
}

// appendParents appends the nodes that supply the premises. Later nodes are
// asked first, because a later bound covers the earlier ones.
func (g *graph) appendParents(list []int32, premises []technique.Removal) []int32 {
	for _, premise := range premises {
		for rest := premise.Digits & g.board.Digits; rest != 0; {
			var latest int32
			var digit int
			for d := range rest.All() {
				if cause := g.cause[premise.Cell][d-1]; cause > latest {
					latest, digit = cause, d
				}
			}
			if latest == 0 {
				break
			}
			list = append(list, latest-1)
			rest = rest.Without(digit) &^ g.nodes[latest-1].Takes(premise.Cell)
		}
	}
	return list
}

// visitAncestors visits each node that n rests on, unless the traversal of that number has met it.
func (g *graph) visitAncestors(n *node, traversal int, visit func(index int32)) {
	for _, i := range n.parents {
		if parent := &g.nodes[i]; parent.met != traversal {
			parent.met = traversal
			visit(i)
			g.visitAncestors(parent, traversal, visit)
		}
	}
}

// apply makes the deduction, unless others have left it nothing to do.
func (g *graph) apply(n *node) {
	affected := g.board.Holding(n.Targets.Intersect(g.board.Open), n.Digits)
	if affected.Empty() {
		return
	}
	g.nodes = append(g.nodes, n.clone())
	if n.Fills() {
		affected = g.board.Peers[n.Target()]
		g.remove(n.Target(), ^n.Digits)
		g.board.Fill(n.Target(), n.Digits)
	}
	for c := range affected.All() {
		g.remove(c, n.Digits)
	}
}

// remove takes digits from a cell, with the newest node as their cause.
func (g *graph) remove(c puzzle.Cell, set puzzle.Digits) {
	for d := range (g.board.Candidates[c] & set).All() {
		g.cause[c][d-1] = int32(len(g.nodes))
	}
	g.board.Candidates[c] &^= set
}
