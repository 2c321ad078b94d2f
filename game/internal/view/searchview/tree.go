package searchview

import (
	"fmt"
	"slices"

	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/words"
)

// The room that a node needs, and the most that it gets.
const (
	nodeWidth, nodeHeight         = 52, 21
	leastColumn, widestColumn     = 58, 86
	leastRow, easyRow, tallestRow = 35, 41, 48
	// A tree has a key from the height keyedTree, and more air from roomyTree.
	keyedTree, roomyTree = 150, 240
)

// LeastTreeHeight is the height of the smallest card that holds a tree.
const LeastTreeHeight = widget.Target + 3*leastRow + 4

// TreeInput says what a tree does with the pointer. The zero value does nothing.
type TreeInput struct {
	// Name tells one tree's nodes from another's.
	Name string
	// Press is told of a node, and of the ID of its control.
	Press func(node *playback.Node, id string)
	// Described is the ID of the node to describe, and Hint what to add to that.
	Described, Hint string
	// Tool, if it does anything, is a button beside the counters.
	Tool widget.Action
}

// Tree fills a card with the counters and the tree of the digits tried.
func (v *View) Tree(card draw.Rect, in TreeInput) {
	c := v.c
	c.Card(card)
	plot := card.Inset(8, 0)
	heading := plot.CutTop(widget.Target, 0).Inset(10, 0)
	if in.Tool.Do != nil {
		v.treeTool(&heading, in.Tool)
	}
	v.Counters(heading)
	plot.H -= 4
	if plot.H > keyedTree {
		v.treeKey(&plot)
	}

	// Nodes grow with large type, as far as the card has room.
	zoom := min(max(min(plot.W/460, plot.H/roomyTree), 1), v.scaled(1))
	row := float32(easyRow)
	if plot.H < roomyTree {
		row = leastRow
	}
	columns, rows := max(int(plot.W/zoom/leastColumn), 2), max(int(plot.H/zoom/row+0.1), 3)
	root := v.cursor.Tree(v.treeLine(), columns, rows)
	if root == nil {
		return
	}
	t := treePainter{View: v, name: in.Name, plot: plot, zoom: zoom, row: min(plot.H/float32(rows), tallestRow*zoom)}
	root.Walk(func(node, _ *playback.Node) {
		if v.Quiz != nil { // they are the answers
			node.Children = slices.DeleteFunc(node.Children, func(child *playback.Node) bool { return child.Kind == playback.Untried })
		}
		t.columns = max(t.columns, node.Column+1)
	})
	t.column = min(plot.W/t.columns, widestColumn*zoom)
	root.Walk(t.edge)
	root.Walk(t.node)
	root.Walk(t.counts)
	root.Walk(func(node, _ *playback.Node) {
		id := t.id(node)
		if in.Press != nil {
			c.Add(widget.Control{ID: id, Name: describe(node), Repeats: true, Rect: draw.Around(t.at(node), t.column, t.row), Press: func() { in.Press(node, id) }})
		}
		switch {
		case id != in.Described:
		case node.Kind == playback.Untried: // it leads nowhere
			t.bubble(node, card, describe(node))
		default:
			t.bubble(node, card, describe(node)+in.Hint)
		}
	})
}

// treeLine returns the line up to which the tree is drawn. A whole call includes its stubs.
func (v *View) treeLine() *playback.Line {
	if refused := playback.Select(v.call.Own(), playback.Refuse); !v.ByLine && v.Blur == 0 && len(refused) > 0 {
		return refused[len(refused)-1]
	}
	return v.Line
}

// treeTool cuts a small button, with its icon and its name, off the right of the heading.
func (v *View) treeTool(heading *draw.Rect, tool widget.Action) {
	const side, padding = 18, 9
	c, style := v.c, v.c.Small()
	heading.W += padding / 2
	r, ground := heading.CutRight(side+3+style.Width(tool.Name)+2*padding, 2), draw.Color{}
	style.Weight = draw.Medium
	if tool.On {
		ground, style.Color = c.Theme.Selected, c.Theme.Accent
	}
	c.Fill(r.Inset(0, 7), r.H, c.Pressable(r, r.H/2, widget.Button, tool, ground))
	r.CutLeft(padding-2, 0)
	c.Icon(tool.Icon, r.CutLeft(side, 3).Center(), side, style.Color)
	c.Label(tool.Name, r, style)
}

