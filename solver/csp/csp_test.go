package csp_test

import (
	"fmt"
	"log"
	"math/rand/v2"
	"slices"
	"testing"

	"futoshiki/internal/puzzletest"
	"futoshiki/solver/csp"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

func Example() {
	p, err := format.Parse("0<0-0-0--<<0-0-0-0->--0-0-0-3-<--0-0-2-0")
	if err != nil {
		log.Fatal(err)
	}
	a4, b4, c4 := puzzle.At(0, 3), puzzle.At(1, 3), puzzle.At(2, 3)
	for _, cells := range [][]puzzle.Cell{{a4, b4}, {a4, b4, c4}, nil} {
		problem, err := csp.Formulate(p, cells...)
		if err != nil {
			log.Fatal(err)
		}
		domains := problem.Domains()
		for r := range problem.Revisions() {
			domains[r.Cell] = r.Left
		}
		fmt.Println(len(problem.Binary), domains[a4], domains[b4], problem.Missed(domains))
	}
	// Output:
	// 2 {1,2,3} {2,3,4} []
	// 4 {1,2} {2,4} []
	// 53 {1,2} {2,4} [{A2 4 row A} {B1 1 row B} {C2 1 column 2}]
}

func allows(r puzzle.Relation, x, y int) bool {
	byOne := (x-y)*(x-y) == 1
	return [...]bool{puzzle.Unlinked: true, puzzle.Less: x < y, puzzle.Greater: x > y, puzzle.Bar: byOne, puzzle.NoBar: !byOne}[r]
}

// naiveFixpoint removes unsupported digits, straight from the rules, until none is left.
func naiveFixpoint(p *puzzle.Puzzle, domains puzzle.Candidates) (puzzle.Candidates, bool) {
	for before := (puzzle.Candidates{}); before != domains; {
		before = domains
		for _, a := range p.Cells() {
			for _, b := range p.Peers(a) {
				for x := range domains[a].All() {
					// The unit and the link are two constraints, so each may find a digit of its own.
					others := slices.Collect(domains[b].All())
					if !slices.ContainsFunc(others, func(y int) bool { return x != y }) ||
						!slices.ContainsFunc(others, func(y int) bool { return allows(p.Relation(a, b), x, y) }) {
						domains[a] = domains[a].Without(x)
					}
				}
			}
			if domains[a] == 0 {
				return domains, false
			}
		}
	}
	return domains, true
}

func TestArcConsistencyReachesTheFixpointAndRecordsTheWay(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	outcomes := map[bool]int{}
	var boards []*puzzle.Puzzle
	for i := range uint64(8) {
		boards = append(boards, puzzletest.OfEveryShape(i)...)
	}
	for range 100 {
		boards = append(boards, puzzletest.AnyRecipe(random, 9).Make(random))
	}
	for _, p := range boards {
		problem, err := csp.Formulate(p)
		if err != nil {
			t.Fatal(err)
		}
		got, gotConsistent := problem.Domains(), true
		for r := range problem.Revisions() {
			if r.Left != got[r.Cell]&^r.Removed || r.Removed&^got[r.Cell] != 0 || !gotConsistent {
				t.Fatalf("%v: revision %+v does not add up", p, r)
			}
			got[r.Cell], gotConsistent = r.Left, r.Left != 0
		}
		outcomes[gotConsistent]++
		if want, consistent := naiveFixpoint(p, problem.Domains()); consistent != gotConsistent || consistent && want != got {
			t.Fatalf("%v: domains differ from the plain fixpoint", p)
		}
	}
	if outcomes[true] == 0 || outcomes[false] == 0 {
		t.Errorf("the boards were all of one sort: %v", outcomes)
	}
}

func TestAdjacentHasAConstraintForEveryTwoNeighbours(t *testing.T) {
	p, _ := format.Parse("adjacent:0~0-0---0-0-0---0-0-0")
	problem, _ := csp.Formulate(p, puzzle.At(0, 0), puzzle.At(0, 1), puzzle.At(0, 2))
	const want = "[A1 != A2 |A1 - A2| = 1 A1 != A3 A2 != A3 |A2 - A3| != 1] [|A1-A2|=1 |A2-A1|=1]"
	if got := fmt.Sprint(problem.Binary, problem.Arcs()[2:4]); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestCellsOffTheBoardAreRefused(t *testing.T) {
	p, _ := format.Parse("0-0--0-0")
	if _, err := csp.Formulate(p, puzzle.At(2, 0)); err == nil {
		t.Error("C1 was accepted on a 2×2 board")
	}
}
