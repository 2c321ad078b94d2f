package trace

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// Fault is a line that no right solver prints, whatever its order of cells and digits.
type Fault struct {
	Line int
	// Board holds the digits that stand before that line.
	Board  puzzle.Grid
	Reason string
}

// referee checks a log's soundness by the rules alone. A log need not show its
// backtracks: to fill a cell again, the solver must have gone back to it.
type referee struct {
	puzzle      *puzzle.Puzzle
	constraints constraints
	path        []Step
	blanks      []puzzle.Cell // the cells with no given
	// A solution has the first trueDigits of the path. That is -1 if there is no solution.
	trueDigits int
	solution   puzzle.Grid
	solved     bool

	// The rules broken by the latest digit, by those taken back at once, and by those that the log went on with.
	latest, refused, kept ruleSet
	latestLine            int
	firstClash, keptClash *Fault
	givenUp               *Fault
	// checksLate is set once the log rejects a full board for rules that it let pass before.
	checksLate bool

	// A log of guesses leaves out the digits that are forced, and so may hide that a false
	// guess was taken back. sureClash is set by a clash that this cannot explain.
	placed, forced        int // up to the first clash that is kept, past which the board is in doubt
	skipsCells, sureClash bool
}

func newReferee(ctx context.Context, p *puzzle.Puzzle) *referee {
	r := &referee{puzzle: p, constraints: constraintsOf(p), trueDigits: -1}
	r.blanks = slices.DeleteFunc(p.Cells(), func(c puzzle.Cell) bool { return p.Given(c) != 0 })
	r.lookForSolution(ctx)
	return r
}

// lookForSolution counts the whole path as true if a solution has it. The caller reports a context that ends.
func (r *referee) lookForSolution(ctx context.Context) {
	if solution, err := solver.Solve(ctx, r.puzzle.WithGivens(gridOf(r.puzzle, r.path))); err == nil {
		r.trueDigits, r.solution = len(r.path), solution
	}
}

func (r *referee) read(ctx context.Context, e entry) {
	depth := depthOf(r.path, e.Cell)
	switch {
	case r.solved, depth < 0 && e.Digit == 0, depth >= 0 && r.path[depth].Digit == e.Digit:
		return
	case depth >= 0:
		r.takeBack(depth, e)
	case r.latest != 0:
		r.keepClash()
	}
	if e.Digit != 0 {
		r.place(ctx, e)
	}
}

func (r *referee) takeBack(depth int, e entry) {
	r.checksLate = r.checksLate || r.isFull() && r.latest&^r.kept == 0
	if depth < r.trueDigits && r.givenUp == nil {
		r.givenUp = &Fault{e.line, gridOf(r.puzzle, r.path), fmt.Sprintf("The log goes back to %v and so gives up %v, though a solution has that digit and all those before it.",
			e.Cell, r.path[r.trueDigits-1].Placement)}
	}
	r.path, r.trueDigits = r.path[:depth], min(r.trueDigits, depth)
	r.refused, r.latest = r.refused|r.latest, 0
}

func (r *referee) isFull() bool {
	grid := gridOf(r.puzzle, r.path)
	return !slices.ContainsFunc(r.blanks, func(c puzzle.Cell) bool { return grid[c] == 0 })
}

func (r *referee) place(ctx context.Context, e entry) {
	grid := gridOf(r.puzzle, r.path)
	r.skipsCells = r.skipsCells || slices.Index(r.blanks, e.Cell) > len(r.path)
	if r.keptClash == nil {
		r.placed++
		if r.puzzle.Legal(grid, e.Cell) == puzzle.DigitsOf(e.Digit) {
			r.forced++
		}
	}
	r.path, r.latest, r.latestLine = append(r.path, Step{Placement: e.Placement}), r.broken(grid, e.Placement), e.line
	switch {
	case r.latest != 0 && r.firstClash == nil:
		r.firstClash = r.latestClash()
	case r.latest == 0 && r.trueDigits == len(r.path)-1:
		r.lookForSolution(ctx)
		r.solved = r.puzzle.SolvedBy(gridOf(r.puzzle, r.path))
	}
}

func (r *referee) broken(grid puzzle.Grid, p Placement) (rules ruleSet) {
	if given := r.puzzle.Given(p.Cell); given != 0 && given != p.Digit {
		return givens
	}
	for _, k := range r.constraints[p.Cell] {
		if held := int(grid[k.peer]); held == p.Digit {
			rules |= k.units
		} else if held != 0 && k.link != 0 && !k.relation.Holds(held, p.Digit) {
			rules |= k.link
		}
	}
	return rules
}

func (r *referee) latestClash() *Fault {
	return &Fault{r.latestLine, gridOf(r.puzzle, r.path[:len(r.path)-1]), whyIllegal(r.puzzle, r.path)}
}

// keepClash is for a log that goes on with an illegal digit. Those before it count as well,
// unless they break other rules: then the solver prints each digit before it checks it.
func (r *referee) keepClash() {
	r.kept |= r.latest
	r.sureClash = r.sureClash || r.broken(gridOf(r.puzzle, r.path[:max(r.trueDigits, 0)]), last(r.path).Placement) != 0
	if r.keptClash != nil {
		return
	}
	r.keptClash = r.firstClash
	if r.refused&^r.latest&^links != 0 {
		r.keptClash = r.latestClash()
	}
	r.sureClash = r.sureClash || examine(r.puzzle, solver.Recipe{Pruning: solver.PruneAllDifferent}, r.path[:len(r.path)-1], 0).deadEnd == ""
}

// mayHideBacktracks reports whether the log has so few forced digits that it may hold only guesses, and whether that would explain its clashes.
func (r *referee) mayHideBacktracks() bool {
	return r.skipsCells && 3*r.forced <= r.placed && !r.sureClash && !r.isFull()
}

// fault returns the first fault of the whole log, or nil. An illegal digit on the
// last line is one, unless the log seems to print each digit before it checks it.
func (r *referee) fault(agrees bool) *Fault {
	if r.latest != 0 && !agrees && (r.refused == 0 || r.isFull() && r.refused&^r.latest&^links == 0) {
		r.keepClash()
	}
	if r.checksLate {
		return r.givenUp
	}
	if r.keptClash != nil && r.givenUp != nil && r.givenUp.Line < r.keptClash.Line {
		return r.givenUp
	}
	return cmp.Or(r.keptClash, r.givenUp)
}
