package hint_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// forPositions visits a random position in each of many puzzles.
func forPositions(t *testing.T, seed uint64, visit func(m maker, pos hint.Position, solution puzzle.Grid)) {
	m := newMaker(t, seed)
	for i := range 160 {
		size, level := 4+i%3, anyUnique
		if i%8 == 0 {
			size, level = []int{7, 9, sudoku}[i/8%3], hint.Hard
		}
		p := m.puzzle(size, level)
		all := positions(p, must(hint.Walk(t.Context(), p)))
		visit(m, all[m.IntN(len(all)/2)], must(solver.Solve(t.Context(), p)))
	}
}

func (m maker) emptyCell(pos hint.Position) puzzle.Cell {
	p := asPuzzle(pos)
	empty := slices.DeleteFunc(p.Cells(), func(c puzzle.Cell) bool { return p.Given(c) != 0 })
	return empty[m.IntN(len(empty))]
}

// checkNoneIsSpare wants each step to change a cell that a later step looks at.
func checkNoneIsSpare(t *testing.T, steps []hint.Step) {
	t.Helper()
	var looked []puzzle.Cell
	for i, s := range slices.Backward(steps) {
		needed := slices.ContainsFunc(s.Remove, func(x hint.Candidate) bool { return slices.Contains(looked, x.Cell) })
		if i < len(steps)-1 && s.Remove != nil && !needed {
			t.Fatalf("no later step needs %q", s.Text)
		}
		looked = append(looked, s.Evidence...)
		for _, x := range slices.Concat(s.Place, s.Remove) {
			looked = append(looked, x.Cell)
		}
	}
}

func TestNextPlacesOneDigitWithNoStepToSpare(t *testing.T) {
	forPositions(t, 2, func(_ maker, pos hint.Position, _ puzzle.Grid) {
		p, steps := asPuzzle(pos), must(hint.Next(t.Context(), pos))
		verify(t, p, steps)
		checkNoneIsSpare(t, steps)
		for i, s := range steps {
			if (len(s.Place) == 1) != (i == len(steps)-1) {
				t.Fatalf("%v: step %d of %d places %v", p, i+1, len(steps), s.Place)
			}
		}
		start := newChecker(p)
		for _, u := range p.Units() {
			for _, c := range p.CellsOf(u) {
				var elsewhere puzzle.Digits
				for _, other := range p.CellsOf(u) {
					if other != c {
						elsewhere |= start.cand[other]
					}
				}
				if p.Given(c) == 0 && (start.cand[c].Len() == 1 || start.cand[c]&^elsewhere != 0) && len(steps) > 1 {
					t.Fatalf("%v: %v takes one step, but the hint has %d", p, c, len(steps))
				}
			}
		}
	})
}

func TestForCellEndsAtThatCell(t *testing.T) {
	forPositions(t, 3, func(m maker, pos hint.Position, solution puzzle.Grid) {
		c := m.emptyCell(pos)
		steps := must(hint.ForCell(t.Context(), pos, c))
		verify(t, asPuzzle(pos), steps)
		checkNoneIsSpare(t, steps)
		if got := steps[len(steps)-1].Place; !slices.Equal(got, []hint.Candidate{{Cell: c, Digit: int(solution[c])}}) {
			t.Fatalf("%v: the way to %v ends by placing %v", asPuzzle(pos), c, got)
		}
	})
}

