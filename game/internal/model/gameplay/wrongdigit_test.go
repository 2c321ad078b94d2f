package gameplay_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"futoshiki/game/internal/model/gameplay"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

const (
	sudoku                 = "005069184060800000000050706270000400000405000004000063307090000000003070412780300"
	d3, e2, e3 puzzle.Cell = 29, 37, 38
)

func TestARightDigitTidiesOnceTheWrongOneThatClashedIsGone(t *testing.T) {
	g := begin(t, sudoku)
	g.FillMarks(tidy)
	g.Enter(a2, 3, tidy)
	g.Enter(e2, 3, tidy)
	g.Erase(review(t, g).Wrong, tidy)
	for _, c := range cells(a2, d3, e3, e5) {
		if marks := g.State().Marks[c]; marks.Has(3) || marks == 0 {
			t.Errorf("%v has %v", c, marks)
		}
	}
}

func TestCrossingOffOutlastsAWrongDigit(t *testing.T) {
	for _, fill := range []bool{false, true} {
		g := begin(t, sudoku)
		g.ToggleMark(cells(e2), 3)
		g.ToggleMark(cells(e2), 8)
		g.Enter(a2, 3, tidy)
		g.ToggleMark(cells(e2), 8)
		if fill {
			g.FillMarks(tidy)
		}
		g.Erase(cells(a2), tidy)
		if marks := g.State().Marks[e2]; marks != puzzle.DigitsOf(3) {
			t.Errorf("filled %v: E2 has %v", fill, marks)
		}
	}
}

func TestMarksOfFormat2StayAsTheyWereShown(t *testing.T) {
	var move gameplay.Move
	if err := move.UnmarshalText([]byte("A1=3 A2=0:13 C1=0:2~3")); err != nil {
		t.Fatal(err)
	}
	g, err := gameplay.Restore(begin(t, small).Puzzle(), []gameplay.Move{move}, 1)
	if err != nil {
		t.Fatal(err)
	}
	shown := g.State().Marks
	if g.Enter(b3, 3, tidy); g.State().Marks != shown {
		t.Errorf("a move elsewhere left %v", g.State().Marks)
	}
	if g.Erase(cells(a1), tidy); !g.State().Marks[c1].Has(3) {
		t.Error("the hidden mark did not come back")
	}
}

// Two players do the same, but one also makes slips. Marks go by what the player means: to pencil in, or to rub out.
func TestOnceAWrongDigitIsRemovedTheMarksAreThoseOfTheGameWithoutIt(t *testing.T) {
	for seed := range uint64(24) {
		random, line := rand.New(rand.NewPCG(seed, 23)), []string{five, five, sudoku}[seed%3]
		tidy := gameplay.Tidy{OnEntry: seed&1 > 0, Signs: seed&2 > 0}
		slipping, clean := begin(t, line), begin(t, line)
		p := clean.Puzzle()
		solution, err := solver.Solve(t.Context(), p)
		if err != nil {
			t.Fatal(err)
		}
		for step := range 80 {
			c, digit := puzzle.At(random.IntN(5), random.IntN(5)), 1+random.IntN(p.Size())
			both := func(action func(g *gameplay.Game)) { action(slipping); action(clean) }
			switch choice := random.IntN(12); {
			case choice < 2 && clean.Grid()[c] == 0 && digit != int(solution[c]):
				slipping.Enter(c, digit, tidy)
			case choice < 4:
				both(func(g *gameplay.Game) { g.Enter(c, int(solution[c]), tidy) })
			case choice == 4:
				both(func(g *gameplay.Game) { g.FillMarks(tidy) })
			case slipping.State().Entries[c] != 0:
				both(func(g *gameplay.Game) {
					if g.State().Entries[c] != 0 {
						g.Erase(cells(c), tidy)
					}
				})
			default:
				both(func(g *gameplay.Game) { pencil(g, c, digit, choice%2 == 0) })
			}
			mended := *slipping
			wrong := slices.DeleteFunc(p.Cells(), func(c puzzle.Cell) bool { return mended.Grid()[c] == clean.Grid()[c] })
			if len(wrong) > 0 {
				mended.Erase(wrong, tidy)
			}
			if got, want := mended.State().Marks, clean.State().Marks; got != want {
				t.Fatalf("seed %d, step %d, %+v: the marks are\n%v, want\n%v", seed, step, tidy, got, want)
			}
		}
	}
}

// pencil writes a mark afresh, and rubs it out again unless it is wanted.
func pencil(g *gameplay.Game, c puzzle.Cell, digit int, wanted bool) {
	if g.State().Marks[c].Has(digit) {
		g.ToggleMark(cells(c), digit)
	}
	g.ToggleMark(cells(c), digit)
	if !wanted {
		g.ToggleMark(cells(c), digit)
	}
}

func TestMarksThatAFaultyClueRuledOutComeBackWhenItIsMended(t *testing.T) {
	g := begin(t, "0-0<0---0<3-0<--0-0-0")
	g.FillMarks(tidy)
	mended := g.On(begin(t, small).Puzzle(), tidy)
	if lost := review(t, &mended).Lost; len(lost) > 0 || !mended.State().Marks[b3].Has(3) {
		t.Errorf("the marks of %v lack their digit", lost)
	}
}
