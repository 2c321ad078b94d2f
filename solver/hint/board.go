package hint

import (
	"iter"
	"math/bits"

	"futoshiki/solver/puzzle"
)

// board is the state of a deduction. It holds no pointer, so that a copy is a
// supposition and the grader can keep it on the stack.
type board struct {
	cand puzzle.Candidates
	// signs[s][c] has a bit for each direction in which c is on side s of a sign.
	signs  [2][puzzle.MaxCells]uint8
	placed [unitCount]digits
	// area is the whole board, open its empty cells, signed those beside a sign.
	area, open, signed cellSet
	units              unitSet
	size               int
	full               digits
	sudoku             bool

	// What has changed since propagate last looked, and since it was last asked.
	dirty          cellSet
	stale, touched unitSet
	// dead is set once a contradiction is seen.
	dead bool
}

// load starts the board from the puzzle's signs and those digits.
func (b *board) load(p *puzzle.Puzzle, grid *puzzle.Grid) {
	n := p.Size()
	*b = board{size: n, full: puzzle.UpTo(n), sudoku: p.Kind() == puzzle.Sudoku}
	b.units = unitSet(b.full) | unitSet(b.full)<<firstColumn
	b.area = unitSet(b.full).area().and((unitSet(b.full) << firstColumn).area())
	if b.sudoku {
		b.units = 1<<unitCount - 1
	} else {
		b.loadSigns(p)
	}
	b.open = b.area
	for c := range b.area.all() {
		if d := digit(int(grid[c])); d != 0 {
			b.dead = b.dead || b.seen(c)&d != 0
			b.fill(c, d)
		}
	}
	for c := range b.open.all() {
		b.cand[c] = b.full &^ b.seen(c)
	}
	b.unsettle()
}

func (b *board) loadSigns(p *puzzle.Puzzle) {
	var buffer [2 * stride * (stride - 1)]puzzle.Sign
	for _, sign := range p.AppendSigns(buffer[:0]) {
		direction := right
		if gap := sign.Larger - sign.Smaller; gap != 1 && gap != 0xff {
			direction = down
		}
		if sign.Larger < sign.Smaller {
			direction ^= 1
		}
		b.signs[smaller][sign.Smaller] |= 1 << direction
		b.signs[larger][sign.Larger] |= 1 << (direction ^ 1)
		b.signed = b.signed.with(sign.Smaller).with(sign.Larger)
	}
}

// unsettle makes propagate look at everything again.
func (b *board) unsettle() { b.dirty, b.stale, b.touched = b.open.or(b.signed), b.units, b.units }

// seen returns the digits placed in the cell's units.
func (b *board) seen(c cell) digits {
	seen := b.placed[rowOf(c)] | b.placed[columnOf(c)]
	if b.sudoku {
		seen |= b.placed[boxOf(c)]
	}
	return seen
}

func (b *board) fill(c cell, d digits) {
	b.cand[c] = d
	b.open = b.open.without(c)
	b.placed[rowOf(c)] |= d
	b.placed[columnOf(c)] |= d
	if b.sudoku {
		b.placed[boxOf(c)] |= d
	}
}

// remove reports whether the cell had any of those digits.
func (b *board) remove(c cell, set digits) bool {
	if b.cand[c]&set == 0 {
		return false
	}
	b.cand[c] &^= set
	b.dirty = b.dirty.with(c)
	return true
}

func (b *board) solved() bool { return !b.dead && b.open.empty() }

func (b *board) peers(c cell) cellSet {
	return (unitsOf[c] & b.units).area().and(b.area).without(c)
}

// shared returns a unit of two peers, a line in preference to a box.
func shared(a, c cell) unit { return (unitsOf[a] & unitsOf[c]).first() }

// holding returns those of the cells that have any of the digits.
func (b *board) holding(cells cellSet, set digits) (found cellSet) {
	for c := range cells.all() {
		if b.cand[c]&set != 0 {
			found = found.with(c)
		}
	}
	return found
}

// union returns every candidate of the cells.
func (b *board) union(cells cellSet) (set digits) {
	for c := range cells.all() {
		set |= b.cand[c]
	}
	return set
}

// across yields the neighbours for which c is on side s of a sign.
func (b *board) across(c cell, s side) iter.Seq[cell] {
	directions := b.signs[s][c]
	return func(yield func(cell) bool) {
		for rest := directions; rest != 0; rest &= rest - 1 {
			if !yield(neighbour(c, bits.TrailingZeros8(rest))) {
				return
			}
		}
	}
}

// less reports whether a sign says that a is smaller than c.
func (b *board) less(a, c cell) bool {
	for other := range b.across(a, smaller) {
		if other == c {
			return true
		}
	}
	return false
}
