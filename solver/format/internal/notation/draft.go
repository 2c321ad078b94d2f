package notation

import (
	"fmt"
	"slices"

	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

// reading is one way to take the rows at the head of the input.
type reading struct {
	format Format
	puzzle *puzzle.Puzzle // nil if the rows are not of this format at all
	next   int            // the first row that it leaves
}

// draft is a puzzle being read. It checks each clue as it comes, so that a
// fault is laid to the right line.
type draft struct {
	size   int
	givens puzzle.Grid
	signs  []puzzle.Sign
}

func isSize(n int) bool { return n >= 1 && n <= puzzle.MaxSize }

func sizeError(size int) error {
	return fmt.Errorf("size %d is not supported: a board has 1 to %d rows", size, puzzle.MaxSize)
}

func (d *draft) setDigit(c puzzle.Cell, field string) error {
	digit, isNumber := lines.Number(field)
	switch {
	case field == "" || lines.IsEmptyMark(field):
		return nil
	case !isNumber:
		return fmt.Errorf("%v holds %s, which is not a digit", c, lines.Quote(field))
	case digit < 0 || digit > d.size:
		return fmt.Errorf("%v holds %d, but a %d×%[3]d board has only the digits 1 to %[3]d", c, digit, d.size)
	}
	d.givens[c] = uint8(digit)
	return nil
}

func (d *draft) addSign(smaller, larger puzzle.Cell) error {
	sign := puzzle.Sign{Smaller: smaller, Larger: larger}
	switch {
	case !smaller.Beside(larger):
		return fmt.Errorf("the sign %v joins cells that are not neighbours", sign)
	case slices.Contains(d.signs, puzzle.Sign{Smaller: larger, Larger: smaller}):
		return fmt.Errorf("two signs between %v and %v point opposite ways", smaller, larger)
	case !slices.Contains(d.signs, sign):
		d.signs = append(d.signs, sign)
	}
	return nil
}

// addSignAt takes a row, a column, a row and a column, which count from base.
func (d *draft) addSignAt(places []int, base int) error {
	if slices.Min(places) < base || slices.Max(places) >= d.size+base {
		return fmt.Errorf("the sign %d %d %d %d is off the board, whose rows and columns run from %d to %d",
			places[0], places[1], places[2], places[3], base, d.size+base-1)
	}
	return d.addSign(puzzle.At(places[0]-base, places[1]-base), puzzle.At(places[2]-base, places[3]-base))
}

// addSymbol puts a sign between a cell and the one to its right or below it.
func (d *draft) addSymbol(first, second puzzle.Cell, firstIsSmaller bool) {
	if !firstIsSmaller {
		first, second = second, first
	}
	d.signs = append(d.signs, puzzle.Sign{Smaller: first, Larger: second})
}

func (d *draft) finish(format Format, next int) reading {
	p, _ := puzzle.New(puzzle.Futoshiki, d.size, d.givens, d.signs) // each clue has been checked
	return reading{format, p, next}
}

// isSignLine reports whether fields are the places of two neighbours.
func isSignLine(fields []string) bool {
	v, ok := lines.Numbers(fields, 4)
	return ok && (v[0]-v[2])*(v[0]-v[2])+(v[1]-v[3])*(v[1]-v[3]) == 1
}
