package puzzle_test

import (
	"fmt"
	"testing"

	"futoshiki/internal/puzzletest"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

func TestSupportIsWhatSomeDigitOfTheOtherAllows(t *testing.T) {
	for relation, holds := range map[puzzle.Relation]func(a, b int) bool{
		puzzle.Unlinked: func(int, int) bool { return true },
		puzzle.Less:     func(a, b int) bool { return a < b },
		puzzle.Greater:  func(a, b int) bool { return a > b },
		puzzle.Bar:      func(a, b int) bool { return max(a, b)-min(a, b) == 1 },
		puzzle.NoBar:    func(a, b int) bool { return max(a, b)-min(a, b) != 1 },
	} {
		for other := range puzzle.AllDigits + 1 {
			var support, partners puzzle.Digits
			for a := range puzzle.AllDigits.All() {
				for b := range other.All() {
					if relation.Reversed().Holds(b, a) != holds(a, b) {
						t.Fatalf("%v reversed is wrong about %d and %d", relation, b, a)
					}
					if holds(a, b) {
						support, partners = support.With(a), partners|puzzle.DigitsOf(a).Without(b)
					}
				}
			}
			if relation.Support(other) != support || relation.Partners(other) != partners {
				t.Fatalf("%v %v: got %v and %v, want %v and %v", relation, other, relation.Support(other), relation.Partners(other), support, partners)
			}
		}
	}
}

func TestEachSizeHasItsBoxes(t *testing.T) {
	for size, want := range map[int]string{4: "[C1 C2 D1 D2]", 6: "[C1 C2 C3 D1 D2 D3]", 8: "[C1 C2 C3 C4 D1 D2 D3 D4]", 9: "[A7 A8 A9 B7 B8 B9 C7 C8 C9]"} {
		p := mustNew(t, puzzle.Sudoku, size, puzzle.Grid{})
		if got := fmt.Sprintf("%v", p.CellsOf(puzzle.Unit{Kind: puzzle.Box, Index: 2})); got != want || len(p.Units()) != 3*size {
			t.Errorf("size %d: box 3 is %s, of %d units", size, got, len(p.Units()))
		}
	}
}

func TestTheKindFollowsFromTheRules(t *testing.T) {
	sign := puzzle.Sign{Smaller: a1, Larger: a2}
	sudoku, adjacent := mustNew(t, puzzle.GreaterThan, 4, puzzle.Grid{}), mustNew(t, puzzle.Adjacent, 2, puzzle.Grid{})
	barred := adjacent.WithLink(puzzle.Link{A: b1, B: a1, Relation: puzzle.Bar})
	for _, test := range []struct {
		p    *puzzle.Puzzle
		want string
	}{
		{sudoku, "sudoku 0000000000000000"},
		{sudoku.WithSign(sign), "greater-than greater-than:0<0-0-0----0-0-0-0----0-0-0-0----0-0-0-0"},
		{sudoku.WithSign(sign).WithoutSign(sign), "sudoku 0000000000000000"},
		{barred, "adjacent adjacent:0-0~-0-0"},
		{barred.WithLink(puzzle.Link{A: a1, B: b1}), "adjacent adjacent:0-0--0-0"},
	} {
		if got := fmt.Sprint(test.p.Kind(), test.p); got != test.want {
			t.Errorf("got %s, want %s", got, test.want)
		}
	}
	if got := fmt.Sprint(barred.Links()); got != "[A1 !~ A2 A1 ~ B1 A2 !~ B2 B1 !~ B2]" {
		t.Errorf("the links are %s", got)
	}
}

func TestALinkMustSuitTheKind(t *testing.T) {
	bar, noBar := puzzle.Link{A: a1, B: a2, Relation: puzzle.Bar}, puzzle.Link{A: a2, B: a1, Relation: puzzle.NoBar}
	for _, test := range []struct {
		kind  puzzle.Kind
		links []puzzle.Link
		want  string
	}{
		{puzzle.Futoshiki, []puzzle.Link{bar}, "a Futoshiki has no bars"},
		{puzzle.Adjacent, []puzzle.Link{{A: a1, B: a2, Relation: puzzle.Less}}, "an Adjacent puzzle has no signs"},
		{puzzle.Adjacent, []puzzle.Link{bar, noBar}, "two links between A2 and A1 disagree"},
	} {
		if _, err := puzzle.FromLinks(test.kind, 4, puzzle.Grid{}, test.links); fmt.Sprint(err) != test.want {
			t.Errorf("got %v, want %s", err, test.want)
		}
	}
}

func TestBarsAndTheirAbsenceClash(t *testing.T) {
	p, _ := format.Parse("adjacent:0~0-0---0-0-0---0-0-0")
	for want, grid := range map[string]puzzle.Grid{
		"[]": {a1: 2, a2: 1, a3: 3},
		"[A1 and A2 have a bar between them, but 1 and 3 do not differ by one.]": {a1: 1, a2: 3},
		"[A1 and B1 have no bar between them, but 3 and 2 differ by one.]":       {a1: 3, b1: 2},
	} {
		if got := fmt.Sprint(p.Clashes(grid)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestEveryKindIsReadBackFromItsLine(t *testing.T) {
	for seed := range uint64(20) {
		for _, p := range puzzletest.OfEveryShape(seed) {
			if p.Size() == 1 {
				continue // a lone digit is no puzzle unless a format is named
			}
			if got, err := format.Parse(p.String()); !p.Equal(got) {
				t.Errorf("%v is read as %v, %v", p, got, err)
			}
		}
	}
}
