package oneline

import (
	"bytes"
	"strconv"
	"strings"
	"unicode/utf8"

	"futoshiki/internal/phrase"
	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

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
	switch len(line) {
	case 16 * 16:
		return nil, phrase.Error("the line has 256 characters, like a 16×16 Sudoku, but the largest board is 9×9")
	case 9 * 9 * 9:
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
	if len(line) != 3*n*n-2*n {
		const lengths = "the line has {count} characters, but a one-line puzzle has 1, 8, 21, 40, 65, 96, 133, 176 or 225, and a Sudoku 16, 36, 64 or 81"
		return nil, phrase.Error(lengths, len(line))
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
				return nil, notDigit(before+at, b)
			}
			if col < n-1 && line[at+1] != '-' {
				addLink(at+1, c, c+1)
			}
			if below := start + 2*n - 1 + col; row < n-1 && line[below] != '-' {
				addLink(below, c, c+puzzle.MaxSize)
			}
		}
	}
	if bad < 0 {
		return puzzle.FromLinks(kind, n, givens, links)
	}
	symbols := phrase.Or("<", ">", "-")
	if kind == puzzle.Adjacent {
		symbols = phrase.Or("~", "-")
	} else if line[bad] == '~' && before == 0 {
		return nil, phrase.Error(`character {number} is a bar, but the line does not start with "adjacent:"`, bad+1)
	}
	return nil, phrase.Error("character {number} is {character}, where {symbols} belongs", before+bad+1, strconv.QuoteRune(rune(line[bad])), symbols)
}

func notDigit(at int, b byte) error {
	return phrase.Error("character {number} is {character}, where a digit belongs", at+1, strconv.QuoteRune(rune(b)))
}

func readSudoku(line []byte, n int) (*puzzle.Puzzle, error) {
	var givens puzzle.Grid
	for row := range n {
		for col, b := range line[row*n:][:n] {
			if b-'0' <= 9 {
				givens[puzzle.At(row, col)] = b - '0'
			} else if b != '.' && strings.IndexByte(lines.EmptyMarks, b) < 0 {
				return nil, notDigit(row*n+col, b)
			}
		}
	}
	switch zeros, dots := bytes.Count(line, []byte("0")), bytes.Count(line, []byte(".")); {
	case zeros > 0 && bytes.IndexByte(line, '-') >= 0:
		return nil, phrase.Error("the line has the length of a Sudoku, but the dashes of a Futoshiki, which has 21, 40, 65 or 96 characters")
	case zeros+dots == 0 && givens == puzzle.Grid{}:
		return nil, phrase.Error("the line is a rule, not a puzzle")
	case zeros+dots <= n && lines.IsMap(strings.Split(string(line), "")):
		return nil, lines.ErrRegions
	}
	return puzzle.New(puzzle.Sudoku, n, givens, nil)
}

// Line reads the line format, trying each length that long dashes may stand
// for: web pages print -- as – and --- as —, and word processors -- as —.
func Line(text string) (*puzzle.Puzzle, error) {
	short := lines.ShortenDashes(text)
	if i := strings.IndexFunc(short, func(r rune) bool { return r >= utf8.RuneSelf }); i >= 0 {
		return nil, phrase.Error("character {number} is {character}, which is neither a digit nor a sign", i+1, strconv.QuoteRune([]rune(short[i:])[0]))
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
			return nil, phrase.Error("the long dashes can be read in two ways: write them as - or -- or ---")
		}
	}
	return found, err
}
