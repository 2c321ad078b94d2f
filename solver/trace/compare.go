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
	// Guesses says that it leaves out the cells that have only one candidate.
	Guesses bool
	// Complete says that the log goes on to the end of the search.
	Complete bool
	// Counts are the whole search's if the log is complete.
	Counts search.Counts
}

// Report is what [Compare] makes of a log.
type Report struct {
	// Placements is the length of the log, and Skipped counts its lines of other text.
	Placements, Skipped int
	// Fault is the first line that breaks a rule or gives up a true digit, and nil if the log is sound.
	Fault *Fault
	// StopsEarly says that the puzzle has a solution, and that the log ends before it.
	StopsEarly bool
	// Causes are the bugs with which a solver would print the whole log, if that is unsound or stops early.
	Causes []string
	// Matches has each recipe that agrees with the whole log, the most common first.
	Matches []Match
	// Readings is set if a solver with a bug could print the same log as the first
	// match: the log lists refused digits, or stops early. Their calls tell them apart.
	Readings []Reading
	// Difference is set if there is no match.
	Difference *Difference
}

// Compare streams a log of a solver's placements on p, and checks that it is sound.
// It also holds the log against the recipes, or against all of them if none is given.
//
// A log has a placement a line: "B3=5", or row, column and digit, with rows and columns from 0.
// The digit 0 takes a digit back, and other text is skipped. The log may stop before the search does.
func Compare(ctx context.Context, p *puzzle.Puzzle, log io.Reader, recipes ...solver.Recipe) (Report, error) {
	var report Report
	referee, followers := newReferee(ctx, p), followersOf(p, byRarity())
	models := modelsOf(p, referee.constraints)
	defer func() {
		for _, f := range followers {
			f.stop()
		}
	}()
	isMeant := func(f *follower) bool { return len(recipes) == 0 || slices.Contains(recipes, f.Recipe) }
	var difference *Difference
	skipped, err := readLog(log, p, func() bool { return referee.solved }, func(e entry) error {
		referee.read(ctx, e)
		if e.Digit == 0 {
			return ctx.Err()
		}
		report.Placements++
		if difference == nil {
			difference = nearest(followers, isMeant, e)
		} else {
			difference.readOn(e.Placement)
		}
		followers = slices.DeleteFunc(followers, func(f *follower) bool { return !f.follows(e) })
		models = slices.DeleteFunc(models, func(m *model) bool { return !m.prints(e.Placement) })
		return ctx.Err()
	})
	if err != nil {
		return Report{}, err
	}
	var others []solver.Recipe
	for _, f := range onePerRecipe(followers) {
		if !isMeant(f) {
			others = append(others, f.Recipe)
			continue
		}
		if len(report.Matches) == 0 {
			report.Readings = f.readings()
		}
		report.Matches = append(report.Matches, f.Match)
	}
	agrees := len(report.Matches) > 0
	ends := slices.ContainsFunc(followers, func(f *follower) bool { return f.Complete })
	if report.Placements == 0 && !report.Matches[0].Complete {
		return Report{}, errors.New("the log holds no placement")
	}
	report.Skipped, report.Fault = skipped, referee.fault(agrees)
	named := causes(models, report.Fault != nil)
	if named == nil && referee.mayHideBacktracks() {
		report.Fault = referee.givenUp
	}
	endsOnTrueGuess := report.Fault == nil && referee.forced == 0 && referee.trueDigits == len(referee.path)
	report.StopsEarly = referee.trueDigits >= 0 && !referee.solved && !ends && !endsOnTrueGuess
	if report.Fault != nil || report.StopsEarly {
		report.Causes = named
	}
	if !agrees {
		difference.Others, difference.Fault, report.Difference = others, report.Fault, difference
	}
	return report, nil
}

// byRarity puts first the recipes that courses set most, to choose among those that a log fits equally well.
func byRarity() (recipes []solver.Recipe) {
	for _, s := range []solver.Strategy{solver.Backtracking, solver.MRV, solver.ForwardChecking, solver.Singletons,
		solver.ArcConsistency, solver.Bounds, solver.Full, solver.BruteForce} {
		recipes = append(recipes, s.Recipe())
	}
	return append(recipes, slices.DeleteFunc(solver.Recipes(), func(r solver.Recipe) bool { return slices.Contains(recipes, r) })...)
}

// nearest returns nil if a search that is meant makes that placement next. Otherwise it explains
// the entry by the first of them that could have chosen its cell, or else by the first of all.
func nearest(followers []*follower, isMeant func(*follower) bool, got entry) (first *Difference) {
	if slices.ContainsFunc(followers, func(f *follower) bool { return isMeant(f) && !f.Guesses && f.expected.Placement == got.Placement }) {
		return nil
	}
	for _, f := range followers {
		if !isMeant(f) || f.Guesses {
			continue
		}
		d := diagnose(f, got)
		if d.Kind != WrongCell {
			return d
		}
		first = cmp.Or(first, d)
	}
	return first
}