// treeKey says what the kinds of node mean. It cuts its row off the foot of plot, if that is wide enough.
func (v *View) treeKey(plot *draw.Rect) {
	const swatch = 16
	gap := v.metrics.keyGap
	names := [...]string{playback.OnPath: "current path", playback.Failed: "failed", playback.Refused: "dead end", playback.Untried: "still to try", playback.Pending: "being tried"}
	kinds, style := []playback.NodeKind{playback.OnPath, playback.Failed, playback.Refused, playback.Untried}, v.c.Small()
	if plot.W > 520 {
		kinds = slices.Insert(kinds, 1, playback.Pending)
	}
	width := -gap
	for _, kind := range kinds {
		width += swatch + 5 + style.Width(names[kind]) + gap
	}
	if width > plot.W || v.Quiz != nil {
		return
	}
	r := draw.Around(plot.CutBottom(26, 0).Center(), width, 26)
	for _, kind := range kinds {
		v.pill(draw.Around(r.CutLeft(swatch, 5).Center(), swatch, 11), kind, v.nodeHue(kind))
		v.c.Label(names[kind], r.CutLeft(style.Width(names[kind]), gap), style)
	}
}

type treePainter struct {
	*View
	name                       string
	plot                       draw.Rect
	zoom, columns, column, row float32
}

// id stays the same as a digit goes from being tried to having a call, and to failing.
func (t *treePainter) id(node *playback.Node) string {
	return fmt.Sprint(t.name, " node ", node.Call, node.Cell, node.Digit, node.Kind == playback.Untried)
}

// at returns a node's centre. When the tree grows, its nodes glide to their new places.
func (t *treePainter) at(node *playback.Node) draw.Point {
	at := draw.Pt((node.Column-(t.columns-1)/2)*t.column, t.zoom*nodeHeight/2+float32(node.Row)*t.row)
	if id := t.id(node); t.Blur == 0 {
		at = draw.Pt(t.c.Ease(id+" x", at.X), t.c.Ease(id+" y", at.Y))
	}
	return at.Add(draw.Pt(t.plot.Center().X, t.plot.Y))
}

func (v *View) pathInk() draw.Color {
	switch v.Line.Action {
	case playback.Solved:
		return v.c.Theme.Success
	case playback.NoSolution:
		return v.c.Theme.Muted
	}
	return v.c.Theme.Accent
}

// isLatest reports whether the node is the digit that the line is trying.
func (t *treePainter) isLatest(node, parent *playback.Node) bool {
	return t.Line.Trying() && parent != nil && parent.Call == t.Line.Call && node.Digit == t.Line.Digit
}

// edge joins a node to its parent by a curve: dotted if the node has no call, or if calls between are left out.
func (t *treePainter) edge(node, parent *playback.Node) {
	if parent == nil {
		return
	}
	rim := draw.Pt(0, t.zoom*nodeHeight/2-1)
	from, to := t.at(parent).Add(rim), t.at(node).Sub(rim)
	width, ink := float32(1.2), draw.Mix(t.c.Theme.Faded, t.c.Theme.Surface, 0.25)
	if node.Kind == playback.OnPath || t.isLatest(node, parent) {
		width, ink = 2.4, t.pathInk()
	}
	along := func(share float32) draw.Point { // a Bézier curve that leaves and arrives upright
		across := share * share * (3 - 2*share)
		return draw.Pt(from.X+(to.X-from.X)*across, from.Y+(to.Y-from.Y)*(2*share-across))
	}
	var pieces, inked float32 = 12, 1
	if node.Skipped > 0 || !hasCall(node.Kind) {
		pieces, inked = max(to.Sub(from).Len()/5.5, 3), 0.3
	} else if from.X == to.X {
		pieces = 1
	}
	for piece := float32(0); piece < pieces; piece++ {
		t.c.Line(width, ink, along(piece/pieces), along(min((piece+inked)/pieces, 1)))
	}
}

func (v *View) nodeHue(kind playback.NodeKind) draw.Hue {
	switch theme := v.c.Theme; kind {
	case playback.OnPath:
		return draw.Hue{Ground: v.pathInk(), Ink: theme.OnAccent}
	case playback.Pending:
		return theme.AccentHue()
	case playback.Refused:
		return theme.AlertHue()
	case playback.Untried:
		return draw.Hue{Ground: theme.Surface, Ink: theme.Muted}
	default:
		return draw.Hue{Ground: theme.Given, Ink: theme.Muted}
	}
}

func hasCall(kind playback.NodeKind) bool {
	return kind == playback.OnPath || kind == playback.Failed || kind == playback.Several
}

