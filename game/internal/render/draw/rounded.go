package draw

import "math"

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
