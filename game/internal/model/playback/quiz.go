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

// Mistake is a wrong answer, and the facts that make it wrong.
type Mistake struct {
	Cell  puzzle.Cell
	Digit int
	// Choice is the right one. Comparison is the one that a wrong cell loses, or else the last in which it ties.
	Choice     *Choice
	Comparison *Comparison
}

// Quiz lets a student play the solver. It rests on the line before each of the
// recursion's decisions, and takes the next line as the right answer.
type Quiz struct {
	*Cursor
	// Mistake is the last answer, if that was wrong. Praised is set if it was right.
	Mistake      *Mistake
	Praised      bool
	Right, Wrong int

	player *Player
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
	player := &Player{Lanes: []*Cursor{c}, goal: c.Step(), byLine: true, line: lineAt(0)}
	q := &Quiz{Cursor: c, player: player, given: map[answer]bool{}}
	if q.Question() == NoQuestion {
		q.seek(1)
	}
	return q
}

// NewFreeQuiz takes any empty cell as an answer, and leaves the digits to the strategy.
func NewFreeQuiz(p *puzzle.Puzzle, strategy solver.Strategy) *Quiz {
	q := NewQuiz(NewCursor(p, strategy, 2))
	q.picks = map[puzzle.Grid]puzzle.Cell{}
	return q
}

// pick makes the search anew, since a new pick changes all that comes after it.
func (q *Quiz) pick(c puzzle.Cell) {
	q.picks[q.Line().Grid] = c
	parts := q.Strategy.Parts()
	parts.Choose = func(b *search.Board) puzzle.Cell {
		if cell, picked := q.picks[b.Grid()]; picked {
			return cell
		}
		return b.Empty().First() // until the student is asked
	}
	q.Cursor = newCursor(q.Puzzle, q.Strategy, parts, recentRoom)
	q.player.Lanes[0] = q.Cursor
	q.player.Tick(0, Unlimited)
	q.Move(1)
}

// Free reports whether the student chooses the cells freely.
func (q *Quiz) Free() bool { return q.picks != nil }

// Line returns the line on show.
func (q *Quiz) Line() *Line { return q.Call().Lines[q.player.Line(q.Cursor)] }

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

// seek goes on, or back, to the nearest other question, or to the end.
func (q *Quiz) seek(direction int) {
	for arrived := false; !arrived; arrived = q.Question() != NoQuestion || q.Line().Ended() {
		if q.Line().Action == Start {
			direction = 1
		}
		q.player.MoveLines(direction)
		q.player.Tick(0, Unlimited)
	}
}

func (q *Quiz) answer(value int) answer { return answer{q.Step(), q.player.Line(q.Cursor), value} }

// Move goes to the question before, for -1, or passes this one by, for 1.
func (q *Quiz) Move(direction int) {
	q.Mistake, q.Praised = nil, false
	if direction > 0 {
		q.given[q.answer(settled)] = true
	}
	q.seek(direction)
}

// judge scores an answer only once, and none after the right one has been seen.
func (q *Quiz) judge(value int, right bool, mistake Mistake) {
	switch {
	case q.given[q.answer(value)] || q.given[q.answer(settled)]:
	case right:
		q.Right++
	default:
		q.Wrong++
	}
	q.given[q.answer(value)], q.Mistake = true, &mistake
	if right {
		q.Move(1)
	}
	q.Praised = right
}

// PickCell answers WhichCell.
func (q *Quiz) PickCell(c puzzle.Cell) {
	switch right := q.Call().Lines[q.Call().Main()].Choice; {
	case q.Question() != WhichCell:
	case !q.Line().Empty.Has(c):
		q.judge(int(c), false, Mistake{Cell: c})
	case q.Free():
		q.pick(c)
	default:
		q.judge(int(c), c == right.Cell, Mistake{Cell: c, Choice: right, Comparison: right.lastWith(c)})
	}
}

// lastWith returns the last comparison in which a cell takes part, if any.
func (c *Choice) lastWith(cell puzzle.Cell) (last *Comparison) {
	for _, comparison := range c.Comparisons {
		if comparison.Cells.Has(cell) {
			last = comparison
		}
	}
	return last
}

// PickDigit answers WhichDigit, with a digit or GoBack.
func (q *Quiz) PickDigit(digit int) {
	if line := q.Line(); q.Question() == WhichDigit && digit <= q.Puzzle.Size() {
		right := slices.Concat(line.Untried(), []int{GoBack})[0]
		q.judge(digit, digit == right, Mistake{Cell: line.Choice.Cell, Digit: digit, Choice: line.Choice})
	}
}
