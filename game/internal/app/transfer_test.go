//go:build !js

package app

import (
	"net/url"
	"strings"
	"testing"
	"testing/fstest"

	"futoshiki/game/internal/ui/input"
	"futoshiki/solver/puzzle"
)

const linked = "0<0<0-0----0-0-0-0>---0-0-0-2----0-0-0-0"

func TestALinkOpensWhateverPunctuationFollowsIt(t *testing.T) {
	sudoku := "1" + strings.Repeat(".", 80)
	for _, line := range []string{linked, sudoku} {
		for _, after := range []string{"", ".", ").", ",", "%3E", "!”"} {
			puzzles, err := readLink(t.Context(), url.PathEscape(line)+after)
			if err != nil || len(puzzles) != 1 || !puzzles[0].Puzzle.Equal(parse(line)) {
				t.Errorf("%s followed by %q: %v", line, after, err)
			}
		}
	}
	if puzzles, err := readPasted(t.Context(), "https://example.org/game/#"+url.PathEscape(linked)+"\n"); len(puzzles) != 1 {
		t.Errorf("a pasted link: %v", err)
	}
}

func TestALinkThatIsCutShortSaysSo(t *testing.T) {
	for _, line := range []string{linked, strings.Repeat("000000010", 9)} {
		link := url.PathEscape(line)
		for end := 2; end < len(link); end++ { // one digit is a whole puzzle
			if puzzles, err := readLink(t.Context(), link[:end]); err == nil || !strings.Contains(err.Error(), "cut short") {
				t.Errorf("%s: %v, %v", link[:end], puzzles, err)
			}
		}
	}
}

func (p *player) receiveFile(kind input.EventKind, data []byte) {
	p.send(input.Event{Kind: kind, Files: fstest.MapFS{"some file": {Data: data}}})
}

func TestExportAndImportCarryAGameToAnotherDevice(t *testing.T) {
	phone := playing(t, linked)
	phone.press("1 f2")
	phone.click("Export")
	phone.sees("Exported", ".json")

	desktop := newPlayer(t, t.TempDir(), Start{})
	desktop.press("f2")
	desktop.click("Import")
	desktop.receiveFile(desktop.host.awaited, phone.host.download[:100])
	desktop.sees("cut short", "None of your data is lost")
	desktop.receiveFile(desktop.host.awaited, phone.host.download)
	desktop.sees("added 1 game, 0 wins")
	desktop.click("Done")
	desktop.receiveFile(input.FilesDropped, phone.host.download)
	desktop.sees("Nothing new")
	desktop.reopen(Start{Puzzles: only(linked)}).hasEntries(puzzle.Grid{1})
}

func TestBackClosesOneScreenAtATime(t *testing.T) {
	p := playing(t, linked)
	p.press("f2 f1")
	for _, want := range []int{2, 1, 0, 0} {
		if got := p.app.Depth(); got != want {
			t.Fatalf("%d screens can be closed, want %d", got, want)
		}
		p.send(input.Event{Kind: input.BackPressed})
	}
}

func TestBackClosesAHintAndThenReturnsHome(t *testing.T) {
	p := playing(t, five)
	p.press("3 n e i")
	for _, want := range []string{"Dismiss", "Fill marks", "Solver lab"} {
		p.sees(want)
		if depth := p.app.Depth(); (depth == 0) != (want == "Solver lab") {
			t.Fatalf("beside %q, Back can close %d things", want, depth)
		}
		p.send(input.Event{Kind: input.BackPressed})
	}
	p.sees("Resume")
}