func TestWhyNotRulesOutEachWrongDigit(t *testing.T) {
	forPositions(t, 4, func(m maker, pos hint.Position, solution puzzle.Grid) {
		p, c := asPuzzle(pos), m.emptyCell(pos)
		for d := 1; d <= p.Size(); d++ {
			pos.Entries[c] = uint8(d)
			steps, err := hint.WhyNot(t.Context(), pos, c, d)
			if right := d == int(solution[c]); right || err != nil {
				if !right || !errors.Is(err, hint.ErrPossible) {
					t.Fatalf("%v: %v=%d gave %v", p, c, d, err)
				}
				continue
			}
			last := steps[len(steps)-1]
			if !newChecker(p).cand[c].Has(d) {
				if len(steps) != 1 || len(last.Remove) != 0 || p.Given(last.Evidence[0]) != d {
					t.Fatalf("%v: %v=%d repeats a digit, but got %q", p, c, d, last.Text)
				}
				continue
			}
			verify(t, p, steps)
			checkNoneIsSpare(t, steps)
			if !slices.Contains(last.Remove, hint.Candidate{Cell: c, Digit: d}) {
				t.Fatalf("%v: %v=%d ends with %q", p, c, d, last.Text)
			}
		}
	})
}

func TestStepsThatTheMarksShowArePassedOver(t *testing.T) {
	passed := 0
	forPositions(t, 5, func(_ maker, pos hint.Position, _ puzzle.Grid) {
		plain := must(hint.Next(t.Context(), pos))
		pos.Marks = plain[0].Before
		// Arguments share their reasons, which DeepEqual compares only once.
		if !reflect.DeepEqual(plain, must(hint.Next(t.Context(), pos))) {
			t.Fatalf("%v: marks that show nothing changed the hint", asPuzzle(pos))
		}
		pos.Marks = plain[len(plain)-1].Before
		steps := must(hint.Next(t.Context(), pos))
		if len(steps) != 1 || len(steps[0].Place) != 1 {
			t.Errorf("%v: the marks show all but the last of %d steps, yet %d are told", asPuzzle(pos), len(plain), len(steps))
		}
		passed += len(plain) - 1
	})
	if passed == 0 {
		t.Error("no hint had a step to pass over")
	}
}

func TestWrongMarksNeverMislead(t *testing.T) {
	forPositions(t, 6, func(m maker, pos hint.Position, solution puzzle.Grid) {
		for c := range pos.Marks {
			pos.Marks[c] = puzzle.Digits(m.Uint32()).Without(int(solution[c]))
		}
		steps := must(hint.Next(t.Context(), pos))
		for _, s := range steps {
			k := newChecker(asPuzzle(pos))
			k.cand = s.Before
			if err := k.step(s); err != nil {
				t.Fatalf("%v: %q: %v", k.p, s.Text, err)
			}
			for _, c := range k.p.Cells() {
				if !k.cand[c].Has(int(solution[c])) {
					t.Fatalf("%v: %v has lost its digit by %q", k.p, c, s.Text)
				}
			}
		}
		if len(steps[len(steps)-1].Place) != 1 {
			t.Fatalf("%v: no digit is placed", asPuzzle(pos))
		}
	})
}

func TestInstancesHoldEveryStepOfAWalk(t *testing.T) {
	m := newMaker(t, 7)
	for i := range 40 {
		p := m.puzzle([]int{4, 5, 5, 5, 6, sudoku}[i%6], hint.Expert)
		k := newChecker(p)
		for _, s := range must(hint.Walk(t.Context(), p)) {
			var changes []hint.Candidate
			for _, use := range must(hint.Instances(t.Context(), p, s.Before, s.Technique)) {
				checkWords(t, use)
				changes = slices.Concat(changes, use.Place, use.Remove)
				if filled := len(use.Place) > 0 && k.grid[use.Place[0].Cell] != 0; !filled {
					if err := k.follows(use.Evidence, use.Place, use.Remove); err != nil || use.Technique.Level() != s.Technique.Level() {
						t.Fatalf("%v: %v, %q: %v", p, use.Technique, use.Text, err)
					}
				}
			}
			for _, x := range slices.Concat(s.Place, s.Remove) {
				if !slices.Contains(changes, x) {
					t.Errorf("%v: %v of %v %q is not among the instances", p, x, s.Technique, s.Text)
				}
			}
			k.apply(s.Place, s.Remove)
		}
	}
}
