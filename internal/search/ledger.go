package search

import "futoshiki/solver/puzzle"

// ledger stands in for the board where a strategy takes cells in reading order
// and looks at no other cell. Each depth then has a fixed cell, whose legal
// digits follow from a few words noted at the depths above it.
type ledger struct {
	// What this depth's digit rules out: in its row, column and box, together
	// with the digits placed there earlier; and across a sign.
	row, column, box, tooLow, tooHigh puzzle.Digits

	// Fixed: what the givens allow here, and the notes that bear on this cell.
	allowed                                puzzle.Digits
	lastRow, lastColumn, lastBox, up, left *puzzle.Digits
}

// openLedgers gives each depth its cell and links its ledger to those above.
func openLedgers(p *puzzle.Puzzle, frames []frame) {
	var ledgers [puzzle.MaxCells]*ledger
	var rows, columns, boxes [puzzle.MaxSize]*puzzle.Digits
	nothing := new(puzzle.Digits)
	swap := func(last **puzzle.Digits, next *puzzle.Digits) *puzzle.Digits {
		previous := *last
		if *last = next; previous == nil {
			return nothing
		}
		return previous
	}
	across := func(c, earlier puzzle.Cell) *puzzle.Digits {
		switch {
		case earlier > c || ledgers[earlier] == nil: // off the board, or a given
		case p.Less(earlier, c):
			return &ledgers[earlier].tooLow
		case p.Less(c, earlier):
			return &ledgers[earlier].tooHigh
		}
		return nothing
	}
	start := &frames[0].board
	for depth, set := 0, start.open; !set.empty(); depth, set = depth+1, set.rest() {
		c, l := set.first(), &frames[depth].ledger
		frames[depth].cell, ledgers[c], l.allowed = c, l, start.places.digitsAt(c)
		l.lastRow, l.lastColumn, l.lastBox = swap(&rows[c.Row()], &l.row), swap(&columns[c.Col()], &l.column), nothing
		if p.Kind() == puzzle.Sudoku {
			l.lastBox = swap(&boxes[c.Row()/3*3+c.Col()/3], &l.box)
		}
		l.up, l.left = across(c, c-puzzle.MaxSize), across(c, c-1)
	}
}

func (l *ledger) legal() puzzle.Digits {
	return l.allowed &^ (*l.lastRow | *l.lastColumn | *l.lastBox | *l.up | *l.left)
}

// note records the one digit in the set as placed.
func (l *ledger) note(digit puzzle.Digits) {
	l.row, l.column, l.box = *l.lastRow|digit, *l.lastColumn|digit, *l.lastBox|digit
	l.tooLow, l.tooHigh = digit-1, -digit
}
