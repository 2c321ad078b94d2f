package widget

import "slices"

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
