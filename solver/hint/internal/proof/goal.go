package proof

import (
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// Aim is a kind of goal.
type Aim uint8

// What a proof can end with.
const (
	FillAnyCell Aim = iota
	FillCell
	RemoveDigit
	Contradiction
)

// Goal is what a proof is for. FillCell has a Cell, and RemoveDigit a Digit too.
type Goal struct {
	Aim   Aim
	Cell  puzzle.Cell
	Digit puzzle.Digits
}

func (g Goal) metBy(d *technique.Deduction) bool {
	switch g.Aim {
	case FillAnyCell:
		return d.Effect == technique.Places
	case FillCell:
		return d.Effect == technique.Places && d.Target() == g.Cell
	case RemoveDigit:
		return d.Effect == technique.Removes && d.Takes(g.Cell)&g.Digit != 0
	}
	return d.Contradicts()
}

func (g Goal) removal() technique.Removal { return technique.Removal{Cell: g.Cell, Digits: g.Digit} }
