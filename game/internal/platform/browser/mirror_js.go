package browser

import (
	"slices"
	"syscall/js"
	"time"

	"futoshiki/game/internal/ui/aria"
	"futoshiki/game/internal/ui/input"
)

// mirrorEvery spares a picture in motion from being mirrored at every frame.
const mirrorEvery = 150 * time.Millisecond

// mirror keeps unseen elements in step with the game's controls.
type mirror struct {
	// elements holds each by its node's key, with the node as last written.
	elements map[string]*mirrored
	spoken   []string
	focus    string
	// focusing says that the mirror is moving the focus itself.
	focusing bool
	stale    bool
	updated  time.Time
}

type mirrored struct {
	js.Value
	node aria.Node
}

func (p *Page) listenToMirror() {
	// The pointer goes through the mirror, so only a screen reader sends these.
	for name, kind := range map[string]input.EventKind{"click": input.ControlPressed, "focusin": input.ControlFocused} {
		listen(element("mirror"), name, func(event js.Value) {
			if id := event.Get("target").Call("getAttribute", aria.ControlAttribute); !id.IsNull() && !p.mirror.focusing {
				p.send(input.Event{Kind: kind, Text: id.String()})
			}
		})
	}
}

func (m *mirror) update(game Game, changed bool) {
	m.stale = m.stale || changed
	if !m.stale || time.Since(m.updated) < mirrorEvery {
		return
	}
	m.stale, m.updated = false, time.Now()
	_, scale := game.Frame()
	page := aria.Describe(game.ReaderControls(), game.Focus(), scale)
	before := m.elements
	m.elements = map[string]*mirrored{}
	m.fill(element("mirror"), page.Nodes, before)
	m.speak(page.Spoken)
	// Moving the focus only when the game does leaves a screen reader free to roam.
	if lost := document.Get("activeElement").Equal(document.Get("body")); page.Focus != m.focus || lost {
		m.focus = page.Focus
		if document.Call("hasFocus").Bool() {
			m.moveFocus()
		}
	}
}

// fill makes nodes the children of an element. It keeps the elements that it
// can, and so the place that a screen reader has reached.
func (m *mirror) fill(parent js.Value, nodes []aria.Node, before map[string]*mirrored) {
	children := parent.Get("children")
	for i := children.Length() - 1; i >= 0; i-- {
		key := children.Index(i).Get("mirrorKey").String()
		if !slices.ContainsFunc(nodes, func(node aria.Node) bool { return node.Key == key }) {
			children.Index(i).Call("remove")
		}
	}
	for i, node := range nodes {
		child := before[node.Key]
		if child == nil {
			child = &mirrored{Value: document.Call("createElement", "div")}
			child.Set("mirrorKey", node.Key)
		}
		m.elements[node.Key] = child
		child.become(node)
		if next := children.Call("item", i); !next.Equal(child.Value) {
			parent.Call("insertBefore", child.Value, next)
		}
		if len(node.Children) > 0 {
			m.fill(child.Value, node.Children, before)
		}
	}
}

func (m *mirrored) become(node aria.Node) {
	for name, value := range node.Attributes {
		if m.node.Attributes[name] != value {
			m.Call("setAttribute", name, value)
		}
	}
	if node.Text != m.node.Text {
		m.Set("textContent", node.Text)
	}
	m.node = node
}

// speak puts what is new in the live region.
func (m *mirror) speak(sentences []string) {
	region := element("spoken")
	if slices.Equal(sentences, m.spoken) {
		return
	}
	region.Call("replaceChildren")
	for _, sentence := range sentences {
		if !slices.Contains(m.spoken, sentence) {
			line := document.Call("createElement", "p")
			line.Set("textContent", sentence)
			region.Call("append", line)
		}
	}
	m.spoken = sentences
}

func (m *mirror) moveFocus() {
	if textBoxIsOpen() {
		return
	}
	target := element("mirror")
	if focused := m.elements[m.focus]; focused != nil {
		target = focused.Value
	}
	m.focusing = true
	target.Call("focus", map[string]any{"preventScroll": true})
	m.focusing = false
}

// letTabPass takes the page's one stop out of the way of the Tab being pressed.
func (*mirror) letTabPass() {
	element("mirror").Set("tabIndex", -1)
	time.AfterFunc(time.Millisecond, func() { element("mirror").Set("tabIndex", 0) })
}
