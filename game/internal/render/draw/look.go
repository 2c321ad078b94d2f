package draw

import (
	"cmp"

	"futoshiki/solver/puzzle"
)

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
	// Swell enlarges the digit by that share, and Shift moves the whole cell sideways by that share of its size.
	Swell, Shift float32
	// Marks show while there is no Digit. Struck ones are crossed out, and
	// Lit ones reversed; neither need be among Marks.
	Marks, Struck, Lit puzzle.Digits
	// Stressed picks some of Marks out in bold, more quietly than Lit.
	Stressed puzzle.Digits
	// Ink is for the digit, and for marks that are Struck or Stressed.
	Ground, Ink Color
	// MarkInk is for the other marks.
	MarkInk Color
	// Colour is the player's, from 1 to HueCount. It tints a cell that has no Ground, and pins a shape to its corner.
	Colour int
	// Selected says that the cell is in the selection. Select sets it, and gives the cell the look of it.
	Selected bool
	// Ring is the colour of a thick outline, as round the selected cell.
	Ring Color
	// Evidence gives the cell the evidence ground and a thin outline.
	Evidence bool
	// Halo circles the digit, as for all that equal the selected one.
	Halo bool
	// Proposed rings the digit with dashes: it is not on the board yet. Refused strikes it through.
	Proposed, Refused bool
	Badge             Badge
}

// LinkState is how a sign, a bar or the lack of one stands out. Unless told, a link fades once satisfied.
type LinkState uint8

// The states of a link.
const (
	PlainLink  LinkState = iota
	LitLink              // part of an argument: thick and coloured
	BrokenLink           // reversed in a disc
	FadedLink            // used up, says the player
)

type linkLook struct {
	state LinkState
	ink   Color
}

// Look is what a board shows.
type Look struct {
	Cells [puzzle.MaxCells]CellLook
	links map[puzzle.CellSet]linkLook
	// Flat, if set, is the ground of every cell that has no other, and leaves out the shadows. It suits a thumbnail.
	Flat Color
}

// Paint gives the cell a hue's ground and ink.
func (cell *CellLook) Paint(hue Hue) { cell.Ground, cell.Ink = hue.Ground, hue.Ink }

// Select rings the cell, and tints it unless it has a ground that means more.
func (cell *CellLook) Select(theme *Theme) {
	cell.Selected, cell.Ring = true, theme.Accent
	if !cell.AtFault() && !cell.Evidence && cell.Colour == 0 {
		cell.Ground = theme.Selected
	}
}

// AtFault reports whether the cell is shown as breaking a rule, or as wrong.
func (cell *CellLook) AtFault() bool { return cell.Badge == ClashBadge || cell.Badge == WrongBadge }

// NewLook shows the puzzle's givens, and the digits of grid in the other cells.
func NewLook(p *puzzle.Puzzle, grid puzzle.Grid) *Look {
	look := &Look{links: map[puzzle.CellSet]linkLook{}}
	for c, given := range p.Givens() {
		look.Cells[c].Digit = int(cmp.Or(given, grid[c]))
	}
	return look
}

// MarkLink sets the state of the link between two cells, given in either order.
func (look *Look) MarkLink(a, b puzzle.Cell, state LinkState) {
	look.links[puzzle.CellSetOf(a, b)] = linkLook{state: state}
}

// LightLink is MarkLink for a link that is lit in that ink.
func (look *Look) LightLink(a, b puzzle.Cell, ink Color) {
	look.links[puzzle.CellSetOf(a, b)] = linkLook{LitLink, ink}
}

// ShowClash marks both ends of a clash, and its link if it has one.
func (look *Look) ShowClash(clash puzzle.Clash, theme *Theme) {
	for _, c := range []puzzle.Cell{clash.A, clash.B} {
		look.Cells[c].Badge, look.Cells[c].Halo = ClashBadge, false
		look.Cells[c].Paint(theme.AlertHue())
	}
	look.MarkLink(clash.A, clash.B, BrokenLink)
}

// ShowConflict marks cells and links whose rules cannot all be kept.
func (look *Look) ShowConflict(cells []puzzle.Cell, links []puzzle.Link, theme *Theme) {
	for _, c := range cells {
		look.Cells[c].Ground, look.Cells[c].Badge = theme.Alert, ClashBadge
	}
	for _, link := range links {
		look.MarkLink(link.A, link.B, BrokenLink)
	}
}

// ShowUndecided shows a cell in which two solutions differ.
func (look *Look) ShowUndecided(c puzzle.Cell, digits puzzle.Digits) {
	cell := &look.Cells[c]
	cell.Evidence, cell.Marks, cell.Badge = true, digits, GuessBadge
}
