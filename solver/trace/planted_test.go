package trace_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"futoshiki/levels"
	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/trace"
)

// student is a small solver as a course would have it written. With no bug
// planted, it is the strategy mrv or, if plain, backtracking.
type student struct {
	plain bool
	bug   string

	p    *puzzle.Puzzle
	grid puzzle.Grid
	log  []string
}

func (s *student) empty() []puzzle.Cell {
	return slices.DeleteFunc(s.p.Cells(), func(c puzzle.Cell) bool { return s.grid[c] != 0 })
}

func (s *student) candidates(c puzzle.Cell) []int {
	return slices.Collect(s.p.Legal(s.grid, c).All())
}

func (s *student) choose(empty []puzzle.Cell) puzzle.Cell {
	if s.plain {
		return empty[0]
	}
	count := func(c puzzle.Cell) int {
		if s.bug == "takes the cell with the most candidates" {
			return -len(s.candidates(c))
		}
		return len(s.candidates(c))
	}
	best := empty[0]
	for _, c := range empty {
		if count(c) < count(best) || s.bug == "takes the last of equal cells" && count(c) == count(best) {
			best = c
		}
	}
	return best
}

func (s *student) order(c puzzle.Cell) []int {
	digits := s.candidates(c)
	switch {
	case s.bug == "tries even digits first":
		slices.SortStableFunc(digits, func(a, b int) int { return a%2 - b%2 })
	case s.bug == "does not check the cell above" && c.Row() > 0:
		without := s.grid
		without[puzzle.At(c.Row()-1, c.Col())] = 0
		return slices.Collect(s.p.Legal(without, c).All())
	case s.bug == "does not check the column":
		without := s.grid
		for row := range s.p.Size() {
			without[puzzle.At(row, c.Col())] = 0
		}
		return slices.Collect(s.p.Legal(without, c).All())
	case s.bug == "stops a digit short":
		return slices.DeleteFunc(digits, func(digit int) bool { return digit == s.p.Size() })
	case s.bug == "returns when the first digit fails" && len(s.empty()) < len(s.p.Cells())-s.p.Size():
		return digits[:min(len(digits), 1)]
	}
	return digits
}

func (s *student) survives(placed puzzle.Cell) bool {
	singles := 0
	for _, c := range s.empty() {
		left := len(s.candidates(c))
		if left == 0 && (s.bug != "looks ahead in the row alone" || c.Row() == placed.Row()) {
			return false
		}
		if left == 1 && c.Col() == placed.Col() {
			singles++
		}
	}
	return s.bug != "refuses a digit that leaves a single candidate" || singles == 0
}

func (s *student) solve() bool {
	empty := s.empty()
	if len(empty) == 0 || len(s.log) > 200 {
		return s.bug != "goes on after a solution" || len(s.log) > 200
	}
	cells := []puzzle.Cell{s.choose(empty)}
	if s.bug == "moves on to the next cell when one fails" {
		cells = empty
	}
	for _, c := range cells {
		for _, digit := range s.order(c) {
			s.grid[c] = uint8(digit)
			if s.plain || s.survives(c) {
				s.log = append(s.log, fmt.Sprint(c.Row(), c.Col(), digit))
				if s.solve() {
					return true
				}
			}
			if s.bug != "does not undo" {
				s.grid[c] = 0
			}
		}
	}
	return false
}

// misread is the puzzle as a student with that bug holds it.
func misread(p *puzzle.Puzzle, bug string) *puzzle.Puzzle {
	for _, sign := range p.Signs() {
		switch vertical := sign.Smaller.Col() == sign.Larger.Col(); {
		case vertical && bug == "ignores vertical signs":
			p = p.WithoutSign(sign)
		case vertical && bug == "reverses vertical signs", bug == "reverses every sign":
			p = p.WithSign(puzzle.Sign{Smaller: sign.Larger, Larger: sign.Smaller})
		}
	}
	return p
}

