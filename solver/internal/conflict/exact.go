package conflict

import "futoshiki/solver/puzzle"

// Any full board breaks some of the clues, and every conflict must hold one of
// those. So the exact search gathers such sets of broken clues, and tries the
// fewest clues that touch them all. If they conflict, nothing smaller does;
// if not, their solution gives a new set to touch.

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
	for size := 1; size < best.len() && f.mayGoOn(); {
		guess, found := f.touchAll(broken, clues{}, clues{}, size)
		if !found {
			size++
			continue
		}
		switch answer, solution := f.ask(guess, exactNodes); answer {
		case impossible:
			return guess
		case possible:
			broken = append(broken, f.fewBroken(guess, &solution))
		case open:
			return best
		}
	}
	return best
}

func (f *finder) mayGoOn() bool {
	if f.err == nil {
		f.err = f.ctx.Err()
	}
	return f.err == nil && f.work < exactBudget
}

// touchAll adds at most room clues to chosen, none barred, to meet every set.
func (f *finder) touchAll(sets []clues, chosen, barred clues, room int) (clues, bool) {
	f.work += 1 + len(sets)/setsPerNode
	var smallest, taken clues
	apart, least := 0, 0
	for _, set := range sets {
		if set.meets(chosen) {
			continue
		}
		set = set.minus(barred)
		if n := set.len(); apart == 0 || n < least {
			smallest, least = set, n
		}
		// Sets that share no clue need one each.
		if !set.meets(taken) {
			if apart++; apart > room {
				return clues{}, false
			}
			taken = clues{taken[0] | set[0], taken[1] | set[1], taken[2] | set[2], taken[3] | set[3]}
		}
	}
	if apart == 0 {
		return chosen, true
	}
	for i := range smallest.all() {
		if !f.mayGoOn() {
			break
		}
		if all, found := f.touchAll(sets, chosen.with(i), barred, room-1); found {
			return all, true
		}
		barred = barred.with(i)
	}
	return clues{}, false
}

// fewBroken keeps as many more clues as it easily can, given a solution of
// those kept, and returns the rest.
func (f *finder) fewBroken(kept clues, solution *puzzle.Grid) (broken clues) {
	for _, i := range f.shuffled(f.every.minus(kept)) {
		if !f.keeps(solution, i) {
			answer, better := f.ask(kept.with(i), growNodes)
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
	sign := f.signs[clue-len(f.givens)]
	return solution[sign.Smaller] < solution[sign.Larger]
}
