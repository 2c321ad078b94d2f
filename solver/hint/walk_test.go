package hint_test

import (
	"slices"
	"testing"

	"futoshiki/internal/puzzletest"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// walk verifies a whole walkthrough, and that it climbs just to the puzzle's level.
func walk(t *testing.T, p *puzzle.Puzzle) []hint.Step {
	t.Helper()
	steps, err := hint.Walk(t.Context(), p)
	if k := verify(t, p, steps); err != nil || !p.SolvedBy(k.grid) {
		t.Fatalf("%v is not walked to its end: %v", p, err)
	}
	top := hint.Trivial
	for _, s := range steps {
		top = max(top, s.Technique.Level())
	}
	if rating := must(hint.Grade(t.Context(), p)); top != rating.Level {
		t.Fatalf("%v is graded %v, but its walk is %v", p, rating.Level, top)
	}
	return steps
}

func TestWalksAreProofs(t *testing.T) {
	m := newMaker(t, 1)
	var expert, sprawling, told, long int
	used := map[hint.Technique]bool{}
	for _, shelf := range []struct {
		size  int
		level hint.Level
		count int
	}{
		{1, hint.Easy, 1}, {2, hint.Easy, 9}, {3, hint.Hard, 50}, {4, hint.Trivial, 50}, {4, anyUnique, 700},
		{5, hint.Easy, 200}, {5, anyUnique, 600}, {6, hint.Hard, 150}, {6, anyUnique, 60}, {7, hint.Hard, 60},
		{7, hint.Expert, 6}, {8, hint.Hard, 30}, {9, hint.Hard, 40}, {sudoku, anyUnique, 100},
	} {
		for range shelf.count {
			p := m.puzzle(shelf.size, shelf.level)
			for _, s := range walk(t, p) {
				used[s.Technique] = true
				told++
				if len(s.Argument.Lines) > 12 {
					long++
				}
				if s.Technique.Level() == hint.Expert {
					expert++
					if len(s.Evidence) > 3*p.Size() {
						sprawling++
					}
				}
			}
		}
	}
	if sprawling*10 > expert {
		t.Errorf("%d of %d expert steps have more than 3n cells of evidence", sprawling, expert)
	}
	if long*200 > told {
		t.Errorf("%d of %d arguments have more than 12 lines", long, told)
	}
	// The rarest, and Adjacent's two, have their examples in the manual.
	if len(used) < len(hint.Techniques())-6 {
		t.Errorf("the walks used only %v", used)
	}
}

const nestedPuzzle = "0<0<0-0-0-0---->-0-0-0<0-0-4---->>0-0-0-0-0-0<->-->0>0-0-0-0-0------0>0-0<0-0-0->-<<-0-0>0-0-0-0"

func TestNestedRefutationFinishesWhatNothingElseCan(t *testing.T) {
	p := parse(t, nestedPuzzle)
	if !must(hint.Grade(t.Context(), p)).Nested {
		t.Fatal("the puzzle needs no nesting")
	}
	walk(t, p)
}

func TestPublishedPuzzlesAreWalked(t *testing.T) {
	for _, row := range puzzletest.Table(t, "expected.tsv") {
		if p := parse(t, row["puzzle"]); row["verdict"] == "unique" {
			walk(t, p)
		} else {
			checkFlawed(t, p)
		}
	}
}

func TestHintsFillOneCellEachAndStopWhenAsked(t *testing.T) {
	filled := 0
	for steps, err := range hint.Hints(t.Context(), parse(t, nestedPuzzle)) {
		if places := slices.IndexFunc(steps, func(s hint.Step) bool { return s.Place != nil }); err != nil || places != len(steps)-1 {
			t.Fatalf("step %d of %d is the first to place a digit: %v", places+1, len(steps), err)
		}
		filled++
		if filled == 5 {
			break
		}
	}
	if filled != 5 {
		t.Errorf("got %d hints, want 5", filled)
	}
}
