package picture

import (
	"cmp"
	"slices"
	"strconv"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/replay"
)

// Tree paints a laid-out tree. The node at index pointed, if not -1, is ringed
// and described.
func (lane *Lane) Tree(l *draw.List, t *Tree, pointed int) {
	theme := lane.Theme
	Panel(l, t.Panel, theme)
	radius := min(max(min(t.column*0.36, t.row*0.38), 1.2), 10)
	for i, node := range t.Nodes {
		if node.Parent >= 0 && node.Kind != replay.OnPath {
			l.Line(1, draw.Mix(theme.Border, theme.Faded, 0.6), t.At[node.Parent], t.At[i])
		}
	}
	for i, node := range t.Nodes {
		switch {
		case node.Kind == replay.Folded:
			wedge(l, t.fold(i), theme)
		case node.Kind == replay.Leaf:
			l.Cross(t.At[i], min(max(t.column*0.55, 3.5), max(radius*1.3, 4.5)), theme.Warning)
		case node.Kind == replay.Failed && radius >= smallestNumbered:
			l.Disc(t.At[i], radius, theme.Given)
			l.Text(nodeName(node), t.At[i], draw.Style{Size: radius * 1.4, Color: theme.Muted, Align: draw.Center})
		case node.Kind == replay.Failed && t.row >= 5:
			l.Disc(t.At[i], min(radius*0.8, 3.5), theme.Faded)
		}
	}
	lane.path(l, t)
	foldSizes(l, t, theme)
	if pointed >= 0 {
		l.Ring(t.At[pointed], radius+5, 1.5, theme.Text)
	}
	lane.treeHeading(l, t, pointed)
}

// smallestNumbered is the radius of the smallest node that holds its digit.
const smallestNumbered = 6.5

func nodeName(node replay.Node) string {
	if node.Depth == 0 {
		return ""
	}
	return strconv.Itoa(node.Digit)
}

// path lights the calls that have not returned.
func (lane *Lane) path(l *draw.List, t *Tree) {
	theme, ink := lane.Theme, lane.Theme.Accent
	if lane.Event.Outcome == replay.Solved {
		ink = theme.Success
	}
	var path []int
	for i, node := range t.Nodes {
		if node.Kind == replay.OnPath {
			path = append(path, i)
		}
	}
	radius := min(max(t.row*0.4, 1.2), max(t.column*0.6, 4), 10)
	for _, i := range path {
		if parent := t.Nodes[i].Parent; parent >= 0 {
			l.Line(2.4, ink, t.At[parent], t.At[i])
		}
	}
	for _, i := range path {
		l.Disc(t.At[i], radius, ink)
		if radius >= smallestNumbered {
			l.Text(nodeName(t.Nodes[i]), t.At[i], draw.Style{Size: radius * 1.4, Weight: draw.Bold, Color: theme.OnAccent, Align: draw.Center})
		}
	}
	if t.row >= 11 && t.Plot.W > 180 && lane.Blur == 0 {
		pathNames(l, t, path, radius, theme)
	}
	if len(path) > 0 {
		if lane.Event.Outcome == replay.DeadEnd && lane.Blur == 0 {
			ink = theme.Warning
		}
		l.Ring(t.At[path[len(path)-1]], radius+4, 2, ink)
	}
}

// pathNames writes beside each call the cell that was filled to make it.
func pathNames(l *draw.List, t *Tree, path []int, radius float32, theme *draw.Theme) {
	style := draw.Style{Size: 11, Color: theme.Muted}
	var below draw.Point // the name written last, a level deeper
	for depth := len(path) - 1; depth > 0; depth-- {
		i := path[depth]
		name, at := t.Nodes[i].Cell.String(), t.At[i].Add(draw.Pt(radius+7, -1))
		if radius < smallestNumbered {
			name += "=" + nodeName(t.Nodes[i])
		}
		switch {
		case depth == len(path)-1:
		case below.X-at.X > 2.5*t.row:
			at.Y -= 5 // clear of an edge that leaves nearly level
		default:
			at.Y = min(at.Y, below.Y-style.Size)
		}
		if below = at; at.X+style.Width(name) < t.Panel.Right()-2 {
			l.Text(name, at, style)
		}
	}
}

// wedge paints a triangle in a box, point up. One thick triangle of half the
// size fills it, as a display list has no polygons.
func wedge(l *draw.List, box draw.Rect, theme *draw.Theme) {
	top, left, right := draw.Pt(box.Center().X, box.Y), draw.Pt(box.X, box.Bottom()), draw.Pt(box.Right(), box.Bottom())
	inradius := box.W * box.H / (box.W + 2*left.Sub(top).Len())
	center := draw.Pt(top.X, box.Bottom()-inradius)
	halfway := func(p draw.Point) draw.Point { return p.Add(center).Mul(0.5) }
	l.Line(inradius, theme.Alert, halfway(top), halfway(left), halfway(right), halfway(top))
	l.Line(1.3, theme.Warning, top, left, right, top)
}

// foldSizes writes the calls under each fold, the largest first, where there is room.
func foldSizes(l *draw.List, t *Tree, theme *draw.Theme) {
	var folds []int
	var taken []draw.Rect
	for i, node := range t.Nodes {
		switch node.Kind {
		case replay.Folded:
			folds, taken = append(folds, i), append(taken, t.fold(i))
		case replay.OnPath:
			taken = append(taken, draw.Around(t.At[i], 4, t.row))
		}
	}
	slices.SortStableFunc(folds, func(a, b int) int { return cmp.Compare(t.Nodes[b].Size, t.Nodes[a].Size) })
	style := draw.Style{Size: 11, Color: theme.Text, Align: draw.Center}
	for _, i := range folds {
		text, fold := replay.Brief(t.Nodes[i].Size), t.fold(i)
		// Neighbours at one depth take turns on two lines.
		for _, drop := range []float32{8, 20} {
			place := draw.Around(draw.Pt(fold.Center().X, fold.Bottom()+drop), style.Width(text)+3, 11)
			if place.Bottom() < t.Panel.Bottom() && !slices.ContainsFunc(taken, func(r draw.Rect) bool { return overlap(r, place) }) {
				l.Text(text, place.Center(), style)
				taken = append(taken, place)
				break
			}
		}
	}
}

func overlap(a, b draw.Rect) bool {
	return a.X < b.Right() && b.X < a.Right() && a.Y < b.Bottom() && b.Y < a.Bottom()
}

func (lane *Lane) treeHeading(l *draw.List, t *Tree, pointed int) {
	if t.headingHeight() == 0 {
		return
	}
	theme, inside := lane.Theme, t.Panel.Inset(14, 5)
	line := inside.CutTop(t.headingHeight(), 0)
	style := draw.Style{Size: 12, Color: theme.Muted}
	if pointed >= 0 {
		l.Label(describe(t.Nodes[pointed]), line, draw.Style{Size: 13, Color: theme.Text})
		return
	}
	const title = "SEARCH TREE"
	if line.W >= 290 {
		for _, name := range []string{"folded", "dead end", "path"} {
			l.Label(name, line.CutRight(style.Width(name)+1, 3), style)
			switch key := line.CutRight(12, 10).Center(); name {
			case "path":
				l.Disc(key, 4, theme.Accent)
			case "dead end":
				l.Cross(key, 6, theme.Warning)
			default:
				wedge(l, draw.Around(key, 10, 9), theme)
			}
		}
	}
	l.Label(title, line, style)
}
