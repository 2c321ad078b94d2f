//go:build !js

package apptest

import (
	"fmt"
	"slices"
	"strings"

	"futoshiki/game/internal/ui/aria"
	"futoshiki/game/internal/ui/widget"
)

func (p *Player) auditReader() {
	c := &p.Shell.Canvas
	page := aria.Describe(p.App.ReaderControls(), c.Focus(), 1)
	told := strings.Join(page.Spoken, "\n") + "\n" + p.readOut(page.Nodes)
	told = strings.ToLower(strings.Join(strings.Fields(told), " "))
	for _, shape := range c.TopShapes() {
		// A board and a picture are described, rather than read.
		described := slices.ContainsFunc(c.Controls(), func(control widget.Control) bool {
			return (control.Role == widget.Grid || control.Role == widget.Picture) && control.Rect.Inset(-4, -4).Contains(shape.Rect.Center())
		})
		if widget.Speakable(shape) && !described && !strings.Contains(told, strings.ToLower(strings.Join(strings.Fields(shape.Text), " "))) {
			p.Errorf("at %v, %q is shown but not told", p.Window, shape.Text)
		}
	}
}

// readOut gives a line to each node, and checks that it has words and that no other has its key.
func (p *Player) readOut(nodes []aria.Node) (text string) {
	for i, node := range nodes {
		role, name := node.Attributes["role"], node.Attributes["aria-label"]+node.Text
		if name == "" && role != "row" || slices.ContainsFunc(nodes[:i], func(other aria.Node) bool { return other.Key == node.Key }) {
			p.Errorf("%q has no name, or is there twice", node.Key)
		}
		text += fmt.Sprintf("%s: %s %s\n", role, name, node.Attributes["aria-description"]+node.Attributes["aria-valuetext"]) + p.readOut(node.Children)
	}
	return text
}
