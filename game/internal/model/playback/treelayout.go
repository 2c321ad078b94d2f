package playback

// layout gives the nodes of a tree their rows and columns.
type layout struct {
	root    *Node
	columns int
	// centred puts each call on the path over the middle of its digits. Otherwise
	// the path runs straight down, which takes fewer columns.
	centred bool
	// free holds the first free column of each row.
	free []float32
}

// arrange packs the tree to the left, and reports whether it fits.
func (t *layout) arrange() (fits bool) {
	t.free = t.free[:0]
	t.place(t.root, 0)
	for _, free := range t.free {
		if free > float32(t.columns) {
			return false
		}
	}
	return true
}

func (t *layout) place(n *Node, row int) {
	if row == len(t.free) {
		t.free = append(t.free, 0)
	}
	n.Row, n.Column = row, t.free[row]
	for _, child := range n.Children {
		t.place(child, row+1)
	}
	// A digit with nothing below it moves up to its neighbour on the right.
	for i := len(n.Children) - 2; i >= 0; i-- {
		if child := n.Children[i]; len(child.Children) == 0 {
			child.Column = n.Children[i+1].Column - 1
		}
	}
	if len(n.Children) > 0 {
		n.Column = (n.Children[0].Column + n.Children[len(n.Children)-1].Column) / 2
	}
	for _, child := range n.Children {
		if n.Kind == OnPath && !t.centred && (child.Kind != Untried || len(n.Children) == 1) {
			n.Column = child.Column
		}
	}
	shift := max(t.free[row]-n.Column, 0)
	n.Walk(func(moved, _ *Node) {
		moved.Column += shift
		t.free[moved.Row] = max(t.free[moved.Row], moved.Column+1)
	})
}

// unfold hangs below a node as many levels of its subtree as fit, up to so many.
func (t *layout) unfold(n *Node, subtree []*Node, levels int) {
	n.Children = subtree
	for n.cut(levels); levels > 0 && !t.arrange(); n.cut(levels) {
		levels--
	}
}

// cut drops all that lies more than so many levels below a node.
func (n *Node) cut(levels int) {
	if levels <= 0 {
		n.Children = nil
	}
	for _, child := range n.Children {
		child.cut(levels - 1)
	}
}
