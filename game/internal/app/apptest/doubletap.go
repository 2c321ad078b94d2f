//go:build !js

package apptest

import (
	"fmt"
	"regexp"
	"slices"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
)

// repeating names the buttons for which repeating is the point.
var repeating = regexp.MustCompile(`^(Undo|Redo|Smaller|Larger|Sign (right|below)|Month (before|after)|One (call|line) (back|on)|Slower|Faster|Last question|Show me|Next (reason|link|digit)|Previous digit)$`)

// auditDoubleTaps taps each control of a scene twice, and lets only a repeating one answer the second tap.
func auditDoubleTaps(reach func() *Player) {
	p := reach()
	for _, control := range slices.Clone(p.App.Controls()) {
		if !control.Focusable() && control.Role != widget.Grid {
			continue
		}
		isIt := func(other widget.Control) bool {
			return other.ID == control.ID && other.Name == control.Name && !other.Disabled
		}
		if !slices.ContainsFunc(p.App.Controls(), isIt) { // an earlier tap led away
			_ = p.App.Close()
			p = reach()
		}
		p.Shell.Canvas.SetFocus(control.ID) // which scrolls it into sight
		p.App.Invalidate()
		if i := slices.IndexFunc(p.App.Controls(), isIt); i >= 0 {
			p.auditDoubleTap(p.App.Controls()[i])
		}
	}
}

func (p *Player) auditDoubleTap(control widget.Control) {
	at := control.Visible().Center()
	if control.Role == widget.Grid {
		at = control.Cells()[0][0].Rect.Center()
	}
	// In a number, 11 is meant.
	repeats := repeating.MatchString(control.Name) || control.Repeats && slices.Contains(p.App.Top().Title(), "Go to call")
	if control.Repeats && !repeats && control.Role != widget.Grid && control.Role != widget.Slider {
		p.Errorf("%q should not repeat", control.Name)
	}
	p.ClickAt(at)
	once := p.outcome()
	p.tapWithinTick(at)
	if twice := p.outcome(); twice != once && !repeats && control.Role != widget.Slider {
		p.Errorf("a second tap on %q changed\n%s\nto\n%s", control.Name, once, twice)
	}
}

// tapWithinTick gives no job or search a turn, so that any change is the tap's.
func (p *Player) tapWithinTick(at draw.Point) {
	c := &p.Shell.Canvas
	for _, kind := range []input.EventKind{input.PointerDown, input.PointerUp} {
		c.Handle(input.Event{Kind: kind, At: at.Mul(c.Scale)})
		p.App.Invalidate()
		p.App.Frame()
	}
}

// outcome spells out what a tap can change.
func (p *Player) outcome() string {
	text := fmt.Sprint(p.Text(), p.Shell.Settings, p.Shell.Progress.Choice, p.Host.Full, len(p.Host.Sounds), len(p.Host.Printed))
	if game := p.Game(); game != nil {
		text += fmt.Sprint(game.History())
	}
	for _, control := range p.App.Controls() {
		text += fmt.Sprint(control.On)
	}
	return text
}
