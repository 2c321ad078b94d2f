package marking

import (
	"math"
	"slices"
)

// pair joins a task and an answer, by their indexes. One of them may be absent.
type pair struct{ task, answer int }

const absent = -1

// The scores of an alignment. Two answers must come right to pay for both a
// missing and a surplus one, so that answers in the wrong order stay wrong.
const (
	scoreSolves    = 8
	scoreResembles = 2
	scoreAbsent    = -5
	// drift is how far answers may stray from their places, beyond what the number of them explains.
	drift = 25
)

// align pairs the answers with the tasks, in order, as a diff pairs lines. So a
// missing or surplus answer does not shift the rest.
func align(tasks []task, answers []answer) []pair {
	extra := len(answers) - len(tasks)
	lowest, highest := min(extra, 0)-drift, max(extra, 0)+drift
	first := func(t int) int { return max(t+lowest, 0) }
	// best[t][a-first(t)] is the highest score for the tasks from t on and the answers from a on.
	best := make([][]int32, len(tasks)+1)
	scoreFrom := func(t, a int) int32 {
		if t > len(tasks) || a < first(t) || a-first(t) >= len(best[t]) {
			return math.MinInt32 / 2
		}
		return best[t][a-first(t)]
	}
	bestPair := func(t, a int) (pair, int32) {
		missing, surplus := scoreAbsent+scoreFrom(t+1, a), scoreAbsent+scoreFrom(t, a+1)
		if t < len(tasks) && a < len(answers) {
			if paired := tasks[t].score(&answers[a]) + scoreFrom(t+1, a+1); paired >= max(missing, surplus) {
				return pair{t, a}, paired
			}
		}
		if missing >= surplus {
			return pair{t, absent}, missing
		}
		return pair{absent, a}, surplus
	}
	for t := len(tasks); t >= 0; t-- {
		last := min(t+highest, len(answers))
		best[t] = make([]int32, last-first(t)+1)
		for a := last; a >= first(t); a-- {
			if t < len(tasks) || a < len(answers) {
				_, best[t][a-first(t)] = bestPair(t, a)
			}
		}
	}
	var pairs []pair
	for t, a := 0, 0; t < len(tasks) || a < len(answers); {
		next, _ := bestPair(t, a)
		pairs = append(pairs, next)
		if next.task != absent {
			t++
		}
		if next.answer != absent {
			a++
		}
	}
	return pairs
}

// score is a quick guess at whether the answer was meant for this task.
func (t *task) score(a *answer) int32 {
	if a.none && !t.Solvable {
		return scoreSolves
	}
	if a.size != t.Size() {
		return 0
	}
	for _, c := range t.givens {
		if int(a.grid[c]) != t.Given(c) {
			return 0
		}
	}
	broken := 0
	for _, link := range t.links {
		if x, y := int(a.grid[link.A]), int(a.grid[link.B]); x != 0 && y != 0 && x != y && !link.Relation.Holds(x, y) {
			broken++
		}
	}
	switch {
	case broken == 0 && a.latin:
		return scoreSolves
	case broken <= len(t.links)/8, slices.Equal(a.links, t.links):
		return scoreResembles
	}
	return 0
}
