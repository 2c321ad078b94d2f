package format

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"

	"futoshiki/solver/puzzle"
)

// Options steer Read.
type Options struct {
	Name string
	From Format
	Kind *puzzle.Kind
}

// Entry is a puzzle and where it was found.
type Entry struct {
	Puzzle *puzzle.Puzzle
	Name   string
	Line   int
}

// Parse reads exactly one puzzle.
func Parse(text string) (*puzzle.Puzzle, error) {
	var found *puzzle.Puzzle
	for entry, err := range Read(strings.NewReader(text), Options{}) {
		if err != nil {
			return nil, err
		}
		if found != nil {
			return nil, errors.New("more than one puzzle")
		}
		found = entry.Puzzle
	}
	if found == nil {
		return nil, errors.New("no puzzle")
	}
	return found, nil
}

// Read yields the puzzles of r.
func Read(r io.Reader, opts Options) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		var rows [][]string
		lines, number := bufio.NewScanner(r), 0
		for lines.Scan() {
			number++
			fields := strings.Fields(lines.Text())
			if len(fields) == 0 || fields[0][0] == '#' {
				continue
			}
			if len(fields) > 1 {
				rows = append(rows, fields)
				continue
			}
			p, err := readLine(fields[0])
			if !yield(Entry{p, opts.Name, number}, err) {
				return
			}
		}
		if len(rows) > 0 {
			p, err := readGrid(rows)
			yield(Entry{p, opts.Name, 1}, err)
		}
	}
}

func readGrid(rows [][]string) (*puzzle.Puzzle, error) {
	n := len(rows[0])
	var givens puzzle.Grid
	var signs []puzzle.Sign
	for i, row := range rows {
		var v []int
		for _, field := range row {
			d, err := strconv.Atoi(field)
			if err != nil || d < 0 || d > 9 {
				return nil, fmt.Errorf("%q is not a digit", field)
			}
			v = append(v, d)
		}
		switch {
		case i < n && len(v) == n && n <= puzzle.MaxSize:
			for col, d := range v {
				givens[puzzle.At(i, col)] = uint8(d)
			}
		case i >= n && len(v) == 4:
			signs = append(signs, puzzle.Sign{Smaller: puzzle.At(v[0], v[1]), Larger: puzzle.At(v[2], v[3])})
		default:
			return nil, errors.New("a row of the wrong length")
		}
	}
	return puzzle.New(puzzle.Futoshiki, n, givens, signs)
}

func readLine(text string) (*puzzle.Puzzle, error) {
	var givens puzzle.Grid
	if len(text) == puzzle.MaxCells {
		for i := range givens {
			givens[i] = max(text[i], '0') - '0'
		}
		return puzzle.New(puzzle.Sudoku, 9, givens, nil)
	}
	n := 1
	for 3*n*n-2*n < len(text) {
		n++
	}
	if 3*n*n-2*n != len(text) || n > puzzle.MaxSize {
		return nil, errors.New("a line of the wrong length")
	}
	var signs []puzzle.Sign
	for i := range len(text) {
		row, at := i/(3*n-1), i%(3*n-1)
		a, b := puzzle.At(row, at/2), puzzle.At(row, at/2+1)
		if at >= 2*n-1 {
			a, b = puzzle.At(row, at-2*n+1), puzzle.At(row+1, at-2*n+1)
		} else if at%2 == 0 {
			givens[a] = text[i] - '0'
			continue
		}
		switch text[i] {
		case '<':
			signs = append(signs, puzzle.Sign{Smaller: a, Larger: b})
		case '>':
			signs = append(signs, puzzle.Sign{Smaller: b, Larger: a})
		}
	}
	return puzzle.New(puzzle.Futoshiki, n, givens, signs)
}
