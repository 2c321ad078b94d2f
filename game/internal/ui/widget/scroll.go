package widget

import (
	"math"
	"slices"
	"time"

	"futoshiki/game/internal/render/draw"
)

// scroll is the state of an area whose content may be taller than it. Moving a nil one does nothing.
type scroll struct {
	window draw.Rect
	// offset is how far the content has moved up, and most is how far it can.
	offset, most float32
	// speed is in units a second. It carries on after a flick.
	speed float32
	// While dragging, the finger was last at fingerY at fingerTime.
	dragging   bool
	fingerY    float32
	fingerTime time.Duration
	frame      int
}

// Scroll shows content in r. The wheel, a drag and the page keys move it, and so does the focus.
func (c *Canvas) Scroll(id string, r draw.Rect, content Content) {
	if c.scrolls[id] == nil {
		c.scrolls[id] = new(scroll)
	}
	// Focus rings and shadows reach a little outside their controls.
	area := c.scrolls[id]
	area.frame, area.window = c.frame, r.Inset(-5, -3)
	if area.overflows() {
		c.Shortcut(func() { area.move(-r.H * 0.85) }, "pageup")
		c.Shortcut(func() { area.move(r.H * 0.85) }, "pagedown")
		c.Shortcut(func() { area.move(-area.most) }, "home")
		c.Shortcut(func() { area.move(area.most) }, "end")
	}

	outer, clip := c.scrolling, c.Clip
	c.scrolling, c.Clip = area, area.window
	c.Add(Control{Role: Area, Rect: r})
	top := r.Y - float32(math.Round(float64(area.offset)))
	room := draw.Rect{X: r.X, Y: top, W: r.W, H: r.H}
	content(&room)
	c.scrolling, c.Clip = outer, clip

	area.most = max(room.Y-top-r.H, 0)
	if area.offset > area.most || area.speed != 0 {
		area.move(0)
		c.moving = true
	}
	if area.overflows() {
		length := max(r.H*r.H/(r.H+area.most), 24)
		c.Fill(draw.Rect{X: r.Right() + 4, Y: r.Y + (r.H-length)*area.offset/area.most, W: 3, H: length}, 2, draw.Translucent(c.Theme.Faded, 0.7))
	}
}

// scrollAt returns the topmost scrolled area at a point, or nil.
func (c *Canvas) scrollAt(p draw.Point) *scroll {
	for _, control := range slices.Backward(c.controls) {
		if control.scroll != nil && control.scroll.window.Contains(p) {
			return control.scroll
		}
	}
	return nil
}

func (s *scroll) overflows() bool { return s != nil && s.most >= 1 }

func (s *scroll) move(by float32) {
	if s != nil {
		s.offset = min(max(s.offset+by, 0), s.most)
	}
}

func (s *scroll) reveal(r draw.Rect) {
	if s != nil {
		const margin = 8
		s.move(min(max(r.Bottom()+margin-s.window.Bottom(), 0), r.Y-margin-s.window.Y))
	}
}

func (s *scroll) grab(at draw.Point) {
	if s != nil {
		s.speed, s.fingerY = 0, at.Y
	}
}

func (s *scroll) drag(to draw.Point, now time.Duration) {
	step := s.fingerY - to.Y
	s.move(step)
	s.speed = 0.5*s.speed + 0.5*step/float32(max(now-s.fingerTime, 16*time.Millisecond).Seconds())
	s.dragging, s.fingerY, s.fingerTime = true, to.Y, now
}

func (s *scroll) release(now time.Duration) {
	if s == nil {
		return
	}
	const pause = 80 * time.Millisecond // a finger that rested before lifting meant no flick
	s.dragging = false
	if now-s.fingerTime > pause {
		s.speed = 0
	}
}

func (s *scroll) coast(elapsed time.Duration) {
	if s.dragging {
		return
	}
	s.move(s.speed * float32(elapsed.Seconds()))
	s.speed *= float32(math.Exp(-4 * elapsed.Seconds()))
	if max(s.speed, -s.speed) < 20 || s.offset == 0 || s.offset == s.most {
		s.speed = 0
	}
}
