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
	for _, unit := range pr.Puzzle.Units() {
		cells := pr.Puzzle.CellsOf(unit)
		var once, twice puzzle.Digits
		whole := true
		for _, c := range cells {
			once, twice = once|domains[c], twice|once&domains[c]
			whole = whole && slices.Contains(pr.Variables, c)
		}
		for _, c := range cells {
			for d := range (domains[c] &^ twice).All() {
				known := slices.ContainsFunc(missed, func(m OnlyPlace) bool { return m.Cell == c && m.Digit == d })
				if whole && !known && domains[c].Len() > 1 {
					missed = append(missed, OnlyPlace{c, d, unit})
				}
			}
		}
	}
	slices.SortStableFunc(missed, func(a, b OnlyPlace) int { return int(a.Cell) - int(b.Cell) })
	return missed
}
