package widget

import (
	"time"

	"futoshiki/game/internal/render/draw"
)

// Brief is how long most things take to move.
const Brief = 180 * time.Millisecond

// motion is a value on its way to a target.
type motion struct {
	from, target float32
	since        time.Duration
	frame        int
}

// Advance moves the canvas's clock on.
func (c *Canvas) Advance(elapsed time.Duration) {
	c.now += elapsed
	for _, area := range c.scrolls {
		area.coast(elapsed)
	}
}

// Now returns the time on the canvas's clock, for Progress to count from.
func (c *Canvas) Now() time.Duration { return c.now }

// Moving reports whether the picture will change with no input.
func (c *Canvas) Moving() bool { return c.moving || c.awaitsLongPress() }

// Progress runs from 0 at start to 1 after length. With motion off, it is always 1.
func (c *Canvas) Progress(start, length time.Duration) float32 {
	if c.Still || c.now >= start+length {
		return 1
	}
	c.moving = true
	return max(float32(c.now-start)/float32(length), 0)
}

// Ease returns a value that follows target, a moment behind.
func (c *Canvas) Ease(id string, target float32) float32 { return c.ease(id, target, target) }

// Appear runs from 0 to 1 from when it is first drawn with that id.
func (c *Canvas) Appear(id string) float32 { return c.ease(id, 0, 1) }

func (c *Canvas) ease(id string, first, target float32) float32 {
	m := c.motions[id]
	if m == nil {
		m = &motion{from: first, target: first}
		c.motions[id] = m
	}
	value := func() float32 {
		if m.from == m.target {
			return m.target
		}
		left := 1 - c.Progress(m.since, Brief)
		return m.target + (m.from-m.target)*left*left*left
	}
	m.frame = c.frame
	if m.target != target {
		m.from, m.target, m.since = value(), target, c.now
	}
	return value()
}

// SlideIn has what paint draws come in from a distance. Its controls are in
// their places at once, so that motion never delays input.
func (c *Canvas) SlideIn(id string, from draw.Point, paint func()) {
	first, by := len(c.Shapes), from.Mul(1-c.Appear(id))
	paint()
	for i := first; i < len(c.Shapes) && by != (draw.Point{}); i++ {
		shape := &c.Shapes[i]
		shape.Rect, shape.From, shape.To = shape.Rect.Moved(by), shape.From.Add(by), shape.To.Add(by)
		if !shape.Clip.Empty() {
			shape.Clip = shape.Clip.Moved(by)
		}
	}
}
