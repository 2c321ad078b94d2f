package oneline

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

// A game ID of Simon Tatham's is the game's parameters, a colon, and its cells.
// Among the cells, a letter skips empty ones: a skips one, b two, and so on.
var (
	unequalParameters = regexp.MustCompile(`^(\d+)(a?)(?:d[a-z])?(a?)$`)
	// Solo's settings for symmetry and difficulty leave the rules alone; x, j and k do not.
	plainSolo = regexp.MustCompile(`^3x3([rm]d?\d|a|d[a-z])*$`)
	soloDigit = regexp.MustCompile(`(\d)_?`)
)

// readGameID reads the two halves of an ID of Unequal or Solo, in lower case.
func readGameID(parameters, cells string) (r Record) {
	switch match := unequalParameters.FindStringSubmatch(parameters); {
	case plainSolo.MatchString(parameters):
		// Solo's cells are Unequal's with no signs, and _ between two digits for the commas.
		r = readUnequal(puzzle.MaxSize, soloDigit.ReplaceAll([]byte(lines.Trim(cells)), []byte("$1,")))
		if r.Err == nil {
			p, err := puzzle.New(puzzle.Sudoku, puzzle.MaxSize, r.Puzzle.Givens(), r.Puzzle.Signs())
			return Record{p, err, err == nil}
		}
	case match == nil:
		r.Err = fmt.Errorf("%.30q starts a game ID, but only Unequal and the plain 9×9 Sudoku of Solo (3x3) can be read", parameters)
	case match[2]+match[3] != "":
		r.Err = errors.New("this is Tatham's Adjacent game, which has other rules than Futoshiki")
	default:
		size, _ := strconv.Atoi(match[1]) // too many digits give the largest int
		fields := lines.Fields(strings.TrimRight(cells, lines.Separators))
		for i, field := range fields {
			if digit, isNumber := lines.Number(field); isNumber {
				fields[i] = strconv.Itoa(digit)
			} else if field == "" || lines.IsEmptyMark(field) {
				fields[i] = "0"
			}
		}
		return readUnequal(size, []byte(strings.Join(fields, ",")))
	}
	return r
}

// readUnequal reads each cell's digit, and the sides on which it is the larger.
// Long lists spend their time here, so it allocates only the puzzle.
func readUnequal(size int, text []byte) Record {
	if size < 1 || size > puzzle.MaxSize {
		return Record{Err: fmt.Errorf("size %d is not supported: a board has 1 to 9 rows", size)}
	}
	var givens puzzle.Grid
	var room [2 * puzzle.MaxCells]puzzle.Sign
	signs, row, col := room[:0], 0, 0
	for i := 0; i < len(text); i++ {
		for ; i < len(text) && text[i]-'a' < 26; i++ {
			col += int(text[i]-'a') + 1
		}
		for col >= size {
			row, col = row+1, col-size
		}
		c, hasDigit := puzzle.At(min(row, size-1), col), i < len(text) && text[i]-'0' <= 9
		if hasDigit {
			givens[c], col, i = text[i]-'0', col+1, i+1
		}
		for ; i < len(text) && text[i] != ','; i++ {
			other, found := neighbour(c, text[i]&^('a'-'A'), size)
			if !found || !hasDigit {
				return Record{Err: fmt.Errorf("the mark %q at %v is not a digit, or U, R, D or L for a neighbour", text[i], c)}
			}
			signs = append(signs, puzzle.Sign{Smaller: other, Larger: c})
		}
	}
	if count := row*size + col; count != size*size {
		return Record{Err: fmt.Errorf("a %d×%[1]d game ID has %d cells, but this has %d", size, size*size, count)}
	}
	p, err := puzzle.New(puzzle.Futoshiki, size, givens, signs)
	return Record{p, err, err == nil}
}

// AppendUnequal writes a game ID.
func AppendUnequal(text []byte, p *puzzle.Puzzle) []byte {
	text = append(text, '0'+byte(p.Size()), ':')
	for _, c := range p.Cells() {
		text = append(text, '0'+byte(p.Given(c)))
		for _, side := range []byte("URDL") {
			if other, found := neighbour(c, side, p.Size()); found && p.Less(other, c) {
				text = append(text, side)
			}
		}
		text = append(text, ',')
	}
	return append(text, '\n')
}

// neighbour returns the cell on that side of c: U, R, D or L.
func neighbour(c puzzle.Cell, side byte, size int) (puzzle.Cell, bool) {
	switch side {
	case 'U':
		return c - puzzle.MaxSize, c.Row() > 0
	case 'R':
		return c + 1, c.Col() < size-1
	case 'D':
		return c + puzzle.MaxSize, c.Row() < size-1
	}
	return c - 1, side == 'L' && c.Col() > 0
}
