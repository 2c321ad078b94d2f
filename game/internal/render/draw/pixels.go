package draw

import (
	"image"
	"math"
)

// RoundedRect is a Box or a Segment in pixels, in the one form that covers both: a
// rounded rectangle, turned so that its width lies along Axis.
type RoundedRect struct {
	Center, Axis, Half Point
	Radius, Width      float32
}

// Rounded converts a Box or a Segment to pixels. A box's edges and outline snap to
// whole pixels, which keeps them sharp at any scale.
func (s *Shape) Rounded(scale float32) RoundedRect {
	if s.Kind == Segment {
		span, radius := s.To.Sub(s.From).Mul(scale), s.Width*scale/2
		return RoundedRect{s.From.Add(s.To).Mul(scale / 2), span.Direction(), Pt(span.Len()/2+radius, radius), radius, 0}
	}
	snap := func(v float32) float32 { return float32(math.Round(float64(v * scale))) }
	rect := RoundedRect{Center: s.Rect.Center().Mul(scale), Axis: Pt(1, 0), Half: Pt(s.Rect.W, s.Rect.H).Mul(scale / 2)}
	if isCircle := 2*s.Radius >= max(s.Rect.W, s.Rect.H); !isCircle {
		corner := Pt(snap(s.Rect.X), snap(s.Rect.Y))
		rect.Half = Pt(max(snap(s.Rect.Right())-corner.X, 1), max(snap(s.Rect.Bottom())-corner.Y, 1)).Mul(0.5)
		rect.Center = corner.Add(rect.Half)
	}
	rect.Radius = min(s.Radius*scale, rect.Half.X, rect.Half.Y)
	if s.Width > 0 {
		rect.Width = max(snap(s.Width), 1)
	}
	return rect
}

// Bounds returns a rectangle that holds every pixel the rectangle touches.
func (s RoundedRect) Bounds() Rect {
	x, y := abs(s.Axis.X), abs(s.Axis.Y)
	return Around(s.Center, 2*(x*s.Half.X+y*s.Half.Y+1), 2*(y*s.Half.X+x*s.Half.Y+1))
}

// Coverage returns how much of the pixel centred at p the rectangle covers, 0 to 1,
// and a number of pixels from there on, at least that one, which it covers alike.
func (s RoundedRect) Coverage(p Point) (coverage float32, run int) {
	p = p.Sub(s.Center)
	x := abs(p.X*s.Axis.X+p.Y*s.Axis.Y) - s.Half.X + s.Radius
	y := abs(p.Y*s.Axis.X-p.X*s.Axis.Y) - s.Half.Y + s.Radius
	distance := Pt(max(x, 0), max(y, 0)).Len() + min(max(x, y), 0) - s.Radius
	coverage, toEdge := clamp(0.5-distance), abs(distance)
	if s.Width > 0 {
		coverage -= clamp(0.5 - distance - s.Width)
		toEdge = min(toEdge, abs(distance+s.Width))
	}
	return coverage, max(int(toEdge), 1)
}

func abs(v float32) float32 { return max(v, -v) }

func clamp(v float32) float32 { return min(max(v, 0), 1) }

// Pixels returns a rectangle that holds every pixel that the shape touches.
func (s *Shape) Pixels(scale float32) image.Rectangle {
	var r Rect
	if s.Kind != Box && s.Kind != Segment {
		// Letters may lean out of their advance, and a bitmap glyph out of its slot.
		r = Around(s.Rect.Center().Mul(scale), (s.Rect.W+s.Size/2)*scale+12, s.Rect.H*scale+12)
	} else {
		r = s.Rounded(scale).Bounds()
	}
	return s.Visible(image.Rect(int(r.X)-1, int(r.Y)-1, int(r.Right())+1, int(r.Bottom())+1), scale)
}

// Visible returns the part of an area of pixels in which the shape may show.
func (s *Shape) Visible(area image.Rectangle, scale float32) image.Rectangle {
	if s.Clip == (Rect{}) {
		return area
	}
	return area.Intersect(s.Clip.Pixels(scale))
}

// Changed returns a rectangle outside which two lists of shapes paint the same.
func Changed(before, after []Shape, scale float32) image.Rectangle {
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	var area image.Rectangle
	for i := range max(len(before), len(after)) {
		if i < min(len(before), len(after)) && before[i] == after[i] {
			continue
		}
		for _, shapes := range [2][]Shape{before, after} {
			if i < len(shapes) {
				area = area.Union(shapes[i].Pixels(scale))
			}
		}
	}
	return area
}

// IconPixels returns the square of whole pixels that a Symbol fills.
func (s *Shape) IconPixels(scale float32) image.Rectangle {
	corner, side := s.Rect.Pixels(scale).Min, max(int(s.Rect.W*scale+0.5), 1)
	return image.Rectangle{corner, corner.Add(image.Pt(side, side))}
}

// GlyphScale returns the whole number by which to enlarge the 12-pixel bitmap
// font for a Glyph: it is crisp at whole scales only.
func (s *Shape) GlyphScale(scale float32) int {
	return max(1, int(math.Floor(float64(s.Size*scale)/12+0.25)))
}
