package trace

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"
	"unicode"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"futoshiki/solver/puzzle"
)

// entry is a placement in a log.
type entry struct {
	Placement
	line int
}

// readLog streams a log of placements on p. It ends at the first line that is none.
func readLog(r io.Reader, p *puzzle.Puzzle) iter.Seq2[entry, error] {
	return func(yield func(entry, error) bool) {
		lines := bufio.NewScanner(transform.NewReader(r, utf.BOMOverride(transform.Nop)))
		number := 0
		for lines.Scan() {
			for line := range strings.SplitSeq(lines.Text(), "\r") {
				number++
				placement, err := parseLine(line, p)
				if err != nil {
					yield(entry{}, fmt.Errorf("line %d: %.40q %w", number, strings.TrimSpace(line), err))
					return
				}
				if placement.Digit != 0 && !yield(entry{placement, number}, nil) {
					return
				}
			}
		}
		if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
			yield(entry{}, fmt.Errorf("line %d is longer than 64 KB: a log has one placement a line", number+1))
		} else if err != nil {
			yield(entry{}, err)
		}
	}
}

var errNoPlacement = errors.New("is not a placement: write B3=5, or row, column and digit as 1 2 5, and start a comment with #")

func isSeparator(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`=,;:()[]"'`, r) }

// parseLine returns the zero Placement for a line that is blank or a comment.
func parseLine(line string, p *puzzle.Puzzle) (Placement, error) {
	line, _, _ = strings.Cut(line, "#")
	var row, col, digit int
	var rowErr, colErr, digitErr error
	advice := ""
	switch fields := strings.FieldsFunc(line, isSeparator); len(fields) {
	case 0:
		return Placement{}, nil
	case 2:
		var cell puzzle.Cell
		cell, rowErr = puzzle.ParseCell(fields[0])
		row, col = cell.Row(), cell.Col()
		digit, digitErr = strconv.Atoi(fields[1])
	case 3:
		row, rowErr = strconv.Atoi(fields[0])
		col, colErr = strconv.Atoi(fields[1])
		digit, digitErr = strconv.Atoi(fields[2])
		advice = ": rows and columns count from 0"
	default:
		return Placement{}, errNoPlacement
	}
	switch n := p.Size(); {
	case errors.Join(rowErr, colErr, digitErr) != nil:
		return Placement{}, errNoPlacement
	case min(row, col) < 0 || max(row, col) >= n:
		return Placement{}, fmt.Errorf("is off the %d×%[1]d board%s", n, advice)
	case digit == 0:
		return Placement{}, errors.New("empties a cell: log only the digits placed, not those taken back")
	case digit < 0 || digit > n:
		return Placement{}, fmt.Errorf("has no digit from 1 to %d", n)
	}
	return Placement{puzzle.At(row, col), digit}, nil
}
