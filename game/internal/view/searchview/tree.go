package searchview

import (
	"fmt"
	"slices"
	"strconv"

	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
)

// The room that a node needs, and the most that it gets.
const (
	nodeWidth, nodeHeight     = 52, 21
	leastColumn, widestColumn = 60, 86
	leastRow, tallestRow      = 44, 50
	// Below a node lies a band for its label, which edges cross only straight down from a node that has none.
	labelBand = 15
	// A tree has a key from the height keyedTree, and larger nodes from roomyTree.
	keyedTree, roomyTree = 150, 240
)

// LeastTreeHeight is the height of the smallest card that holds a tree.
const LeastTreeHeight = widget.Target + 2*leastRow + nodeHeight + labelBand + 4

// TreeInput says what a tree does with the pointer. The zero value does nothing.
type TreeInput struct {
	// Name tells one tree's nodes from another's.
	Name string
	// Press is told of a node, and of the ID of its control.
	Press func(node *playback.Node, id string)
	// Described is the ID of the node to describe. With a finger, it takes a second tap to go there.
	Described string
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
		c.IconButton(heading.CutRight(widget.Target-10, 0).Center().Add(draw.Pt(5, 0)), in.Tool)
	}
	v.Counters(heading)
	plot.H -= 4
	if plot.H > keyedTree {
		v.treeKey(&plot)
	}

	// Nodes grow with large type, as far as the card has room.
	zoom := min(max(min(plot.W/460, plot.H/roomyTree), 1), v.scaled(1))
	// The last row needs no room for edges.
	height := plot.H + zoom*(leastRow-nodeHeight-labelBand)
	columns, rows := max(int(plot.W/zoom/leastColumn), 2), max(int(height/zoom/leastRow), 3)
	root := v.cursor.Tree(v.treeLine(), columns, rows)
	if root == nil {
		return
	}
	t := treePainter{View: v, name: in.Name, plot: plot, zoom: zoom, row: min(height/float32(rows), tallestRow*zoom)}
	root.Walk(func(node, _ *playback.Node) {
		if v.Quiz != nil { // they are the answers
			node.Children = slices.DeleteFunc(node.Children, func(child *playback.Node) bool { return child.Kind == playback.Untried })
		}
		t.columns = max(t.columns, node.Column+1)
	})
	t.column = min(plot.W/t.columns, widestColumn*zoom)
	root.Walk(t.edges)
	root.Walk(t.node)
	root.Walk(t.counts)
	root.Walk(func(node, _ *playback.Node) {
		id := t.id(node)
		if in.Press != nil {
			c.Add(widget.Control{ID: id, Name: describe(node).String(), Repeats: true, Rect: draw.Around(t.at(node), t.column, t.row), Press: func() { in.Press(node, id) }})
		}
		if id == in.Described {
			t.bubble(node, card)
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

// treeKey says what the kinds of node mean. It cuts its row off the foot of plot, if that is wide enough.
func (v *View) treeKey(plot *draw.Rect) {
	const swatch = 16
	gap := v.metrics.keyGap
	names := [...]phrase.Message{playback.OnPath: "current path", playback.Failed: "failed", playback.Refused: "dead end", playback.Untried: "still to try", playback.Pending: "being tried"}
	kinds, style := []playback.NodeKind{playback.OnPath, playback.Failed, playback.Refused, playback.Untried}, v.c.Small()
	if plot.W > 520 {
		kinds = slices.Insert(kinds, 1, playback.Pending)
	}
	width := -gap
	for _, kind := range kinds {
		width += swatch + 5 + style.Width(names[kind].String()) + gap
	}
	if width > plot.W || v.Quiz != nil {
		return
	}
	r := draw.Around(plot.CutBottom(26, 0).Center(), width, 26)
	for _, kind := range kinds {
		v.pill(draw.Around(r.CutLeft(swatch, 5).Center(), swatch, 11), kind, v.nodeHue(kind))
		v.c.Label(names[kind].String(), r.CutLeft(style.Width(names[kind].String()), gap), style)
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

// edges joins a node to its children: down, across just above them, and down again. The path lies over the others.
func (t *treePainter) edges(parent, _ *playback.Node) {
	onPath := func(node *playback.Node) bool { return node.Kind == playback.OnPath || t.isLatest(node, parent) }
	for _, node := range parent.Children {
		t.edge(parent, node, 1.2, draw.Mix(t.c.Theme.Faded, t.c.Theme.Surface, 0.25))
	}
	if i := slices.IndexFunc(parent.Children, onPath); i >= 0 {
		t.edge(parent, parent.Children[i], 2.4, t.pathInk())
	}
}

func (t *treePainter) edge(parent, node *playback.Node, width float32, ink draw.Color) {
	const bend = 3
	rim := draw.Pt(0, t.zoom*nodeHeight/2-1)
	from, to := t.at(parent).Add(rim), t.at(node).Sub(rim)
	level, turn := to.Y-6*t.zoom, min(max((to.X-from.X)/2, -bend), bend)
	t.c.Line(width, ink, from, draw.Pt(from.X, level-bend), draw.Pt(from.X+turn, level), draw.Pt(to.X-turn, level), draw.Pt(to.X, level+bend), to)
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

// pill paints a node's shape. A digit with no call has square corners, for those who see no colour.
func (v *View) pill(r draw.Rect, kind playback.NodeKind, hue draw.Hue) {
	radius := r.H / 5
	if kind == playback.OnPath || kind == playback.Failed || kind == playback.Several {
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
		return phrase.Text("{number} tried", node.Digits)
	case len(node.Left) == 1:
		return fmt.Sprint(node.Cell, "=", node.Left[0])
	case len(node.Left) == 2:
		return fmt.Sprint(node.Cell, "=", node.Left[0], ",", node.Left[1])
	case len(node.Left) > 2:
		return phrase.Text("{number} to try", len(node.Left))
	case node.Digit == 0:
		return phrase.Text("start")
	}
	return fmt.Sprint(node.Cell, "=", node.Digit)
}

// counts writes what is left out: the calls that a folded node took, and the levels of a shortened path.
// Only digits not yet tried stand to the right of the path, so that side is free.
func (t *treePainter) counts(node, parent *playback.Node) {
	style, below := t.c.Small(), draw.Pt(0, t.zoom*(nodeHeight+labelBand)/2)
	write := func(at draw.Point, room float32, text phrase.Phrase, short string) {
		if style.Width(text.String()) <= room {
			short = text.String()
		}
		t.c.Text(short, at.Add(below), style)
	}
	if node.Skipped > 0 {
		at := draw.Pt(max(t.at(parent).X, t.at(node).X)+7, t.at(parent).Y)
		write(at, t.plot.Right()-at.X, phrase.Count(node.Skipped, "{count} level hidden", "{count} levels hidden"), "+"+strconv.Itoa(node.Skipped))
	}
	if node.Folded() {
		style.Align = draw.Center
		write(t.at(node), t.column-4, phrase.Count(node.Size, "{number} call", "{number} calls", Brief(node.Size)), Brief(node.Size))
	}
}

// bubble describes a node, on the side of the card that is away from it.
func (t *treePainter) bubble(node *playback.Node, card draw.Rect) {
	c, style, text := t.c, t.c.Small().In(t.c.Theme.Background), describe(node).String()
	if c.Touch && node.Kind != playback.Untried { // that leads nowhere
		text = phrase.Sentences(text, phrase.New("Tap it again to go there.")).String()
	}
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
func describe(node *playback.Node) phrase.Phrase {
	placed := fmt.Sprint(node.Cell, " = ", node.Digit)
	switch {
	case node.Kind == playback.Several:
		failed := phrase.Count(node.Digits, "{count} earlier digit of {cell} failed.", "{count} earlier digits of {cell} failed.", node.Cell)
		return phrase.Sentences(failed, phrase.Count(node.Size, "That took {count} call.", "That took {count} calls."))
	case node.Kind == playback.Untried:
		return phrase.New("Call {number} has yet to try {digits} in {cell}.", node.Call, phrase.Digits(node.Left...), node.Cell)
	case node.Kind == playback.Refused:
		return phrase.New("{Move} is a dead end, which looking ahead found without a call.", placed)
	case node.Kind == playback.Pending:
		return phrase.New("{Move} is being tried.", placed)
	case node.Digit == 0:
		return phrase.New("Call 1, on the starting board.")
	case node.Kind == playback.OnPath:
		return phrase.New("Call {number}, after {move}, has not returned.", node.Call, placed)
	case node.Size == 1:
		return phrase.New("Call {number}, after {move}, failed with no call of its own.", node.Call, placed)
	}
	return phrase.Count(node.Size-1, "Call {number}, after {move}, failed with {count} call below it.",
		"Call {number}, after {move}, failed with {count} calls below it.", node.Call, placed)
}
