package levels_test

import (
	"slices"
	"testing"

	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

func generated(t *testing.T, request levels.Request, seed uint64) *puzzle.Puzzle {
	t.Helper()
	p, err := request.Generate(t.Context(), seed)
	if err != nil {
		t.Fatalf("%v: %v", request, err)
	}
	if rating, err := hint.Grade(t.Context(), p); err != nil || rating.Level != request.Level || p.Kind() != request.Kind || p.Size() != request.Size {
		t.Fatalf("%v, as %v: rated %+v, %v", p, request, rating, err)
	}
	return p
}

func crossesABox(p *puzzle.Puzzle, sign puzzle.Sign) bool {
	a, b, shape := sign.Smaller, sign.Larger, p.Shape()
	return a.Row()/shape.BoxRows != b.Row()/shape.BoxRows || a.Col()/shape.BoxCols != b.Col()/shape.BoxCols
}

func TestEveryKindLooksLikeItsPublishedPuzzles(t *testing.T) {
	for _, kind := range puzzle.Kinds()[1:] {
		for _, size := range kind.Sizes() {
			for _, level := range hint.Levels() {
				s := levels.Spec{Kind: kind, Size: size, Level: level}
				for seed := uint64(0); seed < 2 && s.Validate() == nil; seed++ {
					p := generated(t, levels.Request{Spec: s}, seed)
					if kind != puzzle.Sudoku && level > hint.Trivial && len(givenCells(p)) >= size {
						t.Errorf("%v has too many givens", p)
					}
					if slices.ContainsFunc(p.Signs(), func(sign puzzle.Sign) bool { return crossesABox(p, sign) }) {
						t.Errorf("%v has a sign between boxes", p)
					}
					isGentle(t, generated(t, levels.Request{Spec: s, Style: levels.Gentle}, seed), s)
				}
			}
		}
	}
}

func meanStepsOfTheLevel(t *testing.T, request levels.Request, count uint64) (mean float64) {
	for seed := range count {
		steps, err := hint.Walk(t.Context(), generated(t, request, seed))
		if err != nil {
			t.Fatal(err)
		}
		for _, step := range steps {
			if step.Technique.Level() == request.Level {
				mean += 1 / float64(count)
			}
		}
	}
	return mean
}

func TestToughPuzzlesTakeTwiceTheStepsOfTheirLevel(t *testing.T) {
	for kind, size := range map[puzzle.Kind]int{puzzle.Futoshiki: 6, puzzle.Sudoku: 9, puzzle.GreaterThan: 8, puzzle.Adjacent: 6} {
		for _, level := range []hint.Level{hint.Hard, hint.Expert} {
			s := levels.Spec{Kind: kind, Size: size, Level: level}
			standard, tough := meanStepsOfTheLevel(t, levels.Request{Spec: s}, 12), meanStepsOfTheLevel(t, levels.Request{Spec: s, Style: levels.Tough}, 4)
			t.Logf("%v: %.1f steps, and %.1f if tough", s, standard, tough)
			if tough < 2*standard {
				t.Errorf("%v is not twice as tough", s)
			}
		}
	}
}

func TestTheLowerLevelsHaveAHardEndToo(t *testing.T) {
	for _, kind := range puzzle.Kinds() {
		for _, level := range []hint.Level{hint.Trivial, hint.Easy} {
			s := levels.Spec{Kind: kind, Size: 6, Level: level}
			if meanStepsOfTheLevel(t, levels.Request{Spec: s, Style: levels.Tough}, 2) <= meanStepsOfTheLevel(t, levels.Request{Spec: s}, 8) {
				t.Errorf("%v is no longer when it is tough", s)
			}
		}
	}
}
