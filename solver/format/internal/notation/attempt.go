package notation

import (
	"cmp"
	"slices"

	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

// attempt is one way to read the rows at the head of the input. It keeps its
// first fault and ignores later ones, so a format's reader can run straight on.
type attempt struct {
	*input
	format      Format
	start, next int // the first row, and the first not yet read
	size        int
	givens      puzzle.Grid
	signs       []puzzle.Sign
	byColumn    bool // a picture has a sign that only its column places
	drawn       [puzzle.MaxSize]drawnRow
	boxRows     int // the height of the boxes, if a line above the board states it
	fault

	// What it has seen in its tables.
	bare                        bareRows
	bareCount, tables, boardEnd int  // bare rows met, tables begun, and the row after the digits
	bareAboveData               bool // so that bare row may be only a gap
	writesEmpty, leavesEmpty    bool // some empty cell was written out, or left out
}

// fault is why an attempt failed. Most are never shown, so it is worded late.
type fault struct {
	message     string
	args        []any
	line, reach int  // the line blamed, and the row that the attempt got to
	ambiguous   bool // the rows can be read in two ways
}

func (in *input) begin(format Format, i, size int) *attempt {
	return &attempt{input: in, format: format, start: i, next: i, size: size}
}

func (a *attempt) ok() bool { return a != nil && a.message == "" }

// fail blames row i, unless an earlier fault stands.
func (a *attempt) fail(i int, message string, args ...any) *attempt {
	if a.ok() {
		a.fault = fault{line: a.at(i).line, reach: max(i, a.next), message: message, args: args}
	}
	return a
}

// doubt fails the attempt because its rows can be read in two ways.
func (a *attempt) doubt(message string) *attempt {
	a.fail(a.skipGaps(a.start), "%s", message).ambiguous = true
	return a
}

// either chooses between two attempts, where nil is no attempt. One
// that succeeds beats one that fails, and of two that fail, the one that got
// further is the likelier to name the real mistake.
func either(a, b *attempt, ifBoth string) *attempt {
	switch {
	case a == nil || b == nil:
		return cmp.Or(a, b)
	case a.ok() && b.ok() && !a.puzzle().Equal(b.puzzle()):
		return a.doubt(ifBoth)
	case a.ambiguous, a.ok() && !b.ambiguous:
		return a
	case b.ambiguous, b.ok(), b.reach > a.reach:
		return b
	}
	return a
}

func (a *attempt) puzzle() *puzzle.Puzzle {
	p, _ := puzzle.New(puzzle.Futoshiki, a.size, a.givens, a.signs) // each clue has been checked
	return p
}

func (a *attempt) hasClashes() bool { return len(a.puzzle().Clashes(a.givens)) > 0 }

// setDigit reads a field of row i into a cell.
func (a *attempt) setDigit(i int, c puzzle.Cell, field string) {
	switch digit, isNumber := lines.Number(field); {
	case isNumber && digit >= 0 && digit <= a.size:
		a.givens[c] = uint8(digit)
	case !lines.IsEmptyMark(field):
		a.fail(i, "%v holds %.30q, which is not a digit from 1 to the length of its row"+WhatIsRead, c, field)
	}
}

func (a *attempt) addSign(first, second puzzle.Cell, firstIsSmaller bool) {
	if !firstIsSmaller {
		first, second = second, first
	}
	a.signs = append(a.signs, puzzle.Sign{Smaller: first, Larger: second})
}

// addSignAt adds the sign of row i, given as a row and a column, and those of
// the larger cell. They count from base.
func (a *attempt) addSignAt(i int, places []int, base int) {
	smaller, larger := puzzle.At(places[0]-base, places[1]-base), puzzle.At(places[2]-base, places[3]-base)
	switch {
	case a.format != Counted && a.hasRole(a.next, i, title): // it may be a damaged sign, or change the meaning of the rest
		words := a.skipGaps(a.next)
		a.fail(words, "%.30q stands among the signs: start a comment with #", lines.Trim(a.at(words).text)).reach = i
	case slices.Min(places) < base || slices.Max(places) >= a.size+base:
		a.fail(i, "the sign %.30q is off the board, whose rows and columns run from %d to %d", lines.Trim(a.at(i).text), base, a.size+base-1)
	case !smaller.Beside(larger):
		a.fail(i, "the sign %v < %v joins cells that are not neighbours", smaller, larger)
	case slices.Contains(a.signs, puzzle.Sign{Smaller: larger, Larger: smaller}):
		a.fail(i, "two signs between %v and %v point opposite ways", smaller, larger)
	default:
		a.addSign(smaller, larger, true)
	}
	a.next = i + 1
}
