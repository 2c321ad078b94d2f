package solver_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"futoshiki/internal/puzzletest"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

func readLine(tb testing.TB, line string) *puzzle.Puzzle {
	tb.Helper()
	p, err := format.Parse(line)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// checkedVerdict makes sure that the solutions bear the verdict out.
func checkedVerdict(t *testing.T, p *puzzle.Puzzle) solver.Report {
	t.Helper()
	report, err := solver.Check(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	if report.Verdict != solver.None && !p.SolvedBy(report.Solution) {
		t.Fatalf("%v: the solution breaks a rule", p)
	}
	if report.Verdict == solver.Multiple && (!p.SolvedBy(report.Other) || report.Other == report.Solution) {
		t.Fatalf("%v: the other solution is none", p)
	}
	return report
}

func TestCheckAgreesWithPublishedVerdicts(t *testing.T) {
	for _, table := range []string{"expected.tsv", "heavy.tsv"} {
		for _, row := range puzzletest.Table(t, table) {
			p := readLine(t, row["puzzle"])
			if got := checkedVerdict(t, p).Verdict.String(); got != row["verdict"] {
				t.Errorf("%v is %s, want %s", p, got, row["verdict"])
			}
		}
	}
}

func TestCountFindsEveryLatinSquare(t *testing.T) {
	for i, want := range []int{1, 2, 12, 576, 161280} {
		p, _ := puzzle.New(puzzle.Futoshiki, i+1, puzzle.Grid{}, nil)
		if got, err := solver.Count(t.Context(), p, 1e6); got != want || err != nil {
			t.Errorf("size %d: got %d, %v; want %d", i+1, got, err, want)
		}
	}
}

// Restarts must neither lose a solution nor count one twice.
func TestCountIsTheSumOverOneCellsDigits(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	const limit = 3000
	exact := 0
	for range 60 {
		p := puzzletest.Recipe{Size: 8, Signs: 72, Planted: true}.Make(random)
		whole, _ := solver.Count(t.Context(), p, limit)
		if whole == limit {
			continue
		}
		exact++
		sum := 0
		for d := 1; d <= p.Size(); d++ {
			part, _ := solver.Count(t.Context(), p.WithGiven(puzzle.At(3, 3), d), limit)
			sum += part
		}
		if sum != whole {
			t.Errorf("%v: %d solutions, but its parts have %d", p, whole, sum)
		}
	}
	if exact < 10 {
		t.Errorf("only %d boards were counted to the end", exact)
	}
}

func TestClashingGivensHaveNoSolution(t *testing.T) {
	for _, kind := range []puzzle.Kind{puzzle.Futoshiki, puzzle.Sudoku} {
		empty, _ := puzzle.New(kind, 9, puzzle.Grid{}, nil)
		for _, c := range empty.Cells() {
			for _, peer := range empty.Peers(c) {
				if _, err := solver.Solve(t.Context(), empty.WithGiven(c, 7).WithGiven(peer, 7)); !errors.Is(err, solver.ErrNoSolution) {
					t.Fatalf("%v with 7 in %v and %v: %v", kind, c, peer, err)
				}
			}
		}
	}
}

func TestCancellingGivesNoVerdict(t *testing.T) {
	for _, kind := range []puzzle.Kind{puzzle.Futoshiki, puzzle.Sudoku} {
		empty, _ := puzzle.New(kind, 9, puzzle.Grid{}, nil)
		if _, err := solver.Count(&impatient{t.Context(), 3}, empty, 1<<30); !errors.Is(err, context.Canceled) {
			t.Errorf("Count of an empty %v: %v", kind, err)
		}
		if _, err := solver.Solve(&impatient{t.Context(), 0}, empty); !errors.Is(err, context.Canceled) {
			t.Errorf("Solve of an empty %v: %v", kind, err)
		}
		if _, err := solver.Check(&impatient{t.Context(), 0}, empty); !errors.Is(err, context.Canceled) {
			t.Errorf("Check of an empty %v: %v", kind, err)
		}
	}
}

func TestCountRefusesALimitBelowOne(t *testing.T) {
	if _, err := solver.Count(t.Context(), readLine(t, "0-0<0---0<2-0<--0-0-0"), 0); err == nil {
		t.Error("no error")
	}
}

func TestCheckAllocatesNothing(t *testing.T) {
	random, ctx := rand.New(rand.NewPCG(5, 6)), t.Context()
	for _, recipe := range []puzzletest.Recipe{{Size: 9, Signs: 50}, {Kind: puzzle.Sudoku, Size: 9, Givens: 22}, {Kind: puzzle.GreaterThan, Size: 6, Signs: 20}, {Kind: puzzle.Adjacent, Size: 7}} {
		p := recipe.Make(random)
		if n := testing.AllocsPerRun(5, func() { _, _ = solver.Check(ctx, p) }); n != 0 {
			t.Errorf("%v: %v allocations", p, n)
		}
	}
}
