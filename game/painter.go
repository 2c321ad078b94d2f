package game

import (
	_ "embed"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/render/raster"
)

// Boxes and lines go through one small shader, not the engine's vector
// package, whose stencil passes are slow where OpenGL runs in software.
//
//go:embed rounded.kage
var roundedShader []byte

// refreshEvery bounds how long an uncovered window shows stale pixels where there is no compositor.
const refreshEvery = 2 * time.Second

// painter paints the part of each display list that differs from the last.
type painter struct {
	shader *ebiten.Shader
	faces  cache[faceKey, *glyphs]
	masks  cache[maskKey, *ebiten.Image]
	photos cache[*image.RGBA, *ebiten.Image]

	shown     draw.List
	bounds    image.Rectangle
	scale     float32
	paintedAt time.Time

	vertices []ebiten.Vertex
	indices  []uint32
}

type faceKey struct {
	size   float32
	weight draw.Weight
}

// maskKey names an icon, or a character that the typeface lacks.
type maskKey struct {
	icon icon.Icon
	text string
	size image.Point
}

func newPainter() painter {
	shader, err := ebiten.NewShader(roundedShader)
	if err != nil {
		panic(err) // it is compiled in
	}
	p := painter{shader: shader}
	p.faces.limit, p.masks.limit, p.photos.limit = 200, 200, 1
	return p
}

// due reports whether the screen needs painting though the picture is the same.
func (p *painter) due(screen *ebiten.Image) bool {
	return screen.Bounds() != p.bounds || time.Since(p.paintedAt) > refreshEvery
}

func (p *painter) paint(screen *ebiten.Image, list *draw.List, scale float32) {
	area := screen.Bounds()
	if area == p.bounds && scale == p.scale && list.Background == p.shown.Background {
		// One pixel is enough to make the engine present the window again.
		area = draw.Changed(p.shown.Shapes, list.Shapes, scale).Intersect(area)
		if area.Empty() {
			area = image.Rect(0, 0, 1, 1)
		}
	}
	p.bounds, p.scale, p.paintedAt = screen.Bounds(), scale, time.Now()
	p.shown.Reset(list.Width, list.Height, list.Background)
	p.shown.Shapes = append(p.shown.Shapes, list.Shapes...)

	target := screen.SubImage(area).(*ebiten.Image)
	target.Fill(list.Background)
	for i := range list.Shapes {
		shape := &list.Shapes[i]
		if !shape.Pixels(scale).Overlaps(area) {
			continue
		}
		if visible := shape.Visible(area, scale); visible != target.Bounds() {
			p.flushRects(target)
			target = screen.SubImage(visible).(*ebiten.Image)
		}
		if shape.Kind == draw.Box || shape.Kind == draw.Segment {
			p.addRect(shape.Rounded(scale), shape.Color)
			continue
		}
		p.flushRects(target)
		p.paintImage(target, shape)
	}
	p.flushRects(target)
}

// addRect queues a rectangle as one quad or, if it is an outline, as a frame of four round its hollow.
func (p *painter) addRect(rect draw.RoundedRect, ink draw.Color) {
	first, alpha := uint32(len(p.vertices)), float32(ink.A)/0xff
	corners := func(half draw.Point) {
		for _, side := range [4]draw.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
			along, across := side.X*half.X, side.Y*half.Y
			at := rect.Center.Add(rect.Axis.Mul(along)).Add(rect.Axis.Turned().Mul(across))
			p.vertices = append(p.vertices, ebiten.Vertex{
				DstX: at.X, DstY: at.Y, SrcX: along, SrcY: across,
				ColorR: float32(ink.R) / 0xff * alpha, ColorG: float32(ink.G) / 0xff * alpha, ColorB: float32(ink.B) / 0xff * alpha, ColorA: alpha,
				Custom0: rect.Half.X, Custom1: rect.Half.Y, Custom2: rect.Radius, Custom3: rect.Width,
			})
		}
	}
	corners(rect.Half.Add(draw.Pt(1, 1)))
	depth := rect.Width + rect.Radius*0.3 + 1
	if rect.Width == 0 || depth >= min(rect.Half.X, rect.Half.Y) {
		p.indices = append(p.indices, first, first+1, first+2, first, first+2, first+3)
		return
	}
	corners(rect.Half.Sub(draw.Pt(depth, depth)))
	for side := range uint32(4) {
		a, b := first+side, first+(side+1)%4
		p.indices = append(p.indices, a, b, b+4, a, b+4, a+4)
	}
}

func (p *painter) flushRects(target *ebiten.Image) {
	if len(p.indices) > 0 {
		target.DrawTrianglesShader32(p.vertices, p.indices, p.shader, nil)
		p.vertices, p.indices = p.vertices[:0], p.indices[:0]
	}
}

// paintImage paints the shapes that the shader does not.
func (p *painter) paintImage(target *ebiten.Image, shape *draw.Shape) {
	var options ebiten.DrawImageOptions
	options.ColorScale.ScaleWithColor(shape.Color)
	var texture *ebiten.Image
	var place image.Rectangle
	switch shape.Kind {
	case draw.Text:
		key := faceKey{shape.Size * p.scale, shape.Weight}
		face := p.faces.get(key, func() *glyphs { return &glyphs{face: draw.Face(key.size, key.weight)} })
		face.paint(target, shape.Text, shape.From.Mul(p.scale), options)
		return
	case draw.Symbol:
		place = shape.IconPixels(p.scale)
		texture = p.masks.get(maskKey{icon: shape.Icon, size: place.Size()}, func() *ebiten.Image { return ebiten.NewImageFromImage(shape.Icon.Mask(place.Dx())) })
	case draw.Glyph:
		var mask image.Image
		mask, place = raster.Glyph(shape, p.scale)
		texture = p.masks.get(maskKey{text: shape.Text, size: place.Size()}, func() *ebiten.Image { return ebiten.NewImageFromImage(mask) })
	case draw.Photo:
		place, options = shape.Rect.Pixels(p.scale), ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
		texture = p.photos.get(shape.Image, func() *ebiten.Image { return ebiten.NewImageFromImage(shape.Image) })
		options.GeoM.Scale(float64(place.Dx())/float64(shape.Image.Rect.Dx()), float64(place.Dy())/float64(shape.Image.Rect.Dy()))
	}
	options.GeoM.Translate(float64(place.Min.X), float64(place.Min.Y))
	target.DrawImage(texture, &options)
}
