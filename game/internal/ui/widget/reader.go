package widget

import (
	"slices"
	"strings"
	"unicode"

	"futoshiki/game/internal/render/draw"
)

// ReaderControls lists the controls for a screen reader, with every label that was
// only painted: one on a button joins its Value, and a run of others becomes a Text.
func (c *Canvas) ReaderControls() []Control {
	controls := slices.Clone(c.controls)
	// after holds the Text that is to follow each control, or with -1 to lead them all.
	after, previous := map[int]Control{}, -1
	for _, label := range c.Shapes[c.uncovered:c.belowTooltip] {
		if !Speakable(label) {
			continue
		}
		i := c.controlUnder(label)
		switch {
		case i >= 0 && controls[i].says(label.Text):
			previous = i
		case i >= 0 && controls[i].Role != Text:
			previous, controls[i].Value = i, strings.TrimSpace(controls[i].Value+" "+label.Text)
		default:
			after[previous] = Control{Role: Text, Name: after[previous].Name + " " + label.Text, Rect: label.Rect}
		}
	}
	for i := len(controls) - 1; i >= -1; i-- {
		if text, ok := after[i]; ok {
			controls = slices.Insert(controls, i+1, text)
		}
	}
	return controls
}

// Speakable reports whether a shape is text with a letter or a digit in it.
func Speakable(shape draw.Shape) bool {
	return shape.Kind == draw.Text && strings.ContainsFunc(shape.Text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

func (control Control) says(text string) bool {
	described := control.Role == Grid || control.Role == Picture
	return described || strings.Contains(strings.ToLower(control.Name+" "+control.Value), strings.ToLower(text))
}

// controlUnder returns the index of the topmost control that a label lies on, or -1.
func (c *Canvas) controlUnder(label draw.Shape) int {
	for i, control := range slices.Backward(c.controls) {
		scrollsAlike := label.Clip.Empty() == (control.scroll == nil)
		if control.Role != Area && scrollsAlike && control.Rect.Contains(label.Rect.Center()) {
			return i
		}
	}
	return -1
}

// A screen reader names a control by its ID, and a board's cell by its name.

func (c *Canvas) find(id string) Control {
	for _, control := range slices.Backward(c.controls) {
		candidates := []Control{control}
		if control.Role == Grid {
			candidates = slices.Concat(control.Cells()...)
		}
		if i := slices.IndexFunc(candidates, func(control Control) bool { return control.ID == id && control.Role >= GridCell }); i >= 0 {
			return candidates[i]
		}
	}
	return Control{}
}

func (c *Canvas) focusFromReader(id string) {
	if !c.find(id).Focusable() {
		id = ""
	}
	c.SetFocus(id)
}

func (c *Canvas) pressFromReader(id string) {
	if control := c.find(id); control.Press != nil && !control.Disabled {
		c.focusFromReader(id)
		control.Press()
	}
}
