package notation

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

var (
	gameID   = regexp.MustCompile(`(?i)^(\d+)(a?)(?:d[a-z])?(a?) ?:`)
	gameSeed = regexp.MustCompile(`(?i)^\d+[a-z]*#\w+$`)
)

// readUnequal reads a game ID: the size, a colon, and for each cell its digit
// and the sides on which it is the larger.
func readUnequal(text string) (reading, error) {
	match := gameID.FindStringSubmatch(text)
	if match == nil {
		return reading{}, errors.New("a game ID starts with its size and a colon")
	}
	if match[2]+match[3] != "" {
		return reading{}, errors.New("this is Tatham's Adjacent game, which has other rules than Futoshiki")
	}
	size, _ := strconv.Atoi(match[1]) // too many digits give the largest int
	if !isSize(size) {
		return reading{}, sizeError(size)
	}
	cells := lines.Fields(strings.ToUpper(text[len(match[0]):]))
	if len(cells) != size*size {
		return reading{}, fmt.Errorf("a %d×%[1]d game ID has %d cells, but this has %d", size, size*size, len(cells))
	}
	d, plain := draft{size: size}, []byte{'0' + byte(size), ':'}
	for i, cell := range cells {
		c, digit := puzzle.At(i/size, i%size), strings.TrimRight(cell, "URDL")
		if err := d.setDigit(c, digit); err != nil {
			return reading{}, err
		}
		plain = append(append(append(plain, '0'+d.givens[c]), cell[len(digit):]...), ',')
	}
	return readPlainUnequal(plain)
}

var errNotPlain = errors.New("not a game ID as Tatham's program writes it")

// readPlainUnequal reads a game ID exactly as his program writes it. Long lists
// spend their time here, so it allocates only the puzzle.
func readPlainUnequal(line []byte) (reading, error) {
	size, i := int(line[0]-'0'), len("9:")
	if !isSize(size) {
		return reading{}, errNotPlain
	}
	var givens puzzle.Grid
	var room [2 * puzzle.MaxCells]puzzle.Sign
	signs := room[:0]
	for row := range size {
		for col := range size {
			c := puzzle.At(row, col)
			if i >= len(line) || line[i]-'0' > 9 {
				return reading{}, errNotPlain
			}
			givens[c] = line[i] - '0'
			for i++; i < len(line) && line[i] != ','; i++ {
				side := line[i]
				if side != 'U' && side != 'R' && side != 'D' && side != 'L' {
					return reading{}, errNotPlain
				}
				other, onBoard := neighbour(c, side, size)
				if !onBoard {
					return reading{}, fmt.Errorf("the sign %c of %v points off the board", side, c)
				}
				signs = append(signs, puzzle.Sign{Smaller: other, Larger: c})
			}
			i++
		}
	}
	if i < len(line) {
		return reading{}, errNotPlain
	}
	p, err := puzzle.New(puzzle.Futoshiki, size, givens, signs)
	return reading{format: Unequal, puzzle: p}, err
}

// AppendUnequal writes a game ID.
func AppendUnequal(text []byte, p *puzzle.Puzzle) []byte {
	text = append(text, '0'+byte(p.Size()), ':')
	for _, c := range p.Cells() {
		text = append(text, '0'+byte(p.Given(c)))
		for _, side := range "URDL" {
			if other, found := neighbour(c, byte(side), p.Size()); found && p.Less(other, c) {
				text = append(text, byte(side))
			}
		}
		text = append(text, ',')
	}
	return append(text, '\n')
}

// neighbour returns the cell on that side of c: U, R, D or L.
func neighbour(c puzzle.Cell, side byte, size int) (puzzle.Cell, bool) {
	row, col := c.Row(), c.Col()
	switch side {
	case 'U':
		row--
	case 'R':
		col++
	case 'D':
		row++
	default:
		col--
	}
	return puzzle.At(row, col), min(row, col) >= 0 && max(row, col) < size
}
