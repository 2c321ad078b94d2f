package draw

import "futoshiki/solver/puzzle"

// Badge marks a cell by shape, so that no state rests on colour alone.
type Badge uint8

// The badges.
const (
	NoBadge    Badge = iota
	ClashBadge       // "!" in a disc: the cell breaks a rule
	WrongBadge       // "×" in a square: legal, but not the solution; or a dead end
	GuessBadge       // "?" in a ring: the digit is only supposed
)

// CellLook is what one cell shows. Zero colours mean the theme's usual ones.
type CellLook struct {
	Digit int
	// Fade runs from 0, a digit fully there, to 1, a digit gone.
	Fade float32
	// Marks show while there is no Digit. Struck ones are crossed out, and
	// Lit ones reversed; neither need be among Marks.
	Marks, Struck, Lit puzzle.Digits
	// Stressed picks some of Marks out in bold, more quietly than Lit.
	Stressed    puzzle.Digits
	Ground, Ink Color
	// Ring is the colour of a thick outline, as round the selected cell.
	Ring Color
	// Evidence gives the cell the evidence ground and a dark, thin outline.
	Evidence bool
	// Halo circles the digit, as for all that equal the selected one.
	Halo  bool
	Badge Badge
}

// SignLook is how a sign stands out. Unless told, a sign fades once satisfied.
type SignLook uint8

// The looks of a sign.
const (
	PlainSign  SignLook = iota
	LitSign             // part of an argument: thick and coloured
	BrokenSign          // reversed in a disc
)

// Look is what a board shows.
type Look struct {
	Cells [puzzle.MaxCells]CellLook
	Signs map[puzzle.Sign]SignLook
}

// NewLook shows the puzzle's givens, and the digits of grid in the other cells.
func NewLook(p *puzzle.Puzzle, grid puzzle.Grid) *Look {
	look := &Look{Signs: map[puzzle.Sign]SignLook{}}
	for c, given := range p.Givens() {
		look.Cells[c].Digit = int(given)
		if given == 0 {
			look.Cells[c].Digit = int(grid[c])
		}
	}
	return look
}

// ShowClash marks both ends of a clash, and its sign if it has one.
func (look *Look) ShowClash(clash puzzle.Clash, theme *Theme) {
	for _, c := range []puzzle.Cell{clash.A, clash.B} {
		cell := &look.Cells[c]
		cell.Badge, cell.Ground, cell.Ink = ClashBadge, theme.Alert, theme.Warning
	}
	look.Signs[puzzle.Sign{Smaller: clash.A, Larger: clash.B}] = BrokenSign
}

// ShowSelected rings a cell, and tints it unless it has a ground that means more.
func (look *Look) ShowSelected(selected puzzle.Cell, theme *Theme) {
	cell := &look.Cells[selected]
	cell.Ring = theme.Accent
	if cell.Ground != theme.Alert && !cell.Evidence {
		cell.Ground = theme.Selected
	}
}

// ShowConflict marks cells and signs whose rules cannot all be kept.
func (look *Look) ShowConflict(cells []puzzle.Cell, signs []puzzle.Sign, theme *Theme) {
	for _, c := range cells {
		look.Cells[c].Ground, look.Cells[c].Badge = theme.Alert, ClashBadge
	}
	for _, sign := range signs {
		look.Signs[sign] = BrokenSign
	}
}

// ShowUndecided shows a cell in which two solutions differ.
func (look *Look) ShowUndecided(c puzzle.Cell, digits ...int) {
	cell := &look.Cells[c]
	cell.Evidence, cell.Marks, cell.Badge = true, puzzle.DigitsOf(digits...), GuessBadge
}
