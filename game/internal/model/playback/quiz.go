package playback

import (
	"slices"

	"futoshiki/solver"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

// Question is what the student must decide.
type Question uint8

// The questions.
const (
	NoQuestion Question = iota // the search has ended
	WhichCell
	WhichDigit // or whether to go back
	Setback    // asks nothing: with a free choice, a digit or a call has failed
)

// GoBack is the answer to WhichDigit that gives up the call.
const GoBack = 0

// Fault says what is wrong with an answer.
type Fault uint8

// The faults.
const (
	Filled       Fault = iota // the cell has a digit already
	Worse                     // it loses the Comparison
	Later                     // it comes after the right cell in reading order
	NoCandidate               // the Cause rules the digit out
	AlreadyTried              // the digit has failed in this call
	NotNext                   // another digit comes first
	TooSoon                   // there are digits left, so the call cannot go back
)

// Mistake is a wrong answer, and the facts that make it wrong.
type Mistake struct {
	Fault      Fault
	Cell       puzzle.Cell
	Digit      int
	Comparison *Comparison
	Cause      search.Cause
	// Choice is the right one. If the Comparison is not its first, the cell has tied in that.
	Choice *Choice
}

// Quiz lets a student play the solver. It rests on the line before each of the
// recursion's decisions, and takes the next line as the right answer.
type Quiz struct {
	*Cursor
	// Mistake is the last answer, if that was wrong.
	Mistake      *Mistake
	Right, Wrong int

	line int
	// given holds the answers that have been scored, and settled for each question whose right answer has been seen.
	given map[answer]bool
	// picks holds the cell that the student chose on each board. It is nil unless the choice is free.
	picks map[puzzle.Grid]puzzle.Cell
}

// answer is a cell or a digit, given to the question at a line of a step.
type answer struct {
	step        int64
	line, value int
}

const settled = -1

// NewQuiz asks about a search from the start of a step on. The cursor must have arrived there.
func NewQuiz(c *Cursor) *Quiz {
	q := &Quiz{Cursor: c, given: map[answer]bool{}}
	q.seek(1)
	return q
}

// NewFreeQuiz takes any empty cell as an answer, and leaves the digits to the strategy.
func NewFreeQuiz(p *puzzle.Puzzle, strategy solver.Strategy) *Quiz {
	q := &Quiz{given: map[answer]bool{}, picks: map[puzzle.Grid]puzzle.Cell{}}
	q.restart(p, strategy, 1)
	q.seek(1)
	return q
}

// restart makes the search anew, since a new pick changes all that comes after it.
func (q *Quiz) restart(p *puzzle.Puzzle, strategy solver.Strategy, step int64) {
	parts := strategy.Parts()
	parts.Choose = func(b *search.Board) puzzle.Cell {
		if cell, picked := q.picks[b.Grid()]; picked {
			return cell
		}
		return b.Empty().First() // until the student is asked
	}
	q.Cursor = newCursor(p, strategy, parts, recentRoom)
	q.arriveAt(step)
}

func (q *Quiz) arriveAt(step int64) {
	q.GoTo(step)
	q.Work(Unlimited)
}

// Free reports whether the student chooses the cells freely.
func (q *Quiz) Free() bool { return q.picks != nil }

// Line returns the line on show.
func (q *Quiz) Line() *Line { return q.Call().Lines[q.line] }

// Question returns what is being asked.
func (q *Quiz) Question() Question {
	switch line := q.Line(); {
	case line.Action == Enter:
		return WhichCell
	case !q.Free() && (line.Action == Choose || line.Action == Refuse || line.Action == TakeBack):
		return WhichDigit
	case q.Free() && (line.Action == Refuse || line.Action == Fail):
		return Setback
	}
	return NoQuestion
}

// seek goes on, or back, to the nearest question from here, or to the end.
func (q *Quiz) seek(direction int) {
	for {
		switch {
		case q.line < 0 && q.Step() == 1:
			q.line, direction = 0, 1
		case q.line < 0:
			q.arriveAt(q.Step() - 1)
			q.line = len(q.Call().Lines) - 1
		case q.line == len(q.Call().Lines):
			q.arriveAt(q.Step() + 1)
			q.line = 0
		case q.Question() != NoQuestion || q.Line().Ended():
			return
		default:
			q.line += direction
		}
	}
}

// Move goes to the question before, for -1, or passes this one by, for 1.
func (q *Quiz) Move(direction int) {
	q.Mistake = nil
	if direction > 0 {
		q.given[answer{q.Step(), q.line, settled}] = true
	}
	if direction < 0 || !q.Line().Ended() {
		q.line += direction
		q.seek(direction)
	}
}

// judge scores an answer only once, and none after the right one has been seen.
func (q *Quiz) judge(value int, mistake *Mistake) {
	given := answer{q.Step(), q.line, value}
	switch {
	case q.given[given] || q.given[answer{q.Step(), q.line, settled}]:
	case mistake != nil:
		q.Wrong++
	default:
		q.Right++
	}
	q.given[given], q.Mistake = true, mistake
	if mistake == nil {
		q.Move(1)
	}
}

// PickCell answers WhichCell.
func (q *Quiz) PickCell(c puzzle.Cell) {
	switch line := q.Line(); {
	case q.Question() != WhichCell:
	case !line.Empty.Has(c):
		q.judge(int(c), &Mistake{Fault: Filled, Cell: c})
	case q.Free():
		q.picks[line.Grid] = c
		q.restart(q.Puzzle, q.Strategy, q.Step())
		q.Move(1)
	default:
		q.judge(int(c), cellMistake(q.Call().Lines[q.Call().Main()].Choice, c))
	}
}

func cellMistake(right *Choice, c puzzle.Cell) *Mistake {
	if c == right.Cell {
		return nil
	}
	mistake := &Mistake{Fault: Later, Cell: c, Choice: right}
	for _, comparison := range right.Comparisons {
		mistake.Comparison = comparison
		if !comparison.Best.Has(c) {
			mistake.Fault = Worse
			break
		}
	}
	return mistake
}

// PickDigit answers WhichDigit, with a digit or GoBack.
func (q *Quiz) PickDigit(digit int) {
	if q.Question() == WhichDigit {
		q.judge(digit, digitMistake(q.Line(), digit))
	}
}

func digitMistake(line *Line, digit int) *Mistake {
	untried := line.Untried()
	mistake := &Mistake{Cell: line.Choice.Cell, Digit: digit, Choice: line.Choice}
	switch {
	case len(untried) == 0 && digit == GoBack, len(untried) > 0 && digit == untried[0]:
		return nil
	case digit == GoBack:
		mistake.Fault = TooSoon
	case slices.Contains(untried, digit):
		mistake.Fault = NotNext
	case slices.Contains(line.Choice.Order, digit):
		mistake.Fault = AlreadyTried
	default:
		mistake.Fault, mistake.Cause = NoCandidate, line.Choice.Lost[digit]
	}
	return mistake
}
