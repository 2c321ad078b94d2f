package draw

import (
	"math"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"futoshiki/assets"
)

// Align places text against the X of its anchor.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

// Style says how text is set.
type Style struct {
	Size  float32
	Bold  bool
	Color Color
	Align Align
}

// capHeight is the height of the font's digits and capitals, in ems.
const capHeight = 0.73

// LineHeight returns the distance between the lines of a paragraph.
func (s Style) LineHeight() float32 { return s.Size * 1.38 }

// Text paints one line, with the middle of its capitals at the anchor's Y.
func (l *List) Text(text string, anchor Point, style Style) {
	x := anchor.X
	if style.Align != Left {
		x -= style.Width(text) * float32(style.Align) / 2
	}
	metrics := metricsOf(style.Bold)
	for text != "" {
		end := strings.IndexFunc(text, func(r rune) bool { return metrics.advance(r) == 0 })
		shape := Shape{Kind: Text, Size: style.Size, Bold: style.Bold, Color: style.Color}
		switch end {
		case -1:
			end = len(text)
		case 0:
			_, end = utf8.DecodeRuneInString(text)
			shape.Kind = Glyph
		}
		shape.Text, text = text[:end], text[end:]
		width := style.Width(shape.Text)
		shape.From = Pt(x, anchor.Y+style.Size*capHeight/2)
		shape.Rect = Rect{x, anchor.Y - style.Size*0.7, width, style.Size * 1.4}
		if first, _ := utf8.DecodeRuneInString(shape.Text); !unicode.IsControl(first) {
			l.add(shape)
		}
		x += width
	}
}

// Label paints one line in r, smaller if need be, and at last cut short.
func (l *List) Label(text string, r Rect, style Style) {
	if width := style.Width(text); width > r.W {
		style.Size *= max(0.75, (r.W-0.1)/width)
		text = style.Shorten(text, r.W)
	}
	l.Text(text, Pt(r.X+r.W*float32(style.Align)/2, r.Center().Y), style)
}

// Paragraph wraps text from the top of r, smaller if need be, and at last cut
// short. It returns the height used.
func (l *List) Paragraph(text string, r Rect, style Style) float32 {
	return l.wrapped(text, r, style, 0)
}

// Middle is Paragraph, centred between the top and the bottom of r.
func (l *List) Middle(text string, r Rect, style Style) { l.wrapped(text, r, style, 0.5) }

// wrapped leaves the share above of the spare height over the text.
func (l *List) wrapped(text string, r Rect, style Style, above float32) float32 {
	const smallest = 11
	lines := style.Wrap(text, r.W)
	for float32(len(lines))*style.LineHeight() > r.H && style.Size > smallest {
		style.Size -= 0.5
		lines = style.Wrap(text, r.W)
	}
	if room := max(int(r.H/style.LineHeight()), 1); room < len(lines) {
		lines[room-1] = style.Shorten(lines[room-1]+" "+lines[room], r.W)
		lines = lines[:room]
	}
	r.Y += above * (r.H - float32(len(lines))*style.LineHeight())
	for i, line := range lines {
		l.Text(line, Pt(r.X+r.W*float32(style.Align)/2, r.Y+(float32(i)+0.5)*style.LineHeight()), style)
	}
	return float32(len(lines)) * style.LineHeight()
}

// Width measures one line.
func (s Style) Width(text string) float32 {
	metrics := metricsOf(s.Bold)
	var ems float32
	for _, r := range text {
		if advance := metrics.advance(r); advance > 0 {
			ems += advance
		} else {
			ems++ // a fallback glyph has a square slot
		}
	}
	return ems * s.Size
}

// Shorten ends text with an ellipsis if it is wider than width.
func (s Style) Shorten(text string, width float32) string {
	if s.Width(text) <= width {
		return text
	}
	return text[:s.fitting(text, width-s.Width("…"))] + "…"
}

// fitting returns how many bytes of text fit the width: at least one character.
func (s Style) fitting(text string, width float32) int {
	for i, r := range text {
		if width -= s.Width(string(r)); width < 0 && i > 0 {
			return i
		}
	}
	return len(text)
}

// Wrap breaks text into lines where Unicode's rules allow, and inside a word
// only where that is wider than a line.
func (s Style) Wrap(text string, width float32) []string {
	var lines []string
	line := ""
	endLine := func() { lines, line = append(lines, strings.TrimRight(line, " \n")), "" }
	for state := -1; text != ""; {
		var word string
		var mustBreak bool
		word, text, mustBreak, state = uniseg.FirstLineSegmentInString(text, state)
		if line != "" && s.Width(strings.TrimRight(line+word, " \n")) > width {
			endLine()
		}
		for end := s.fitting(word, width); strings.TrimRight(word[end:], " \n") != ""; end = s.fitting(word, width) {
			lines, word = append(lines, word[:end]), word[end:]
		}
		if line += word; mustBreak {
			endLine()
		}
	}
	return lines
}

// GlyphScale returns the whole number by which to enlarge the 12-pixel bitmap
// font for a Glyph: it is crisp at whole scales only.
func (s *Shape) GlyphScale(scale float32) int {
	return max(1, int(math.Floor(float64(s.Size*scale)/12+0.25)))
}

type metrics struct {
	font  *sfnt.Font
	latin [256]float32
}

var (
	regularMetrics = sync.OnceValue(func() *metrics { return readMetrics(false) })
	boldMetrics    = sync.OnceValue(func() *metrics { return readMetrics(true) })
)

func metricsOf(bold bool) *metrics {
	if bold {
		return boldMetrics()
	}
	return regularMetrics()
}

// Face returns the outline font at a size in pixels, with the advances that Width counts.
func Face(size float32, bold bool) font.Face {
	// NewFace only stores its options, and never fails.
	face, _ := opentype.NewFace(metricsOf(bold).font, &opentype.FaceOptions{Size: float64(size), DPI: 72})
	return face
}

func readMetrics(bold bool) *metrics {
	parsed, err := sfnt.Parse(assets.Font(bold))
	if err != nil {
		panic(err) // the font is compiled in
	}
	m := &metrics{font: parsed}
	for r := range m.latin {
		m.latin[r] = m.lookUp(rune(r))
	}
	return m
}

// advance returns a character's width in ems, or 0 if the font lacks it.
func (m *metrics) advance(r rune) float32 {
	if int(r) < len(m.latin) {
		return m.latin[r]
	}
	return m.lookUp(r)
}

func (m *metrics) lookUp(r rune) float32 {
	index, err := m.font.GlyphIndex(nil, r)
	if err != nil || index == 0 || unicode.IsControl(r) {
		return 0
	}
	em := fixed.Int26_6(m.font.UnitsPerEm())
	advance, _ := m.font.GlyphAdvance(nil, index, em, font.HintingNone) // 0 on failure
	return float32(advance) / float32(em)
}
