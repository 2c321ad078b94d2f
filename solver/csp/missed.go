package csp

import (
	"slices"

	"futoshiki/solver/puzzle"
)

// OnlyPlace is a digit that fits one cell of a unit, while that cell's domain
// still holds others. No pair of cells shows this.
type OnlyPlace struct {
	Cell  puzzle.Cell
	Digit int
	Unit  puzzle.Unit
}

// Missed lists the only places that the domains leave open, in reading order.
// It looks at the units whose cells are all variables.
func (pr Problem) Missed(domains puzzle.Candidates) []OnlyPlace {
	var missed []OnlyPlace
	layout, variables := pr.Puzzle.Shape().Layout(), puzzle.CellSetOf(pr.Variables...)
	var listed puzzle.Candidates // a place can be the only one in two units
	for unit := range layout.Units.All() {
		if !layout.CellsOf[unit].Minus(variables).Empty() {
			continue
		}
		only, _ := layout.OnlyPlaces(&domains, unit)
		for c := range layout.CellsOf[unit].All() {
			if domains[c].Len() == 1 {
				continue
			}
			for d := range (domains[c] & only &^ listed[c]).All() {
				missed, listed[c] = append(missed, OnlyPlace{c, d, unit.Named()}), listed[c].With(d)
			}
		}
	}
	slices.SortStableFunc(missed, func(a, b OnlyPlace) int { return int(a.Cell) - int(b.Cell) })
	return missed
}
