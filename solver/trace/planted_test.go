package trace_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"futoshiki/internal/puzzletest"
	"futoshiki/levels"
	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// boards are twenty with one solution, and six of the other kinds with any number.
func boards(random *rand.Rand) []*puzzle.Puzzle {
	list := slices.Concat(levels.Embedded(levels.Spec{Size: 4, Level: hint.Easy})[:8], levels.Embedded(levels.Spec{Size: 5, Level: hint.Hard})[:6],
		levels.Embedded(levels.Spec{Size: 5, Level: hint.Easy})[:6])
	for _, recipe := range []puzzletest.Recipe{
		{Kind: puzzle.Sudoku, Size: 4, Givens: 4}, {Kind: puzzle.Sudoku, Size: 6, Givens: 11},
		{Kind: puzzle.GreaterThan, Size: 4, Signs: 8}, {Kind: puzzle.GreaterThan, Size: 6, Givens: 8, Signs: 14},
		{Kind: puzzle.Adjacent, Size: 4}, {Kind: puzzle.Adjacent, Size: 5, Givens: 1},
	} {
		recipe.Planted = true
		list = append(list, recipe.Make(random))
	}
	return list
}

func TestNoRightSolverIsAccused(t *testing.T) {
	for _, how := range []style{
		{}, {cells: "columns"}, {cells: "random ties", digits: "random"}, {digits: "descending", prints: "banners"},
		{prints: "every digit"}, {cells: "random ties", digits: "random", prints: "every digit"}, {prints: "givens"}, {cells: "fewest", prints: "undo"},
		{cells: "random", digits: "random", prunes: "forward"}, {cells: "random ties", prunes: "forward", prints: "refused"},
		{cells: "fewest", digits: "random", prunes: "forward", prints: "guesses"}, {cells: "random ties", prunes: "forward", prints: "undo"},
		{cells: "random ties", digits: "random", prunes: "ac3"}, {prunes: "ac3", prints: "guesses"}, {cells: "random ties", prunes: "ac3", prints: "guesses"},
		{cells: "random", prunes: "hidden singles"}, {cells: "fewest", digits: "random", prunes: "hidden singles", prints: "guesses"},
		{cells: "fewest", prunes: "ac3", prints: "open guesses"}, {cells: "random ties", digits: "random", prunes: "hidden singles", prints: "open guesses"},
		{cells: "random ties", digits: "random", prunes: "forward", prints: "open guesses"},
		{prunes: "signs at the end"}, {prunes: "all at the end"},
	} {
		random := rand.New(rand.NewPCG(28, 1))
		for _, p := range boards(random) {
			log, whole := logBy(how, "", p, random, 1500)
			if strings.Count(log, "\n") < 1 {
				continue
			}
			if report := compare(t, p, log, solver.MRV.Recipe()); report.Fault != nil {
				t.Errorf("%+v on %v is accused: %d: %s", how, p, report.Fault.Line, report.Fault.Reason)
			} else if whole && (len(report.Causes) > 0 || report.StopsEarly) && how.prints != "open guesses" { // those may end on a false guess
				t.Errorf("%+v on %v is said to stop early, for %q", how, p, report.Causes)
			}
		}
	}
}

func TestTheBugPlantedIsNamed(t *testing.T) {
	plain, forward := []style{{}, {cells: "random ties", digits: "random"}, {prints: "every digit"}}, []style{
		{cells: "fewest", prunes: "forward"}, {cells: "random ties", digits: "descending", prunes: "forward", prints: "refused"}, {cells: "fewest", prunes: "ac3"},
	}
	mixed := []style{plain[0], forward[0], forward[1], plain[1]}
	for _, c := range []struct {
		bug, want string
		styles    []style
	}{
		{"does not restore domains", "domains are not restored", forward},
		{"does not restore domains after a refusal", "domains are not restored", forward},
		{"does not undo", "not emptied", plain},
		{"does not undo, and trusts its list", "not emptied", plain[:2]},
		{"returns when the first digit fails", "only the first digit", mixed},
		{"returns inside its loop", "only the first digit", forward[:1]},
		{"stops a digit short", "one short", mixed},
		{"leaves the top digit out of its domains", "one short", mixed},
		{"does not check rows", "check of rows", mixed},
		{"does not check columns", "check of columns", append(mixed, plain[2])},
		{"does not check boxes", "check of boxes", mixed},
		{"ignores vertical signs", "vertical signs are ignored", append(mixed, plain[2])},
		{"ignores horizontal signs", "horizontal signs are ignored", mixed},
		{"ignores all signs", "all signs are ignored", mixed},
		{"reverses vertical signs", "vertical signs are reversed", mixed},
		{"reverses horizontal signs", "horizontal signs are reversed", append(mixed, forward[2])},
		{"reverses all signs", "all signs are reversed", mixed},
		{"checks signs only left and up", "only to the left", mixed[1:]},
		{"checks only the bars that are there", "no bar", mixed},
		{"prints the column first", "swapped", mixed},
		{"reads the board by columns", "swapped", mixed},
		// No model has these.
		{"does not check the last row", "", mixed},
		{"wants a gap across a sign", "", mixed},
		{"removes from the list that it loops over", "", mixed},
	} {
		random := rand.New(rand.NewPCG(28, 2))
		shown, unsound, named, alone, alike := 0, 0, 0, 0, 0
		for i, p := range boards(random) {
			how := c.styles[i%len(c.styles)]
			log, whole := logBy(how, c.bug, p, random, 1500)
			if log == "" || c.want == "swapped" && p.Shape().BoxRows != p.Shape().BoxCols {
				continue
			}
			report := compare(t, p, log, solver.MRV.Recipe())
			if report.Fault == nil && (!report.StopsEarly || !whole) {
				continue
			}
			shown++
			if report.Fault != nil {
				unsound++
			}
			isPlanted := func(cause string) bool {
				return c.want != "" && strings.Contains(strings.Replace(cause, "bars", "signs", 1), c.want)
			}
			if slices.ContainsFunc(report.Causes, isPlanted) {
				named++
				if len(report.Causes) == 1 {
					alone++
				}
			} else if len(report.Causes) > 0 {
				alike++
				// On a short log, a bug that no model has can act just like one that some model has.
				if c.want != "" || report.Placements >= len(p.Cells()) {
					t.Errorf("%+v that %s, on %v: %q", how, c.bug, p, report.Causes)
				}
			}
		}
		t.Logf("%-42s shows on %2d boards, is unsound on %2d, is named on %2d (alone on %2d), and is taken for another on %d", c.bug, shown, unsound, named, alone, alike)
		if shown == 0 || c.want != "" && 10*named < 9*shown || 4*alike > shown {
			t.Errorf("a solver that %s is named on %d of %d boards", c.bug, named, shown)
		}
	}
}
