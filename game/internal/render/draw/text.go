package draw

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"futoshiki/assets"
	"futoshiki/game/internal/render/draw/icon"
)

// LeastText is the size of the smallest sentence or label. Text wraps or
// scrolls; it is never shrunk or cut to fit.
const LeastText = 13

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
	Size   float32
	Weight Weight
	Color  Color
	Align  Align
}

// In returns the style in another colour.
func (s Style) In(c Color) Style { s.Color = c; return s }

// Aligned returns the style with another alignment.
func (s Style) Aligned(align Align) Style { s.Align = align; return s }

// LineHeight returns the distance between the lines of a paragraph.
func (s Style) LineHeight() float32 { return s.Size * 1.36 }

// arrows stand in for the characters that name the arrow keys, which the typeface lacks.
var arrows = map[rune]icon.Icon{'←': icon.Back, '→': icon.Forward, '↑': icon.Up, '↓': icon.Down}

// Text paints one line, with the middle of its capitals at the anchor's Y.
func (l *List) Text(text string, anchor Point, style Style) {
	x, face := anchor.X, typefaces[style.Weight]()
	if style.Align != Left {
		x -= style.Width(text) * float32(style.Align) / 2
	}
	for text != "" {
		shape := Shape{Kind: Text, Size: style.Size, Weight: style.Weight, Color: style.Color}
		first, length := utf8.DecodeRuneInString(text)
		end := strings.IndexFunc(text, func(r rune) bool { return face.advance(r) == 0 })
		switch end {
		case -1:
			end = len(text)
		case 0:
			shape.Kind, end = Glyph, length
		}
		shape.Text, text = text[:end], text[end:]
		width := style.Width(shape.Text)
		shape.From = Pt(x, anchor.Y+style.Size*capHeight/2)
		shape.Rect = Rect{x, anchor.Y - style.Size*0.7, width, style.Size * 1.4}
		switch {
		case shape.Kind == Glyph && !arrows[first].None():
			l.Icon(arrows[first], shape.Rect.Center(), style.Size, style.Color)
		case !unicode.IsControl(first):
			l.add(shape)
		}
		x += width
	}
}

// CellName centres the name of a cell or a row. It gives an I serifs, or "I4" would read as 14.
func (l *List) CellName(name string, center Point, style Style) {
	column, inRowI := strings.CutPrefix(name, "I")
	style.Align = Center
	if !inRowI {
		l.Text(name, center, style)
		return
	}
	width, bar := style.Size*0.44, style.Size*(0.085+0.02*float32(style.Weight))
	letter := Around(center.Sub(Pt(style.Width(column)*0.54, 0)), width, style.Size*capHeight)
	l.Fill(Around(letter.Center(), bar*1.15, letter.H), 0, style.Color)
	l.Fill(letter.CutTop(bar, 0), 0, style.Color)
	l.Fill(letter.CutBottom(bar, 0), 0, style.Color)
	l.Text(column, center.Add(Pt(width*0.56, 0)), style)
}

// Label paints one line, midway between the top and the bottom of r.
func (l *List) Label(text string, r Rect, style Style) {
	l.Text(text, Pt(r.X+r.W*float32(style.Align)/2, r.Center().Y), style)
}

// Paragraph wraps text from the top of r, and returns the height that it takes.
func (l *List) Paragraph(text string, r Rect, style Style) float32 {
	lines := style.Wrap(text, r.W)
	for _, line := range lines {
		l.Label(line, r.CutTop(style.LineHeight(), 0), style)
	}
	return float32(len(lines)) * style.LineHeight()
}

// Middle is Paragraph, centred between the top and the bottom of r.
func (l *List) Middle(text string, r Rect, style Style) {
	l.Paragraph(text, Around(r.Center(), r.W, style.Height(text, r.W)), style)
}

// Width measures one line.
func (s Style) Width(text string) float32 {
	face := typefaces[s.Weight]()
	var ems float32
	var previous rune
	for _, r := range text {
		if advance := face.advance(r); advance > 0 {
			ems += advance + face.kern(previous, r)
		} else {
			ems++ // a fallback glyph has a square slot
		}
		previous = r
	}
	return ems * s.Size
}

// Height measures a paragraph of that width.
func (s Style) Height(text string, width float32) float32 {
	return float32(len(s.Wrap(text, width))) * s.LineHeight()
}

// Wrap breaks text into lines where Unicode allows, and inside a word only
// where that is wider than a line.
func (s Style) Wrap(text string, width float32) []string {
	measure := func(word string) (float32, float32) { return s.Width(strings.TrimRight(word, " ")), s.Width(word) }
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		for _, words := range FillLines(s.Words(paragraph, width), width, measure) {
			lines = append(lines, strings.TrimRight(strings.Join(words, ""), " "))
		}
	}
	return lines
}

// FillLines puts as many words on each line as fit, and makes at least one line.
// measure gives a word's width without the spaces after it, and with them.
func FillLines[Word any](words []Word, width float32, measure func(Word) (bare, spaced float32)) (lines [][]Word) {
	start, used := 0, float32(0)
	for i, word := range words {
		bare, spaced := measure(word)
		if used > 0 && used+bare > width {
			lines, start, used = append(lines, words[start:i]), i, 0
		}
		used += spaced
	}
	return append(lines, words[start:])
}

// Words cuts text at each place where a line of that width may end. A word keeps the spaces after it.
func (s Style) Words(text string, width float32) []string {
	var words []string
	for state := -1; text != ""; {
		var word string
		word, text, _, state = uniseg.FirstLineSegmentInString(text, state)
		if last := len(words) - 1; last >= 0 && Clings(words[last], word) && s.Width(words[last]+word) <= width {
			words[last] += word
			continue
		}
		if s.Width(strings.TrimRight(word, " ")) <= width {
			words = append(words, word)
			continue
		}
		for letters := uniseg.NewGraphemes(word); letters.Next(); {
			words = append(words, letters.Str())
		}
	}
	return words
}

// Clings reports whether Japanese reads better with no break between two words, though Unicode allows one.
// That keeps together a name or a number and what follows it, a range, a word in katakana, and a sentence's last two letters.
func Clings(before, after string) bool {
	a, _ := utf8.DecodeLastRuneInString(before)
	b, length := utf8.DecodeRuneInString(after)
	if !assets.IsJapanese(b) || !unicode.IsLetter(b) {
		return a == '〜'
	}
	endsName := unicode.In(a, unicode.Latin, unicode.Digit)
	inKatakana := (unicode.Is(unicode.Katakana, a) || a == 'ー') && unicode.Is(unicode.Katakana, b)
	return endsName || inKatakana || unicode.IsLetter(a) && after[length:] == "。"
}
