// Package marking checks a student's answers to a list of puzzles, by the rules.
package marking

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"golang.org/x/text/unicode/norm"

	"futoshiki/internal/plaintext"
	"futoshiki/solver/puzzle"
)

// Past twice the number of puzzles, and this many more, answers are not looked at.
const mostSurplus = 100

// Exercise is a puzzle that was set.
type Exercise struct {
	*puzzle.Puzzle
	// Solvable is false if the right answer is "none".
	Solvable bool
}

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
}

// Assignment is the puzzles that were set. Several goroutines may mark against it at once.
type Assignment struct{ tasks []task }

// task is an exercise with its cells and links listed, since each answer is held against many.
type task struct {
	Exercise
	cells, givens []puzzle.Cell
	links         []puzzle.Link
}

// NewAssignment returns the assignment of those exercises, in that order.
func NewAssignment(exercises []Exercise) *Assignment {
	tasks := make([]task, len(exercises))
	for i, e := range exercises {
		givens := slices.DeleteFunc(e.Cells(), func(c puzzle.Cell) bool { return e.Given(c) == 0 })
		tasks[i] = task{e, e.Cells(), givens, e.Links()}
	}
	return &Assignment{tasks}
}

// mostMegabytes is room for some 20,000 answers of size 9.
const mostMegabytes = 8

// Mark checks a file of answers. A damaged answer can hide where it ends, so
// the file is read in several ways, and the student gets the best result.
func (a *Assignment) Mark(file io.Reader) (Result, error) {
	text, err := plaintext.ReadAll(file, mostMegabytes)
	if _, tooLarge := errors.AsType[plaintext.TooLargeError](err); tooLarge {
		return a.markAnswers([]answer{{line: 1, unreadable: err.Error()}}).Result, nil
	} else if err != nil {
		return Result{}, err
	}
	lines := splitLines(norm.NFKC.String(string(text)))
	best := a.markAnswers(readAnswers(lines, a.readRows))
	for _, readBoards := range []boardReader{readFormats, a.readSpacedRows} {
		if allRight := best.Right > 0 && best.Right == best.answers; best.unread == 0 || allRight {
			break
		}
		if other := a.markAnswers(readAnswers(lines, readBoards)); cmp.Or(other.Right-best.Right, best.unread-other.unread) > 0 {
			best = other
		}
	}
	return best.Result, nil
}

// tally is the Result of one way to read a file.
type tally struct {
	Result
	answers int // found in the file
	unread  int // faults that may lie in the reading: missing, surplus and unreadable answers
}

func (a *Assignment) markAnswers(answers []answer) tally {
	t := tally{Result: Result{Total: len(a.tasks), Faults: []Fault{}}, answers: len(answers)}
	if most := 2*len(a.tasks) + mostSurplus; len(answers) > most {
		answers = answers[:most]
	}
	for _, pair := range align(a.tasks, answers) {
		fault := Fault{Number: pair.task + 1}
		switch {
		case pair.answer == absent:
			fault.Reason = "The answer is missing."
		case pair.task == absent:
			fault = Fault{pair.answer + 1, surplus(&answers[pair.answer])}
		default:
			fault.Reason = a.tasks[pair.task].judge(&answers[pair.answer])
			if fault.Reason != "" {
				fault.Reason += a.misplaced(&answers[pair.answer])
			}
		}
		if pair.task == absent || pair.answer == absent || answers[pair.answer].unreadable != "" {
			t.unread++
		}
		if fault.Reason == "" {
			t.Right++
		} else {
			t.Faults = append(t.Faults, fault)
		}
	}
	return t
}

func surplus(a *answer) string {
	if a.unreadable != "" {
		return fmt.Sprintf("Line %d is surplus, and is no answer: %s.", a.line, a.unreadable)
	}
	return fmt.Sprintf("The answer on line %d is surplus: no puzzle is left for it.", a.line)
}

// misplaced names a puzzle that a wrong answer does solve, if there is one.
func (a *Assignment) misplaced(wrong *answer) string {
	solves := func(t task) bool { return wrong.latin && t.score(wrong) == scoreSolves && t.judge(wrong) == "" }
	if i := slices.IndexFunc(a.tasks, solves); i >= 0 {
		return fmt.Sprintf(" It solves number %d, so the answers may be out of order.", i+1)
	}
	return ""
}

// countsFromZero reports whether the answer would be a Latin square with 1 added to each digit.
// A 2×2 that would is as likely to be half filled.
func (t *task) countsFromZero(a *answer) bool {
	grid := a.grid
	for _, c := range t.cells {
		grid[c]++
	}
	return a.size > 2 && board(a.line, a.size, grid, nil).latin
}

// judge says what is wrong with the answer, or returns "". Only the answer's
// digits count: the links are the puzzle's.
func (t *task) judge(a *answer) string {
	switch {
	case a.unreadable != "":
		return fmt.Sprintf("The answer on line %d is unreadable: %s.", a.line, a.unreadable)
	case a.gaveUp:
		return "The answer is unfinished: the solver gave up."
	case a.none && t.Solvable:
		return "The answer says that there is no solution, but there is one."
	case a.none:
		return ""
	case a.size != t.Size():
		return fmt.Sprintf("The answer is %d×%[1]d, but the puzzle is %d×%[2]d.", a.size, t.Size())
	case !a.latin && t.countsFromZero(a):
		return fmt.Sprintf("The answer's digits go from 0 to %d, but should go from 1 to %d.", a.size-1, a.size)
	}
	for _, c := range t.givens {
		if digit := int(a.grid[c]); digit != 0 && digit != t.Given(c) {
			return fmt.Sprintf("%v is given as %d, but the answer has %d.", c, t.Given(c), digit)
		}
	}
	for _, c := range t.cells {
		if digit := int(a.grid[c]); digit == 0 {
			return fmt.Sprintf("The answer is unfinished: %v is empty.", c)
		} else if digit > t.Size() {
			return fmt.Sprintf("%v is %d, but the digits go from 1 to %d.", c, digit, t.Size())
		}
	}
	if clashes := t.Clashes(a.grid); len(clashes) > 0 {
		return clashes[0].String()
	}
	return ""
}