func TestTheLikelyCauseIsTheBugPlanted(t *testing.T) {
	for bug, want := range map[string]string{
		"ignores vertical signs":    "vertical signs are ignored",
		"reverses vertical signs":   "vertical signs are reversed",
		"reverses every sign":       "all signs are reversed",
		"prints the column first":   "its rows and columns are swapped",
		"does not check the column": "the check of columns is missing",
		"stops a digit short":       "stops one short",
		"does not undo":             "does not empty a cell",
		"tries even digits first":   "", // the reason tells this one, and no cause may be made up
	} {
		named, parted := 0, 0
		for _, p := range levels.Embedded(levels.Spec{Size: 5, Level: hint.Hard})[:12] {
			s := student{plain: true, bug: bug, p: misread(p, bug), grid: p.Givens()}
			s.solve()
			if len(s.log) == 0 {
				continue
			}
			log := strings.Join(s.log, "\n")
			if bug == "prints the column first" {
				log = regexp.MustCompile(`(?m)^(\d) (\d)`).ReplaceAllString(log, "$2 $1")
			}
			d := compare(t, p, log, solver.Backtracking.Recipe()).Difference
			if d == nil {
				continue
			}
			parted++
			if d.Cause == want || want != "" && strings.Contains(d.Cause, want) {
				named++
			} else if d.Cause != "" {
				t.Errorf("a solver that %s, on %v: %s", bug, p, d.Cause)
			}
		}
		t.Logf("%q: named on %d of %d boards", bug, named, parted)
		if 2*named <= parted {
			t.Errorf("a solver that %s is found out on too few boards", bug)
		}
	}
}

func TestTheReasonGivenIsTheBugPlanted(t *testing.T) {
	for _, c := range []struct {
		student
		want trace.Kind
		// A log cannot always tell the bug from another that acts the same on that board.
		alike []trace.Kind
	}{
		{student{bug: "takes the last of equal cells"}, trace.Tie, nil},
		{student{bug: "takes the cell with the most candidates"}, trace.WrongCell, []trace.Kind{trace.Tie, trace.LateBacktrack}},
		{student{bug: "tries even digits first"}, trace.DigitOrder, []trace.Kind{trace.SkippedDigit}},
		{student{bug: "does not check the cell above", plain: true}, trace.IllegalDigit, nil},
		{student{bug: "looks ahead in the row alone"}, trace.MissedLookAhead, nil},
		{student{bug: "refuses a digit that leaves a single candidate"}, trace.ExtraLookAhead, []trace.Kind{trace.SkippedDigit, trace.EarlyBacktrack}},
		{student{bug: "returns when the first digit fails", plain: true}, trace.EarlyBacktrack, nil},
		{student{bug: "moves on to the next cell when one fails", plain: true}, trace.LateBacktrack, nil},
		{student{bug: "goes on after a solution"}, trace.AfterSolution, nil},
		{student{}, "", nil},
		{student{plain: true}, "", nil},
	} {
		meant := map[bool]solver.Strategy{false: solver.MRV, true: solver.Backtracking}[c.plain]
		named, unnamed := map[trace.Kind]int{}, map[trace.Kind]int{}
		for _, p := range levels.Embedded(levels.Spec{Size: 5, Level: hint.Hard})[:15] {
			s := c.student
			s.p, s.grid = p, p.Givens()
			s.solve()
			if len(s.log) == 0 {
				continue
			}
			log := strings.Join(s.log, "\n")
			if d := compare(t, p, log, meant.Recipe()).Difference; d != nil {
				named[d.Kind]++
				if d.Kind != c.want && !slices.Contains(c.alike, d.Kind) {
					t.Errorf("a solver that %s, on %v: %s", c.bug, p, d.Reason())
				}
			}
			if d := compare(t, p, log).Difference; d != nil {
				unnamed[d.Kind]++
			}
		}
		t.Logf("%q: against %v, %v; against every recipe, %v", c.bug, meant, named, unnamed)
		for kind, count := range named {
			if count > named[c.want] {
				t.Errorf("a solver that %s is blamed for %s more often than for %s", c.bug, kind, c.want)
			}
		}
		// With no recipe named, another may agree a few lines longer by chance.
		if c.bug != "" && min(named[c.want], unnamed[c.want]) == 0 {
			t.Errorf("a solver that %s is never blamed for %s", c.bug, c.want)
		}
	}
}
