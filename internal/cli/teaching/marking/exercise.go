package marking

import (
	"fmt"
	"strings"

	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// Exercise is a puzzle that was set, and what the solver says of it.
type Exercise struct {
	*puzzle.Puzzle
	solver.Report
}

func (e *Exercise) isSolvable() bool { return e.Verdict != solver.None }

// isSolvedBy looks only at the answer's digits: the rules are the puzzle's.
func (e *Exercise) isSolvedBy(a *answer) bool {
	if !e.isSolvable() {
		return a.none
	}
	return a.latin && a.size == e.Size() && (a.grid == e.Solution || e.Verdict == solver.Multiple && e.SolvedBy(a.grid))
}

// MarkOutput judges the last whole board that a program printed. It returns
// what is wrong, or "", and whether there is an answer at all.
func (e *Exercise) MarkOutput(output string) (fault string, answered bool) {
	a, text := NewAssignment([]Exercise{*e}), cleanText(strings.ReplaceAll(output, "\x00", ""))
	var last, instead answer
	for _, readBoards := range []boardReader{a.readRows, a.readSpacedRows, readFormats} {
		surer := last.line > 0 // an earlier reading gives way only to a Latin square further on
		for x := range readAnswers(text, readBoards) {
			switch {
			case x.size == e.Size() && x.isWhole() && !x.isSignList():
				if x.line > last.line && (x.latin || !surer) {
					last = x
				}
			case x.none, !instead.none && x.size > 0 && x.grid != e.Givens():
				instead = x
			}
		}
	}
	answered = last.line > 0 || instead.none
	if last.line == 0 {
		last = instead
	}
	switch {
	case last.line == 0:
		return "The program printed no whole board.", false
	case e.isSolvedBy(&last):
		return "", true
	}
	return e.explain(&last), answered
}

// countsFromZero reports whether the answer would be a Latin square with 1 added to each digit.
// A 2×2 that would is as likely to be half filled.
func (e *Exercise) countsFromZero(a *answer) bool {
	grid := a.grid
	for _, c := range e.Cells() {
		grid[c]++
	}
	return a.size > 2 && board(a.line, a.size, grid).latin
}

// explain says what is wrong with an answer that is not right.
func (e *Exercise) explain(a *answer) string {
	switch {
	case a.unreadable != "":
		return fmt.Sprintf("The answer on line %d is unreadable: %s.", a.line, a.unreadable)
	case a.gaveUp:
		return "The answer is unfinished: the solver gave up."
	case a.none:
		return "The answer says that there is no solution, but there is one."
	case a.size != e.Size():
		return fmt.Sprintf("The answer is %d×%[1]d, but the puzzle is %d×%[2]d.", a.size, e.Size())
	case !a.latin && e.countsFromZero(a):
		return fmt.Sprintf("The answer's digits go from 0 to %d, but should go from 1 to %d.", a.size-1, a.size)
	}
	for _, c := range e.Cells() {
		if digit, given := int(a.grid[c]), e.Given(c); digit != 0 && given != 0 && digit != given {
			return fmt.Sprintf("%v is given as %d, but the answer has %d.", c, given, digit)
		}
	}
	for _, c := range e.Cells() {
		if digit := int(a.grid[c]); digit == 0 {
			return fmt.Sprintf("The answer is unfinished: %v is empty.", c)
		} else if digit > e.Size() {
			return fmt.Sprintf("%v is %d, but the digits go from 1 to %d.", c, digit, e.Size())
		}
	}
	return e.Clashes(a.grid)[0].String()
}
