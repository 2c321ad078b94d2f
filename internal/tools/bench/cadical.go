package main

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// CaDiCaL's exit codes.
const (
	satisfiable   = 10
	unsatisfiable = 20
)

type cadical struct{ program }

func findCadical() (cadical, error) {
	p, err := findProgram("cadical", "the package cadical", satisfiable, unsatisfiable)
	return cadical{p}, err
}

// check solves, bars that solution, and solves again.
func (c cadical) check(p *puzzle.Puzzle) (verdict solver.Verdict, cpu time.Duration) {
	clauses := encode(p)
	for ; verdict < solver.Multiple; verdict++ {
		result := c.run(dimacs(clauses), "-q")
		cpu += max(result.cpu, 0)
		if result.exit == unsatisfiable {
			break
		}
		var barred []int
		for _, field := range strings.Fields(result.output) {
			if literal, _ := strconv.Atoi(field); literal > 0 {
				barred = append(barred, -literal)
			}
		}
		clauses = append(clauses, barred)
	}
	return verdict, cpu
}

// encode has a variable for each cell and digit. It states only place and sign
// bounds as clauses too, so that CaDiCaL propagates all that our engine does.
func encode(p *puzzle.Puzzle) (clauses [][]int) {
	n := p.Size()
	holds := func(c puzzle.Cell, d int) int { return (c.Row()*n+c.Col())*n + d }
	anyOf := func(c puzzle.Cell, digits puzzle.Digits) (literals []int) {
		for d := range digits.All() {
			literals = append(literals, holds(c, d))
		}
		return literals
	}
	all := puzzle.UpTo(n)
	for _, c := range p.Cells() {
		clauses = append(clauses, exactlyOne(anyOf(c, all))...)
		if d := p.Given(c); d != 0 {
			clauses = append(clauses, []int{holds(c, d)})
		}
	}
	for d := range all.All() {
		for _, unit := range p.Units() {
			var places []int
			for _, c := range p.CellsOf(unit) {
				places = append(places, holds(c, d))
			}
			clauses = append(clauses, exactlyOne(places)...)
		}
		for _, link := range p.Links() {
			for _, end := range []puzzle.Link{link.Reversed(), link} {
				support := end.Relation.Support(puzzle.DigitsOf(d)) & all
				clauses = append(clauses, append(anyOf(end.A, support), -holds(end.B, d)))
			}
		}
	}
	return clauses
}

func exactlyOne(literals []int) [][]int {
	clauses := [][]int{literals}
	for i, a := range literals {
		for _, b := range literals[:i] {
			clauses = append(clauses, []int{-a, -b})
		}
	}
	return clauses
}

func dimacs(clauses [][]int) string {
	var body []byte
	variables := 0
	for _, clause := range clauses {
		for _, literal := range clause {
			variables = max(variables, literal, -literal)
			body = append(strconv.AppendInt(body, int64(literal), 10), ' ')
		}
		body = append(body, "0\n"...)
	}
	return fmt.Sprintf("p cnf %d %d\n%s", variables, len(clauses), body)
}
