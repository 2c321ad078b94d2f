// Package conflict finds a smallest set of clues that has no solution.
//
// Dropping clues one at a time gives a conflict with none to spare, but which
// one depends on the order. So a few orders are tried, and then an exact
// search looks for anything smaller, for as long as a fixed budget of work
// lasts. The answer never depends on the clock.
package conflict

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"futoshiki/solver/internal/fast"
	"futoshiki/solver/puzzle"
)

// The budgets are in nodes of the fast engine, which take under a microsecond.
const (
	shuffleBudget = 40_000
	exactBudget   = 250_000
	shuffles      = 40
	// setUpCost is the work of stating a problem, as nodes.
	setUpCost = 2
)

type finder struct {
	ctx    context.Context
	puzzle *puzzle.Puzzle
	givens []puzzle.Cell
	links  []puzzle.Link
	every  clues
	random *rand.Rand
	work   int
	// err is the context's error. Once it is set, every answer is undecided.
	err error
}

// Smallest returns the clues of a conflict, or none if p has a solution.
func Smallest(ctx context.Context, p *puzzle.Puzzle) (givens []puzzle.Cell, links []puzzle.Link, err error) {
	f := finder{ctx: ctx, puzzle: p, links: p.Links(), random: rand.New(rand.NewPCG(1, 1))}
	f.givens = slices.DeleteFunc(p.Cells(), func(c puzzle.Cell) bool { return p.Given(c) == 0 })
	for i := range len(f.givens) + len(f.links) {
		f.every = f.every.with(i)
	}
	best, found := f.onSight()
	if !found {
		if answer, _ := f.solve(f.every, 0); answer != impossible {
			return nil, nil, f.err
		}
		best = f.improve(f.bestOfSeveralOrders())
	}
	if f.err != nil {
		return nil, nil, f.err
	}
	for i := range best.all() {
		if i < len(f.givens) {
			givens = append(givens, f.givens[i])
		} else {
			links = append(links, f.links[i-len(f.givens)])
		}
	}
	return givens, links, nil
}

// onSight looks for one clue that cannot be kept, as the lack of a bar on a
// 2×2 cannot, and then for two that clash.
func (f *finder) onSight() (clues, bool) {
	digits := puzzle.UpTo(f.puzzle.Size())
	if i := slices.IndexFunc(f.links, func(l puzzle.Link) bool { return l.Relation.Partners(digits)&digits == 0 }); i >= 0 {
		return clues{}.with(len(f.givens) + i), true
	}
	for _, clash := range f.puzzle.Clashes(f.puzzle.Givens()) {
		a, b := slices.Index(f.givens, clash.A), slices.Index(f.givens, clash.B)
		if clash.Rule == puzzle.Repeat {
			return clues{}.with(a).with(b), true
		}
	}
	for i, link := range f.links {
		for _, end := range [...]puzzle.Link{link.Reversed(), link} {
			given := f.puzzle.Given(end.A)
			if given != 0 && !end.Relation.Partners(digits).Has(given) {
				return clues{}.with(len(f.givens) + i).with(slices.Index(f.givens, end.A)), true
			}
		}
	}
	return clues{}, false
}

type answer uint8

const (
	undecided answer = iota
	possible
	impossible
)

// solve tries some of the clues by themselves, within maxNodes unless that is 0.
func (f *finder) solve(some clues, maxNodes int) (answer, puzzle.Grid) {
	if f.err != nil {
		return undecided, puzzle.Grid{}
	}
	var links [puzzle.MaxLinks]puzzle.Link
	problem := fast.Problem{Shape: f.puzzle.Shape(), MaxNodes: maxNodes}
	count := 0
	for i := range some.all() {
		if i < len(f.givens) {
			problem.Givens[f.givens[i]] = uint8(f.puzzle.Given(f.givens[i]))
		} else {
			links[count] = f.links[i-len(f.givens)]
			count++
		}
	}
	problem.Links = links[:count]
	result, err := problem.Count(f.ctx, 1)
	f.work += result.Nodes + setUpCost
	switch {
	case err == nil && result.Count == 0:
		return impossible, puzzle.Grid{}
	case err == nil:
		return possible, result.First
	case !errors.Is(err, fast.ErrTooHard):
		f.err = err
	}
	return undecided, puzzle.Grid{}
}

func (f *finder) shuffled(some clues) []int {
	order := slices.Collect(some.all())
	f.random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	return order
}

func (f *finder) bestOfSeveralOrders() clues {
	best := f.shrink(f.every)
	for try := 1; try < shuffles && f.work < shuffleBudget && f.err == nil; try++ {
		if other := f.shrink(f.every); other.len() < best.len() {
			best = other
		}
	}
	return best
}

// shrink drops clues from a conflict until none is spare. It starts with small
// searches, which leads to conflicts that are quick to see and to prove.
func (f *finder) shrink(conflict clues) clues {
	var needed clues
	for _, maxNodes := range []int{1, 100, 2000, 0} {
		for _, i := range f.shuffled(conflict.minus(needed)) {
			switch answer, _ := f.solve(conflict.without(i), maxNodes); answer {
			case impossible:
				conflict = conflict.without(i)
			case possible:
				needed = needed.with(i)
			}
		}
	}
	return conflict
}
