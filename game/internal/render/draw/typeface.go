package draw

import (
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"futoshiki/assets"
)

// Weight is the thickness of letters.
type Weight uint8

// The weights.
const (
	Regular Weight = iota
	Medium
	Bold
)

// capHeight is the height of the typeface's digits and capitals, in ems.
const capHeight = 0.71

// typeface is one weight, with the measures of common letters looked up once. Lengths are in ems.
type typeface struct {
	font     *sfnt.Font
	advances [256]float32
	// kerning holds the pairs of ASCII. No others are kerned.
	kerning [128][128]float32
}

var typefaces = [...]func() *typeface{
	Regular: sync.OnceValue(func() *typeface { return readTypeface(assets.Font(false)) }),
	Medium:  sync.OnceValue(func() *typeface { return readTypeface(assets.MediumFont()) }),
	Bold:    sync.OnceValue(func() *typeface { return readTypeface(assets.Font(true)) }),
}

func mustParse(file []byte) *sfnt.Font {
	parsed, err := sfnt.Parse(file)
	if err != nil {
		panic(err) // the font is compiled in, or its digest was checked
	}
	return parsed
}

func readTypeface(file []byte) *typeface {
	parsed := mustParse(file)
	t := &typeface{font: parsed}
	var glyphs [len(t.advances)]sfnt.GlyphIndex
	var buffer sfnt.Buffer
	for r := range glyphs {
		glyphs[r], _ = parsed.GlyphIndex(&buffer, rune(r))
		t.advances[r] = t.lookUpAdvance(rune(r))
	}
	for a := 'A'; a <= 'z'; a++ {
		for b := ','; b <= 'z'; b++ {
			kern, _ := parsed.Kern(&buffer, glyphs[a], glyphs[b], t.em(), font.HintingNone) // 0 for most pairs
			t.kerning[a][b] = float32(kern) / float32(t.em())
		}
	}
	return t
}

func (t *typeface) em() fixed.Int26_6 { return fixed.Int26_6(t.font.UnitsPerEm()) }

// advance is 0 for a character that the typeface lacks.
func (t *typeface) advance(r rune) float32 {
	if int(r) < len(t.advances) {
		return t.advances[r]
	}
	return t.lookUpAdvance(r)
}

func (t *typeface) lookUpAdvance(r rune) float32 {
	from := t.font
	if assets.IsJapanese(r) {
		from = theSecond().font
	}
	index, err := from.GlyphIndex(nil, r)
	if err != nil || index == 0 || unicode.IsControl(r) {
		return 0
	}
	em := fixed.Int26_6(from.UnitsPerEm())
	advance, _ := from.GlyphAdvance(nil, index, em, font.HintingNone) // 0 on failure
	return float32(advance) / float32(em)
}

func (t *typeface) kern(a, b rune) float32 {
	if int(max(a, b)) >= len(t.kerning) {
		return 0
	}
	return t.kerning[a][b]
}

// Face returns the typeface at a size in pixels, spaced just as Style.Width measures it.
func Face(size float32, weight Weight) font.Face {
	t := typefaces[weight]()
	// NewFace only stores its options, and never fails.
	face, _ := opentype.NewFace(t.font, &opentype.FaceOptions{Size: float64(size), DPI: 72})
	return &mixedFace{kernedFace: kernedFace{face, t, size}, bold: weight == Bold}
}

type kernedFace struct {
	font.Face
	typeface *typeface
	size     float32
}

func (f kernedFace) Kern(a, b rune) fixed.Int26_6 {
	return fixed.Int26_6(f.typeface.kern(a, b) * f.size * 64)
}
