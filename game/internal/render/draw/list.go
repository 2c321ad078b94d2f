// Package draw describes pictures as display lists of a few shapes, which the
// window, the GIF writer and the PDF writer each paint in their own way.
package draw

import (
	"image"
	"image/color"
	"math"

	"futoshiki/game/internal/render/draw/icon"
)

// Color is not premultiplied. The zero Color paints nothing.
type Color = color.NRGBA

// Kind says which fields of a Shape count.
type Kind uint8

// The kinds of shape.
const (
	// Box is Rect with corners of Radius: filled or, if Width is set, outlined
	// that thick on the inside.
	Box Kind = iota
	// Segment runs From To, Width thick, with round ends.
	Segment
	// Text starts at From, on its baseline, in the outline font.
	Text
	// Glyph is one character that the outline font lacks, to be centred in Rect.
	Glyph
	// Symbol is an Icon that fills Rect.
	Symbol
	// Photo is an Image that is stretched over Rect. A PDF leaves it out.
	Photo
)

// Shape is one thing to paint.
type Shape struct {
	Kind     Kind
	Weight   Weight
	Color    Color
	Rect     Rect
	From, To Point
	Radius   float32
	Width    float32
	Size     float32
	Text     string
	Icon     icon.Icon
	Image    *image.RGBA
	// Clip, unless it is empty, is the only area in which the shape shows.
	Clip Rect
}

// List is a picture: shapes painted in order over a background.
type List struct {
	Width, Height float32
	Background    Color
	Shapes        []Shape
	// Clip is given to each shape that is added.
	Clip Rect
}

// Reset empties the list for a new picture, keeping its memory.
func (l *List) Reset(width, height float32, background Color) {
	*l = List{Width: width, Height: height, Background: background, Shapes: l.Shapes[:0]}
}

func (l *List) add(shape Shape) {
	if shape.Color.A > 0 {
		shape.Clip = l.Clip
		l.Shapes = append(l.Shapes, shape)
	}
}

// Fill paints a rounded rectangle.
func (l *List) Fill(r Rect, radius float32, c Color) { l.Outline(r, radius, 0, c) }

// Outline paints the inner edge of a rounded rectangle.
func (l *List) Outline(r Rect, radius, width float32, c Color) {
	if r.W > 0 && r.H > 0 {
		l.add(Shape{Kind: Box, Rect: r, Radius: min(radius, r.W/2, r.H/2), Width: width, Color: c})
	}
}

// Raised paints a rounded rectangle that stands a little off its ground.
func (l *List) Raised(r Rect, radius float32, c Color, theme *Theme) {
	l.Fill(r.Moved(Pt(0, 2)), radius, theme.Shadow)
	l.Fill(r, radius, c)
}

// Icon paints an icon in the square of that side.
func (l *List) Icon(i icon.Icon, center Point, side float32, c Color) {
	if !i.None() {
		l.add(Shape{Kind: Symbol, Icon: i, Rect: Around(center, side, side), Color: c})
	}
}

// Photo paints an image, which must never change.
func (l *List) Photo(r Rect, img *image.RGBA) {
	l.add(Shape{Kind: Photo, Image: img, Rect: r, Color: Color{A: 0xff}})
}

// Disc paints a filled circle.
func (l *List) Disc(center Point, radius float32, c Color) { l.Ring(center, radius, 0, c) }

// Ring paints the inner edge of a circle.
func (l *List) Ring(center Point, radius, width float32, c Color) {
	l.Outline(Around(center, 2*radius, 2*radius), radius, width, c)
}

// DashedRing paints a circle of short strokes.
func (l *List) DashedRing(center Point, radius, width float32, c Color) {
	const dashes = 18
	at := func(turn float64) Point {
		sin, cos := math.Sincos(turn / dashes * 2 * math.Pi)
		return center.Add(Pt(float32(cos), float32(sin)).Mul(radius))
	}
	for i := range dashes {
		l.Line(width, c, at(float64(i)), at(float64(i)+0.42))
	}
}

// Line joins the points. Its segments overlap at the joints, so fade a line
// with Mix, not with transparency.
func (l *List) Line(width float32, c Color, points ...Point) {
	for i := 1; i < len(points); i++ {
		l.add(Shape{Kind: Segment, From: points[i-1], To: points[i], Width: width, Color: c})
	}
}

// Chevron paints a < of that height, with its point turned toward direction.
func (l *List) Chevron(center, direction Point, height, width float32, c Color) {
	along := direction.Direction().Mul(height * 0.27)
	across := direction.Direction().Turned().Mul(height / 2)
	back := center.Sub(along)
	l.Line(width, c, back.Add(across), center.Add(along), back.Sub(across))
}

// Cross paints an × of that width.
func (l *List) Cross(center Point, size float32, c Color) {
	l.Line(size/4, c, center.Add(Pt(-size/2, -size/2)), center.Add(Pt(size/2, size/2)))
	l.Line(size/4, c, center.Add(Pt(-size/2, size/2)), center.Add(Pt(size/2, -size/2)))
}
