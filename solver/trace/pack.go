package trace

import (
	"slices"

	"futoshiki/solver"
)

// pack is the searches that agree with a log so far.
type pack []*follower

// newPack follows each recipe both without and with its refused digits.
func newPack(s slip, recipes []solver.Recipe) (searches pack) {
	for _, recipe := range recipes {
		searches = append(searches, newFollower(s, recipe, false))
		if recipe.Pruning >= solver.PruneForward {
			searches = append(searches, newFollower(s, recipe, true))
		}
	}
	return searches
}

// follow keeps the searches that make that placement next.
func (p *pack) follow(e entry) {
	*p = slices.DeleteFunc(*p, func(f *follower) bool {
		if !f.expects(e.Placement) {
			f.stop()
			return true
		}
		f.accept(e.line)
		return false
	})
}

func (p *pack) stop() {
	for _, f := range *p {
		f.stop()
	}
}

// matches names each recipe once, and puts those that end with the log first.
func (p *pack) matches() (list pack) {
	for _, complete := range []bool{true, false} {
		for _, f := range *p {
			if f.ended() == complete && !slices.ContainsFunc(list, func(g *follower) bool { return g.recipe == f.recipe }) {
				list = append(list, f)
			}
		}
	}
	return list
}
