package trace

import (
	"cmp"
	"context"
	"errors"
	"io"
	"iter"
	"math"
	"slices"

	"futoshiki/solver"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

// Match is a search that a log agrees with.
type Match struct {
	Recipe solver.Recipe
	// Tries says that the log lists the digits that look-ahead refuses.
	Tries bool
	// Complete says that the log goes on to the end of the search.
	Complete bool
}

// Report is what [Compare] makes of a log.
type Report struct {
	// Placements is the length of the log.
	Placements int
	// Matches has each recipe that agrees with the whole log, the most common first.
	Matches []Match
	// Difference is set if there is no match.
	Difference *Difference
}

// Compare reads a log of a solver's placements on p, and holds it against the
// recipes, or against all of them if none is given. Each is tried both with
// and without the digits that its look-ahead refuses.
//
// A log has a placement a line: "B3=5", or row, column and digit, with rows and
// columns from 0. Blank lines and comments after # are skipped, and any other
// line is an error. The log is streamed, and may stop before the search does.
func Compare(ctx context.Context, p *puzzle.Puzzle, log io.Reader, recipes ...solver.Recipe) (Report, error) {
	if len(recipes) == 0 {
		recipes = solver.Recipes()
		slices.SortStableFunc(recipes, func(a, b solver.Recipe) int { return rarity(a) - rarity(b) })
	}
	var agreeing []*follower
	for _, recipe := range recipes {
		for _, tries := range []bool{false, true} {
			f := newFollower(p, recipe, tries)
			defer f.stop()
			agreeing = append(agreeing, f)
		}
	}
	var report Report
	for entry, err := range readLog(log, p) {
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return Report{}, err
		}
		report.Placements++
		switch differs := func(f *follower) bool { return f.expected.Placement != entry.Placement }; {
		case report.Difference != nil:
			report.Difference.readOn(entry.Placement)
		case !slices.ContainsFunc(agreeing, func(f *follower) bool { return !differs(f) }):
			report.Difference, agreeing = nearest(p, agreeing, entry), nil
		default:
			agreeing = slices.DeleteFunc(agreeing, differs)
			for _, f := range agreeing {
				f.accept(entry.line)
			}
		}
	}
	report.Matches = matches(agreeing)
	if report.Placements == 0 && !report.Matches[0].Complete {
		return Report{}, errors.New("the log holds no placement")
	}
	return report, nil
}

// rarity ranks recipes by how seldom a course sets them, to choose among those
// that a log fits equally well.
func rarity(r solver.Recipe) int {
	common := []solver.Strategy{solver.Backtracking, solver.MRV, solver.ForwardChecking, solver.Singletons,
		solver.ArcConsistency, solver.Bounds, solver.Full, solver.BruteForce}
	if i := slices.IndexFunc(common, func(s solver.Strategy) bool { return s.Recipe() == r }); i >= 0 {
		return i
	}
	if r.Pruning == solver.PruneNone {
		return len(common) + 1
	}
	return len(common)
}

// matches names each recipe once, and puts those that end with the log first.
func matches(agreeing []*follower) (list []Match) {
	for _, complete := range []bool{true, false} {
		for _, f := range agreeing {
			if f.ended() == complete && !slices.ContainsFunc(list, func(m Match) bool { return m.Recipe == f.recipe }) {
				list = append(list, Match{f.recipe, f.tries, complete})
			}
		}
	}
	return list
}

// nearest explains the entry by the first of the searches that could have
// chosen its cell, or else by the first of all.
func nearest(p *puzzle.Puzzle, longest []*follower, got entry) *Difference {
	var first *Difference
	for _, f := range longest {
		d := diagnose(p, f, got)
		if d.Kind != WrongCell {
			return d
		}
		first = cmp.Or(first, d)
	}
	return first
}

// follower runs one search in step with a log.
type follower struct {
	recipe solver.Recipe
	tries  bool
	// path is the digits on the board after the last placement that agreed.
	path []Step
	// expected is the search's next placement, and zero after its last.
	expected Step
	// firstRefused is the path to the first refused digit in the log, which stands on refusedLine.
	firstRefused []Step
	refusedLine  int

	next func() (Step, bool)
	stop func()
}

func newFollower(p *puzzle.Puzzle, recipe solver.Recipe, tries bool) *follower {
	f := &follower{recipe: recipe, tries: tries}
	f.next, f.stop = iter.Pull(Steps(search.New(p, recipe.Strategy().Parts()), math.MaxInt64))
	f.expected = f.pull(tries)
	return f
}

func (f *follower) ended() bool { return f.expected.Depth == 0 }

// accept notes that the log has the expected placement on that line.
func (f *follower) accept(line int) {
	f.path = append(f.path[:f.expected.Depth-1], f.expected)
	if f.expected.Refused && f.firstRefused == nil {
		f.firstRefused, f.refusedLine = slices.Clone(f.path), line
	}
	f.expected = f.pull(f.tries)
}

func (f *follower) pull(refusedToo bool) Step {
	for {
		if step, _ := f.next(); refusedToo || !step.Refused {
			return step
		}
	}
}
