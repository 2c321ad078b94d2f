// Package aria describes a picture's controls as the elements that a screen reader reads in a page.
package aria

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
)

// ControlAttribute holds the ID of the control that an element stands for.
const ControlAttribute = "data-control"

// Node is an element. Its Key is unique, and stays the same from one picture to the next.
type Node struct {
	Key        string
	Attributes map[string]string
	Text       string
	Children   []Node
}

// Page is all that a screen reader is told of a picture.
type Page struct {
	Nodes []Node
	// Spoken holds the sentences for the live region.
	Spoken []string
	// Focus is the key of the focused control or, failing that, of a selected cell.
	Focus string
}

// Describe takes the ID of the focused control, and the page's pixels to a unit of the picture.
func Describe(controls []widget.Control, focus string, scale float32) Page {
	d := describer{focus: focus, scale: scale, used: map[string]int{}}
	for _, control := range controls {
		switch {
		case control.Role == widget.Status:
			d.Spoken = append(d.Spoken, control.Name)
		case control.Role == widget.Text && strings.TrimSpace(control.Name) != "":
			text := d.node("paragraph", "", control.Rect)
			text.Text = strings.TrimSpace(control.Name)
			d.Nodes = append(d.Nodes, text)
		case control.Role == widget.Grid:
			d.Nodes = append(d.Nodes, d.grid(control))
		case control.Role >= widget.Button:
			d.Nodes = append(d.Nodes, d.button(control))
		}
	}
	d.Focus = cmp.Or(d.Focus, d.selected)
	return d.Page
}

type describer struct {
	Page
	focus, selected string
	scale           float32
	// used counts the nodes that share a role and an ID.
	used map[string]int
}

// node lies over what it describes, for a magnifier to follow.
func (d *describer) node(role, id string, r draw.Rect) Node {
	key := role + " " + id
	d.used[key]++
	place := fmt.Sprintf("left:%.0fpx;top:%.0fpx;width:%.0fpx;height:%.0fpx", r.X*d.scale, r.Y*d.scale, r.W*d.scale, r.H*d.scale)
	node := Node{Key: fmt.Sprint(key, " ", d.used[key]), Attributes: map[string]string{"role": role, "style": place}}
	if id != "" {
		node.Attributes[ControlAttribute], node.Attributes["tabindex"] = id, "-1"
	}
	return node
}

func (d *describer) grid(board widget.Control) Node {
	grid := d.node("grid", "", board.Rect)
	grid.Attributes["aria-label"], grid.Attributes["aria-multiselectable"] = board.Name, "true"
	for _, cells := range board.Cells() {
		row := d.node("row", "", draw.Rect{X: board.Rect.X, Y: cells[0].Rect.Y, W: board.Rect.W, H: cells[0].Rect.H})
		for _, control := range cells {
			cell := d.node("gridcell", control.ID, control.Rect)
			cell.Text = control.Name + ", " + control.Value
			cell.Attributes["aria-selected"] = strconv.FormatBool(control.On)
			if control.On {
				d.selected = cell.Key
			}
			row.Children = append(row.Children, cell)
		}
		grid.Children = append(grid.Children, row)
	}
	return grid
}

func (d *describer) button(control widget.Control) Node {
	role := "button"
	if control.Role == widget.Slider {
		role = "slider"
	}
	node := d.node(role, control.ID, control.Rect)
	node.Attributes["aria-label"], node.Attributes["aria-disabled"] = control.Name, strconv.FormatBool(control.Disabled)
	switch control.Role {
	case widget.Slider:
		node.Attributes["aria-valuetext"], node.Attributes["aria-valuenow"] = control.Value, fmt.Sprintf("%.0f", 100*control.Share)
	case widget.Toggle, widget.Option:
		node.Attributes["aria-pressed"] = strconv.FormatBool(control.On)
		fallthrough
	default:
		node.Attributes["aria-description"] = control.Value
	}
	if control.ID == d.focus {
		d.Focus = node.Key
	}
	return node
}
