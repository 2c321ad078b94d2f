package game

import (
	"image"
	imagedraw "image/draw"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"futoshiki/game/internal/render/draw"
)

// glyphs paints text in one face. The engine's own text package would add a
// shaper that the game does not use, and a tenth to the web game's download.
type glyphs struct {
	face   font.Face
	images cache[glyphKey, glyph]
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

// paint starts the baseline at a pixel, and colours the text by options.
func (g *glyphs) paint(target *ebiten.Image, text string, from draw.Point, options ebiten.DrawImageOptions) {
	dot, baseline, before := fixed.Int26_6(from.X*64)+quarter/2, math.Round(float64(from.Y)), rune(0)
	for _, char := range text {
		if before != 0 {
			dot += g.face.Kern(before, char)
		}
		key := glyphKey{char, (dot - fixed.I(dot.Floor())) / quarter * quarter}
		next := g.images.get(key, func() glyph { return g.render(key) })
		if next.image != nil {
			options.GeoM.Reset()
			options.GeoM.Translate(float64(dot.Floor()+next.corner.X), baseline+float64(next.corner.Y))
			target.DrawImage(next.image, &options)
		}
		dot, before = dot+next.advance, char
	}
}

func (g *glyphs) render(key glyphKey) glyph {
	bounds, mask, from, advance, _ := g.face.Glyph(fixed.Point26_6{X: key.offset}, key.char) // a missing one is empty
	made := glyph{corner: bounds.Min, advance: advance}
	if !bounds.Empty() {
		white := image.NewRGBA(bounds)
		imagedraw.DrawMask(white, bounds, image.White, image.Point{}, mask, from, imagedraw.Src)
		made.image = ebiten.NewImageFromImage(white)
	}
	return made
}
