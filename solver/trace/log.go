package trace

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"futoshiki/internal/plaintext"
	"futoshiki/solver/puzzle"
)

// entry is a placement in a log. Its digit is 0 if it takes one back.
type entry struct {
	Placement
	line int
}

// readLog streams a log of placements on p, and counts the lines of other text, such as banners.
func readLog(r io.Reader, p *puzzle.Puzzle, isSolved func() bool, visit func(entry) error) (skipped int, err error) {
	lines := plaintext.Lines(plaintext.NewReader(r))
	number, n, isLog, namesCells := 1, p.Size(), false, false
	var unread error // for a log that has only other text
	for ; lines.Scan(); number++ {
		text, _, _ := strings.Cut(lines.Text(), "#")
		fields := strings.FieldsFunc(text, isSeparator)
		row, col, digit, isPlacement := parseFields(fields)
		// Three numbers may also be a time of day, or a row of a 3×3 board.
		isOther := len(fields) == 3 && (namesCells || max(row, col, digit) > puzzle.MaxSize || n == 3 && isSolved())
		switch {
		case len(fields) == 0:
		case !isPlacement, isOther:
			skipped++
			if skipped == 1 && !isLog {
				unread = fmt.Errorf("line %d: %.40q is not a placement, nor is any other line: write B3=5, or row, column and digit as 1 2 5", number, strings.TrimSpace(text))
			}
		case min(row, col) < 0 || max(row, col) >= n:
			return 0, fmt.Errorf("line %d: %.40q is off the %d×%[3]d board: in a log of numbers, rows and columns count from 0", number, strings.TrimSpace(text), n)
		case digit < 0 || digit > n:
			return 0, fmt.Errorf("line %d: %.40q has no digit from 1 to %d", number, strings.TrimSpace(text), n)
		default:
			isLog, namesCells, unread = true, len(fields) == 2, nil
			if err := visit(entry{Placement{puzzle.At(row, col), digit}, number}); err != nil {
				return 0, err
			}
		}
	}
	if err := lines.Err(); err != nil {
		return 0, fmt.Errorf("line %d: %w", number, err)
	}
	return skipped, unread
}

func isSeparator(r rune) bool {
	return unicode.IsSpace(r) || r == unicode.ReplacementChar || strings.ContainsRune(`=,;:()[]"'`, r)
}

func parseFields(fields []string) (row, col, digit int, isPlacement bool) {
	var err error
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
		return 0, 0, 0, false
	}
	return row, col, digit, err == nil
}
