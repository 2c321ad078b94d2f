package marking

// pair joins a task and an answer, by their indexes. One of them may be absent.
type pair struct{ task, answer int }

const absent = -1

// The scores of an alignment. Two answers must come right to pay for both a
// missing and a surplus one, so that answers in the wrong order stay wrong.
const (
	scoreSolves    = 8
	scoreResembles = 2
	scoreEcho      = 1
	scoreAbsent    = -5
	// drift is how far answers may stray from their places, beyond what the number of them explains.
	drift = 25
)

// move is a step of an alignment: whether it takes a task, an answer or both.
type move uint8

const takeTask, takeAnswer move = 1, 2

// align pairs the answers with the tasks, in order, as a diff pairs lines. So a
// missing or surplus answer does not shift the rest.
func align(tasks []Exercise, answers []answer) (pairs []pair) {
	const unreachable = -1 << 30
	extra := len(answers) - len(tasks)
	first := func(t int) int { return max(t+min(extra, 0)-drift, 0) }
	// moves[t][a-first(t)] is the best step for the tasks from t on and the answers from a on.
	moves := make([][]move, len(tasks)+1)
	var below []int // the scores of those steps, for task t+1
	for t := len(tasks); t >= 0; t-- {
		last := min(t+max(extra, 0)+drift, len(answers))
		scores := make([]int, last-first(t)+1)
		moves[t] = make([]move, len(scores))
		at := func(scores []int, i int) int {
			if i < 0 || i >= len(scores) {
				return unreachable
			}
			return scores[i]
		}
		for a := last; a >= first(t); a-- {
			if t == len(tasks) && a == len(answers) {
				continue
			}
			paired, missing, surplus := at(below, a+1-first(t+1)), scoreAbsent+at(below, a-first(t+1)), scoreAbsent+at(scores, a+1-first(t))
			if paired > unreachable {
				paired += tasks[t].score(&answers[a])
			}
			best, step := max(paired, missing, surplus), takeAnswer
			switch best {
			case paired:
				step = takeTask | takeAnswer
			case missing:
				step = takeTask
			}
			scores[a-first(t)], moves[t][a-first(t)] = best, step
		}
		below = scores
	}
	for t, a := 0, 0; t < len(tasks) || a < len(answers); {
		step, next := moves[t][a-first(t)], pair{absent, absent}
		if step&takeTask != 0 {
			next.task, t = t, t+1
		}
		if step&takeAnswer != 0 {
			next.answer, a = a, a+1
		}
		pairs = append(pairs, next)
	}
	return pairs
}

// score is a quick guess at whether the answer was meant for this task.
func (e *Exercise) score(a *answer) int {
	switch {
	case e.isSolvedBy(a):
		return scoreSolves
	case a.size != e.Size():
		return 0
	case a.grid == e.Givens():
		return scoreEcho
	}
	same := 0
	for c, digit := range &a.grid {
		if digit != 0 && digit == e.Solution[c] {
			same++
		}
	}
	if 3*same >= 2*a.size*a.size {
		return scoreResembles
	}
	return 0
}
