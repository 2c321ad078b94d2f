package search

import "futoshiki/solver/puzzle"

// planes holds, for each digit from 1, the cells where it can stand. So one
// operation on a word treats a digit in all of a cell's peers at once.
type planes [puzzle.MaxSize]cells

// board is what one call knows. A filled cell keeps its digit as its only candidate.
type board struct {
	places planes
	open   cells  // the empty cells
	spread cells  // the cells whose only candidate has left their peers
	unused planes // kept by singletons alone: places, were there no signs
}

func blankBoard(l *layout) board {
	b := board{open: l.all}
	for d := range l.size {
		b.places[d] = l.all
	}
	b.unused = b.places
	return b
}

// place makes b the board before with a digit in c, less the candidates that
// this makes illegal.
func (b *board) place(l *layout, before *board, c puzzle.Cell, digit int) {
	cell := only(c)
	b.open, b.spread = before.open.without(cell), before.spread.or(cell)
	from, to := before.places[:l.size], b.places[:l.size]
	own := from[digit-1].without(l.peers[c])
	tooLow, tooHigh := cell.or(l.larger[c]), cell.or(l.smaller[c])
	for d := range from {
		lost := tooHigh
		if d < digit {
			lost = tooLow
		}
		to[d] = from[d].without(lost)
	}
	to[digit-1] = own
}

// digitsAt reads one cell across the planes.
func (p *planes) digitsAt(c puzzle.Cell) puzzle.Digits {
	at := c & 63
	if c < 64 {
		return puzzle.Digits(p[0].low>>at&1 | p[1].low>>at&1<<1 | p[2].low>>at&1<<2 |
			p[3].low>>at&1<<3 | p[4].low>>at&1<<4 | p[5].low>>at&1<<5 |
			p[6].low>>at&1<<6 | p[7].low>>at&1<<7 | p[8].low>>at&1<<8)
	}
	var digits puzzle.Digits
	for d := range p {
		digits |= puzzle.Digits(p[d].high >> at & 1 << d)
	}
	return digits
}

// tally returns the cells with at least one candidate, and with at least two.
func (p *planes) tally(size int) (one, two cells) {
	for _, plane := range p[:size] {
		two = two.or(one.and(plane))
		one = one.or(plane)
	}
	return one, two
}

// fewest returns the first cell, of those given, with the fewest candidates.
func (p *planes) fewest(size int, among cells) puzzle.Cell {
	one, two := p.tally(size)
	if none := among.without(one); !none.empty() {
		return none.first()
	}
	if single := among.without(two); !single.empty() {
		return single.first()
	}
	// Count in binary for all cells at once, a set for each bit of the count.
	var ones, twos, fours, eights cells
	for _, plane := range p[:size] {
		carry := ones.and(plane)
		ones = ones.xor(plane)
		twos, carry = twos.xor(carry), twos.and(carry)
		fours, eights = fours.xor(carry), eights.or(fours.and(carry))
	}
	for _, bit := range [...]cells{eights, fours, twos, ones} {
		if fewer := among.without(bit); !fewer.empty() {
			among = fewer
		}
	}
	return among.first()
}
