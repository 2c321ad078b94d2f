package draw

import (
	"slices"
	"strings"
	"testing"

	"futoshiki/solver/puzzle"
)

func TestEveryInkIsLegibleOnEveryGround(t *testing.T) {
	for name, theme := range map[string]*Theme{"light": Light(), "dark": Dark(), "print": Print()} {
		expect := func(least float64, ink Color, grounds ...Color) {
			for _, ground := range grounds {
				if got := Contrast(ink, ground); got < least {
					t.Errorf("%s: %x on %x has a contrast of %.2f", name, ink, ground, got)
				}
			}
		}
		for _, ink := range []Color{theme.Text, theme.Muted, theme.Accent, theme.Warning, theme.Success} {
			expect(4.5, ink, theme.Background, theme.Surface, theme.Sunken, theme.Given, theme.Related, theme.Selected, theme.Evidence, theme.Alert)
		}
		expect(4.5, theme.OnAccent, theme.Accent, theme.Warning, theme.Success)
		for _, hue := range theme.Hues {
			for _, ink := range []Color{hue.Ink, theme.Text, theme.Muted, theme.Accent} {
				expect(4.5, ink, hue.Ground)
			}
			expect(4.5, theme.OnAccent, hue.Ink)
		}
		expect(3, theme.Faded, theme.Background)
	}
}

func TestBoardsFitAndAnswerHits(t *testing.T) {
	area := Rect{10, 20, 500, 400}
	for size := range puzzle.MaxSize + 1 {
		p, _ := puzzle.New(puzzle.Futoshiki, size, puzzle.Grid{}, nil)
		if size == 0 {
			p, _ = puzzle.New(puzzle.Sudoku, 9, puzzle.Grid{}, nil)
		}
		b := FitBoard(p, area, true)
		for _, c := range p.Cells() {
			square := b.Cell(c)
			for _, at := range []Point{{square.X + 0.1, square.Y + 0.1}, {square.Right() - 0.1, square.Bottom() - 0.1}, square.Center().Add(b.slot(p.Size()))} {
				if got, ok := b.CellAt(at); !ok || got != c || !area.Contains(at) {
					t.Fatalf("size %d: %v of %v hits %v", size, at, c, got)
				}
			}
			if _, _, ok := b.GapAt(square.Center()); ok {
				t.Errorf("size %d: the middle of %v is a gap", size, c)
			}
			for _, other := range p.Peers(c) {
				first, second, ok := b.GapAt(b.Between(c, other))
				if size > 0 && c < other && c.Beside(other) && (!ok || first != c || second != other) {
					t.Errorf("size %d: between %v and %v lies %v-%v", size, c, other, first, second)
				}
			}
		}
		if _, ok := b.CellAt(Pt(0, 0)); ok {
			t.Errorf("size %d: a point off the board hits a cell", size)
		}
	}
}

func TestWrapKeepsEveryLetterWithinTheWidth(t *testing.T) {
	style := Style{Size: 16}
	text := "A1 is smaller than A2.\n" + strings.Repeat("0<0-", 30) + " 不等한 ends it"
	squeeze := strings.NewReplacer(" ", "", "\n", "").Replace
	for width := float32(20); width < 400; width += 7 {
		lines := style.Wrap(text, width)
		if squeeze(strings.Join(lines, "")) != squeeze(text) {
			t.Fatalf("width %v: %q", width, lines)
		}
		for _, line := range lines {
			if style.Width(line) > width+0.01 {
				t.Errorf("width %v: %q is too wide", width, line)
			}
		}
	}
}

func TestWrapBreaksAtSpacesAndNewlinesButNotAtNoBreakSpaces(t *testing.T) {
	style := Style{Size: 16}
	got := style.Wrap("one two three\n\nso then 1\u00a0<\u00a02", style.Width("so then 1 <"))
	if want := []string{"one two", "three", "", "so then", "1\u00a0<\u00a02"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTextFallsBackAndDropsControlCharacters(t *testing.T) {
	var list List
	list.Text("a\x1b한b", Point{}, Style{Size: 10, Color: Light().Text})
	if s := list.Shapes; len(s) != 3 || s[0].Text != "a" || s[1].Kind != Glyph || s[1].Text != "한" || s[2].Kind != Text || s[2].From.X <= s[1].Rect.X {
		t.Errorf("shapes: %+v", s)
	}
}
