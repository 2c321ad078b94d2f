package widget_test

import (
	"slices"
	"testing"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
)

func TestATitleEndsInOneMark(t *testing.T) {
	for title, want := range map[string]string{
		"Copied": "Copied. Go on.", "Solved!": "Solved! Go on.", "Which?": "Which? Go on.",
		"Thinking…": "Thinking… Go on.", "正解！": "正解！ Go on.",
	} {
		s := show(t, func(s *screen) {
			s.Strip(draw.Rect{W: 340, H: 90}, widget.Note{Title: title, Text: widget.Say("Go on.")})
		})
		if !slices.ContainsFunc(s.Controls(), func(c widget.Control) bool { return c.Role == widget.Status && c.Name == want }) {
			t.Errorf("%q is not spoken as %q", title, want)
		}
	}
}

func TestAStripKeepsALongWordOfItsTitleWhole(t *testing.T) {
	const word = "Fallunterscheidung"
	note := widget.Note{Title: word, Actions: []widget.Action{{Name: phrase.Plain("Warum?"), ID: "why", Do: func() {}}}}
	for width := float32(200); width < 400; width += 5 {
		s := show(t, func(s *screen) { s.Strip(draw.Rect{W: width, H: 120}, note) })
		if !slices.ContainsFunc(s.Shapes, func(shape draw.Shape) bool { return shape.Text == word || shape.Text == word+"." }) {
			t.Errorf("at a width of %v, the title is broken", width)
		}
	}
}
