package format

import (
	"fmt"

	"futoshiki/solver/puzzle"
)

// appendCNF states the puzzle for a SAT solver, whose models are then just its solutions.
// Unit propagation on these clauses finds singletons, only places and the bounds of links.
func appendCNF(text []byte, p *puzzle.Puzzle) []byte {
	n, layout := p.Size(), p.Shape().Layout()
	var clauses [][]int
	anyOf := func(digits puzzle.Digits, cells ...puzzle.Cell) (variables []int) {
		for _, c := range cells {
			for digit := range (digits & layout.Digits).All() {
				variables = append(variables, (c.Row()*n+c.Col())*n+digit)
			}
		}
		return variables
	}
	exactlyOne := func(variables []int) {
		clauses = append(clauses, variables)
		for i, variable := range variables {
			for _, earlier := range variables[:i] {
				clauses = append(clauses, []int{-variable, -earlier})
			}
		}
	}
	for _, c := range p.Cells() {
		exactlyOne(anyOf(layout.Digits, c))
		if p.Given(c) != 0 {
			exactlyOne(anyOf(puzzle.DigitsOf(p.Given(c)), c))
		}
	}
	for d := range layout.Digits.All() {
		digit := puzzle.DigitsOf(d)
		for _, unit := range p.Units() {
			exactlyOne(anyOf(digit, p.CellsOf(unit)...))
		}
		for _, link := range p.Links() {
			for _, end := range []puzzle.Link{link.Reversed(), link} {
				clauses = append(clauses, append(anyOf(end.Relation.Support(digit), end.A), -anyOf(digit, end.B)[0]))
			}
		}
	}
	text = fmt.Appendf(text, "c puzzle %v\nc variable (row*%d + column)*%[2]d + digit, with rows and columns from 0\n", p, n)
	text = fmt.Appendf(text, "p cnf %d %d\n", n*n*n, len(clauses))
	for _, clause := range clauses {
		for _, literal := range clause {
			text = fmt.Appendf(text, "%d ", literal)
		}
		text = append(text, "0\n"...)
	}
	return text
}
