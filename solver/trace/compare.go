package trace

import (
	"cmp"
	"context"
	"errors"
	"io"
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
	// Counts are the whole search's if the log is complete. If not, Next is what the search places next.
	Counts search.Counts
	Next   Placement
	// RefusedLine is the first line of the log that has a refused digit, or 0.
	RefusedLine int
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
		expects := func(f *follower) bool { return f.expected.Placement == entry.Placement }
		switch {
		case report.Difference != nil:
			report.Difference.readOn(entry.Placement)
		case slices.ContainsFunc(agreeing, expects):
			agreeing = slices.DeleteFunc(agreeing, func(f *follower) bool { return !expects(f) })
			for _, f := range agreeing {
				f.accept(entry.line)
			}
		default:
			report.Difference, agreeing = nearest(agreeing, entry), nil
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
				list = append(list, f.match())
			}
		}
	}
	return list
}

// nearest explains the entry by the first of the searches that could have
// chosen its cell, or else by the first of all.
func nearest(longest []*follower, got entry) *Difference {
	var first *Difference
	for _, f := range longest {
		d := diagnose(f, got)
		if d.Kind != WrongCell {
			return d
		}
		first = cmp.Or(first, d)
	}
	return first
}
