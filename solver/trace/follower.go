package trace

import (
	"iter"
	"math"
	"slices"

	"futoshiki/solver"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

// follower runs one search in step with a log.
type follower struct {
	Match
	puzzle *puzzle.Puzzle

	// path is the digits on the board after the last placement that agreed. It is not kept for a log of guesses.
	path []Step
	// expected is the search's next placement, and zero after its last.
	expected Step
	// The placements that agreed, how many of them were refused digits, and the line of the first such.
	accepted, refused int64
	refusedLine       int

	run  *search.Search
	next func() (Step, bool)
	stop func()
}

// followersOf follows each recipe in each form that its log may have.
func followersOf(p *puzzle.Puzzle, recipes []solver.Recipe) (all []*follower) {
	for _, recipe := range recipes {
		for _, form := range []Match{{}, {Tries: true}, {Guesses: true}, {Tries: true, Guesses: true}} {
			if form.Tries && recipe.Pruning < solver.PruneForward || form.Guesses && recipe.Pruning == solver.PruneNone {
				continue
			}
			form.Recipe = recipe
			f := &follower{Match: form, puzzle: p, run: search.New(p, recipe.Parts())}
			f.next, f.stop = iter.Pull(Steps(f.run, math.MaxInt64))
			f.advance()
			all = append(all, f)
		}
	}
	return all
}

// follows reports whether the search makes that placement next. If not, it stops.
func (f *follower) follows(e entry) bool {
	if f.expected.Placement != e.Placement {
		f.stop()
		return false
	}
	if !f.Guesses {
		f.path = append(f.path[:f.expected.Depth-1], f.expected)
	}
	f.accepted++
	if f.expected.Refused {
		f.refused++
	}
	if f.expected.Refused && f.refused == 1 {
		f.refusedLine = e.line
	}
	f.advance()
	return true
}

func (f *follower) advance() {
	for {
		step, more := f.next()
		if isListed := (f.Tries || !step.Refused) && (!f.Guesses || !step.Forced); isListed {
			f.expected, f.Complete, f.Counts = step, !more, f.run.Counts()
			return
		}
	}
}

// onePerRecipe keeps the plainest form of each recipe, and puts the searches that end with the log first.
func onePerRecipe(all []*follower) (list []*follower) {
	for _, form := range []Match{{Complete: true}, {}, {Complete: true, Guesses: true}, {Guesses: true}} {
		for _, f := range all {
			isListed := slices.ContainsFunc(list, func(g *follower) bool { return g.Recipe == f.Recipe })
			if f.Complete == form.Complete && f.Guesses == form.Guesses && !isListed {
				list = append(list, f)
			}
		}
	}
	return list
}
