package console

import (
	"fmt"
	"testing"
)

func TestTheBarCountsCellsThenPuzzlesThenPages(t *testing.T) {
	p := Progress{Noun: "puzzles"}
	p.total.Store(3)
	shows := func(want string) {
		t.Helper()
		noun, done, total := p.counted()
		if got := fmt.Sprintf("%d/%d %s", done, total, noun); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	shows("0/3 puzzles")
	p.CountParts("cells").Report(12, 70)
	shows("12/70 cells")
	p.Done++
	shows("1/3 puzzles")
	pages := p.CountParts("pages")
	pages.Report(0, 0)
	shows("0/-1 pages")
	pages.Report(1, 2)
	shows("1/2 pages")
}
