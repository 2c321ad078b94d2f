package conflict

import "futoshiki/solver/puzzle"

// Any full board breaks some of the clues, and every conflict must hold one of
// those. So the exact search gathers such sets of broken clues, and tries the
// fewest clues that hit them all. If they conflict, nothing smaller does;
// if not, their solution gives a new set to hit.

const (
	// Nodes for one question, in the exact search and in growing a solution.
	exactNodes = 5000
	growNodes  = 200
	// setsPerNode is how many sets can be scanned for the cost of a node.
	setsPerNode = 64
)

// improve returns the smallest conflict, or best if the budget ends first.
func (f *finder) improve(best clues) clues {
	f.work = 0
	var broken []clues
	for size := 1; size < best.len() && f.hasBudget(); {
		guess, found := f.hitAll(broken, clues{}, clues{}, size)
		if !found {
			size++
			continue
		}
		switch answer, solution := f.solve(guess, exactNodes); answer {
		case impossible:
			return guess
		case possible:
			broken = append(broken, f.correctionSet(guess, &solution))
		case undecided:
			return best
		}
	}
	return best
}

func (f *finder) hasBudget() bool {
	if f.err == nil {
		f.err = f.ctx.Err()
	}
	return f.err == nil && f.work < exactBudget
}

// hitAll adds at most room clues to chosen, none excluded, to meet every set.
func (f *finder) hitAll(sets []clues, chosen, excluded clues, room int) (clues, bool) {
	f.work += 1 + len(sets)/setsPerNode
	var smallest, taken clues
	disjoint, least := 0, 0
	for _, set := range sets {
		if set.meets(chosen) {
			continue
		}
		set = set.minus(excluded)
		if n := set.len(); disjoint == 0 || n < least {
			smallest, least = set, n
		}
		// Sets that share no clue need one each.
		if !set.meets(taken) {
			disjoint++
			if disjoint > room {
				return clues{}, false
			}
			taken = taken.union(set)
		}
	}
	if disjoint == 0 {
		return chosen, true
	}
	for i := range smallest.all() {
		if !f.hasBudget() {
			break
		}
		if all, found := f.hitAll(sets, chosen.with(i), excluded, room-1); found {
			return all, true
		}
		excluded = excluded.with(i)
	}
	return clues{}, false
}

// correctionSet keeps as many more clues as it easily can, given a solution of
// those kept, and returns the rest.
func (f *finder) correctionSet(kept clues, solution *puzzle.Grid) (broken clues) {
	for _, i := range f.shuffled(f.every.minus(kept)) {
		if !f.keeps(solution, i) {
			answer, better := f.solve(kept.with(i), growNodes)
			if answer != possible {
				continue
			}
			*solution = better
		}
		kept = kept.with(i)
	}
	for i := range f.every.minus(kept).all() {
		if !f.keeps(solution, i) {
			broken = broken.with(i)
		}
	}
	return broken
}

func (f *finder) keeps(solution *puzzle.Grid, clue int) bool {
	if clue < len(f.givens) {
		return int(solution[f.givens[clue]]) == f.puzzle.Given(f.givens[clue])
	}
	link := f.links[clue-len(f.givens)]
	return link.Relation.Holds(int(solution[link.A]), int(solution[link.B]))
}
