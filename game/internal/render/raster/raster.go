// Package raster paints display lists into images, with no window.
package raster

import (
	"image"
	"math"

	xdraw "golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"futoshiki/game/internal/render/draw"
)

// Painter keeps the faces that it has made. Its zero value is ready.
type Painter struct {
	faces map[faceKey]font.Face
}

type faceKey struct {
	size   float32
	weight draw.Weight
}

// Paint returns the picture at scale pixels to the unit.
func (p *Painter) Paint(list *draw.List, scale float32) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, round(list.Width*scale), round(list.Height*scale)))
	xdraw.Draw(img, img.Rect, image.NewUniform(list.Background), image.Point{}, xdraw.Src)
	for i := range list.Shapes {
		shape := &list.Shapes[i]
		switch img := img.SubImage(shape.Visible(img.Rect, scale)).(*image.RGBA); shape.Kind {
		case draw.Symbol:
			place := shape.IconPixels(scale)
			xdraw.DrawMask(img, place, image.NewUniform(shape.Color), image.Point{}, shape.Icon.Mask(place.Dx()), image.Point{}, xdraw.Over)
		case draw.Text:
			pen := font.Drawer{Dst: img, Src: image.NewUniform(shape.Color), Face: p.face(shape.Size*scale, shape.Weight)}
			pen.Dot = fixed.Point26_6{X: fixed.Int26_6(shape.From.X * scale * 64), Y: fixed.I(round(shape.From.Y * scale))}
			pen.DrawString(shape.Text)
		case draw.Photo:
			xdraw.NearestNeighbor.Scale(img, shape.Rect.Pixels(scale), shape.Image, shape.Image.Rect, xdraw.Src, nil)
		case draw.Glyph:
			mask, place := Glyph(shape, scale)
			xdraw.DrawMask(img, place, image.NewUniform(shape.Color), image.Point{}, mask, image.Point{}, xdraw.Over)
		default:
			paintRect(img, shape.Rounded(scale), shape.Color)
		}
	}
	return img
}

func (p *Painter) face(size float32, weight draw.Weight) font.Face {
	key := faceKey{size, weight}
	if p.faces == nil {
		p.faces = map[faceKey]font.Face{}
	}
	if p.faces[key] == nil {
		p.faces[key] = draw.Face(size, weight)
	}
	return p.faces[key]
}

func paintRect(img *image.RGBA, rect draw.RoundedRect, ink draw.Color) {
	b := rect.Bounds()
	area := image.Rect(int(b.X), int(b.Y), int(b.Right())+1, int(b.Bottom())+1).Intersect(img.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; {
			coverage, run := rect.Coverage(draw.Pt(float32(x)+0.5, float32(y)+0.5))
			end := min(x+run, area.Max.X)
			blend(img.Pix[img.PixOffset(x, y):img.PixOffset(end, y)], ink, coverage*float32(ink.A)/0xff)
			x = end
		}
	}
}

func blend(pixels []uint8, ink draw.Color, alpha float32) {
	solid := [4]uint8{ink.R, ink.G, ink.B, 0xff}
	for ; len(pixels) > 0 && alpha > 0; pixels = pixels[4:] {
		if alpha == 1 {
			*(*[4]uint8)(pixels) = solid
			continue
		}
		for i, channel := range solid {
			pixels[i] = uint8(float32(pixels[i])*(1-alpha) + float32(channel)*alpha + 0.5)
		}
	}
}

// Glyph returns the mask of a character that the typeface lacks, and its place in the picture.
func Glyph(shape *draw.Shape, scale float32) (mask *image.Alpha, place image.Rectangle) {
	face := fallbackFace()
	glyph := image.NewAlpha(image.Rect(0, 0, max(font.MeasureString(face, shape.Text).Ceil(), 1), face.Metrics().Height.Ceil()))
	pen := font.Drawer{Dst: glyph, Src: image.Opaque, Face: face, Dot: fixed.Point26_6{Y: face.Metrics().Ascent}}
	pen.DrawString(shape.Text)
	size, center := glyph.Rect.Size().Mul(shape.GlyphScale(scale)), shape.Rect.Center().Mul(scale)
	mask = image.NewAlpha(image.Rectangle{Max: size})
	xdraw.NearestNeighbor.Scale(mask, mask.Rect, glyph, glyph.Rect, xdraw.Src, nil)
	return mask, mask.Rect.Add(image.Pt(round(center.X), round(center.Y)).Sub(size.Div(2)))
}

func round(v float32) int { return int(math.Round(float64(v))) }
