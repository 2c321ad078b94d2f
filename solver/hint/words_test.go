package hint_test

import (
	"regexp"
	"strings"
	"testing"

	"futoshiki/solver/hint"
)

var (
	sentences = regexp.MustCompile(`^[A-Z].*[.?]$`)
	// A gap left by an empty list, a missing digit or a bad format verb.
	garbled = regexp.MustCompile(`%|  | [.,;)]|\b0\b|\.\.`)
)

func checkWords(tb testing.TB, s hint.Step) {
	tb.Helper()
	texts := []string{s.Where, s.Why, s.Text}
	for _, link := range s.Links {
		texts = append(texts, link.Text)
	}
	for _, text := range texts {
		if !sentences.MatchString(text) || garbled.MatchString(text) {
			tb.Fatalf("%v has the sentence %q", s.Technique, text)
		}
	}
	conclusion, _ := strings.CutPrefix(s.Text, s.Why)
	for _, x := range append(s.Place, s.Remove...) {
		if !strings.Contains(s.Text, x.Cell.String()) || !strings.ContainsRune(conclusion, rune('0'+x.Digit)) {
			tb.Fatalf("%q does not end by naming %v", s.Text, x)
		}
	}
}
