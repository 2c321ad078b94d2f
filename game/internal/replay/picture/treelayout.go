package picture

import (
	"fmt"
	"math"
	"slices"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/replay"
)

const (
	narrowestColumn = 9
	widestPitch     = 44
	// A folded subtree is so many dead ends wide.
	foldColumns = 2.6
	// foldRoom is kept below the deepest row, for a fold and its size.
	foldRoom = 22
	// nameRoom is kept on the right, for the names of the path's cells.
	nameRoom = 20
)

// Tree is a search's visible tree, laid out: each end has its own column, and
// each call stands over the middle of its own calls.
type Tree struct {
	Nodes []replay.Node
	At    []draw.Point
	// Panel is the whole, and Plot the part below its heading.
	Panel, Plot draw.Rect
	column, row float32
}

// LayOutTree fits the lane's tree into a panel.
func (lane *Lane) LayOutTree(panel draw.Rect) *Tree {
	t := &Tree{Panel: panel, Plot: panel.Inset(14, 8)}
	t.Plot.CutTop(t.headingHeight(), 0)
	t.Nodes = lane.cursor.Tree(int(t.Plot.W / narrowestColumn))
	t.At = make([]draw.Point, len(t.Nodes))
	columns := t.assignColumns()
	if t.Plot.W > 200 {
		t.Plot.W -= nameRoom
	}
	t.column = min(t.Plot.W/max(columns, 1), widestPitch)
	// The scale moves in steps, and in a blur only one way, so that the tree holds still.
	deepest := lane.Event.MaxDepth
	if lane.Blur == 0 && len(t.Nodes) > 0 {
		deepest = slices.MaxFunc(t.Nodes, func(a, b replay.Node) int { return a.Depth - b.Depth }).Depth
	}
	rows := min((deepest/4+1)*4, lane.openCells())
	t.row = min(max(t.Plot.H-min(foldRoom, t.Plot.H/10)-10, 1)/float32(max(rows, 1)), widestPitch)
	left := t.Plot.Center().X - columns*t.column/2
	for i, node := range t.Nodes {
		t.At[i] = draw.Pt(left+t.At[i].X*t.column, t.Plot.Y+10+float32(node.Depth)*t.row)
	}
	return t
}

func (lane *Lane) openCells() (open int) {
	for _, c := range lane.Printed.Cells() {
		if lane.Event.Puzzle.Given(c) == 0 {
			open++
		}
	}
	return open
}

func (t *Tree) headingHeight() float32 {
	if t.Panel.H < 110 {
		return 0
	}
	return 26
}

// assignColumns sets each X in columns, and returns how many there are.
func (t *Tree) assignColumns() (columns float32) {
	lastChild := make([]int, len(t.Nodes))
	for i, node := range t.Nodes[min(1, len(t.Nodes)):] {
		lastChild[node.Parent] = i + 1
	}
	for i, node := range t.Nodes {
		if lastChild[i] == 0 {
			width := float32(1)
			if node.Kind == replay.Folded || node.Kind == replay.OnPath {
				width = foldColumns
			}
			t.At[i].X, columns = columns+width/2, columns+width
		}
	}
	for i := len(t.Nodes) - 1; i >= 0; i-- {
		if last := lastChild[i]; last != 0 {
			t.At[i].X = (t.At[i+1].X + t.At[last].X) / 2
		}
	}
	return columns
}

// fold returns the box of a folded subtree's triangle, taller for more calls.
func (t *Tree) fold(i int) draw.Rect {
	height := 7 + 4.5*float32(math.Log10(float64(t.Nodes[i].Size)))
	height = max(min(height, t.Plot.Bottom()-t.At[i].Y-10), 6)
	width := min(t.column*foldColumns-3, height*1.1)
	return draw.Rect{X: t.At[i].X - width/2, Y: t.At[i].Y, W: width, H: height}
}

// NodeAt returns the index of the node nearest to a point, within a finger's reach, or -1.
func (t *Tree) NodeAt(p draw.Point) int {
	nearest, reach := -1, float32(24)
	if !t.Panel.Contains(p) {
		return nearest
	}
	for i, at := range t.At {
		if t.Nodes[i].Kind == replay.Folded {
			at = t.fold(i).Center()
		}
		if distance := at.Sub(p).Len(); distance < reach {
			nearest, reach = i, distance
		}
	}
	return nearest
}

// describe says what a node is, for the pointer that rests on it.
func describe(node replay.Node) string {
	text := "Call " + replay.Count(node.Step)
	if node.Depth > 0 {
		text += fmt.Sprintf(": %v = %d", node.Cell, node.Digit)
	}
	switch node.Kind {
	case replay.OnPath:
		return text + ", on the path"
	case replay.Leaf:
		return text + ", a dead end"
	}
	return text + ", failed after " + replay.Plural(node.Size, "call")
}
