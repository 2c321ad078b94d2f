package searchview

import (
	"fmt"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/replay"
	"futoshiki/game/internal/widget"
	"futoshiki/game/internal/words"
)

// The room that a node needs, and the most that it gets.
const (
	nodeWidth, nodeHeight     = 46, 20
	leastColumn, widestColumn = 50, 66
	leastRow, tallestRow      = 35, 42
)

// LeastTreeHeight is the height of the smallest card that holds a tree.
const LeastTreeHeight = widget.Target + 3*leastRow + 4

// TreeInput says what a tree does with the pointer. The zero value does nothing.
type TreeInput struct {
	// Name tells one tree's nodes from another's.
	Name string
	// Press is told of a node, and of the ID of its control.
	Press func(node *replay.Node, id string)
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
		c.IconButton(heading.CutRight(widget.Target-16, 4).Center(), in.Tool)
	}
	v.Counters(heading)
	plot.H -= 4

	columns, rows := max(int(plot.W/leastColumn), 2), max(int(plot.H/leastRow), 3)
	line := v.Line
	if refused := replay.Select(v.call.Own(), replay.Refuse); !v.ByLine && v.Blur == 0 && len(refused) > 0 {
		line = refused[len(refused)-1] // a whole call includes its stubs
	}
	root := v.cursor.Tree(line, columns, rows)
	if root == nil {
		return
	}
	t := treePainter{View: v, plot: plot, row: min(plot.H/float32(rows), tallestRow)}
	root.Walk(func(node, _ *replay.Node) { t.columns = max(t.columns, node.Column+1) })
	t.column = min(plot.W/t.columns, widestColumn)
	root.Walk(t.edge)
	root.Walk(t.node)
	root.Walk(t.counts)
	root.Walk(func(node, _ *replay.Node) {
		id := fmt.Sprint(in.Name, " node ", node.Call, node.Cell, node.Digit, node.Kind == replay.Refused)
		if in.Press != nil {
			c.Add(widget.Control{ID: id, Name: describe(node), Rect: draw.Around(t.at(node), t.column, t.row), Press: func() { in.Press(node, id) }})
		}
		if id == in.Described {
			t.bubble(node, card, describe(node)+in.Hint)
		}
	})
}

type treePainter struct {
	*View
	plot                 draw.Rect
	columns, column, row float32
}

func (t *treePainter) at(node *replay.Node) draw.Point {
	return draw.Pt(t.plot.Center().X+(node.Column-(t.columns-1)/2)*t.column, t.plot.Y+nodeHeight/2+float32(node.Row)*t.row)
}

func (t *treePainter) pathInk() draw.Color {
	switch t.Line.Action {
	case replay.Solved:
		return t.c.Theme.Success
	case replay.NoSolution:
		return t.c.Theme.Muted
	}
	return t.c.Theme.Accent
}

// isLatest reports whether the node is the digit that the line is trying.
func (t *treePainter) isLatest(node, parent *replay.Node) bool {
	return t.Line.Trying() && parent != nil && parent.Call == t.Line.Call && node.Digit == t.Line.Digit
}

func (t *treePainter) edge(node, parent *replay.Node) {
	if parent == nil {
		return
	}
	from, to := t.at(parent).Add(draw.Pt(0, nodeHeight/2-1)), t.at(node).Sub(draw.Pt(0, nodeHeight/2-1))
	width, ink := float32(1.2), t.c.Theme.Faded
	if node.Kind == replay.OnPath || t.isLatest(node, parent) {
		width, ink = 2.4, t.pathInk()
	}
	if node.Kind != replay.Refused && node.Kind != replay.Pending && node.Skipped == 0 {
		t.c.Line(width, ink, from, to)
		return
	}
	const dash, period = 2, 6.5
	direction := to.Sub(from).Direction()
	for along := float32(1); along+dash < to.Sub(from).Len(); along += period {
		t.c.Line(width, ink, from.Add(direction.Mul(along)), from.Add(direction.Mul(along+dash)))
	}
}

func (t *treePainter) node(node, parent *replay.Node) {
	c, theme := t.c, t.c.Theme
	pill, hue := draw.Around(t.at(node), nodeWidth, nodeHeight), draw.Hue{Ground: theme.Given, Ink: theme.Muted}
	switch {
	case node.Kind == replay.OnPath && t.Line.Action == replay.Fail && node.Call == t.Line.Call,
		node.Kind == replay.Refused && t.isLatest(node, parent):
		hue = draw.Hue{Ground: theme.Warning, Ink: theme.OnAccent}
	case node.Kind == replay.OnPath:
		hue = draw.Hue{Ground: t.pathInk(), Ink: theme.OnAccent}
	case node.Kind == replay.Pending:
		hue = theme.AccentHue()
	case node.Kind == replay.Refused:
		hue = theme.AlertHue()
	}
	// A digit with no call has square corners, for those who see no colour.
	c.Fill(pill, pick.If[float32](node.Kind == replay.Refused || node.Kind == replay.Pending, 4, nodeHeight/2), hue.Ground)
	c.Label(nodeName(node), pill, draw.Style{Size: draw.LeastText, Weight: draw.Medium, Color: hue.Ink, Align: draw.Center})
}

func nodeName(node *replay.Node) string {
	switch {
	case node.Kind == replay.Several:
		return fmt.Sprint(node.Cell, " ×", node.Digits)
	case node.Digit == 0:
		return "start"
	}
	return fmt.Sprint(node.Cell, "=", node.Digit)
}

// counts writes how many calls are left out: under a folded node, and beside a shortened path.
func (t *treePainter) counts(node, _ *replay.Node) {
	style, between := t.c.Small().Aligned(draw.Center), t.row/2
	write := func(text string, at draw.Point) {
		place := draw.Around(at, style.Width(text)+4, t.row-nodeHeight-2)
		t.c.Fill(place, 4, t.c.Theme.Surface)
		t.c.Label(text, place, style)
	}
	if node.Folded() {
		write("+"+Brief(node.Size-pick.If[int64](node.Kind == replay.Several, 0, 1)), t.at(node).Add(draw.Pt(0, between)))
	}
	if node.Skipped > 0 {
		text := fmt.Sprint(node.Skipped, " more")
		at := t.at(node).Add(draw.Pt(style.Width(text)/2+6, -between))
		at.X = min(at.X, t.plot.Right()-style.Width(text)/2)
		write(text, at)
	}
}

// bubble describes a node, on the side of the card that is away from it.
func (t *treePainter) bubble(node *replay.Node, card draw.Rect, text string) {
	c, style := t.c, t.c.Small().In(t.c.Theme.Background)
	c.Outline(draw.Around(t.at(node), nodeWidth+6, nodeHeight+6), nodeHeight, 2, c.Theme.Text)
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
func describe(node *replay.Node) string {
	placed, call := fmt.Sprint(node.Cell, " = ", node.Digit), words.Capital(callName(node.Call))
	switch {
	case node.Kind == replay.Several:
		return fmt.Sprintf("%d earlier digits of %v failed, in %s.", node.Digits, node.Cell, Plural(node.Size, "call"))
	case node.Kind == replay.Refused:
		return placed + " was refused by looking ahead, and got no call."
	case node.Kind == replay.Pending:
		return placed + " is being tried, and has no call yet."
	case node.Digit == 0:
		return "Call 1, on the starting board."
	case node.Kind == replay.OnPath:
		return call + ", after " + placed + ", has not returned."
	}
	return call + ", after " + placed + ", failed " + pick.If(node.Size == 1, "with no call of its own.", "with "+Plural(node.Size-1, "call")+" below it.")
}
