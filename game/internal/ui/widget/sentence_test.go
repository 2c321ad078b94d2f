package widget_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/solver/puzzle"
)

// wrap returns the lines of a sentence at a width, without their spaces.
func wrap(t *testing.T, sentence widget.Sentence, width float32) (lines []string) {
	t.Helper()
	room := draw.Rect{W: width}
	s := show(t, func(s *screen) { s.Tell(&room, sentence, s.Body(), 0) })
	var lineY float32
	for _, shape := range s.Shapes {
		if shape.Kind != draw.Text {
			continue
		}
		if shape.Rect.Right() > width+0.01 || shape.Rect.Center().Y > room.Y {
			t.Errorf("%q at %v lies outside %v×%v", shape.Text, shape.Rect, width, room.Y)
		}
		if shape.Rect.Center().Y > lineY+5 {
			lines, lineY = append(lines, ""), shape.Rect.Center().Y
		}
		lines[len(lines)-1] += shape.Text
	}
	return lines
}

func TestASentenceWrapsWholeAtEveryWidth(t *testing.T) {
	sentence := widget.Say("Since ", puzzle.At(0, 0), ", ", puzzle.At(1, 2), " and the rest of column 4 hold at most 3, look at ", puzzle.At(3, 3), ".")
	for width := float32(90); width < 600; width += 7 {
		lines := wrap(t, sentence, width)
		if got, want := strings.Join(lines, ""), strings.ReplaceAll(sentence.String(), " ", ""); got != want {
			t.Fatalf("at %v it reads %q, want %q", width, got, want)
		}
		if slices.ContainsFunc(lines, func(line string) bool { return strings.ContainsAny(line[:1], ",.34") }) {
			t.Errorf("at %v a line starts with a stop or a digit: %q", width, lines)
		}
	}
	if lines := wrap(t, sentence, 1000); len(lines) != 1 {
		t.Errorf("with room for one line it takes %q", lines)
	}
}

func TestARowKeepsItsLetter(t *testing.T) {
	sentence := widget.Say("So it is not there. Row B already has 3, and so do rows C and D. A bar joins them in row E.")
	for width := float32(90); width < 600; width += 3 {
		if text := strings.Join(wrap(t, sentence, width), "\n"); regexp.MustCompile(`ows?\n`).MatchString(text) {
			t.Errorf("at %v it reads %q", width, text)
		}
	}
}

func TestAFormulaBreaksOnlyIfNoLineHoldsIt(t *testing.T) {
	sentence := widget.Say("That breaks the sign ", puzzle.At(2, 3), " < ", puzzle.At(3, 3), ". The chain is ", puzzle.At(0, 0))
	for col := 1; col < 9; col++ {
		sentence = widget.Say(sentence, " > ", puzzle.At(0, col))
	}
	for width := float32(160); width < 600; width += 7 {
		if lines := wrap(t, sentence, width); !strings.Contains(strings.Join(lines, "\n"), "C4<D4.") {
			t.Errorf("at %v it reads %q", width, lines)
		}
	}
}

func TestJapaneseBreaksBetweenAStopAndAChip(t *testing.T) {
	if lines := wrap(t, widget.Say("です。", puzzle.At(0, 0), "よ"), 70); len(lines) != 2 {
		t.Errorf("it reads %q", lines)
	}
}

func TestListSumsUpALongTail(t *testing.T) {
	for count, want := range map[int]string{
		0: "", 1: "A1", 2: "A1 and A2", 6: "A1, A2, A3, A4, A5 and A6", 7: "A1, A2, A3, A4, A5 and 2 more",
	} {
		var cells []puzzle.Cell
		for col := range count {
			cells = append(cells, puzzle.At(0, col))
		}
		if got := widget.Chips(cells, draw.Hue{}).String(); got != want {
			t.Errorf("%d cells read %q, want %q", count, got, want)
		}
	}
}

func TestJapaneseBreaksBesideChipsButNotBeforeAStop(t *testing.T) {
	a, b := puzzle.At(0, 0), puzzle.At(1, 2)
	sentence := widget.Say(a, "は", b, "、", a, "より", b, "も", a, "、", b, "（ショート）も", a, "。")
	for width := float32(70); width < 400; width += 3 {
		lines := wrap(t, sentence, width)
		text := strings.Join(lines, "\n")
		if strings.Join(lines, "") != sentence.String() || regexp.MustCompile(`\n[、。）ョー]|（\n|\d\n[はよも]`).MatchString(text) {
			t.Errorf("at %v it reads %q", width, lines)
		}
	}
}
