package hint_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"futoshiki/solver/hint"
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/puzzle"
)

var (
	sentences = regexp.MustCompile(`^[A-Z1-9].*[.?]$`)
	cellName  = regexp.MustCompile(`[A-I][1-9]`)
	// A gap left by an empty list, a missing digit or a bad format verb.
	garbled = regexp.MustCompile(`%|[{}]|  | [.,;)]|\b0\b|\.\.`)
)

func checkWords(tb testing.TB, s hint.Step) {
	tb.Helper()
	texts := []string{s.Look.String(), s.Text}
	for _, link := range s.Links {
		texts = append(texts, link.Text)
	}
	for _, text := range texts {
		if !sentences.MatchString(text) || garbled.MatchString(text) {
			tb.Fatalf("%v has the sentence %q", s.Technique, text)
		}
	}
	for _, x := range append(s.Place, s.Remove...) {
		if !strings.Contains(s.Text, x.Cell.String()) {
			tb.Fatalf("%q does not name %v", s.Text, x.Cell)
		}
	}
	if s.Technique > hint.OnlyPlace { // The easy steps are many, and the test of the stages has them.
		checkLines(tb, []argument.Line{s.Look}, 0)
		checkLines(tb, s.Argument.Lines, 1)
	}
}

// checkLines wants each cell to be a reference, in the one colour that it has
// on the board. It opens the reasons to that depth.
func checkLines(tb testing.TB, lines []argument.Line, depth int) {
	tb.Helper()
	tints, colours := map[puzzle.Cell]argument.Group{}, map[argument.Group]bool{argument.None: true}
	for _, line := range lines {
		for _, mark := range line.Figure {
			if colours[mark.Group] = true; len(colours) > 1+3 {
				tb.Fatalf("%q brings a fourth colour", line)
			}
			if was, tinted := tints[mark.Cell]; mark.Kind == argument.Tint && tinted && was != mark.Group {
				tb.Fatalf("%q changes the colour of %v", line, mark.Cell)
			} else if mark.Kind == argument.Tint {
				tints[mark.Cell] = mark.Group
			}
		}
		for _, span := range line.Spans {
			isCell := span.Group != argument.None
			if isCell != cellName.MatchString(span.Text) || isCell && (span.Text != span.Cell.String() || tints[span.Cell] != span.Group) {
				tb.Fatalf("%q has the span %+v", line, span)
			}
		}
		if garbled.MatchString(line.String()) {
			tb.Fatalf("the line %q is garbled", line)
		}
		if line.Reason != nil && depth > 0 {
			checkLines(tb, line.Reason.Lines, depth-1)
		}
	}
}

func TestStepsLeaveOutNoLink(t *testing.T) {
	for _, test := range []struct {
		technique     hint.Technique
		picture, want string
	}{
		{hint.Fork, "1 2 3 4 5 6\nA . . > . < . . [5]",
			"A4 cannot take 5, already in row A. A2 and A4 cannot both be 6, so one of them is at most 4. So A3 is at most 3."},
		{hint.Fork, "1 2 3 4 5 6\nA . . > . < . . .\nB . [6] . . . .\nC . . . [6] . .",
			"With 6 already in column 2, A2 is at most 5. With 6 already in column 4, A4 is at most 5. A2 and A4 cannot both be 5"},
		{hint.Fork, "1 2 3 4 5 6\nA . . > . < . . [6]", "With 6 already in row A, A2 and A4 are both at most 5. A2 and A4 cannot both be 5"},
		{hint.SignBounds, "1 2 3 4 5\nA ~1 < . . . [2]", "A1 is at least 2. With 2 already in row A, A1 is at least 3. So A2 is at least 4."},
		{hint.SignBounds, "1 2 3 4 5\nA [2] < 345 < . . .", "A1 is 2. A2 is larger than A1, so it is at least 3. So A3 is at least 4."},
		{hint.XWing, "1 2 3 4\nA . > ~1 . ~1\nB . ~1 . ~1", "In row A, 1 fits nowhere outside columns 1 and 3. In row B, 1 fits only in B1 or B3."},
		{hint.OnlyPlace, "1 2 3 4 5\nA [1] ~2 > ~2 > . ~2", "2 is the smallest digit that row A still needs, so it cannot be larger than another empty cell there. That rules out A2 and A3."},
		{hint.ChainOfSigns, "1 2 3 4 5\nA . < . < . . .\nB . [2] . . .", "A2 is larger than A1, so it is at least 2. With 2 already in column 2, A2 is at least 3. So A3 is at least 4."},
	} {
		k := readExample(test.picture)
		var texts []string
		for _, s := range must(hint.Instances(t.Context(), k.p, k.cand, test.technique)) {
			texts = append(texts, s.Text)
		}
		if all := strings.Join(texts, "\n"); !strings.Contains(all, test.want) {
			t.Errorf("no %v says %q among:\n%s", test.technique, test.want, all)
		}
	}
}

func TestAFishsReasonEndsOnThePlacesThatItsFigureShows(t *testing.T) {
	for picture, want := range map[string]string{
		"1 2 3 4\nA . > ~1 . ~1\nB . ~1 . ~1": "So the 1 fits only in A3.",
		"1 2 3 4\nA . > 34 . ~2\nB . ~2 . ~2": "If A1 were 2, then A2 would have to be 1, which it cannot be.",
	} {
		k := readExample(picture)
		var reasons []argument.Line
		for _, s := range must(hint.Instances(t.Context(), k.p, k.cand, hint.XWing)) {
			reasons = append(reasons, s.Argument.Lines[1].Reason.Lines...)
		}
		if !strings.Contains(fmt.Sprint(reasons), want) {
			t.Errorf("%q is not among %v", want, reasons)
		}
	}
}
