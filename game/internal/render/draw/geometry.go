package draw

import (
	"image"
	"math"
)

// Point is a position, or a step between two. Y grows downward.
type Point struct{ X, Y float32 }

// Pt is short for Point{x, y}.
func Pt(x, y float32) Point { return Point{x, y} }

// Add returns where a step of q leads from p.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the step that leads from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul scales both coordinates.
func (p Point) Mul(k float32) Point { return Point{p.X * k, p.Y * k} }

// Len returns the distance from the origin.
func (p Point) Len() float32 { return float32(math.Sqrt(float64(p.X*p.X + p.Y*p.Y))) }

// Direction returns p at length 1; the origin points right.
func (p Point) Direction() Point {
	if length := p.Len(); length > 0 {
		return p.Mul(1 / length)
	}
	return Point{1, 0}
}

// Turned returns p after a quarter turn.
func (p Point) Turned() Point { return Point{-p.Y, p.X} }

// Rect is a top-left corner with a width and a height.
type Rect struct{ X, Y, W, H float32 }

// Around returns the rectangle of that size with its centre at c.
func Around(c Point, w, h float32) Rect { return Rect{c.X - w/2, c.Y - h/2, w, h} }

// Right returns the X of the right edge.
func (r Rect) Right() float32 { return r.X + r.W }

// Bottom returns the Y of the bottom edge.
func (r Rect) Bottom() float32 { return r.Y + r.H }

// Center returns the middle.
func (r Rect) Center() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Contains reports whether p is inside.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Empty reports whether the rectangle has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Intersect returns the part that two rectangles share, which may be empty.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, min(r.Right(), s.Right()) - x, min(r.Bottom(), s.Bottom()) - y}
}

// Moved returns the rectangle after a step.
func (r Rect) Moved(by Point) Rect { return Rect{r.X + by.X, r.Y + by.Y, r.W, r.H} }

// Pixels returns the rectangle in whole pixels.
func (r Rect) Pixels(scale float32) image.Rectangle {
	round := func(v float32) int { return int(math.Round(float64(v * scale))) }
	return image.Rect(round(r.X), round(r.Y), round(r.Right()), round(r.Bottom()))
}

// Inset moves the sides in by x, and the top and bottom by y.
func (r Rect) Inset(x, y float32) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// CutTop takes a strip, and a gap after it, off the top, and returns the strip.
func (r *Rect) CutTop(height, gap float32) Rect {
	strip := Rect{r.X, r.Y, r.W, height}
	r.Y += height + gap
	r.H -= height + gap
	return strip
}

// CutBottom is CutTop for the bottom.
func (r *Rect) CutBottom(height, gap float32) Rect {
	strip := Rect{r.X, r.Bottom() - height, r.W, height}
	r.H -= height + gap
	return strip
}

// CutLeft is CutTop for the left side.
func (r *Rect) CutLeft(width, gap float32) Rect {
	strip := Rect{r.X, r.Y, width, r.H}
	r.X += width + gap
	r.W -= width + gap
	return strip
}

// CutRight is CutTop for the right side.
func (r *Rect) CutRight(width, gap float32) Rect {
	strip := Rect{r.Right() - width, r.Y, width, r.H}
	r.W -= width + gap
	return strip
}

// Grid divides the rectangle evenly, and lists the parts in reading order.
func (r Rect) Grid(cols, rows int, gap float32) []Rect {
	w := (r.W - gap*float32(cols-1)) / float32(cols)
	h := (r.H - gap*float32(rows-1)) / float32(rows)
	parts := make([]Rect, 0, cols*rows)
	for row := range rows {
		for col := range cols {
			parts = append(parts, Rect{r.X + float32(col)*(w+gap), r.Y + float32(row)*(h+gap), w, h})
		}
	}
	return parts
}
