package hint_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

func solvable(t *testing.T, p *puzzle.Puzzle) bool { return must(solver.Count(t.Context(), p, 1)) == 1 }

// checkFlawed verifies the walk of a puzzle with several solutions or none, and
// the reason that it stops.
func checkFlawed(t *testing.T, p *puzzle.Puzzle) {
	t.Helper()
	steps, err := hint.Walk(t.Context(), p)
	k := verify(t, p, steps)
	_, gradeErr := hint.Grade(t.Context(), p)
	if err == nil || !sentences.MatchString(err.Error()) || garbled.MatchString(err.Error()) {
		t.Fatalf("%v: the walk ends with %q", p, err)
	}
	if !solvable(t, p) {
		var contradiction *hint.ContradictionError
		if !errors.As(gradeErr, &contradiction) || !errors.As(err, &contradiction) || k.fillable(contradiction.Cells, k.cand) {
			t.Fatalf("%v has no solution, but got %q and %q", p, err, gradeErr)
		}
		if garbled.MatchString(err.Error()) {
			t.Fatalf("%v: %q is garbled", p, err)
		}
		return
	}
	var stuck *hint.StuckError
	if !errors.As(gradeErr, &stuck) || !errors.As(err, &stuck) || stuck.Digits[0] == stuck.Digits[1] ||
		!solvable(t, p.WithGiven(stuck.Cell, stuck.Digits[0])) || !solvable(t, p.WithGiven(stuck.Cell, stuck.Digits[1])) {
		t.Fatalf("%v has several solutions, but got %q and %q", p, err, gradeErr)
	}
	for _, c := range p.Cells() {
		choices := 0
		for d := range k.cand[c].All() {
			if solvable(t, p.WithGiven(c, d)) {
				choices++
			}
		}
		if choices == 1 && k.grid[c] == 0 {
			t.Fatalf("%v: the walk stops though logic settles %v", p, c)
		}
	}
}

func TestFlawedPuzzlesStopWithTheReason(t *testing.T) {
	m, checked := newMaker(t, 8), 0
	for i := range 500 {
		p := m.flawed([]int{3, 4, 4, 4, 5, 5, 5, 5, 6, sudoku}[i%10])
		if must(solver.Count(t.Context(), p, 2)) == 1 {
			continue
		}
		checked++
		checkFlawed(t, p)
		cells := p.Cells()
		c, pos := cells[m.IntN(len(cells))], hint.Position{Puzzle: p}
		steps, _ := hint.ForCell(t.Context(), pos, c)
		verify(t, p, steps)
		if d := newChecker(p).cand[c].Max(); p.Given(c) == 0 && d != 0 {
			steps, err := hint.WhyNot(t.Context(), pos, c, d)
			verify(t, p, steps)
			if errors.Is(err, hint.ErrPossible) != solvable(t, p.WithGiven(c, d)) || err == nil && steps == nil {
				t.Fatalf("%v: %v=%d gave %v", p, c, d, err)
			}
		}
	}
	if checked < 250 {
		t.Errorf("only %d puzzles were flawed", checked)
	}
}

func TestContradictionsAreNamed(t *testing.T) {
	for line, want := range map[string]string{
		"1-1--0-0":              "A1 and A2 are both 1",
		"0<0><0>0":              "The signs run in a circle, A1 < A2 < B2 < B1 < A1",
		"1-0--0-2":              "no digit for A2",
		"0<0<0--<0-0-0---0-0-0": "That breaks the sign",
	} {
		if _, err := hint.Next(t.Context(), hint.Position{Puzzle: parse(t, line)}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %q, want %q", line, err, want)
		}
	}
}

func TestBadQuestionsGetClearErrors(t *testing.T) {
	ctx, p := t.Context(), parse(t, "0-0<0---0<2-0<--0-0-0")
	pos, a1, b2, off := hint.Position{Puzzle: p}, puzzle.At(0, 0), puzzle.At(1, 1), puzzle.At(3, 0)
	entry := func(c puzzle.Cell, d uint8) hint.Position {
		changed := pos
		changed.Entries[c] = d
		return changed
	}
	fails := func(_ any, err error) error { return err }
	for i, tc := range []struct {
		err  error
		want string
	}{
		{fails(hint.Next(ctx, hint.Position{})), "no puzzle"},
		{fails(hint.Walk(ctx, nil)), "no puzzle"},
		{fails(hint.Grade(ctx, nil)), "no puzzle"},
		{fails(hint.ForCell(ctx, hint.Position{}, a1)), "no puzzle"},
		{fails(hint.Next(ctx, entry(a1, 4))), "A1 cannot hold 4"},
		{fails(hint.Next(ctx, entry(off, 1))), "D1 is off the 3×3 board"},
		{fails(hint.Next(ctx, entry(b2, 1))), "B2 is given as 2"},
		{fails(hint.Next(ctx, hint.Position{Puzzle: p, Entries: must(solver.Solve(ctx, p))})), hint.ErrSolved.Error()},
		{fails(hint.ForCell(ctx, pos, b2)), hint.ErrSolved.Error()},
		{fails(hint.ForCell(ctx, pos, 200)), "off the 3×3 board"},
		{fails(hint.WhyNot(ctx, pos, a1, 0)), "A1 cannot hold 0"},
		{fails(hint.WhyNot(ctx, pos, b2, 2)), hint.ErrPossible.Error()},
		{fails(hint.Instances(ctx, p, puzzle.Candidates{}, hint.Fork)), "A1 has no digit left"},
		{fails(hint.Instances(ctx, p, puzzle.Candidates{}, 99)), "no technique 99"},
		{fails(hint.ParseLevel("medium")), `"medium" is not a level`},
	} {
		if tc.err == nil || !strings.Contains(tc.err.Error(), tc.want) {
			t.Errorf("case %d: got %q, want %q", i, tc.err, tc.want)
		}
	}
}

// fuse is a context that is cancelled once it has been asked often enough.
type fuse struct {
	context.Context
	left *int
}

func (f fuse) Err() error {
	*f.left--
	if *f.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellingAtAnyMomentIsReported(t *testing.T) {
	p := parse(t, nestedPuzzle)
	for name, call := range map[string]func(context.Context) error{
		"Walk":  func(ctx context.Context) error { _, err := hint.Walk(ctx, p); return err },
		"Grade": func(ctx context.Context) error { _, err := hint.Grade(ctx, p); return err },
		"WhyNot": func(ctx context.Context) error {
			_, err := hint.WhyNot(ctx, hint.Position{Puzzle: p}, puzzle.At(5, 5), 3)
			return err
		},
	} {
		for polls := 0; ; polls += 1 + polls {
			left := polls
			err := call(fuse{t.Context(), &left})
			if left >= 0 {
				break
			}
			if !errors.Is(err, context.Canceled) {
				t.Fatalf("%s, cancelled after %d polls, gave %v", name, polls, err)
			}
		}
	}
}
