package notation

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

func lineLength(size int) int { return 3*size*size - 2*size }

// lengthError and characterError put off the wording, since long rows of the
// other formats meet them too, and then nobody reads the message.
type lengthError int

func (length lengthError) Error() string {
	for size := puzzle.MaxSize + 1; lineLength(size) <= int(length); size++ {
		if lineLength(size) == int(length) {
			return sizeError(size).Error()
		}
	}
	return fmt.Sprintf("the line has %d characters, but a one-line puzzle has 1, 8, 21, 40, 65, 96, 133, 176 or 225, and a Sudoku 81", int(length))
}

type characterError struct {
	position int
	found    byte
	wanted   string
}

func (e characterError) Error() string {
	return fmt.Sprintf("character %d is %q, where %s belongs", e.position+1, e.found, e.wanted)
}

// readLine reads the line format with nothing around it. Long lists spend
// their time here, so it allocates only the puzzle.
func readLine(line []byte) (reading, error) {
	kind, n := puzzle.Futoshiki, 1
	for n < puzzle.MaxSize && lineLength(n) < len(line) {
		n++
	}
	if len(line) == puzzle.MaxCells {
		kind, n = puzzle.Sudoku, puzzle.MaxSize
	} else if lineLength(n) != len(line) {
		return reading{}, lengthError(len(line))
	}
	var givens puzzle.Grid
	var room [2 * puzzle.MaxCells]puzzle.Sign
	signs, i := room[:0], 0
	for row := range n {
		for col := range n {
			c := puzzle.At(row, col)
			if digit := line[i] - '0'; digit <= 9 {
				givens[c] = digit
			} else if b := line[i]; b != '.' && b != '_' && (kind != puzzle.Sudoku || !lines.IsEmptyMark(string(b))) {
				return reading{}, characterError{i, b, "a digit"}
			}
			i++
			if kind == puzzle.Sudoku {
				continue
			}
			var ok bool
			if col < n-1 {
				if signs, ok = appendLineSign(signs, line[i], c, c+1); !ok {
					return reading{}, characterError{i, line[i], "<, > or -"}
				}
				i++
			}
		}
		for col := 0; kind == puzzle.Futoshiki && row < n-1 && col < n; col, i = col+1, i+1 {
			var ok bool
			if signs, ok = appendLineSign(signs, line[i], puzzle.At(row, col), puzzle.At(row+1, col)); !ok {
				return reading{}, characterError{i, line[i], "<, > or -"}
			}
		}
	}
	if kind == puzzle.Sudoku && slices.Contains(line, '-') && slices.Contains(line, '0') {
		return reading{}, errors.New("the line has the length of a Sudoku, but the dashes of a Futoshiki, which has 65 or 96 characters")
	}
	if kind == puzzle.Sudoku && givens == (puzzle.Grid{}) && !bytes.ContainsAny(line, "0.") {
		return reading{}, errors.New("the line is a rule, not a puzzle")
	}
	p, err := puzzle.New(kind, n, givens, signs)
	return reading{format: Line, puzzle: p}, err
}

func appendLineSign(signs []puzzle.Sign, symbol byte, first, second puzzle.Cell) ([]puzzle.Sign, bool) {
	switch symbol {
	case '<':
		return append(signs, puzzle.Sign{Smaller: first, Larger: second}), true
	case '>':
		return append(signs, puzzle.Sign{Smaller: second, Larger: first}), true
	}
	return signs, symbol == '-'
}

// readLineWithDashes tries each length that long dashes may stand for: web
// pages print -- as – and --- as —, and word processors -- as —.
func readLineWithDashes(text string) (reading, error) {
	short := lines.ShortenDashes(text)
	if i := strings.IndexFunc(short, func(r rune) bool { return r >= utf8.RuneSelf }); i >= 0 {
		r, _ := utf8.DecodeRuneInString(short[i:])
		return reading{}, fmt.Errorf("character %d is %q, which is neither a digit nor a sign", i+1, r)
	}
	found, err := readLine([]byte(short))
	if short == text {
		return found, err
	}
	for _, dashes := range [][2]string{{"--", "---"}, {"--", "--"}, {"-", "--"}, {"-", "---"}} {
		other, otherErr := readLine([]byte(strings.NewReplacer("–", dashes[0], "—", dashes[1]).Replace(text)))
		switch {
		case otherErr != nil:
		case err != nil:
			found, err = other, nil
		case !found.puzzle.Equal(other.puzzle):
			return reading{}, errors.New("the long dashes can be read in two ways: write them as - or -- or ---")
		}
	}
	return found, err
}

// readLoneDigit reads the line format where a line alone does not show it: a
// 1×1 board, or a short line with a fault.
func (in *input) readLoneDigit(i int) (reading, *fault) {
	i = in.skipGaps(i)
	text := lines.Trim(in.at(i).text)
	found, err := readLineWithDashes(text)
	next := in.at(in.skipWords(i + 1))
	inList := len(lines.Trim(next.text)) == 1 && lines.ConsistsOf(next.text, "01._"+lines.Separators)
	if err == nil && (in.from == Line || next.ends() || inList && !hasSigns(in.pictureText(i))) {
		found.next = i + 1
		return found, nil
	}
	alone := next.ends() || strings.Contains(next.text, "-")
	if err != nil && (in.from == Line || alone && !strings.ContainsAny(text, lines.Separators+"|") && len(text) > 2) {
		f := in.faultAt(i, "%w", err).reaching(i + lines.MaxRows)
		f.oneLine = true
		return reading{}, f
	}
	return reading{}, nil
}
