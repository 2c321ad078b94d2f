package levels_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"futoshiki/internal/puzzletest"
	"futoshiki/levels"
	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// specsFrom lists every level of Sudoku, and of each size from the one given.
func specsFrom(smallest int) (specs []levels.Spec) {
	for _, level := range hint.Levels() {
		for size := smallest; size <= puzzle.MaxSize; size++ {
			specs = append(specs, levels.Spec{Size: size, Level: level})
		}
		specs = append(specs, levels.Spec{Kind: puzzle.Sudoku, Size: puzzle.MaxSize, Level: level})
	}
	return specs
}

func givenCells(p *puzzle.Puzzle) (cells []puzzle.Cell) {
	for _, c := range p.Cells() {
		if p.Given(c) != 0 {
			cells = append(cells, c)
		}
	}
	return cells
}

// keepsPromises judges by the hint engine, which shares no code with the carving.
func keepsPromises(t *testing.T, p *puzzle.Puzzle, s levels.Spec) {
	t.Helper()
	if count, err := solver.Count(t.Context(), p, 2); count != 1 || err != nil || p.Kind() != s.Kind || p.Size() != s.Size {
		t.Fatalf("%v, as %v: %d solutions, %v", p, s, count, err)
	}
	rating, err := hint.Grade(t.Context(), p)
	if err != nil || rating.Level != s.Level || rating.Hardest == hint.Refutation || rating.ExpertSteps > 3 {
		t.Fatalf("%v, as %v: rated %+v, %v", p, s, rating, err)
	}
	givens, signs := givenCells(p), p.Signs()
	switch {
	case s.Level == hint.Trivial && (len(signs) > 0 || len(givens) < s.Size*s.Size*9/20):
		t.Errorf("%v is not generous, or has signs", p)
	case s.Level > hint.Trivial && s.Kind == puzzle.Futoshiki && (len(givens) >= s.Size || len(signs) < 3*len(givens)):
		t.Errorf("%v has %d givens and %d signs", p, len(givens), len(signs))
	}
	var lesser []*puzzle.Puzzle
	for _, c := range givens {
		less := p.WithGiven(c, 0)
		if mirror := puzzle.MaxCells - 1 - c; s.Kind == puzzle.Sudoku {
			less = less.WithGiven(mirror, 0)
			if p.Given(mirror) == 0 {
				t.Errorf("%v: %v has no mirror image", p, c)
			}
		}
		lesser = append(lesser, less)
	}
	for _, sign := range signs {
		lesser = append(lesser, p.WithoutSign(sign))
	}
	if s.Level != hint.Easy && s.Level != hint.Hard {
		return
	}
	for _, less := range lesser {
		if puzzletest.Finishes(t.Context(), less, s.Level) {
			t.Fatalf("%v has a spare clue: see %v", p, less)
		}
	}
}

func TestGenerateKeepsItsPromises(t *testing.T) {
	for _, s := range specsFrom(1) {
		smallest := map[hint.Level]int{hint.Easy: 2, hint.Hard: 4, hint.Expert: 4}
		if s.Kind == puzzle.Futoshiki && s.Size < smallest[s.Level] {
			continue
		}
		for seed := range uint64(30) {
			p, err := (levels.Request{Spec: s}).Generate(t.Context(), seed)
			if err != nil {
				t.Fatal(err)
			}
			keepsPromises(t, p, s)
			if again, _ := (levels.Request{Spec: s}).Generate(t.Context(), seed); !p.Equal(again) {
				t.Fatalf("%v, seed %d: %v and then %v", s, seed, p, again)
			}
		}
	}
}

func TestGenerateRefusesWhatItCannotMake(t *testing.T) {
	for _, test := range []struct {
		spec        levels.Spec
		unreachable bool
		says        string
	}{
		{levels.Spec{Size: 1, Level: hint.Easy}, true, "too small for easy"},
		{levels.Spec{Size: 3, Level: hint.Hard}, true, "start at size 4"},
		{levels.Spec{Size: 3, Level: hint.Expert}, true, "too small for expert"},
		{levels.Spec{Size: 0}, false, "size 0"},
		{levels.Spec{Size: 10}, false, "size 10"},
		{levels.Spec{Kind: puzzle.Sudoku, Size: 5}, false, "Sudoku has size 4, 6, 8 or 9"},
		{levels.Spec{Kind: 7, Size: 5}, false, "kind"},
		{levels.Spec{Size: 5, Level: 9}, false, "not a level"},
	} {
		_, err := (levels.Request{Spec: test.spec}).Generate(t.Context(), 1)
		if err == nil || errors.Is(err, levels.ErrUnreachable) != test.unreachable || !strings.Contains(err.Error(), test.says) {
			t.Errorf("%v: %v", test.spec, err)
		}
		if got := levels.Embedded(test.spec); len(got) > 0 {
			t.Errorf("%v has %d embedded puzzles", test.spec, len(got))
		}
	}
}

func TestGenerateStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, s := range specsFrom(9) {
		if p, err := (levels.Request{Spec: s}).Generate(ctx, 1); p != nil || !errors.Is(err, context.Canceled) {
			t.Errorf("%v: %v, %v", s, p, err)
		}
	}
}
