package replay

import (
	"slices"

	"futoshiki/internal/search"
	"futoshiki/solver/puzzle"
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
	nodes []Node // with Parent counted from the branch's root
}

// Tree returns the calls made so far, in order. The latest failed subtrees are
// shown whole, as long as the tree keeps within so many ends; the others are
// folded. The tree depends on the step alone, not on how it was reached.
func (c *Cursor) Tree(ends int) []Node {
	if c.here.Calls() == 0 {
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
	s := c.here
	node := Node{Step: 1}
	for depth := range s.Depth() + 1 {
		level := s.Level(depth)
		node.Size = s.Calls() + 1 - node.Step
		path = append(path, node)
		for digit := range level.Entered.All() {
			node = Node{Step: level.Children[digit-1], Depth: depth + 1, Cell: level.Cell, Digit: digit}
			end := s.Calls() + 1
			if later := level.Entered.Above(digit); later != 0 {
				end = level.Children[later.Min()-1]
			} else if depth < s.Depth() {
				break
			}
			root := node
			root.Kind, root.Size = Folded, end-node.Step
			if root.Size == 1 {
				root.Kind = Leaf
			}
			branches = append(branches, branch{root, []Node{root}})
		}
	}
	if s.Status() == search.Failed {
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
		if nodes, ends := c.rerun(b.root); ends-1 <= max(spareEnds, 0) {
			b.nodes, spareEnds = nodes, spareEnds-(ends-1)
		}
	}
}

// rerun makes a failed subtree's calls again, and counts its dead ends.
func (c *Cursor) rerun(root Node) (nodes []Node, ends int) {
	s := c.spare
	s.Revisit(c.here, root.Depth-1, root.Digit)
	size := root.Size
	root.Kind, root.Size = Leaf, 1
	nodes = append(nodes, root)
	var latest [puzzle.MaxCells + 1]int // the last node at each depth
	s.RunWhile(func() bool {
		depth := s.Depth()
		level := s.Level(depth - 1)
		latest[depth] = len(nodes)
		nodes = append(nodes, Node{
			Kind: Leaf, Step: s.Calls(), Size: 1, Depth: depth, Parent: latest[depth-1], Cell: level.Cell, Digit: level.Entered.Max(),
		})
		return int64(len(nodes)) < size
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
