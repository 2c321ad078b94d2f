package trace

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"
	"unicode"

	"futoshiki/internal/plaintext"
	"futoshiki/solver/puzzle"
)

// entry is a placement in a log.
type entry struct {
	Placement
	line int
}

// readLog streams a log of placements on p. It ends with an error at any other line.
func readLog(r io.Reader, p *puzzle.Puzzle) iter.Seq2[entry, error] {
	return func(yield func(entry, error) bool) {
		lines := plaintext.Lines(plaintext.NewReader(r))
		number := 1
		for ; lines.Scan(); number++ {
			placement, err := parseLine(lines.Text(), p)
			if err != nil {
				yield(entry{}, fmt.Errorf("line %d: %.40q %w", number, strings.TrimSpace(lines.Text()), err))
				return
			}
			if placement.Digit != 0 && !yield(entry{placement, number}, nil) {
				return
			}
		}
		if err := lines.Err(); err != nil {
			yield(entry{}, fmt.Errorf("line %d: %w", number, err))
		}
	}
}

var errNoPlacement = errors.New("is not a placement: write B3=5, or row, column and digit as 1 2 5, and start a comment with #")

func isSeparator(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`=,;:()[]"'`, r) }

// parseLine returns the zero Placement for a line that is blank or a comment.
func parseLine(line string, p *puzzle.Puzzle) (Placement, error) {
	line, _, _ = strings.Cut(line, "#")
	fields := strings.FieldsFunc(line, isSeparator)
	if len(fields) == 0 {
		return Placement{}, nil
	}
	row, col, digit, err := parseFields(fields)
	n := p.Size()
	offBoard := min(row, col) < 0 || max(row, col) >= n
	switch {
	case err != nil:
		return Placement{}, errNoPlacement
	case offBoard && len(fields) == 3:
		return Placement{}, fmt.Errorf("is off the %d×%[1]d board: rows and columns count from 0", n)
	case offBoard:
		return Placement{}, fmt.Errorf("is off the %d×%[1]d board", n)
	case digit == 0:
		return Placement{}, errors.New("empties a cell: log only the digits placed, not those taken back")
	case digit < 0 || digit > n:
		return Placement{}, fmt.Errorf("has no digit from 1 to %d", n)
	}
	return Placement{puzzle.At(row, col), digit}, nil
}

func parseFields(fields []string) (row, col, digit int, err error) {
	number := func(field string) int {
		n, fault := strconv.Atoi(strings.TrimSuffix(field, ".0")) // as from an array of floats
		err = cmp.Or(err, fault)
		return n
	}
	switch len(fields) {
	case 2:
		var cell puzzle.Cell
		cell, err = puzzle.ParseCell(fields[0])
		row, col, digit = cell.Row(), cell.Col(), number(fields[1])
	case 3:
		row, col, digit = number(fields[0]), number(fields[1]), number(fields[2])
	default:
		err = errNoPlacement
	}
	return row, col, digit, err
}
