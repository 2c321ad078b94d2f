package oneline

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

const badCharacter = "character %d is %q, where %s belongs"

// readLine reads the line format with nothing around it. Long lists spend
// their time here, so it allocates only the puzzle.
func readLine(line []byte) (*puzzle.Puzzle, error) {
	if len(line) == puzzle.MaxCells {
		return readSudoku(line)
	}
	n := 1
	for n < puzzle.MaxSize && 3*n*n-2*n < len(line) {
		n++
	}
	if length := len(line); length == 4*4 || length == 6*6 || length == 16*16 {
		return nil, fmt.Errorf("the line has %d characters, like a Sudoku of another size, but only a 9×9 Sudoku can be read", length)
	} else if length != 3*n*n-2*n {
		return nil, fmt.Errorf("the line has %d characters, but a one-line puzzle has 1, 8, 21, 40, 65, 96, 133, 176 or 225, and a Sudoku 81", length)
	}
	var givens puzzle.Grid
	var room [2 * puzzle.MaxCells]puzzle.Sign
	signs, bad := room[:0], -1
	addSign := func(at int, first, second puzzle.Cell) {
		signs = append(signs, Sign(first, second, line[at] == '<'))
		if line[at] != '<' && line[at] != '>' {
			bad = at
		}
	}
	for row := range n {
		// Each row is 2n-1 cells and signs, and then the n signs below it.
		start := row * (3*n - 1)
		for col := range n {
			c, at := puzzle.At(row, col), start+2*col
			if b := line[at]; b-'0' <= 9 {
				givens[c] = b - '0'
			} else if b != '.' && b != '_' && b != 'x' {
				return nil, fmt.Errorf(badCharacter, at+1, b, "a digit")
			}
			if col < n-1 && line[at+1] != '-' {
				addSign(at+1, c, c+1)
			}
			if below := start + 2*n - 1 + col; row < n-1 && line[below] != '-' {
				addSign(below, c, c+puzzle.MaxSize)
			}
		}
	}
	if bad >= 0 {
		return nil, fmt.Errorf(badCharacter, bad+1, line[bad], "<, > or -")
	}
	return puzzle.New(puzzle.Futoshiki, n, givens, signs)
}

// Sign returns the sign between two cells.
func Sign(first, second puzzle.Cell, firstIsSmaller bool) puzzle.Sign {
	if firstIsSmaller {
		return puzzle.Sign{Smaller: first, Larger: second}
	}
	return puzzle.Sign{Smaller: second, Larger: first}
}

func readSudoku(line []byte) (*puzzle.Puzzle, error) {
	var givens puzzle.Grid
	for i, b := range line {
		if b-'0' <= 9 {
			givens[i] = b - '0'
		} else if b != '.' && strings.IndexByte(lines.EmptyMarks, b) < 0 {
			return nil, fmt.Errorf(badCharacter, i+1, b, "a digit")
		}
	}
	if bytes.IndexByte(line, '-') >= 0 && bytes.IndexByte(line, '0') >= 0 {
		return nil, errors.New("the line has the length of a Sudoku, but the dashes of a Futoshiki, which has 65 or 96 characters")
	}
	if givens == (puzzle.Grid{}) && !bytes.ContainsAny(line, "0.") {
		return nil, errors.New("the line is a rule, not a puzzle")
	}
	return puzzle.New(puzzle.Sudoku, puzzle.MaxSize, givens, nil)
}

// Line reads the line format, trying each length that long dashes may stand
// for: web pages print -- as – and --- as —, and word processors -- as —.
func Line(text string) (*puzzle.Puzzle, error) {
	short := lines.ShortenDashes(text)
	if i := strings.IndexFunc(short, func(r rune) bool { return r >= utf8.RuneSelf }); i >= 0 {
		return nil, fmt.Errorf("character %d is %q, which is neither a digit nor a sign", i+1, []rune(short[i:])[0])
	}
	found, err := readLine([]byte(short))
	if short == text {
		return found, err
	}
	for _, dashes := range [][2]string{{"--", "---"}, {"--", "--"}, {"-", "--"}, {"-", "---"}} {
		other, _ := readLine([]byte(strings.ReplaceAll(strings.ReplaceAll(text, "–", dashes[0]), "—", dashes[1])))
		if found == nil && other != nil {
			found, err = other, nil
		} else if other != nil && !found.Equal(other) {
			return nil, errors.New("the long dashes can be read in two ways: write them as - or -- or ---")
		}
	}
	return found, err
}
