package playback_test

import (
	"slices"
	"testing"

	"futoshiki/game/internal/model/playback"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// A student who tries every answer in turn is let on by just one, and ends with the solver's counts.
func TestQuizTakesOnlyTheSolversMoves(t *testing.T) {
	const limit = 40
	forSearches(t, 2, limit, func(p *puzzle.Puzzle, s solver.Strategy, calls []solver.Call) {
		q := playback.NewQuiz(playback.NewCursor(p, s, 8))
		for q.Question() != playback.NoQuestion && q.Step() < limit {
			line, question, right := q.Line(), q.Question(), q.Right
			for answer := 0; q.Right == right; answer++ {
				if question == playback.WhichDigit {
					q.PickDigit(answer)
				} else {
					q.PickCell(p.Cells()[answer])
				}
				if question == playback.WhichCell && q.Mistake == nil && p.Cells()[answer] != calls[line.Call-1].Cell {
					t.Fatalf("%v on %v: call %d took %v", s, p, line.Call, p.Cells()[answer])
				}
				if m := q.Mistake; m != nil {
					if q.Line() != line || m.Digit != 0 && !slices.Contains(m.Choice.Order, m.Digit) && m.Choice.Lost[m.Digit].Rule == 0 {
						t.Fatalf("%v on %v, call %d: %+v", s, p, line.Call, m)
					}
				}
			}
		}
		if len(calls) < limit && q.Line().Calls != int64(len(calls)) {
			t.Fatalf("%v on %v ends after %d calls, want %d", s, p, q.Line().Calls, len(calls))
		}
	})
}

func TestGoingBackStopsAtTheFirstQuestion(t *testing.T) {
	q := playback.NewQuiz(playback.NewCursor(parse(t, smallBoard), solver.MRV, 8))
	for _, direction := range []int{1, 1, 1, -1, -1, -1, -1} {
		q.Move(direction)
	}
	if q.Step() != 1 || q.Question() != playback.WhichCell {
		t.Errorf("it asks question %d at step %d", q.Question(), q.Step())
	}
}

func TestFreeChoiceCountsTheStudentsCalls(t *testing.T) {
	q := playback.NewFreeQuiz(parse(t, smallBoard), solver.MRV)
	q.PickCell(puzzle.At(1, 1))
	q.Move(-1)
	for q.Question() != playback.NoQuestion {
		if q.Question() == playback.Setback {
			q.Move(1)
		} else {
			q.PickCell(q.Line().Empty.First())
		}
	}
	// Those picks made it forward checking.
	if line := q.Line(); line.Action != playback.Solved || line.Calls != 40 {
		t.Errorf("it ended with action %d after %d calls", line.Action, line.Calls)
	}
}
