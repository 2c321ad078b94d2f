package puzzle

import "fmt"

// Rule names what a Clash breaks.
type Rule uint8

// The rules that digits can break.
const (
	// Repeat is one digit twice in a unit.
	Repeat Rule = iota
	// BrokenSign is two digits in the wrong order across a sign.
	BrokenSign
	// NoRoom is a 1 on the larger side of a sign, or the top digit on the
	// smaller side, while the other side is still empty.
	NoRoom
)

// Clash is a broken rule with its two ends. Across a sign, A is the side that
// should be the smaller.
type Clash struct {
	Rule           Rule
	A, B           Cell
	DigitA, DigitB int
	// Unit holds both cells.
	Unit Unit
}

// String says what is wrong in a sentence that names both cells.
func (c Clash) String() string {
	switch {
	case c.Rule == Repeat:
		return fmt.Sprintf("%v and %v are both %d, and %v can hold only one.", c.A, c.B, c.DigitA, c.Unit)
	case c.Rule == BrokenSign:
		return fmt.Sprintf("%v must be smaller than %v, but %d is larger than %d.", c.A, c.B, c.DigitA, c.DigitB)
	case c.DigitA == 0:
		return fmt.Sprintf("%v must be larger than %v, so it cannot be 1.", c.B, c.A)
	default:
		return fmt.Sprintf("%v must be smaller than %v, so it cannot be %d, the largest digit.", c.A, c.B, c.DigitA)
	}
}

// Clashes lists every rule that the digits of grid break, one for each pair of cells.
func (p *Puzzle) Clashes(grid Grid) []Clash {
	var clashes []Clash
	cells := p.Cells()
	for i, a := range cells {
		for _, b := range cells[i+1:] {
			if grid[a] != grid[b] && !a.Beside(b) {
				continue // different digits clash only across a sign
			}
			if clash, found := p.clashBetween(&grid, a, b); found {
				clashes = append(clashes, clash)
			}
		}
	}
	return clashes
}

func (p *Puzzle) clashBetween(grid *Grid, a, b Cell) (Clash, bool) {
	unit, shared := p.SharedUnit(a, b)
	if !shared {
		return Clash{}, false
	}
	if p.Less(b, a) {
		a, b = b, a
	}
	clash := Clash{A: a, B: b, DigitA: int(grid[a]), DigitB: int(grid[b]), Unit: unit}
	switch x, y := clash.DigitA, clash.DigitB; {
	case x == y && x != 0:
		clash.Rule = Repeat
	case !p.Less(a, b):
		return Clash{}, false
	case x > y && y != 0:
		clash.Rule = BrokenSign
	case x == 0 && y == 1, x == p.Size() && y == 0:
		clash.Rule = NoRoom
	default:
		return Clash{}, false
	}
	return clash, true
}

// Legal returns the digits that break no unit or sign in c together with
// another filled cell of grid.
func (p *Puzzle) Legal(grid Grid, c Cell) Digits {
	legal := UpTo(p.Size())
	for _, peer := range p.Peers(c) {
		switch d := int(grid[peer]); {
		case d == 0:
		case p.Less(c, peer):
			legal = legal.Below(d)
		case p.Less(peer, c):
			legal = legal.Above(d)
		default:
			legal = legal.Without(d)
		}
	}
	return legal
}

// SolvedBy reports whether grid fills the board, keeps the givens and breaks no rule.
func (p *Puzzle) SolvedBy(grid Grid) bool {
	for _, c := range p.Cells() {
		if grid[c] == 0 || grid[c] > p.size || p.givens[c] != 0 && p.givens[c] != grid[c] {
			return false
		}
	}
	return len(p.Clashes(grid)) == 0
}
