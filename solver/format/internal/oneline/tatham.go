package oneline

import (
	"regexp"
	"strconv"
	"strings"

	"futoshiki/internal/phrase"
	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

// A game ID of Simon Tatham's is the game's parameters, a colon, and its cells.
// Among the cells, a letter skips empty ones: a skips one, b two, and so on.
var (
	// Each game's size comes first. Of the letters after it, those for symmetry and difficulty leave the rules alone.
	gameParameters = regexp.MustCompile(`^(\d+)(?:x(\d+))?(.*)`)
	harmless       = regexp.MustCompile(`[rm]d?\d|d[a-z]`)
	keenCells      = regexp.MustCompile(`^\w+,([adms]\d+){2}`)
	soloDigit      = regexp.MustCompile(`(\d)_?`)
)

// readGameID reads the two halves of an ID of Unequal or Solo, in lower case.
func readGameID(parameters, cells string) Record {
	match := gameParameters.FindStringSubmatch(parameters)
	size, _ := strconv.Atoi(match[1]) // too many digits give the largest int
	boxCols, _ := strconv.Atoi(match[2])
	switch letters := harmless.ReplaceAllString(match[3], ""); {
	case strings.Contains(letters, "j"):
		return Record{Err: phrase.Error("this game ID has jigsaw regions, which cannot be played")}
	case strings.Contains(letters, "k"), keenCells.MatchString(cells):
		return Record{Err: phrase.Error("this game ID has cages, as in Killer or Keen, which cannot be played")}
	case strings.Contains(letters, "x"):
		return Record{Err: phrase.Error("this game ID has the diagonals of Sudoku X, which cannot be played")}
	case letters != "" && letters != "a", strings.Contains(cells, "/"):
		return Record{Err: phrase.Error("{text} starts a game ID, but only those of Unequal and Solo can be read", phrase.Quote(parameters))}
	case boxCols > 0:
		// Solo's cells are Unequal's with no signs, and _ between two digits for the commas.
		r := readUnequal(puzzle.Sudoku, min(size, 99)*min(boxCols, 99), soloDigit.ReplaceAll([]byte(lines.Trim(cells)), []byte("$1,")))
		if err := CheckBoxes(size*boxCols, size); r.Err == nil && err != nil {
			return Record{Err: err}
		}
		return r
	case letters == "a":
		return readUnequal(puzzle.Adjacent, size, plainCells(cells))
	}
	return readUnequal(puzzle.Futoshiki, size, plainCells(cells))
}

// plainCells undoes what a spreadsheet does to Unequal's cells.
func plainCells(cells string) []byte {
	fields := lines.Fields(strings.TrimRight(cells, lines.Separators))
	for i, field := range fields {
		if digit, isNumber := lines.Number(field); isNumber {
			fields[i] = strconv.Itoa(digit)
		} else if field == "" || lines.IsEmptyMark(field) {
			fields[i] = "0"
		}
	}
	return []byte(strings.Join(fields, ","))
}

// CheckBoxes refuses boxes of that height, unless they are the ones of the size. A height of 0 is unknown.
func CheckBoxes(size, height int) error {
	shape, err := puzzle.Sudoku.Shape(size)
	if err == nil && height > 0 && height != shape.BoxRows {
		const tall = "tall boxes, of {rows} rows and {columns} columns, cannot be played: swap the board's rows and columns"
		return phrase.Error(tall, height, size/height)
	}
	return err
}

// readUnequal reads each cell's digit, and the sides on which it is the larger or has a bar.
// Long lists spend their time here, so it allocates only the puzzle.
func readUnequal(kind puzzle.Kind, size int, text []byte) Record {
	if size < 1 || size > puzzle.MaxSize {
		return Record{Err: phrase.Error("size {size} is not supported: a board has 1 to 9 rows", size)}
	}
	relation := puzzle.Greater
	if kind == puzzle.Adjacent {
		relation = puzzle.Bar
	}
	var givens puzzle.Grid
	var room [2 * puzzle.MaxLinks]puzzle.Link
	links, row, col := room[:0], 0, 0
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
				return Record{Err: phrase.Error("the mark {character} at {cell} is not a digit, or U, R, D or L for a neighbour", strconv.QuoteRune(rune(text[i])), c)}
			}
			links = append(links, puzzle.Link{A: c, B: other, Relation: relation})
		}
	}
	if count := row*size + col; count != size*size {
		return Record{Err: phrase.Error("a {size}×{size} game ID has {cells} cells, but this has {found}", size, size*size, count)}
	}
	p, err := puzzle.FromLinks(kind, size, givens, links)
	return Record{Puzzle: p, Err: err, IsGameID: err == nil}
}

// AppendUnequal writes a game ID.
func AppendUnequal(text []byte, p *puzzle.Puzzle) []byte {
	text = append(text, '0'+byte(p.Size()))
	if p.Kind() == puzzle.Adjacent {
		text = append(text, 'a')
	}
	text = append(text, ':')
	for _, c := range p.Cells() {
		text = append(text, '0'+byte(p.Given(c)))
		for _, side := range []byte("URDL") {
			if other, found := neighbour(c, side, p.Size()); found && (p.Less(other, c) || p.Relation(c, other) == puzzle.Bar) {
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
