package draw

import (
	"image"
	"image/draw"
	"sync/atomic"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"futoshiki/assets"
)

// second is the typeface of Japanese. It has one weight.
var second atomic.Pointer[secondTypeface]

type secondTypeface struct {
	file []byte
	font *sfnt.Font
}

// SetSecondTypeface takes a TrueType file in place of the built-in one, of which a browser has only a few characters.
func SetSecondTypeface(file []byte) {
	second.Store(&secondTypeface{file, mustParse(file)})
}

func theSecond() *secondTypeface {
	if second.Load() == nil {
		SetSecondTypeface(assets.JapaneseFont())
	}
	return second.Load()
}

// SecondTypeface returns the TrueType file in which the characters of [assets.IsJapanese] are set.
func SecondTypeface() []byte { return theSecond().file }

// mixedFace takes each character from the typeface that has it.
type mixedFace struct {
	kernedFace
	bold bool
	// second was made of that font.
	second font.Face
	of     *sfnt.Font
}

func (f *mixedFace) Glyph(dot fixed.Point26_6, r rune) (image.Rectangle, image.Image, image.Point, fixed.Int26_6, bool) {
	if !assets.IsJapanese(r) {
		return f.kernedFace.Glyph(dot, r)
	}
	if f.of != theSecond().font {
		f.of = theSecond().font
		f.second, _ = opentype.NewFace(f.of, &opentype.FaceOptions{Size: float64(f.size), DPI: 72}) // see Face
	}
	bounds, mask, from, advance, ok := f.second.Glyph(dot, r)
	if !f.bold || !ok {
		return bounds, mask, from, advance, ok
	}
	// For lack of a bold weight, the character is painted again a little to the right.
	shift := fixed.Int26_6(f.size * 64 * 0.035)
	thick := image.NewAlpha(image.Rectangle{bounds.Min, bounds.Max.Add(image.Pt(shift.Ceil(), 0))})
	draw.Draw(thick, bounds, mask, from, draw.Src)
	bounds, mask, from, _, _ = f.second.Glyph(dot.Add(fixed.Point26_6{X: shift}), r)
	draw.Draw(thick, bounds, mask, from, draw.Over)
	return thick.Rect, thick, thick.Rect.Min, advance, true
}
