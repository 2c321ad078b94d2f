package puzzle_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"futoshiki/solver/puzzle"
)

const (
	a1, a2, a3 puzzle.Cell = 0, 1, 2
	b1, b2     puzzle.Cell = 9, 10
)

func mustNew(t *testing.T, kind puzzle.Kind, size int, givens puzzle.Grid, signs ...puzzle.Sign) *puzzle.Puzzle {
	t.Helper()
	p, err := puzzle.New(kind, size, givens, signs)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func ExampleNew() {
	a1, a2 := puzzle.At(0, 0), puzzle.At(0, 1)
	p, _ := puzzle.New(puzzle.Futoshiki, 3, puzzle.Grid{}, []puzzle.Sign{{Smaller: a1, Larger: a2}})
	fmt.Println(p)

	var entries puzzle.Grid
	entries[a2] = 1
	fmt.Println(p.Clashes(entries)[0])
	// Output:
	// 0<0-0---0-0-0---0-0-0
	// A2 must be larger than A1, so it cannot be 1.
}

func TestNewNamesWhatDoesNotFit(t *testing.T) {
	for want, build := range map[string]func() (*puzzle.Puzzle, error){
		"size 10":       func() (*puzzle.Puzzle, error) { return puzzle.New(puzzle.Futoshiki, 10, puzzle.Grid{}, nil) },
		"8 or 9, not 5": func() (*puzzle.Puzzle, error) { return puzzle.New(puzzle.Sudoku, 5, puzzle.Grid{}, nil) },
		"A2 holds 4":    func() (*puzzle.Puzzle, error) { return puzzle.New(puzzle.Futoshiki, 3, puzzle.Grid{a2: 4}, nil) },
		"A3 is off":     func() (*puzzle.Puzzle, error) { return puzzle.New(puzzle.Futoshiki, 2, puzzle.Grid{a3: 1}, nil) },
		"no signs": func() (*puzzle.Puzzle, error) {
			return puzzle.New(puzzle.Sudoku, 9, puzzle.Grid{}, []puzzle.Sign{{a1, a2}})
		},
		"A2 < A3 is off": func() (*puzzle.Puzzle, error) {
			return puzzle.New(puzzle.Futoshiki, 2, puzzle.Grid{}, []puzzle.Sign{{a2, a3}})
		},
		"not neighbours": func() (*puzzle.Puzzle, error) {
			return puzzle.New(puzzle.Futoshiki, 9, puzzle.Grid{}, []puzzle.Sign{{8, b1}})
		},
		"opposite ways": func() (*puzzle.Puzzle, error) {
			return puzzle.New(puzzle.Futoshiki, 3, puzzle.Grid{}, []puzzle.Sign{{a1, a2}, {a2, a1}})
		},
	} {
		if _, err := build(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestChangesLeaveTheOriginal(t *testing.T) {
	p := mustNew(t, puzzle.Futoshiki, 2, puzzle.Grid{a1: 1}, puzzle.Sign{Smaller: a1, Larger: b1})
	for _, test := range []struct {
		got  *puzzle.Puzzle
		want string
	}{
		{p.WithGiven(a1, 0), "0-0<-0-0"},
		{p.WithGivens(puzzle.Grid{b2: 2}), "0-0<-0-2"},
		{p.WithSign(puzzle.Sign{Smaller: b1, Larger: a1}), "1-0>-0-0"},
		{p.WithSign(puzzle.Sign{Smaller: b2, Larger: b1}), "1-0<-0>0"},
		{p.WithoutSign(puzzle.Sign{Smaller: a1, Larger: b1}), "1-0--0-0"},
		{p, "1-0<-0-0"},
	} {
		if test.got.String() != test.want {
			t.Errorf("got %v, want %s", test.got, test.want)
		}
	}
}

func TestClashesNameBothEnds(t *testing.T) {
	p := mustNew(t, puzzle.Futoshiki, 3, puzzle.Grid{}, puzzle.Sign{Smaller: a2, Larger: a1})
	for want, grid := range map[string]puzzle.Grid{
		"[]": {a1: 3, a2: 1, b2: 3},
		"[A1 and B1 are both 2, and column 1 can hold only one.]":             {a1: 2, b1: 2},
		"[A2 and A1 are both 2, and row A can hold only one.]":                {a1: 2, a2: 2},
		"[A2 must be smaller than A1, but 3 is larger than 2.]":               {a1: 2, a2: 3},
		"[A1 must be larger than A2, so it cannot be 1.]":                     {a1: 1},
		"[A2 must be smaller than A1, so it cannot be 3, the largest digit.]": {a2: 3},
	} {
		if got := fmt.Sprint(p.Clashes(grid)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestOnlySudokuHasBoxes(t *testing.T) {
	grid := puzzle.Grid{a1: 5, b2: 5}
	sudoku, plain := mustNew(t, puzzle.Sudoku, 9, puzzle.Grid{}), mustNew(t, puzzle.Futoshiki, 9, puzzle.Grid{})
	if clashes := sudoku.Clashes(grid); len(clashes) != 1 || clashes[0].Unit.String() != "box 1" || len(plain.Clashes(grid)) != 0 {
		t.Errorf("clashes: %v in Sudoku, %v in Futoshiki", clashes, plain.Clashes(grid))
	}
	if len(sudoku.Peers(b2)) != 20 || len(plain.Peers(b2)) != 16 || len(sudoku.Units()) != 27 {
		t.Error("wrong number of peers or units")
	}
	if got := fmt.Sprintf("%v", sudoku.CellsOf(puzzle.Unit{Kind: puzzle.Box, Index: 5})); got != "[D7 D8 D9 E7 E8 E9 F7 F8 F9]" {
		t.Errorf("box 6 is %s", got)
	}
}

func TestLegalAndSolvedBy(t *testing.T) {
	p := mustNew(t, puzzle.Futoshiki, 5, puzzle.Grid{}, puzzle.Sign{Smaller: a2, Larger: a1}, puzzle.Sign{Smaller: a3, Larger: a2})
	if got := p.Legal(puzzle.Grid{a1: 5, a3: 1, b2: 3}, a2); !slices.Equal(slices.Collect(got.All()), []int{2, 4}) {
		t.Errorf("legal digits: %v", got)
	}
	p = mustNew(t, puzzle.Futoshiki, 2, puzzle.Grid{a1: 1})
	if !p.SolvedBy(puzzle.Grid{a1: 1, a2: 2, b1: 2, b2: 1}) || p.SolvedBy(puzzle.Grid{a1: 2, a2: 1, b1: 1, b2: 2}) || p.SolvedBy(p.Givens()) {
		t.Error("a solution must be full, and keep the givens")
	}
}

func TestCellNames(t *testing.T) {
	for c := range puzzle.Cell(puzzle.MaxCells) {
		if got, err := puzzle.ParseCell(strings.ToLower(c.String())); got != c || err != nil {
			t.Errorf("%v is read as %v, %v", c, got, err)
		}
	}
	for _, name := range []string{"", "A", "A0", "J1", "A10", "1A"} {
		if _, err := puzzle.ParseCell(name); err == nil {
			t.Errorf("%q is read as a cell", name)
		}
	}
}
