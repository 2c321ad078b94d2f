// Package marking checks a student's answers to a list of puzzles, by the rules.
package marking

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"

	"futoshiki/internal/plaintext"
	"futoshiki/solver/puzzle"
)

// Fault is an answer that is not right.
type Fault struct {
	// Number is the puzzle's, from 1. For a surplus answer, it is its place in the file.
	Number int    `json:"number"`
	Reason string `json:"reason"`
}

// Result is the marks of one file of answers.
type Result struct {
	Right  int     `json:"right"`
	Total  int     `json:"total"`
	Faults []Fault `json:"faults"`
	// HasBoards says that the file holds a full board, as a file of answers does.
	HasBoards bool `json:"-"`
}

// Assignment is the puzzles that were set. Several goroutines may mark against it at once.
type Assignment struct {
	tasks      []Exercise
	echoes     map[puzzle.Grid]bool // the givens of each
	unsolvable bool                 // some have no solution
}

// NewAssignment returns the assignment of those exercises, in that order. There must be some.
func NewAssignment(exercises []Exercise) *Assignment {
	a := &Assignment{tasks: exercises, echoes: map[puzzle.Grid]bool{}}
	for _, e := range exercises {
		a.echoes[e.Givens()], a.unsolvable = true, a.unsolvable || !e.isSolvable()
	}
	return a
}

const (
	// mostMegabytes is room for some 20,000 answers of size 9.
	mostMegabytes = 8
	// mostSurplus is how many surplus answers are listed as faults.
	mostSurplus = 100
)

// Mark checks a file of answers. A damaged answer can hide where it ends, so
// the file is read in several ways, and the student gets the best result.
func (a *Assignment) Mark(file io.Reader) (Result, error) {
	content, err := plaintext.ReadAll(file, mostMegabytes)
	if _, tooLarge := errors.AsType[plaintext.TooLargeError](err); tooLarge {
		return a.markAnswers(slices.Values([]answer{{line: 1, unreadable: err.Error()}})).Result, nil
	} else if err != nil {
		return Result{}, err
	}
	text := cleanText(string(content))
	best := a.markAnswers(readAnswers(text, a.readRows))
	for _, readBoards := range []boardReader{readFormats, a.readSpacedRows} {
		if best.unread == 0 || best.flooded || best.Right > 0 && best.Right == best.answers {
			break
		}
		if other := a.markAnswers(readAnswers(text, readBoards)); cmp.Or(other.Right-best.Right, best.unread-other.unread) > 0 {
			best = other
		}
	}
	return best.Result, nil
}

// Unanswered returns the marks of a student who has handed in no answers.
func (a *Assignment) Unanswered(reason string) Result {
	result := Result{Total: len(a.tasks)}
	for i := range a.tasks {
		result.Faults = append(result.Faults, Fault{i + 1, reason})
	}
	return result
}

// tally is the Result of one way to read a file.
type tally struct {
	Result
	answers int  // found in the file
	unread  int  // faults that may lie in the reading: missing, surplus and unreadable answers
	flooded bool // with more than any way to read it could explain
}

// couldBeRight reports whether the answer is of any use as a guess.
func (a *Assignment) couldBeRight(x *answer) bool { return x.latin || x.none && a.unsolvable }

// collect bounds the time and memory of pairing. It drops first what cannot be
// right anyway, and gives the line where it had to stop, if it did.
func (a *Assignment) collect(found iter.Seq[answer]) (kept []answer, all, stoppedAt int) {
	n := len(a.tasks)
	spare, guesses := min(5000, 2_000_000/n), 0
	for x := range found {
		all++
		switch {
		case a.couldBeRight(&x) && guesses == 2*n+spare:
			return kept, all, x.line
		case a.couldBeRight(&x):
			guesses++
		case len(kept)-guesses == n+spare:
			continue
		}
		kept = append(kept, x)
	}
	return kept, all, 0
}

func (a *Assignment) markAnswers(found iter.Seq[answer]) tally {
	answers, all, stoppedAt := a.collect(found)
	t := tally{Result: Result{Total: len(a.tasks), Faults: []Fault{}}, answers: all, flooded: stoppedAt > 0 || all > 20*len(a.tasks)+5000}
	pairs, surplus := align(a.tasks, answers), 0
	guessed := a.findGuessed(pairs, answers)
	for _, pair := range pairs {
		if pair.answer == absent {
			t.unread, t.Faults = t.unread+1, append(t.Faults, Fault{pair.task + 1, "The answer is missing."})
			continue
		}
		x := &answers[pair.answer]
		t.HasBoards = t.HasBoards || x.isWhole()
		switch isEcho := x.size > 0 && !x.latin && a.echoes[x.grid]; {
		case pair.task == absent && isEcho:
		case pair.task == absent:
			t.unread, surplus = t.unread+1, surplus+1
			if surplus <= mostSurplus {
				t.Faults = append(t.Faults, Fault{pair.answer + 1, describeSurplus(x)})
			}
		case guessed[pair.task] && a.couldBeRight(x):
			t.Faults = append(t.Faults, Fault{pair.task + 1, fmt.Sprintf("The answer on line %d is one of several guesses, so it does not count.", x.line)})
		case a.tasks[pair.task].isSolvedBy(x):
			t.Right++
		default:
			t.Faults = append(t.Faults, Fault{pair.task + 1, a.tasks[pair.task].explain(x) + a.misplaced(x)})
			if x.unreadable != "" {
				t.unread++
			}
		}
	}
	if stoppedAt > 0 {
		t.Faults = slices.Insert(t.Faults, 0, Fault{all, fmt.Sprintf("There are far more boards than puzzles, so none was read from line %d on.", stoppedAt)})
	}
	return t
}

// findGuessed returns the tasks that have a surplus board beside their answer,
// if there are too many such boards to be slips.
func (a *Assignment) findGuessed(pairs []pair, answers []answer) map[int]bool {
	guessed, rivals, next := map[int]bool{}, 0, 0
	var first, previous *answer
	for _, pair := range pairs {
		next = max(next, pair.task+1)
		if pair.answer == absent || !a.couldBeRight(&answers[pair.answer]) {
			continue
		}
		x := &answers[pair.answer]
		if pair.task == absent && next == len(a.tasks) && next > 1 && first != nil && x.grid == first.grid {
			break // a second run was added to the file
		}
		if pair.task == absent && (previous == nil || x.grid != previous.grid) {
			rivals, guessed[next-1], guessed[next] = rivals+1, true, true
		}
		first, previous = cmp.Or(first, x), x
	}
	if rivals <= 1+len(a.tasks)/10 {
		return nil
	}
	if len(guessed) > 4+len(a.tasks)/4 { // the rest are luck
		for task := range a.tasks {
			guessed[task] = true
		}
	}
	return guessed
}

func describeSurplus(a *answer) string {
	if a.unreadable != "" {
		return fmt.Sprintf("Line %d is surplus, and is no answer: %s.", a.line, a.unreadable)
	}
	return fmt.Sprintf("The answer on line %d is surplus: no puzzle is left for it.", a.line)
}

// misplaced names a puzzle that a wrong answer does solve, if there is one.
func (a *Assignment) misplaced(wrong *answer) string {
	if i := a.solvedBy(wrong); i >= 0 {
		return fmt.Sprintf(" It solves number %d, so the answers may be out of order.", i+1)
	}
	return ""
}

// solvedBy returns the index of a task that the board solves, or -1.
func (a *Assignment) solvedBy(board *answer) int {
	for i := 0; board.latin && i < len(a.tasks); i++ {
		if a.tasks[i].isSolvedBy(board) {
			return i
		}
	}
	return -1
}
