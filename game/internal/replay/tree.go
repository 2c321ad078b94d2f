package replay

import (
	"slices"

	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

// NodeKind says what has become of a call.
type NodeKind uint8

// The kinds of node.
const (
	OnPath NodeKind = iota // not returned yet
	Failed                 // returned failure, after calls of its own
	Leaf                   // returned failure at once: a dead end
	Folded                 // a failed subtree, shown as one node
)

// Node is a call in the visible tree.
type Node struct {
	Kind   NodeKind
	Step   int64
	Size   int64 // the calls in its subtree, itself included, up to this step
	Depth  int
	Parent int // an index into the tree; -1 for the first call
	// Cell and Digit are the placement that led here from the parent.
	Cell  puzzle.Cell
	Digit int
}

// Unfolding a subtree means running it again, so these bound the time that a
// tree takes, as well as its memory.
const (
	largestUnfolded = 600
	unfoldedCalls   = 1500
)

// branch is a failed subtree that hangs from the path.
type branch struct {
	root  Node
	try   int    // its place among the checkpoint's tries
	nodes []Node // with Parent counted from the branch's root
}

// Tree returns the calls made so far, in order. The latest failed subtrees are
// shown whole, as long as the tree keeps within so many ends; the others are
// folded. The tree depends on the step alone, not on how it was reached.
func (c *Cursor) Tree(ends int) []Node {
	if c.AtEnd() && c.total == 0 {
		return nil
	}
	path, branches := c.skeleton()
	c.unfold(branches, ends-len(branches)-1)
	var tree []Node
	parent := -1
	for _, node := range path {
		node.Parent, parent = parent, len(tree)
		tree = append(tree, node)
		for ; len(branches) > 0 && branches[0].root.Depth == node.Depth+1; branches = branches[1:] {
			base := len(tree)
			for _, inner := range branches[0].nodes {
				inner.Parent += base
				tree = append(tree, inner)
			}
			tree[base].Parent = parent
		}
	}
	return tree
}

// skeleton returns the path, and the failed subtrees beside it, all folded.
func (c *Cursor) skeleton() (path []Node, branches []branch) {
	here := c.checkpoint()
	next := c.Step() + 1 // the first call not yet made
	if here.Status == search.Failed {
		next--
	}
	path = []Node{{Step: 1, Size: next - 1}}
	for i, try := range here.Tried {
		node := Node{Step: try.Call, Size: next - try.Call, Depth: int(try.Depth), Cell: try.Cell, Digit: int(try.Digit)}
		if here.OnPath(i) {
			path = append(path, node)
		} else if !try.Refused {
			if node.Kind = Folded; i+1 < len(here.Tried) {
				node.Size = here.Tried[i+1].Call - try.Call
			}
			if node.Size == 1 {
				node.Kind = Leaf
			}
			branches = append(branches, branch{node, i, []Node{node}})
		}
	}
	if here.Status == search.Failed {
		path[0].Kind = Failed
		if len(branches) == 0 {
			path[0].Kind = Leaf
		}
	}
	return path, branches
}

func (c *Cursor) unfold(branches []branch, spareEnds int) {
	spareCalls := int64(unfoldedCalls)
	for i := range slices.Backward(branches) {
		b := &branches[i]
		if b.root.Kind != Folded || b.root.Size > min(largestUnfolded, spareCalls) {
			continue
		}
		spareCalls -= b.root.Size
		if nodes, ends := c.rerun(b); ends-1 <= max(spareEnds, 0) {
			b.nodes, spareEnds = nodes, spareEnds-(ends-1)
		}
	}
}

// rerun makes a failed subtree's calls again, and counts its dead ends.
func (c *Cursor) rerun(b *branch) (nodes []Node, ends int) {
	c.spare.Restore(&search.Checkpoint{Counts: search.Counts{Calls: b.root.Step - 1}, Tried: c.place.Tried[:b.try+1]}, nil)
	var latest [puzzle.MaxCells + 1]int // the last node at each depth
	c.spare.RunTo(b.root.Step+b.root.Size-1, func(e search.Event) {
		if e.Kind == search.Called {
			depth := e.Board.Depth()
			latest[depth] = len(nodes)
			nodes = append(nodes, Node{
				Kind: Leaf, Step: c.spare.Counts().Calls, Size: 1, Depth: depth, Parent: latest[depth-1], Cell: e.Cell, Digit: e.Digit,
			})
		}
	})
	for i := len(nodes) - 1; i > 0; i-- {
		if nodes[i].Kind == Leaf {
			ends++
		}
		parent := &nodes[nodes[i].Parent]
		parent.Kind, parent.Size = Failed, parent.Size+nodes[i].Size
	}
	return nodes, ends
}

// Path returns the calls that have not returned, the first call first.
func (c *Cursor) Path() []Node {
	path, _ := c.skeleton()
	return path
}
