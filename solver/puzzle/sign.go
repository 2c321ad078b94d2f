package puzzle

import (
	"errors"
	"fmt"
)

// Sign says that one cell holds a smaller digit than its neighbour.
type Sign struct{ Smaller, Larger Cell }

// String writes the sign as "A1 < A2".
func (s Sign) String() string { return s.Smaller.String() + " < " + s.Larger.String() }

// Less reports whether a sign says that a is smaller than b.
func (p *Puzzle) Less(a, b Cell) bool {
	switch int(b) - int(a) {
	case 1:
		return p.right[a] == '<'
	case -1:
		return p.right[b] == '>'
	case MaxSize:
		return p.down[a] == '<'
	case -MaxSize:
		return p.down[b] == '>'
	}
	return false
}

// Signs lists the signs in the reading order of their left or upper cells.
func (p *Puzzle) Signs() []Sign { return p.AppendSigns(nil) }

// AppendSigns is Signs into the caller's slice, for loops that must not allocate.
func (p *Puzzle) AppendSigns(signs []Sign) []Sign {
	for c := range Cell(p.size * MaxSize) {
		signs = appendSign(signs, p.right[c], c, c+1)
		signs = appendSign(signs, p.down[c], c, c+MaxSize)
	}
	return signs
}

func appendSign(signs []Sign, symbol byte, first, second Cell) []Sign {
	switch symbol {
	case '<':
		return append(signs, Sign{first, second})
	case '>':
		return append(signs, Sign{second, first})
	}
	return signs
}

// WithSign returns a copy with that sign, in place of any between its cells.
// It panics if the sign does not fit the board.
func (p *Puzzle) WithSign(sign Sign) *Puzzle {
	changed := p.WithoutSign(sign)
	if err := changed.addSign(sign); err != nil {
		panic(err)
	}
	return changed
}

// WithoutSign returns a copy with no sign between that sign's two cells.
func (p *Puzzle) WithoutSign(sign Sign) *Puzzle {
	changed := *p
	if p.Less(sign.Smaller, sign.Larger) || p.Less(sign.Larger, sign.Smaller) {
		*changed.slot(sign) = 0
	}
	return &changed
}

func (p *Puzzle) addSign(sign Sign) error {
	switch {
	case p.kind == Sudoku:
		return errors.New("a Sudoku has no signs")
	case !p.Contains(sign.Smaller) || !p.Contains(sign.Larger):
		return fmt.Errorf("the sign %v is off the %d×%[2]d board", sign, p.size)
	case !sign.Smaller.Beside(sign.Larger):
		return fmt.Errorf("the sign %v joins cells that are not neighbours", sign)
	case p.Less(sign.Larger, sign.Smaller):
		return fmt.Errorf("two signs between %v and %v point opposite ways", sign.Smaller, sign.Larger)
	case sign.Smaller < sign.Larger:
		*p.slot(sign) = '<'
	default:
		*p.slot(sign) = '>'
	}
	return nil
}

func (p *Puzzle) slot(sign Sign) *byte {
	first := min(sign.Smaller, sign.Larger)
	if sign.Smaller.Row() == sign.Larger.Row() {
		return &p.right[first]
	}
	return &p.down[first]
}
