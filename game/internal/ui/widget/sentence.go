package widget

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"futoshiki/game/internal/render/draw"
	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
)

// Span is a run of words, or the name of a cell as a chip.
type Span struct {
	Text string
	Bold bool
	// A chip has the Hue that its Cell has on the board.
	Chip bool
	Cell puzzle.Cell
	Hue  draw.Hue
}

// Sentence is text in which each cell is a chip. Touching a chip or its cell lights the other.
type Sentence []Span

// Chip names a cell in a sentence.
func Chip(c puzzle.Cell, hue draw.Hue) Span {
	return Span{Text: c.String(), Chip: true, Cell: c, Hue: hue}
}

// Say joins spans, sentences and anything printable into a sentence.
// A bare cell becomes a chip in the hue of the selection.
func Say(parts ...any) Sentence {
	var sentence Sentence
	for _, part := range parts {
		switch part := part.(type) {
		case Span:
			sentence = append(sentence, part)
		case Sentence:
			sentence = append(sentence, part...)
		case phrase.Phrase:
			sentence = append(sentence, Say(part.Parts()...)...)
		case puzzle.Cell:
			sentence = append(sentence, Chip(part, draw.Hue{}))
		default:
			sentence = append(sentence, Span{Text: fmt.Sprint(part)})
		}
	}
	return sentence
}

// List joins parts as "a, b and c", and sums up a long tail.
func List(parts []Sentence) Sentence {
	const most = 6
	if len(parts) > most {
		parts = append(parts[:most-1:most-1], Say(phrase.Count(len(parts)-most+1, "{count} more", "{count} more")))
	}
	return Say(phrase.And(parts...))
}

// Chips is List for cells of one hue.
func Chips(cells []puzzle.Cell, hue draw.Hue) Sentence {
	var parts []Sentence
	for _, c := range cells {
		parts = append(parts, Say(Chip(c, hue)))
	}
	return List(parts)
}

// String returns the plain words.
func (s Sentence) String() string {
	var text strings.Builder
	for _, span := range s {
		text.WriteString(span.Text)
	}
	return text.String()
}

const chipPadding = 5

func (span Span) style(plain draw.Style) draw.Style {
	if span.Bold || span.Chip {
		plain.Weight = draw.Bold
	}
	if span.Chip {
		plain.Size = max(plain.Size-1, draw.LeastText)
	}
	return plain
}

func (span Span) width(plain draw.Style) float32 {
	if span.Chip {
		return span.style(plain).Width(span.Text) + 2*chipPadding + 2
	}
	return span.style(plain).Width(span.Text)
}

// words cuts a sentence into the groups between which a line may end, so that a chip keeps its comma.
func (s Sentence) words(style draw.Style, width float32) []Sentence {
	words := []Sentence{nil}
	for _, span := range s {
		for i, text := range span.style(style).Words(span.Text, width) {
			last := words[len(words)-1]
			if len(last) > 0 && mayBreak(last[len(last)-1].Text, text, i > 0) && !last.formulaGoesOn(text, style, width) {
				words = append(words, nil)
			}
			span.Text = text
			words[len(words)-1] = append(words[len(words)-1], span)
		}
	}
	return words
}

// formulaGoesOn keeps a formula such as "C4 < D4" whole, while a line has room for one more chip and what clings to it.
func (s Sentence) formulaGoesOn(next string, style draw.Style, width float32) bool {
	const signs = "<>=≠≤≥"
	for _, span := range s {
		width -= span.width(style)
	}
	return strings.ContainsAny(s[len(s)-1].Text+next, signs) && width > 6*style.Size
}

var rowLetter = regexp.MustCompile(`^[A-I]([^\pL\d]|$)`)

// mayBreak keeps a digit or a row's letter with the word before it, as in "column 4", "at most 3" and "row B".
func mayBreak(before, after string, withinSpan bool) bool {
	if word, spaced := strings.CutSuffix(before, " "); spaced && strings.TrimRight(word, ",.?") == word && rowLetter.MatchString(after) {
		return false
	}
	if afterWord := !strings.HasSuffix(before, ", "); afterWord && strings.IndexFunc(after, unicode.IsDigit) == 0 && strings.HasSuffix(before, " ") {
		return false
	}
	last, _ := utf8.DecodeLastRuneInString(before)
	first, _, _, _ := uniseg.FirstLineSegmentInString(string(last)+after, -1)
	return withinSpan || first == string(last) && !draw.Clings(before, after)
}

// SentenceWidth measures a sentence set on one line.
func (c *Canvas) SentenceWidth(sentence Sentence, style draw.Style) (width float32) {
	for _, span := range sentence {
		width += span.width(style)
	}
	return width
}

// Tell wraps a sentence at the top of room, and cuts off what it takes and a gap.
func (c *Canvas) Tell(room *draw.Rect, sentence Sentence, style draw.Style, gap float32) {
	measure := func(word Sentence) (bare, spaced float32) {
		spaced = c.SentenceWidth(word, style)
		if len(word) == 0 {
			return 0, 0
		}
		last := word[len(word)-1]
		return spaced - last.style(style).Width(last.Text[len(strings.TrimRight(last.Text, " ")):]), spaced
	}
	lines, lineHeight := draw.FillLines(sentence.words(style, room.W), room.W, measure), style.Size*1.48
	for i, words := range lines {
		at := draw.Pt(room.X, room.Y+(float32(i)+0.5)*lineHeight)
		for _, span := range slices.Concat(words...) {
			if span.Chip {
				c.chip(span, at, style)
			} else {
				c.Text(strings.TrimRight(span.Text, " "), at, span.style(style))
			}
			at.X += span.width(style)
		}
	}
	c.Add(Control{Role: Text, Name: sentence.String(), Rect: room.CutTop(float32(len(lines))*lineHeight, gap)})
}

func (c *Canvas) chip(span Span, at draw.Point, plain draw.Style) {
	hue, height := cmp.Or(span.Hue, c.Theme.AccentHue()), plain.Size*1.36
	r := draw.Rect{X: at.X + 1, Y: at.Y - height/2, W: span.width(plain) - 2, H: height}
	if c.pointed.Has(span.Cell) {
		hue = draw.Hue{Ground: hue.Ink, Ink: c.Theme.OnAccent}
	}
	c.Fill(r, 6, hue.Ground)
	c.CellName(span.Text, r.Center(), span.style(plain).In(hue.Ink))
	c.Add(Control{ID: "chip " + span.Text, Rect: r, cellAt: func(draw.Point) (puzzle.Cell, bool) { return span.Cell, true }})
}
