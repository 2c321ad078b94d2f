//go:build !js

package app

import (
	"net/url"
	"strings"
	"testing"
)

const linked = "0<0<0-0----0-0-0-0>---0-0-0-2----0-0-0-0"

func TestALinkOpensWhateverPunctuationFollowsIt(t *testing.T) {
	sudoku := "1" + strings.Repeat(".", 80)
	for _, line := range []string{linked, sudoku, "1234341221434320"} {
		for _, after := range []string{"", ".", ").", ",", "%3E", "!”"} {
			puzzles, err := readLink(t.Context(), url.PathEscape(line)+after)
			if err != nil || len(puzzles) != 1 || strings.ReplaceAll(puzzles[0].Puzzle.String(), ".", "0") != strings.ReplaceAll(line, ".", "0") {
				t.Errorf("%s followed by %q: %v", line, after, err)
			}
		}
	}
	if puzzles, err := readLink(t.Context(), "1000000000000000&"); len(puzzles) != 1 {
		t.Errorf("a whole small Sudoku with several solutions: %v", err)
	}
	if puzzles, err := readPasted(t.Context(), "https://example.org/game/#"+url.PathEscape(linked)+"\n"); len(puzzles) != 1 {
		t.Errorf("a pasted link: %v", err)
	}
}

func TestALinkThatIsCutShortSaysSo(t *testing.T) {
	for _, line := range []string{linked, strings.Repeat("000000010", 9), "adjacent:0-0-0-0-0~~---0-0~0-0-0---~-0~0-0~0-0~-~--0-0~0-0-4-~---0-0-0~0-0"} {
		link := url.PathEscape(line)
		for end := max(strings.Index(link, ":"), 2); end < len(link); end++ { // one digit is a whole puzzle
			if puzzles, err := readLink(t.Context(), link[:end]); err == nil || !strings.Contains(err.Error(), "cut short") {
				t.Errorf("%s: %v, %v", link[:end], puzzles, err)
			}
		}
	}
}
