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

var (
	sudokuSizes = puzzle.Sudoku.Sizes()
	relations   = [256]puzzle.Relation{'<': puzzle.Less, '>': puzzle.Greater, '~': puzzle.Bar}
)

// readLine reads the line format with nothing around it. Long lists spend
// their time here, so it allocates only the puzzle.
func readLine(line []byte) (*puzzle.Puzzle, error) {
	if name, rest, named := bytes.Cut(line, []byte(":")); named {
		if kind, err := puzzle.ParseKind(string(name)); err == nil && kind != puzzle.Sudoku {
			return readLinked(kind, rest, len(name)+1)
		}
	}
	for _, n := range sudokuSizes {
		if len(line) == n*n {
			return readSudoku(line, n)
		}
	}
	if len(line) == 16*16 {
		return nil, errors.New("the line has 256 characters, like a 16×16 Sudoku, but the largest board is 9×9")
	} else if len(line) == 9*9*9 {
		return nil, lines.ErrPencilMarks
	}
	return readLinked(puzzle.Futoshiki, line, 0)
}

// readLinked reads digits and links. So many characters of the line came before them.
func readLinked(kind puzzle.Kind, line []byte, before int) (*puzzle.Puzzle, error) {
	n := 1
	for n < puzzle.MaxSize && 3*n*n-2*n < len(line) {
		n++
	}
	if length := len(line); length != 3*n*n-2*n && before > 0 {
		return nil, fmt.Errorf("the line has %d characters after \"%v:\", where 1, 8, 21, 40, 65, 96, 133, 176 or 225 belong", length, kind)
	} else if length != 3*n*n-2*n {
		return nil, fmt.Errorf("the line has %d characters, but a one-line puzzle has 1, 8, 21, 40, 65, 96, 133, 176 or 225, and a Sudoku 16, 36, 64 or 81", length)
	}
	var givens puzzle.Grid
	var room [puzzle.MaxLinks]puzzle.Link
	links, bad := room[:0], -1
	addLink := func(at int, first, second puzzle.Cell) {
		relation := relations[line[at]]
		links = append(links, puzzle.Link{A: first, B: second, Relation: relation})
		if !kind.Allows(relation) {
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
				return nil, fmt.Errorf(badCharacter, before+at+1, b, "a digit")
			}
			if col < n-1 && line[at+1] != '-' {
				addLink(at+1, c, c+1)
			}
			if below := start + 2*n - 1 + col; row < n-1 && line[below] != '-' {
				addLink(below, c, c+puzzle.MaxSize)
			}
		}
	}
	switch {
	case bad < 0:
		return puzzle.FromLinks(kind, n, givens, links)
	case kind == puzzle.Adjacent:
		return nil, fmt.Errorf(badCharacter, before+bad+1, line[bad], "~ or -")
	case line[bad] == '~' && before == 0:
		return nil, fmt.Errorf("character %d is a bar, but the line does not start with \"adjacent:\"", bad+1)
	}
	return nil, fmt.Errorf(badCharacter, before+bad+1, line[bad], "<, > or -")
}

func readSudoku(line []byte, n int) (*puzzle.Puzzle, error) {
	var givens puzzle.Grid
	for row := range n {
		for col, b := range line[row*n:][:n] {
			if b-'0' <= 9 {
				givens[puzzle.At(row, col)] = b - '0'
			} else if b != '.' && strings.IndexByte(lines.EmptyMarks, b) < 0 {
				return nil, fmt.Errorf(badCharacter, row*n+col+1, b, "a digit")
			}
		}
	}
	if bytes.IndexByte(line, '-') >= 0 && bytes.IndexByte(line, '0') >= 0 {
		return nil, errors.New("the line has the length of a Sudoku, but the dashes of a Futoshiki, which has 21, 40, 65 or 96 characters")
	}
	if givens == (puzzle.Grid{}) && !bytes.ContainsAny(line, "0.") {
		return nil, errors.New("the line is a rule, not a puzzle")
	}
	return puzzle.New(puzzle.Sudoku, n, givens, nil)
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
