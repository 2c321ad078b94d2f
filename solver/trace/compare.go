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
	// Counts are the whole search's if the log is complete.
	Counts search.Counts
}

// Report is what [Compare] makes of a log.
type Report struct {
	// Placements is the length of the log.
	Placements int
	// Matches has each recipe that agrees with the whole log, the most common first.
	Matches []Match
	// Readings is set if a solver with a bug could print the same log as the first
	// match: the log lists refused digits, or stops early. Their calls tell them apart.
	Readings []Reading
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
		recipes = byRarity()
	}
	agreeing := newPack(slip{puzzle: p}, recipes)
	defer agreeing.stop()
	var report Report
	var why *inquiry
	defer func() { why.stop() }()
	for entry, err := range readLog(log, p) {
		err = cmp.Or(err, ctx.Err())
		if err != nil {
			return Report{}, err
		}
		report.Placements++
		switch {
		case report.Difference != nil:
			report.Difference.readOn(entry.Placement)
			why.read(entry)
		case slices.ContainsFunc(agreeing, func(f *follower) bool { return f.expects(entry.Placement) }):
			agreeing.follow(entry)
		default:
			report.Difference, why = nearest(agreeing, entry), newInquiry(agreeing[0], recipes)
			why.read(entry)
		}
	}
	if report.Difference != nil {
		why.conclude(report.Difference)
		return report, nil
	}
	matches := agreeing.matches()
	if report.Placements == 0 && !matches[0].ended() {
		return Report{}, errors.New("the log holds no placement")
	}
	for _, f := range matches {
		report.Matches = append(report.Matches, f.match())
	}
	report.Readings = matches[0].readings()
	return report, nil
}

func byRarity() []solver.Recipe {
	recipes := solver.Recipes()
	slices.SortStableFunc(recipes, func(a, b solver.Recipe) int { return rarity(a) - rarity(b) })
	return recipes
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

// nearest explains the entry by the first of the searches that could have
// chosen its cell, or else by the first of all.
func nearest(longest pack, got entry) *Difference {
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
