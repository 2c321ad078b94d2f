package notation

import (
	"slices"
	"strings"

	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

const (
	pictureCells = "0123456789._"
	sideSigns    = "<>"
	uprightSigns = "^vV"
	// Borders and the dashes that stand for no sign are as good as spaces.
	pictureSpaces = " |+-"
)

func hasSigns(text string) bool { return strings.ContainsAny(text, sideSigns+uprightSigns) }

// pictureText joins the rows that may belong to a picture at i.
func (in *input) pictureText(i int) string {
	var text strings.Builder
	cells := 0
	for rows := 0; rows < longestRow; i++ {
		i = in.skipGaps(i)
		r := in.at(i)
		if r.role != data {
			break
		}
		text.WriteString(r.text)
		if rows++; rows == 1 {
			cells = len(lines.ColumnsOf(r.text, pictureCells))
		}
		// A board that writes its empty cells has shown its size; don't wait for more.
		if rows >= 2*cells-1 && strings.ContainsAny(text.String(), "0._") {
			break
		}
	}
	return text.String()
}

// readPicture leaves a picture without signs to the grid format, unless its
// empty cells are spaces.
func (in *input) readPicture(i int) (reading, *fault) {
	sample := in.pictureText(i)
	if in.from == Picture {
		return in.readAnyPicture(i, sample)
	}
	if !hasSigns(sample) && strings.ContainsAny(sample, "0._\t,;") {
		return reading{}, nil
	}
	r, f := in.readAnyPicture(i, sample)
	if f != nil && !hasSigns(sample) && !f.doubt {
		return reading{}, nil
	}
	return r, f
}

func (in *input) readAnyPicture(i int, sample string) (reading, *fault) {
	var found reading
	var worst *fault
	for _, lay := range layouts(sample) {
		r, f := in.readSpacedPicture(i, lay)
		if r.puzzle == nil && f == nil {
			if r, f = in.readDottedPicture(i, lay); f == nil {
				f = further(in.checkNoSignBlock(r.next, r.puzzle.Size()), in.checkEnd(r.next, "part of the picture above, which is whole"))
			}
		}
		switch {
		case f != nil:
			worst = further(worst, f)
		case found.puzzle == nil:
			found = r
		case !found.puzzle.Equal(r.puzzle):
			return reading{}, in.faultAt(in.skipGaps(i), "the picture's columns can be read in two ways: line them up with spaces").inDoubt()
		}
	}
	if found.puzzle != nil {
		return found, nil
	}
	return reading{}, worst
}

// checkPictureRow reports whether the row is one of upright signs.
func (in *input) checkPictureRow(i int, text string) (upright bool, f *fault) {
	if stray := strings.Trim(text, pictureCells+sideSigns+uprightSigns+pictureSpaces); stray != "" {
		return false, in.faultAt(i, "%q has no place in a picture", []rune(stray)[0])
	}
	upright = strings.ContainsAny(text, uprightSigns)
	if upright && strings.ContainsAny(text, pictureCells+sideSigns) {
		return false, in.faultAt(i, "^ and v need a line of their own, between two rows of cells")
	}
	return upright, nil
}

// readDottedPicture reads a picture that writes every cell, so that its blank
// lines do not matter.
func (in *input) readDottedPicture(i int, lay layout) (reading, *fault) {
	var d draft
	var columns []int
	aligned, afterSigns := true, false
	for row := 0; row == 0 || row < d.size; i++ {
		if i = in.skipGaps(i); in.at(i).role != data {
			return reading{}, in.faultAt(i, "a %d×%[1]d picture needs %[1]d rows of cells, but this one ends after %d", d.size, row)
		}
		text := lay(in.at(i))
		upright, f := in.checkPictureRow(i, text)
		cells := lines.ColumnsOf(text, pictureCells)
		if row == 0 {
			d.size, columns = len(cells), cells
		}
		aligned = aligned && (upright || slices.Equal(cells, columns) && evenlySpaced(cells))
		switch {
		case f != nil:
		case upright && (row == 0 || afterSigns):
			f = in.faultAt(i, "these signs have no row of cells above them")
		case upright:
			f = in.readUprightSigns(i, text, columns, row-1, &d)
		case !isSize(d.size):
			f = in.faultAt(i, "%w", sizeError(d.size))
		case len(cells) != d.size:
			f = in.faultAt(i, "the row has %d cells, but a %d×%[2]d picture needs %[2]d", len(cells), d.size)
		default:
			f = in.readCellRow(i, text, cells, row, &d)
			row++
		}
		if f == nil && !aligned && slices.ContainsFunc(d.signs, func(s puzzle.Sign) bool { return s.Smaller.Col() == s.Larger.Col() }) {
			f = in.faultAt(i, "the picture's cells are not in even columns, so ^ and v cannot be placed")
		}
		if f != nil {
			return reading{}, f.reaching(i + 1)
		}
		afterSigns = upright
	}
	return d.finish(Picture, i), nil
}

func evenlySpaced(columns []int) bool {
	for k := 2; k < len(columns); k++ {
		if columns[k]-columns[k-1] != columns[1]-columns[0] {
			return false
		}
	}
	return true
}

// readCellRow reads the digits in those columns, and the signs between them.
func (in *input) readCellRow(i int, text string, columns []int, row int, d *draft) *fault {
	for col, x := range columns {
		if col > 0 && x == columns[col-1]+1 {
			return in.faultAt(i, "two cells of the picture touch")
		}
		if x < len(text) && !strings.Contains(pictureSpaces, text[x:x+1]) {
			if err := d.setDigit(puzzle.At(row, col), text[x:x+1]); err != nil {
				return in.faultAt(i, "%w", err)
			}
		}
	}
	previous := 0
	for _, x := range lines.ColumnsOf(text, sideSigns) {
		col, _ := slices.BinarySearch(columns, x)
		if col == previous || col == len(columns) {
			return in.faultAt(i, "the sign %c in column %d does not stand alone between two cells", text[x], x+1)
		}
		d.addSymbol(puzzle.At(row, col-1), puzzle.At(row, col), text[x] == '<')
		previous = col
	}
	return nil
}

// readUprightSigns reads the signs below that row of the board.
func (in *input) readUprightSigns(i int, text string, columns []int, row int, d *draft) *fault {
	for _, x := range lines.ColumnsOf(text, uprightSigns) {
		col := slices.Index(columns, x)
		if col < 0 {
			return in.faultAt(i, "the sign %c in column %d is not under a cell", text[x], x+1)
		}
		d.addSymbol(puzzle.At(row, col), puzzle.At(row+1, col), text[x] == '^')
	}
	return nil
}

// AppendPicture writes the picture format.
func AppendPicture(text []byte, p *puzzle.Puzzle) []byte {
	n := p.Size()
	for row := range n {
		for col := range n {
			c := puzzle.At(row, col)
			text = append(text, ".123456789"[p.Given(c)])
			if col < n-1 {
				text = append(text, ' ', symbolBetween(p, c, c+1, "<> "), ' ')
			}
		}
		text = append(text, '\n')
		if row == n-1 {
			break
		}
		for col := range n {
			text = append(text, symbolBetween(p, puzzle.At(row, col), puzzle.At(row+1, col), "^v "), ' ', ' ', ' ')
		}
		for text[len(text)-1] == ' ' {
			text = text[:len(text)-1]
		}
		text = append(text, '\n')
	}
	return text
}

// symbolBetween picks from symbols for a < b, a > b and no sign.
func symbolBetween(p *puzzle.Puzzle, a, b puzzle.Cell, symbols string) byte {
	switch {
	case p.Less(a, b):
		return symbols[0]
	case p.Less(b, a):
		return symbols[1]
	}
	return symbols[2]
}
