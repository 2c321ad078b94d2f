package notation

import (
	"slices"
	"strings"

	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

// The blocks and comma formats are the same three blocks: digits, the signs
// within rows, and the signs between rows. They spell the signs differently.

// spelling has the words for smaller and larger, within rows and between them.
type spelling [2][2]string

func spellingOf(format Format) spelling {
	if format == Comma {
		return spelling{{"1", "-1"}, {"1", "-1"}}
	}
	return spelling{{"<", ">"}, {"^", "v"}}
}

func (in *input) readComma(i int) (reading, *fault) {
	i = in.skipGaps(i)
	n, found, f := in.readSize(i)
	if !found && in.from == Comma {
		f = in.faultAt(i, "the comma format starts with the board's size alone")
	}
	if !found || f != nil {
		return reading{}, f
	}
	return in.readThreeBlocks(i+1, n, Comma)
}

func (in *input) readBlocks(i int) (reading, *fault) {
	first := in.cells(in.skipGaps(i))
	var worst *fault
	for n := min(len(first), puzzle.MaxSize); n > 1 && (n >= len(lines.TrimPadding(first)) || isSymbolRow(first)); n-- {
		r, f := in.readThreeBlocks(i, n, Blocks)
		if f == nil {
			return r, nil
		}
		if in.from == Blocks || f.doubt || in.startsSignBlock(in.gatherRows(i, n).stop, n) {
			worst = further(worst, f)
		}
	}
	if in.from == Blocks && len(lines.TrimPadding(first)) == 1 && worst == nil {
		return in.readThreeBlocks(i, 1, Blocks)
	}
	return reading{}, worst
}

func isSymbolRow(fields []string) bool {
	return !slices.ContainsFunc(fields, func(f string) bool { return !lines.ConsistsOf(f, "<>^vV") && !lines.IsEmptyMark(f) })
}

// startsSignBlock reports whether the signs within the rows of an n×n board follow.
func (in *input) startsSignBlock(i, n int) bool {
	matches, vertical, hasSign := 0, 0, false
	for k := range 2*n - 1 {
		if i = in.skipWords(i); in.at(i).role != data {
			break
		}
		switch fields := in.cells(i); {
		case k < n && fits(fields, n-1) && isSymbolRow(fields) && !strings.ContainsAny(in.at(i).text, uprightSigns):
			matches++
		case k >= n && fits(fields, n) && isSymbolRow(fields):
			vertical++
		case k == 1 && matches == 0:
			return false
		}
		hasSign = hasSign || hasSigns(in.at(i).text)
		i++
	}
	return matches == n || matches > 0 && hasSign || matches >= n-2 && vertical >= max(n-2, 2)
}

// checkNoSignBlock keeps other formats from taking the digits of blocks for a whole puzzle.
func (in *input) checkNoSignBlock(i, n int) *fault {
	if !in.startsSignBlock(i, n) {
		return nil
	}
	return in.faultAt(in.skipWords(i), "a block of signs follows the rows, as in the blocks format")
}

// blankRows is a way to take the rows of bare separators in a spreadsheet.
type blankRows int

const (
	skipBlanks     blankRows = iota
	keepBlanks               // each is a row of empty cells
	betweenBlocks            // likewise, but for one between each block and the next
	aboveEachBlock           // and one above the first
)

func (in *input) readThreeBlocks(i, n int, format Format) (reading, *fault) {
	found, worst := in.readBlocksWith(i, n, format, skipBlanks)
	if worst == nil || len(in.fields(in.skipEmptyLines(i))) < 2 {
		return found, worst
	}
	found = reading{}
	for _, blanks := range []blankRows{keepBlanks, betweenBlocks, aboveEachBlock} {
		r, f := in.readBlocksWith(i, n, format, blanks)
		if f != nil || format == Blocks && len(r.puzzle.Signs()) == 0 {
			continue
		}
		if found.puzzle != nil && !found.puzzle.Equal(r.puzzle) {
			return reading{}, in.faultAt(i, "it is unclear which blank rows only part the blocks: write 0 in the empty cells").inDoubt()
		}
		found = r
	}
	if found.puzzle != nil {
		return found, nil
	}
	return reading{}, worst
}

func (in *input) isBare(i int) bool { return in.at(i).role == blank && len(in.at(i).fields) > 1 }

func (in *input) skipEmptyLines(i int) int {
	for r := in.at(i); r.isGap() && !in.isBare(i) || r.role == label; r = in.at(i) {
		i++
	}
	return i
}

func (in *input) readBlocksWith(i, n int, format Format, blanks blankRows) (reading, *fault) {
	d := draft{size: n}
	for block, shape := range []struct {
		rows, width int
		name        string
	}{{n, n, "digits"}, {n, n - 1, "horizontal signs"}, {n - 1, n, "vertical signs"}} {
		if shape.rows*shape.width == 0 {
			continue
		}
		if blanks == skipBlanks {
			i = in.skipWords(i)
		} else if blanks == aboveEachBlock || blanks == betweenBlocks && block > 0 {
			if i = in.skipEmptyLines(i); !in.isBare(i) {
				return reading{}, in.faultAt(i, "no blank row above the %s", shape.name)
			}
			i++
		}
		for row := range shape.rows {
			if i = in.skipEmptyLines(i); blanks == skipBlanks {
				i = in.skipGaps(i)
			}
			var f *fault
			switch cells := in.cells(i); {
			case in.at(i).role != data && !in.isBare(i):
				f = in.faultAt(i, "a %d×%[1]d board needs %d rows of %s, but they end after %d", n, shape.rows, shape.name, row)
			case !fits(cells, shape.width):
				f = in.faultAt(i, "the row has %d values, but a row of %s on a %d×%[3]d board has %d", widthOf(cells, shape.width), shape.name, n, shape.width)
			case blanks != skipBlanks && slices.ContainsFunc(cells, lines.IsEmptyMark):
				f = in.faultAt(i, "a table that writes its empty cells has no blank rows of them")
			case block == 0:
				f = in.readDigits(i, row, &d)
			default:
				f = in.readSignRow(i, row, block-1, spellingOf(format), &d)
			}
			if f != nil {
				return reading{}, f.reaching(i + 1)
			}
			i++
		}
	}
	return d.finish(format, i), in.checkEnd(i, "part of the puzzle above, which is whole")
}

// readSignRow reads horizontal signs if down is 0, and vertical ones if it is 1.
func (in *input) readSignRow(i, row, down int, words spelling, d *draft) *fault {
	smaller, larger := words[down][0], words[down][1]
	for col, field := range lines.TrimPadding(in.cells(i)) {
		if field == "" || lines.IsEmptyMark(field) {
			continue
		}
		isSmaller := sameWord(field, smaller)
		if !isSmaller && !sameWord(field, larger) {
			return in.faultAt(i, "%s is not a sign here: write %s, %s or 0", lines.Quote(field), smaller, larger)
		}
		d.addSymbol(puzzle.At(row, col), puzzle.At(row+down, col+1-down), isSmaller)
	}
	return nil
}

func sameWord(a, b string) bool {
	x, isNumber := lines.Number(a)
	y, alsoNumber := lines.Number(b)
	return strings.EqualFold(a, b) || isNumber && alsoNumber && x == y
}
