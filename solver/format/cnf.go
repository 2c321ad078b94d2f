package format

import (
	"fmt"

	"futoshiki/solver/puzzle"
)

// appendCNF states the puzzle for a SAT solver, whose models are then just its solutions.
func appendCNF(text []byte, p *puzzle.Puzzle) []byte {
	n, layout := p.Size(), p.Shape().Layout()
	holds := func(c puzzle.Cell, digit int) int { return (c.Row()*n+c.Col())*n + digit }
	var clauses [][]int
	exactlyOne := func(variable func(i int) int) {
		var atLeastOne []int
		for i := range n {
			for _, earlier := range atLeastOne {
				clauses = append(clauses, []int{-earlier, -variable(i)})
			}
			atLeastOne = append(atLeastOne, variable(i))
		}
		clauses = append(clauses, atLeastOne)
	}
	for _, c := range p.Cells() {
		exactlyOne(func(i int) int { return holds(c, i+1) })
		if p.Given(c) != 0 {
			clauses = append(clauses, []int{holds(c, p.Given(c))})
		}
	}
	for digit := 1; digit <= n; digit++ {
		for unit := range layout.Units.All() {
			exactlyOne(func(i int) int { return holds(layout.Members[unit][i], digit) })
		}
		for _, link := range p.Links() {
			for other := 1; other <= n; other++ {
				if !link.Relation.Holds(digit, other) {
					clauses = append(clauses, []int{-holds(link.A, digit), -holds(link.B, other)})
				}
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
