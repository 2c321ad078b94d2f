package notation

import (
	"strconv"
	"strings"

	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

// The blocks and comma formats are the same three tables: digits, the signs
// within rows, and the signs between rows. They spell the signs differently.

func (in *input) readComma(i int) *attempt {
	size := lines.Numbers(in.cells(i), 1)
	if size == nil || !in.allows(Comma) {
		return nil
	}
	return in.readAtSize(Comma, i, size[0], (*attempt).readThreeTables)
}

// readBlocks tries each size that the first row's padding allows.
func (in *input) readBlocks(i int) (best *attempt) {
	first := in.cells(in.skipGaps(i))
	least := max(len(lines.TrimPadding(first)), 2) // a 1×1 has no tables of signs
	for n := min(len(first), puzzle.MaxSize); n >= least && in.allows(Blocks) && !best.ok(); n-- {
		// With no row of signs read, the rows are more likely a grid.
		if a := in.tryBareRows(Blocks, i, n, (*attempt).readThreeTables); a.next > in.skipWords(a.boardEnd)+1 || in.From != "" {
			best = either(best, a, "")
		}
	}
	return best
}

func (a *attempt) readThreeTables() {
	a.readBoard()
	a.readSignTable(0, "<", ">")
	a.readSignTable(1, "^", "v")
	a.checkEnd("part of the puzzle above, which is whole")
}

// readSignTable reads horizontal signs if down is 0, and vertical ones if it is 1.
func (a *attempt) readSignTable(down int, smaller, larger string) {
	if a.size == 1 || !a.ok() {
		return
	} else if a.format == Comma {
		smaller, larger = "1", "-1"
	}
	a.readTable(a.size-down, a.size-1+down, func(row, col int, field string) {
		if value, isNumber := lines.Number(field); isNumber {
			field = strconv.Itoa(value)
		}
		if field == smaller || strings.EqualFold(field, larger) {
			a.addSign(puzzle.At(row, col), puzzle.At(row+down, col+1-down), field == smaller)
		} else if !lines.IsEmptyMark(field) {
			a.fail(a.next, "%.30q is not a sign here: write %s, %s or 0", field, smaller, larger)
		}
	})
}
