package notation

import (
	"cmp"
	"slices"

	"futoshiki/internal/phrase"
	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

// attempt is one way to read the rows at the head of the input. It keeps its
// first fault and ignores later ones, so a format's reader can run straight on.
type attempt struct {
	*input
	format      string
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

// fault is why an attempt failed.
type fault struct {
	err         error
	line, reach int  // the line blamed, and the row that the attempt got to
	ambiguous   bool // the rows can be read in two ways
}

// quoted is a user's text in a message. Most faults are never shown, so it is quoted late.
type quoted string

func (q quoted) String() string { return phrase.Quote(lines.Trim(string(q))) }

func (in *input) begin(format string, i, size int) *attempt {
	return &attempt{input: in, format: format, start: i, next: i, size: size}
}

func (a *attempt) ok() bool { return a != nil && a.err == nil }

// fail blames row i, unless an earlier fault stands.
func (a *attempt) fail(i int, message phrase.Message, values ...any) *attempt {
	if a.ok() {
		a.fault = fault{line: a.at(i).line, reach: max(i, a.next), err: phrase.Error(message, values...)}
	}
	return a
}

// doubt fails the attempt because its rows can be read in two ways.
func (a *attempt) doubt(message phrase.Message, values ...any) *attempt {
	a.fail(a.skipGaps(a.start), message, values...).ambiguous = true
	return a
}

// either chooses between two attempts, where nil is no attempt. One
// that succeeds beats one that fails, and of two that fail, the one that got
// further is the likelier to name the real mistake. The message for two that
// disagree may name their formats.
func either(a, b *attempt, ifBoth phrase.Message) *attempt {
	switch {
	case a == nil || b == nil:
		return cmp.Or(a, b)
	case a.ok() && b.ok() && !a.puzzle().Equal(b.puzzle()):
		return a.doubt(ifBoth, b.format, a.format)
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
		a.fail(i, "{cell} holds {text}, which is not a digit from 1 to the length of its row", c, quoted(field))
	}
}

func (a *attempt) addSign(first, second puzzle.Cell, firstIsSmaller bool) {
	if !firstIsSmaller {
		first, second = second, first
	}
	a.signs = append(a.signs, puzzle.Sign{Smaller: first, Larger: second})
}

// readSignList reads a sign from each row where placesAt finds the row and
// column of the smaller cell, and those of the larger. They count from base.
func (a *attempt) readSignList(base int, placesAt func(i int) []int) {
	for a.ok() {
		i := a.skipWords(a.next)
		places := placesAt(i)
		if places == nil {
			return
		}
		smaller, larger := puzzle.At(places[0]-base, places[1]-base), puzzle.At(places[2]-base, places[3]-base)
		switch words := a.skipGaps(a.next); {
		case a.format != asCounted && a.hasRole(a.next, i, title): // it may be a damaged sign, or change the meaning of the rest
			a.fail(words, "{text} stands among the signs: start a comment with #", quoted(a.at(words).text)).reach = i
		case slices.Min(places) < base || slices.Max(places) >= a.size+base:
			a.fail(i, "the sign {text} is off the board, whose rows and columns run from {first} to {last}", quoted(a.at(i).text), base, a.size+base-1)
		case !smaller.Beside(larger):
			a.fail(i, "the sign {smaller} < {larger} joins cells that are not neighbours", smaller, larger)
		case slices.Contains(a.signs, puzzle.Sign{Smaller: larger, Larger: smaller}):
			a.fail(i, "two signs between {one} and {other} point opposite ways", smaller, larger)
		default:
			a.addSign(smaller, larger, true)
		}
		a.next = i + 1
	}
}
