package picture

import (
	"io"
	"strings"
	"testing"

	"futoshiki/solver/puzzle"
	"futoshiki/solver/scan"
)

func TestTheMessageNamesEachDoubt(t *testing.T) {
	got := doubts(scan.Reading{DoubtfulCells: []puzzle.Cell{puzzle.At(1, 2)}, DoubtfulSigns: [][2]puzzle.Cell{{puzzle.At(0, 0), puzzle.At(1, 0)}}})
	if want := "the puzzle as read has no solution, and the picture leaves doubt about B3, the sign between A1 and B1"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestAShortLineIsNotHeldBackForMore(t *testing.T) {
	later := strings.NewReader("0\n")
	whole, isPicture := sniff(io.MultiReader(strings.NewReader("0<0--0-0\n"), later))
	if isPicture || later.Len() < 2 {
		t.Errorf("a picture: %v, with %d bytes unread", isPicture, later.Len())
	}
	if text, _ := io.ReadAll(whole); string(text) != "0<0--0-0\n0\n" {
		t.Errorf("passed on %q", text)
	}
}
