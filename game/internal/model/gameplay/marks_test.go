package gameplay_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"futoshiki/game/internal/model/gameplay"
	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// five solves to 31254, 42513, 54132, 25341, 13425.
const five = "0-0<0-0-0<<---0-0<0-0-0-<---0>0-0-0>0-----0-0-3-0>0--->-0-0<0-0-0"

const a4, a5, d4, e5 puzzle.Cell = 3, 4, 30, 40

// slipped has the legal but wrong A5=5, and three right entries after it.
func slipped(t *testing.T) *gameplay.Game {
	g := begin(t, five)
	g.FillMarks(tidy)
	for _, entry := range []hint.Candidate{{Cell: a2, Digit: 1}, {Cell: b2, Digit: 2}, {Cell: a5, Digit: 5}, {Cell: c1, Digit: 5}, {Cell: c2, Digit: 4}, {Cell: d4, Digit: 4}} {
		g.Enter(entry.Cell, entry.Digit, tidy)
	}
	return g
}

func review(t *testing.T, g *gameplay.Game) gameplay.Review {
	t.Helper()
	review, err := g.Review(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return review
}

func TestMarksComeBackWhenTheirEntryGoes(t *testing.T) {
	for name, mend := range map[string]func(*gameplay.Game){
		"erased":   func(g *gameplay.Game) { g.Erase(cells(a5), tidy) },
		"replaced": func(g *gameplay.Game) { g.Enter(a5, 4, tidy) },
		"refuted":  func(g *gameplay.Game) { g.RuleOut(a5, tidy) },
	} {
		g := slipped(t)
		hidden := !g.State().Marks[a4].Has(5)
		// C1=5 still rules the 5 out of A1.
		mend(g)
		if !hidden || !g.State().Marks[a4].Has(5) || g.State().Marks[a1].Has(5) {
			t.Errorf("%s: A4 has %v and A1 %v", name, g.State().Marks[a4], g.State().Marks[a1])
		}
	}
}

func TestReviewNamesTheWrongOneOfAClash(t *testing.T) {
	g := slipped(t)
	g.Enter(e5, 5, tidy)
	got := review(t, g)
	if !slices.Equal(got.Wrong, cells(a5)) || got.Rewind != 5 || len(got.Lost) > 0 || got.Position.Entries[a5] != 0 || !got.Position.Marks[a4].Has(5) {
		t.Errorf("wrong %v, lost %v, %d moves to rewind", got.Wrong, got.Lost, got.Rewind)
	}
	g.Erase(got.Wrong, tidy)
	if g.EmptyCells() != 25-1-6 {
		t.Error("a right entry went with the wrong one")
	}
}

func TestReviewNamesMarksThatLostTheirDigit(t *testing.T) {
	g := begin(t, five)
	g.FillMarks(tidy)
	g.ToggleMark(cells(a4, a5), 5)
	lost := review(t, g).Lost
	g.RefillMarks(lost, tidy)
	if !slices.Equal(lost, cells(a4)) || len(review(t, g).Lost) > 0 || g.State().Marks[a5].Has(5) {
		t.Errorf("lost %v, and after refilling %v", lost, review(t, g).Lost)
	}
	open := begin(t, "0-0--0-0")
	open.ToggleMark(cells(a1, a2), 1)
	if lost := review(t, open).Lost; len(lost) > 0 {
		t.Errorf("each has its mark in one of two solutions, but %v are lost", lost)
	}
}

func TestAHintsRemovalDoesNotComeBack(t *testing.T) {
	g := slipped(t)
	g.Follow([]hint.Step{{Technique: hint.SignBounds, Remove: []hint.Candidate{{Cell: a3, Digit: 5}}}}, tidy)
	g.Erase(cells(a5), tidy)
	if g.State().Marks[a3].Has(5) {
		t.Errorf("A3 has %v", g.State().Marks[a3])
	}
}

func TestMarksFollowTheSignsOnRequest(t *testing.T) {
	const chain = "0<0<0-0----0-0-0-0----0-0-0-0----0-0-0-0"
	plain, g, signs := begin(t, chain), begin(t, chain), gameplay.Tidy{OnEntry: true, Signs: true}
	plain.FillMarks(tidy)
	g.FillMarks(signs)
	filled := g.State()
	if plain.State().Marks[a3] != puzzle.UpTo(4) || filled.Marks[a1] != puzzle.DigitsOf(1, 2) || filled.Marks[a3] != puzzle.DigitsOf(3, 4) {
		t.Errorf("A3 has %v without, and %v with", plain.State().Marks[a3], filled.Marks[a3])
	}
	g.Enter(b1, 1, signs)
	if g.State().Marks[a3] != puzzle.DigitsOf(4) {
		t.Errorf("A1 must be 2, but A3 has %v", g.State().Marks[a3])
	}
	g.Erase(cells(b1), signs)
	if g.State() != filled {
		t.Error("erasing did not bring the marks back")
	}
}

func TestAMarkGoesFromAllCellsIfAnyShowsIt(t *testing.T) {
	g := begin(t, small)
	g.ToggleMark(cells(a1, c1), 1)
	if g.ToggleMark(cells(a1, a2), 1); g.State().Marks != (puzzle.Candidates{c1: 1}) {
		t.Errorf("left %v", g.State().Marks)
	}
	g.Enter(c1, 2, tidy)
	if g.ToggleMark(cells(a1, c1), 1); !g.State().Marks[a1].Has(1) {
		t.Error("a mark under an entry counted as shown")
	}
}

func TestAnActionOnManyCellsIsOneMove(t *testing.T) {
	g, row := begin(t, small), cells(b1, b2, b3) // B2 is a given
	g.ToggleMark(row, 1)
	g.ToggleColour(row, 6)
	g.Enter(b3, 3, tidy)
	want := gameplay.State{Entries: puzzle.Grid{b3: 3}, Order: [puzzle.MaxCells]uint8{b3: 1}, Marks: puzzle.Candidates{b1: 1, b3: 1}, Colours: [puzzle.MaxCells]uint8{b1: 6, b2: 6, b3: 6}}
	if _, moves := g.History(); g.State() != want || moves != 3 || g.ToggleColour(row, 7) {
		t.Fatalf("after %d moves: %v", moves, g.State())
	}
	for _, erased := range []func(){func() { want.Entries[b3], want.Order[b3] = 0, 0 }, func() { clear(want.Marks[:]) }, func() { clear(want.Colours[:]) }} {
		erased()
		if !g.Erase(row, tidy) || g.State() != want {
			t.Fatalf("erasing left %v", g.State())
		}
	}
	for range 2 {
		g.ToggleMark(row, 3)
		g.ToggleColour(row, 2)
	}
	if g.State() != (gameplay.State{}) {
		t.Errorf("toggling twice left %v", g.State())
	}
}

func TestFilledMarksKeepTheTrueDigitOnceWrongEntriesAreGone(t *testing.T) {
	for seed := range uint64(60) {
		random, g := rand.New(rand.NewPCG(seed, 5)), begin(t, five)
		solution, err := solver.Solve(t.Context(), g.Puzzle())
		if err != nil {
			t.Fatal(err)
		}
		anyTidy := func() gameplay.Tidy { return gameplay.Tidy{OnEntry: random.IntN(5) > 0, Signs: random.IntN(2) > 0} }
		g.FillMarks(anyTidy())
		for step := range 100 {
			playAtRandom(t, g, random, solution, anyTidy())
			mended := *g
			for _, c := range g.Puzzle().Cells() {
				if entry := g.State().Entries[c]; entry != 0 && entry != solution[c] {
					mended.Erase(cells(c), anyTidy())
				}
			}
			for _, c := range g.Puzzle().Cells() {
				if marks := mended.State().Marks[c]; g.Puzzle().Given(c) == 0 && !marks.Has(int(solution[c])) {
					t.Fatalf("seed %d, step %d: %v is %d, but has %v", seed, step, c, solution[c], marks)
				}
			}
		}
	}
}

func playAtRandom(t *testing.T, g *gameplay.Game, random *rand.Rand, solution puzzle.Grid, tidy gameplay.Tidy) {
	c := puzzle.At(random.IntN(5), random.IntN(5))
	switch _, moves := g.History(); random.IntN(12) {
	case 0, 1, 2:
		g.Enter(c, int(solution[c]), tidy)
	case 3, 4, 5:
		g.Enter(c, 1+random.IntN(5), tidy)
	case 6, 7:
		if g.State().Entries[c] != 0 {
			g.Erase(cells(c), tidy)
		}
	case 8:
		if moves > 1 { // the first filled the marks
			g.Undo()
		}
	case 9:
		g.Redo()
	case 10:
		g.FillMarks(tidy)
	case 11:
		if steps, err := hint.Next(t.Context(), review(t, g).Position); err == nil {
			g.Follow(steps, tidy)
		}
	}
}
