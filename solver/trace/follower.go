package trace

import (
	"iter"
	"math"
	"slices"

	"futoshiki/solver"
	"futoshiki/solver/search"
)

// follower runs one search in step with a log.
type follower struct {
	slip
	recipe solver.Recipe
	tries  bool // whether it expects the log to list refused digits

	// path is the digits on the board after the last placement that agreed.
	path []Step
	// expected is the search's next placement, and zero after its last.
	expected Step
	// firstRefused is the path to the first refused digit in the log, which stands on refusedLine.
	firstRefused []Step
	refusedLine  int
	// The placements that agreed, and how many of them were refused digits.
	accepted, refused int64

	run  *search.Search
	next func() (Step, bool)
	stop func()
}

func newFollower(s slip, recipe solver.Recipe, tries bool) *follower {
	f := &follower{slip: s, recipe: recipe, tries: tries, run: search.New(s.puzzle, recipe.Parts())}
	f.next, f.stop = iter.Pull(Steps(f.run, math.MaxInt64))
	f.advance()
	return f
}

func (f *follower) ended() bool { return f.expected.Depth == 0 }

func (f *follower) expects(p Placement) bool {
	if f.swapsLog {
		p.Cell = swapped(p.Cell)
	}
	return f.expected.Placement == p
}

// accept notes that the log has the expected placement on that line.
func (f *follower) accept(line int) {
	f.path = append(f.path[:f.expected.Depth-1], f.expected)
	f.accepted++
	if f.expected.Refused {
		f.refused++
		if f.refused == 1 {
			f.firstRefused, f.refusedLine = slices.Clone(f.path), line
		}
	}
	f.advance()
}

func (f *follower) advance() {
	if f.tries {
		f.expected, _ = f.next()
	} else {
		f.expected = f.nextCall()
	}
}

// nextCall runs the search on to a placement that is not refused.
func (f *follower) nextCall() Step {
	for {
		if step, _ := f.next(); !step.Refused {
			return step
		}
	}
}

func (f *follower) match() Match {
	m := Match{Recipe: f.recipe, Tries: f.tries, Complete: f.ended()}
	if m.Complete {
		m.Counts = f.run.Counts()
	}
	return m
}
