package hint_test

import (
	"slices"
	"strings"
	"testing"

	"futoshiki/internal/puzzletest"
	"futoshiki/levels"
	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

func TestCoursePuzzlesGetTheirFoldersLabel(t *testing.T) {
	graded := 0
	for _, row := range puzzletest.Table(t, "expected.tsv") {
		rating, err := hint.Grade(t.Context(), parse(t, row["puzzle"]))
		if (err == nil) != (row["verdict"] == "unique") {
			t.Errorf("%s is %s, but Grade gave %v", row["puzzle"], row["verdict"], err)
		}
		if folder, ok := strings.CutPrefix(row["file"], "grid/"); ok {
			graded++
			if !strings.HasPrefix(folder, rating.Level.String()) {
				t.Errorf("%s was graded %+v", folder, rating)
			}
		}
	}
	if graded != 12 {
		t.Errorf("graded %d course puzzles, want 12", graded)
	}
}

func TestLevelsMatchTheirDefinitions(t *testing.T) {
	m := newMaker(t, 9)
	var seen [hint.Expert + 1]int
	for i := range 360 {
		p := m.puzzle([]int{4, 5, 5, 6, 6, 7, 8, 9, sudoku}[i%9], hint.Level(i%4))
		if signs := p.Signs(); i%5 == 0 && len(signs) > 0 {
			// One clue short, the ladder must fail just where the definitions do.
			p = p.WithoutSign(signs[m.IntN(len(signs))])
		}
		want := hint.Expert
		for _, level := range []hint.Level{hint.Hard, hint.Easy, hint.Trivial} {
			finishes := textbookFinishes(p, level)
			if puzzletest.Finishes(t.Context(), p, level) != finishes {
				t.Fatalf("%v at %v: want %v", p, level, finishes)
			}
			if finishes {
				want = level
			}
		}
		if p.Size() > 6 && must(solver.Count(t.Context(), p, 2)) != 1 {
			continue
		}
		if got, err := hint.Grade(t.Context(), p); err == nil {
			seen[want]++
			if got.Level != want || got.Hardest.Level() != want || (got.ExpertSteps > 0) != (want == hint.Expert) || got.Nested && want != hint.Expert {
				t.Fatalf("%v: got %+v, want %v", p, got, want)
			}
		} else if must(solver.Count(t.Context(), p, 2)) == 1 {
			t.Fatalf("%v has one solution, but no grade: %v", p, err)
		}
	}
	if slices.Min(seen[:]) < 20 {
		t.Errorf("too few puzzles of some level: %v", seen)
	}
}

func TestClimbAgreesWithGradeAndTakesAnyBoard(t *testing.T) {
	ladder := hint.Techniques()
	for _, p := range slices.Concat(levels.Embedded(levels.Spec{Size: 6, Level: hint.Hard}), levels.Embedded(levels.Spec{Size: 6, Level: hint.Expert})) {
		rating, err := hint.Grade(t.Context(), p)
		if err != nil {
			t.Fatal(err)
		}
		if needed, finished := hint.Climb(p, rating.Hardest); !needed || !finished {
			t.Errorf("%v needs %v, but Climb says needed %v, finished %v", p, rating.Hardest, needed, finished)
		}
		if _, finished := hint.Climb(p, ladder[slices.Index(ladder, rating.Hardest)-1]); finished {
			t.Errorf("%v was finished without %v", p, rating.Hardest)
		}
	}
	empty, _ := puzzle.New(puzzle.Futoshiki, 5, puzzle.Grid{}, nil)
	if needed, finished := hint.Climb(empty, hint.XWing); needed || finished {
		t.Errorf("on an empty board: needed %v, finished %v", needed, finished)
	}
}
