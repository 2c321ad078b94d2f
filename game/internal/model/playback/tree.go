package playback

import (
	"slices"

	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

// NodeKind says what has become of a digit.
type NodeKind uint8

// The kinds of node.
const (
	OnPath  NodeKind = iota // its call has not returned
	Pending                 // it is being tried, and has no call yet
	Refused                 // it got no call
	Failed                  // its call returned failure
	Several                 // stands for some failed or refused digits of one cell, for want of room
	Untried                 // stands for the digits that a call on the path has yet to try
)

// Node is a digit in the visible tree, or the first call.
type Node struct {
	Kind  NodeKind
	Cell  puzzle.Cell
	Digit int // 0 for the first call
	// Call is the number of its call. A digit that has none was tried just before that call, and Untried has its parent's.
	Call int64
	// Size counts the calls in its subtree so far, its own included. Digits counts those that Several stands for.
	Size   int64
	Digits int
	// Left holds the digits that Untried stands for, in order.
	Left []int
	// Skipped counts the calls left out of the path between the node and its parent.
	Skipped  int
	Children []*Node

	// Row counts from the top, and Column from the left. Neighbours are a whole column apart at least.
	Row    int
	Column float32

	try   int // its index among the line's tries
	depth int
}

// Folded reports whether the node has calls below it that the tree does not show.
func (n *Node) Folded() bool { return n.Kind != OnPath && len(n.Children) == 0 && n.Size > 1 }

// Walk visits the node and all below it, parents first. The first has no parent.
func (n *Node) Walk(visit func(node, parent *Node)) { n.walk(nil, visit) }

func (n *Node) walk(parent *Node, visit func(node, parent *Node)) {
	visit(n, parent)
	for _, child := range n.Children {
		child.walk(n, visit)
	}
}

const (
	// Unfolding a subtree means running it again, so this bounds the time that a tree takes.
	unfoldedCalls = 600
	// More edges than this from one call on the path run together.
	widestFan = 5
	// A tree narrower than this has no column to spare for the digits not yet tried.
	leastForUntried = 5
)

// Tree returns the digits tried up to a line of the cursor's step, laid out to
// fit so many columns and rows. It keeps the end of the path and the largest
// failures beside it, and shows the latest of those in as much detail as fits.
// It returns nil if the search never started.
func (c *Cursor) Tree(line *Line, columns, rows int) *Node {
	if line.Action == NoSolution && line.Calls == 0 {
		return nil
	}
	path := shorten(pathTo(line), max(rows-1, 2))
	for _, node := range path {
		if columns < leastForUntried {
			node.Children = bundle(node.Children, columns)
		} else {
			node.Children = append(bundle(node.Children, min(columns-1, widestFan)), untried(line, node)...)
		}
	}
	tree := layout{root: path[0], columns: columns, centred: true}
	tree.centred = tree.arrange()
	budget := int64(unfoldedCalls)
	for row, node := range slices.Backward(path) {
		for _, child := range slices.Backward(node.Children) {
			if child.Kind == Failed && child.Size <= budget {
				budget -= child.Size
				tree.unfold(child, c.rerun(line.Tried[:child.try+1], child.Size), rows-row-2)
			}
		}
	}
	tree.arrange()
	return path[0]
}

// pathTo returns the calls on the path, each with a child for every digit that it has tried.
func pathTo(line *Line) []*Node {
	next := line.Calls + 1
	path := []*Node{{Call: 1, Size: line.Calls}}
	for i, try := range line.Tried {
		node := &Node{Kind: Failed, Cell: try.Cell, Digit: int(try.Digit), Call: try.Call, Size: next - try.Call, try: i, depth: int(try.Depth)}
		parent, last := path[try.Depth-1], i == len(line.Tried)-1
		parent.Children = append(parent.Children, node)
		switch {
		case try.Refused:
			node.Kind, node.Size = Refused, 0
		case !last && line.Tried[i+1].Depth == try.Depth:
			node.Size = line.Tried[i+1].Call - try.Call
		case int(try.Depth) <= line.Depth:
			node.Kind, path = OnPath, append(path, node)
		case line.Trying():
			node.Kind = Pending
		}
	}
	return path
}

// untried returns a node for the digits that a call on the path has left, if it has any.
func untried(line *Line, call *Node) []*Node {
	choice, left := line.Choice, line.Untried()
	if call.depth < line.Depth {
		choice = line.callers[call.depth]
		left = choice.after(int(line.Grid[choice.Cell]))
	}
	if len(left) == 0 || line.Ended() {
		return nil
	}
	return []*Node{{Kind: Untried, Cell: choice.Cell, Call: call.Call, Left: left}}
}

// shorten leaves calls out of the middle of a path, first those with the least beside them.
func shorten(path []*Node, most int) []*Node {
	lastKept := min(2, most/2)
	for len(path) > most {
		least := 1
		for i := 2; i < len(path)-lastKept; i++ {
			if beside(path[i]) < beside(path[least]) {
				least = i
			}
		}
		gone, above, below := path[least], path[least-1], path[least+1]
		above.Children[len(above.Children)-1] = below
		below.Skipped += gone.Skipped + 1
		path = slices.Delete(path, least, least+1)
	}
	return path
}

// beside weighs what a call on the path has tried and given up.
func beside(n *Node) (weight int64) {
	for _, child := range n.Children[:len(n.Children)-1] {
		weight += 1 + child.Size
	}
	return weight
}

// bundle makes one node of the earliest digits, if there are more than fit in a row.
func bundle(nodes []*Node, most int) []*Node {
	if len(nodes) <= most {
		return nodes
	}
	kept := len(nodes) - max(most-1, 1)
	several := &Node{Kind: Several, Cell: nodes[0].Cell, Call: nodes[0].Call, Digits: kept}
	for _, node := range nodes[:kept] {
		several.Size += node.Size
	}
	return append([]*Node{several}, nodes[kept:]...)
}

// rerun makes a failed subtree's calls again, and returns the digits that its first call tried.
func (c *Cursor) rerun(tried []search.Try, size int64) []*Node {
	root := tried[len(tried)-1]
	c.spare.Restore(&search.Checkpoint{Counts: search.Counts{Calls: root.Call - 1}, Tried: tried}, nil)
	var latest [puzzle.MaxCells + 1]*Node // by depth
	top, returned := new(Node), false
	latest[root.Depth] = top
	c.spare.RunTo(root.Call+size-1, func(e search.Event) {
		switch depth, calls := e.Board.Depth(), c.spare.Counts().Calls; {
		case returned:
		case e.Kind == search.Placed:
			latest[depth] = &Node{Kind: Failed, Cell: e.Cell, Digit: e.Digit, Call: calls + 1}
			latest[depth-1].Children = append(latest[depth-1].Children, latest[depth])
		case e.Kind == search.Refused:
			latest[depth].Kind = Refused
		case e.Kind == search.Backtracked:
			latest[depth].Size, returned = calls+1-latest[depth].Call, latest[depth] == top
		}
	})
	return top.Children
}
