package gameplay_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"futoshiki/game/internal/model/gameplay"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

const (
	a1, a2, a3 puzzle.Cell = 0, 1, 2
	b1, b2, b3 puzzle.Cell = 9, 10, 11
	c1, c2     puzzle.Cell = 18, 19
)

// small solves to 312, 123, 231.
const small = "0-0<0---0<2-0<--0-0-0"

var tidy = gameplay.Tidy{OnEntry: true}

func cells(list ...puzzle.Cell) []puzzle.Cell { return list }

func begin(t *testing.T, line string) *gameplay.Game {
	t.Helper()
	p, err := format.Parse(line)
	if err != nil {
		t.Fatal(err)
	}
	return new(gameplay.New(p))
}

func TestGivensAndStrayDigitsMakeNoMove(t *testing.T) {
	g := begin(t, small)
	if g.Enter(b2, 1, tidy) || g.Erase(cells(b2), tidy) || g.ToggleMark(cells(b2), 1) || g.Enter(a1, 4, tidy) || g.ToggleMark(cells(a1), 4) || g.Erase(cells(a1), tidy) || g.Restart() || !g.Untouched() {
		t.Errorf("the board changed to %v", g.State())
	}
}

func TestAnEntryAndTheMarksItClearsAreOneUndo(t *testing.T) {
	g := begin(t, small)
	g.FillMarks(tidy)
	filled := g.State()
	g.Enter(a3, 2, tidy)
	if marks := g.State().Marks; marks[a1] != puzzle.DigitsOf(1, 3) || marks[a2] != puzzle.DigitsOf(1) || marks[c1] != filled.Marks[c1] {
		t.Errorf("marks: A1 %v, A2 %v, C1 %v", marks[a1], marks[a2], marks[c1])
	}
	g.Erase(cells(a3), tidy)
	if g.State().Marks[a3] != filled.Marks[a3] {
		t.Error("erasing did not bring the cell's marks back")
	}
	g.Undo()
	if !g.Undo() || g.State() != filled {
		t.Error("one undo did not take back the entry and its clean-up")
	}
}

func TestNoMarksGoForAClashOrWithTidyOff(t *testing.T) {
	g := begin(t, small)
	g.FillMarks(tidy)
	marks := g.State().Marks
	g.Enter(c2, 2, tidy)
	g.Enter(a3, 1, tidy)
	g.Enter(a1, 3, gameplay.Tidy{})
	if want := (puzzle.Grid{c2: 2, a3: 1, a1: 3}); g.State().Entries != want || marks == (puzzle.Candidates{}) {
		t.Fatalf("the moves were not made: %v", g.State())
	}
	if g.State().Marks != marks {
		t.Error("marks were cleared")
	}
}

func TestFillMarksKeepsWhatThePlayerRuledOut(t *testing.T) {
	g := begin(t, small)
	g.ToggleMark(cells(a1), 3)
	g.ToggleMark(cells(b3), 2)
	g.FillMarks(tidy)
	if marks := g.State().Marks; marks[a1] != puzzle.DigitsOf(3) || marks[b3] != puzzle.DigitsOf(1, 3) {
		t.Errorf("A1 %v, B3 %v", marks[a1], marks[b3])
	}
}

func TestRandomPlayUndoesRedoesAndRestores(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	g := begin(t, "0<0-0-0--<<0-0-0-0->--0-0-0-3-<--0-0-2-0")
	// want holds the states that undo leads back through, and undone those that redo must bring back.
	want, undone := []gameplay.State{{}}, []gameplay.State{}
	for range 2000 {
		c, digit, before := puzzle.At(random.IntN(4), random.IntN(4)), 1+random.IntN(4), *g
		seen, moved := before.State(), false
		switch random.IntN(12) {
		case 0, 1:
			g.Undo()
			if len(want) > 1 {
				want, undone = want[:len(want)-1], append(undone, seen)
			}
		case 2:
			g.Redo()
			if len(undone) > 0 {
				want, undone = append(want, undone[len(undone)-1]), undone[:len(undone)-1]
			}
		case 3:
			moved = g.FillMarks(tidy)
		case 4, 5:
			moved = g.Erase(cells(c), tidy)
		case 6:
			moved = g.ToggleColour(cells(c), digit)
		case 7:
			moved = g.ToggleMark(cells(c), digit)
		default:
			moved = g.Enter(c, digit, tidy)
		}
		if moved {
			want, undone = append(want, g.State()), nil
		}
		if g.State() != want[len(want)-1] || before.State() != seen {
			t.Fatal("undo or redo missed its state, or a snapshot changed")
		}
	}
	moves, position := g.History()
	read := make([]gameplay.Move, len(moves))
	for i, move := range moves {
		text, _ := move.MarshalText()
		if err := read[i].UnmarshalText(text); err != nil {
			t.Fatal(err)
		}
	}
	restored, err := gameplay.Restore(g.Puzzle(), read, position)
	for i := len(want) - 1; i >= 0; i-- {
		if err != nil || restored.State() != want[i] {
			t.Fatalf("restored state %d differs: %v", i, err)
		}
		restored.Undo()
	}
}

func TestReviewFindsLegalButWrongEntries(t *testing.T) {
	g := begin(t, small)
	g.Enter(b1, 1, tidy)
	sound := g.State()
	g.Enter(a1, 2, tidy)
	g.Enter(b3, 3, tidy)
	review, err := g.Review(t.Context())
	if err != nil || !slices.Equal(review.Wrong, []puzzle.Cell{a1}) || review.Sound != sound {
		t.Errorf("got %v, %v", review.Wrong, err)
	}
}

func TestReviewAcceptsAnySolutionAndBlamesTheLaterEntry(t *testing.T) {
	for first := 1; first <= 2; first++ {
		g := begin(t, "0-0--0-0")
		g.Enter(b2, first, tidy)
		g.Enter(a1, 3-first, tidy)
		if review, err := g.Review(t.Context()); err != nil || !slices.Equal(review.Wrong, []puzzle.Cell{a1}) {
			t.Errorf("B2 = %d: got %v, %v", first, review.Wrong, err)
		}
	}
	if _, err := begin(t, "0<0--0<0").Review(t.Context()); !errors.Is(err, solver.ErrNoSolution) {
		t.Errorf("with no solution: %v", err)
	}
}

func TestFollowIsOneMoveAndKeepsHardFindings(t *testing.T) {
	g := begin(t, small)
	before := puzzle.Candidates{a1: puzzle.UpTo(3), c1: puzzle.UpTo(3)}
	g.Follow([]hint.Step{
		{Technique: hint.SignBounds, Before: before, Remove: []hint.Candidate{{Cell: c1, Digit: 1}}},
		{Technique: hint.NakedPair, Before: before, Remove: []hint.Candidate{{Cell: a1, Digit: 2}}},
		{Technique: hint.Singleton, Place: []hint.Candidate{{Cell: b3, Digit: 3}}},
	}, tidy)
	want := gameplay.State{Entries: puzzle.Grid{b3: 3}, Order: [puzzle.MaxCells]uint8{b3: 1}, Marks: puzzle.Candidates{a1: puzzle.DigitsOf(1, 3)}}
	if _, position := g.History(); g.State() != want || position != 1 {
		t.Errorf("after %d moves: %v", position, g.State())
	}
}