// pill paints a node's shape. A digit with no call has square corners, for those who see no colour.
func (v *View) pill(r draw.Rect, kind playback.NodeKind, hue draw.Hue) {
	radius := r.H / 5
	if hasCall(kind) {
		radius = r.H / 2
	}
	v.c.Fill(r, radius, hue.Ground)
	if kind == playback.Untried {
		v.c.Outline(r, radius, 1, v.c.Theme.Faded)
	}
}

func (t *treePainter) node(node, parent *playback.Node) {
	c, theme := t.c, t.c.Theme
	pill, hue := draw.Around(t.at(node), t.zoom*nodeWidth, t.zoom*nodeHeight), t.nodeHue(node.Kind)
	running := node.Kind == playback.OnPath && node.Call == t.Line.Call
	if running && t.Line.Action == playback.Fail || node.Kind == playback.Refused && t.isLatest(node, parent) {
		hue = draw.Hue{Ground: theme.Warning, Ink: theme.OnAccent}
	}
	if running && t.Blur == 0 {
		c.Fill(pill.Inset(-4, -4), pill.H, draw.Translucent(hue.Ground, 0.25))
	}
	t.pill(pill, node.Kind, hue)
	c.Label(nodeName(node), pill, draw.Style{Size: t.zoom * draw.LeastText, Weight: draw.Medium, Color: hue.Ink, Align: draw.Center})
}

func nodeName(node *playback.Node) string {
	switch {
	case node.Kind == playback.Several:
		return fmt.Sprint(node.Digits, " tried")
	case len(node.Left) == 1:
		return fmt.Sprint(node.Cell, "=", node.Left[0])
	case len(node.Left) == 2:
		return fmt.Sprint(node.Cell, "=", node.Left[0], ",", node.Left[1])
	case len(node.Left) > 2:
		return fmt.Sprint(len(node.Left), " to try")
	case node.Digit == 0:
		return "start"
	}
	return fmt.Sprint(node.Cell, "=", node.Digit)
}

// counts writes what is left out: the calls that a folded node took, and the levels of a shortened path.
func (t *treePainter) counts(node, _ *playback.Node) {
	style, between := t.c.Small().Aligned(draw.Center), t.row/2
	write := func(text string, at draw.Point) {
		place := draw.Around(at, style.Width(text), t.row-t.zoom*nodeHeight-2)
		t.c.Fill(place, 4, t.c.Theme.Surface)
		t.c.Label(text, place, style)
	}
	if node.Folded() {
		write(Brief(node.Size)+" calls", t.at(node).Add(draw.Pt(0, between)))
	}
	if node.Skipped > 0 {
		text := Plural(int64(node.Skipped), "level") + " hidden"
		at := t.at(node).Add(draw.Pt(style.Width(text)/2+9, -between))
		at.X = min(at.X, t.plot.Right()-style.Width(text)/2)
		write(text, at)
	}
}

// bubble describes a node, on the side of the card that is away from it.
func (t *treePainter) bubble(node *playback.Node, card draw.Rect, text string) {
	c, style := t.c, t.c.Small().In(t.c.Theme.Background)
	c.Outline(draw.Around(t.at(node), t.zoom*nodeWidth+6, t.zoom*nodeHeight+6), nodeHeight, 2, c.Theme.Text)
	room, height := card.Inset(6, 6), style.Height(text, card.W-32)+10
	box := room.CutTop(height, 0)
	if t.at(node).Y < box.Bottom()+nodeHeight {
		box = room.CutBottom(height, 0)
	}
	c.Fill(box, 10, c.Theme.Text)
	c.Middle(text, box.Inset(10, 0), style)
	c.Announce(text)
}

// describe says what a node is.
func describe(node *playback.Node) string {
	placed, call := fmt.Sprint(node.Cell, " = ", node.Digit), words.Capital(callName(node.Call))
	switch {
	case node.Kind == playback.Several:
		return fmt.Sprintf("%d earlier digits of %v failed, in %s.", node.Digits, node.Cell, Plural(node.Size, "call"))
	case node.Kind == playback.Untried:
		return fmt.Sprint(call, " has yet to try ", listed(node.Left, "and"), " in ", node.Cell, ".")
	case node.Kind == playback.Refused:
		return placed + " is a dead end, which looking ahead found without a call."
	case node.Kind == playback.Pending:
		return placed + " is being tried."
	case node.Digit == 0:
		return "Call 1, on the starting board."
	case node.Kind == playback.OnPath:
		return call + ", after " + placed + ", has not returned."
	case node.Size == 1:
		return fmt.Sprintf("%s, after %s, failed with no call of its own.", call, placed)
	}
	return fmt.Sprintf("%s, after %s, failed with %s below it.", call, placed, Plural(node.Size-1, "call"))
}
