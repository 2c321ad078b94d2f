package fast

import (
	"math/bits"

	"futoshiki/solver/puzzle"
)

// plane is a set of cells. Each row is nine bits and an empty guard bit, which
// lets one addition work on all rows at once:
//
//	lo  .FFFFFFFFF .EEEEEEEEE .DDDDDDDDD .CCCCCCCCC .BBBBBBBBB .AAAAAAAAA
//	hi                                   .IIIIIIIII .HHHHHHHHH .GGGGGGGGG
type plane struct{ lo, hi uint64 }

const (
	stride  = 10
	loRows  = 6
	lastRow = (loRows - 1) * stride // where row F starts
	oneRow  = 1<<puzzle.MaxSize - 1

	threeRows = 1<<(3*stride) - 1
	hiStarts  = 1 | 1<<stride | 1<<(2*stride) // the first bit of each row
	loStarts  = hiStarts | hiStarts<<(3*stride)
	loCells   = loStarts * oneRow
	loGuards  = loStarts << puzzle.MaxSize
)

// spot is a cell's bit in a plane: 0 to 63 in lo, and from 64 in hi.
type spot = uint8

const spots = 128

func (a plane) and(b plane) plane    { return plane{a.lo & b.lo, a.hi & b.hi} }
func (a plane) or(b plane) plane     { return plane{a.lo | b.lo, a.hi | b.hi} }
func (a plane) andNot(b plane) plane { return plane{a.lo &^ b.lo, a.hi &^ b.hi} }
func (a plane) empty() bool          { return a.lo|a.hi == 0 }
func (a plane) meets(b plane) bool   { return a.lo&b.lo|a.hi&b.hi != 0 }
func (a plane) count() int           { return bits.OnesCount64(a.lo) + bits.OnesCount64(a.hi) }

// first returns the lowest spot of a plane that is not empty.
func (a plane) first() spot {
	if a.lo != 0 {
		return spot(bits.TrailingZeros64(a.lo))
	}
	return spot(64+bits.TrailingZeros64(a.hi)) % spots
}

// rest returns the plane without its first spot.
func (a plane) rest() plane {
	if a.lo != 0 {
		return plane{a.lo & (a.lo - 1), a.hi}
	}
	return plane{0, a.hi & (a.hi - 1)}
}

// geometry holds the tables that tie planes to cells. It never changes.
type geometry struct {
	spotOf [puzzle.MaxCells]spot
	cellOf [spots]puzzle.Cell
	only   [spots]plane
	// The units are the rows, the columns, then the boxes.
	units [3 * puzzle.MaxSize]plane
	// peers is indexed by the kind of puzzle.
	peers [2][spots]plane
	// board is indexed by the size.
	board [puzzle.MaxSize + 1]plane
}

const (
	firstColumn = puzzle.MaxSize
	firstBox    = 2 * puzzle.MaxSize
)

var geo = newGeometry()

func boxOf(c puzzle.Cell) int { return c.Row()/3*3 + c.Col()/3 }

func newGeometry() (g geometry) {
	for c := range puzzle.Cell(puzzle.MaxCells) {
		s := spot(c.Row()*stride + c.Col())
		if c.Row() < loRows {
			g.only[s].lo = 1 << s
		} else {
			s += 64 - loRows*stride
			g.only[s].hi = 1 << (s - 64)
		}
		g.spotOf[c], g.cellOf[s] = s, c
		for _, u := range []int{c.Row(), firstColumn + c.Col(), firstBox + boxOf(c)} {
			g.units[u] = g.units[u].or(g.only[s])
		}
		for size := max(c.Row(), c.Col()) + 1; size <= puzzle.MaxSize; size++ {
			g.board[size] = g.board[size].or(g.only[s])
		}
	}
	for c := range puzzle.Cell(puzzle.MaxCells) {
		s := g.spotOf[c]
		lines := g.units[c.Row()].or(g.units[firstColumn+c.Col()])
		g.peers[puzzle.Futoshiki][s] = lines.andNot(g.only[s])
		g.peers[puzzle.Sudoku][s] = lines.or(g.units[firstBox+boxOf(c)]).andNot(g.only[s])
	}
	return g
}
