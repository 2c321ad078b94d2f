package game

import (
	"image"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

// glyphs paints text in one face. The engine's own text package would add a
// shaper that the game does not use, and a tenth to the web game's download.
type glyphs struct {
	face   font.Face
	images map[glyphKey]glyph
}

// A glyph is painted at the nearest quarter of a pixel, which keeps the spacing even.
const quarter = fixed.Int26_6(16)

type glyphKey struct {
	char   rune
	offset fixed.Int26_6
}

type glyph struct {
	// image is nil for a space. corner is its top left, from the start of the baseline.
	image   *ebiten.Image
	corner  image.Point
	advance fixed.Int26_6
}

func newGlyphs(face font.Face) *glyphs { return &glyphs{face, map[glyphKey]glyph{}} }

// paint starts the baseline at x and 0, and then moves and colours the text by options.
func (g *glyphs) paint(target *ebiten.Image, text string, x float32, options ebiten.DrawImageOptions) {
	dot, place, before := fixed.Int26_6(x*64)+quarter/2, options.GeoM, rune(0)
	for _, char := range text {
		if before != 0 {
			dot += g.face.Kern(before, char)
		}
		next := g.glyph(glyphKey{char, (dot - fixed.I(dot.Floor())) / quarter * quarter})
		if next.image != nil {
			options.GeoM.Reset()
			options.GeoM.Translate(float64(dot.Floor()+next.corner.X), float64(next.corner.Y))
			options.GeoM.Concat(place)
			target.DrawImage(next.image, &options)
		}
		dot, before = dot+next.advance, char
	}
}

func (g *glyphs) glyph(key glyphKey) glyph {
	if known, ok := g.images[key]; ok {
		return known
	}
	bounds, mask, from, advance, _ := g.face.Glyph(fixed.Point26_6{X: key.offset}, key.char) // a missing one is empty
	made := glyph{corner: bounds.Min, advance: advance}
	if !bounds.Empty() {
		white := image.NewRGBA(bounds)
		draw.DrawMask(white, bounds, image.White, image.Point{}, mask, from, draw.Src)
		made.image = ebiten.NewImageFromImage(white)
	}
	g.images[key] = made
	return made
}
