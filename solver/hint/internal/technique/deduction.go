package technique

import (
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// Effect is what a deduction concludes.
type Effect uint8

// The effects. The last three are contradictions.
const (
	Removes Effect = iota
	Places
	Supposes
	NoDigit    // the target has no candidate
	NoPlace    // the base unit has no place for the digit in Set
	BrokenLink // the two cells of the path cannot keep their link; of a sign, the smaller is first
)

// Deduction is one use of a technique. It is a plain value, so that the grader
// finds one without allocating.
type Deduction struct {
	Technique ID
	Effect    Effect
	// Every one of the Targets loses, or takes, the same Digits.
	Targets puzzle.CellSet
	Digits  puzzle.Digits

	// The rest is the pattern. Each finder says which parts it fills in.

	// Cells are the cells that make the pattern, and Set its digits.
	Cells puzzle.CellSet
	Set   puzzle.Digits
	// Base holds the units that the pattern lies in, and Cover any that cross
	// them and lose the digits.
	Base, Cover puzzle.UnitSet
	// Side is the side of its signs that the target is on.
	Side candidates.Side
	// Path holds the cells in order, where their order matters.
	Path Path
	// Branches holds the cases of a pattern that argues by cases.
	Branches    Branches
	Supposition *Supposition
}

// Target returns the first target, for a deduction that has only one.
func (d *Deduction) Target() puzzle.Cell { return d.Targets.First() }

// Unit returns the first base unit, for a deduction that has only one.
func (d *Deduction) Unit() puzzle.UnitID { return d.Base.First() }

// Fills reports whether the deduction writes a digit in its target.
func (d *Deduction) Fills() bool { return d.Effect == Places || d.Effect == Supposes }

// Contradicts reports whether the deduction shows that the board has no solution.
func (d *Deduction) Contradicts() bool { return d.Effect >= NoDigit }

// Takes returns the digits that the deduction removes from a cell, if that is
// one of its targets.
func (d *Deduction) Takes(c puzzle.Cell) puzzle.Digits {
	switch {
	case !d.Targets.Has(c):
		return 0
	case d.Fills():
		return ^d.Digits
	}
	return d.Digits
}

// Path is a few cells in order, each with some digits.
type Path struct {
	Len   int
	Cells [puzzle.MaxSize]puzzle.Cell
	Sets  [puzzle.MaxSize]puzzle.Digits
}

func (p *Path) add(c puzzle.Cell, set puzzle.Digits) {
	p.Cells[p.Len], p.Sets[p.Len] = c, set
	p.Len++
}

// Last returns the cell at the end.
func (p *Path) Last() puzzle.Cell { return p.Cells[p.Len-1] }
