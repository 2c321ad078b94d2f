package solver_test

import (
	"context"
	"fmt"
	"log"

	"futoshiki/solver"
	"futoshiki/solver/format"
)

func ExampleSolve() {
	p, err := format.Parse("0-0<0---0<2-0<--0-0-0")
	if err != nil {
		log.Fatal(err)
	}
	solution, err := solver.Solve(context.Background(), p)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.WithGivens(solution))
	// Output: 3-1<2---1<2-3<--2-3-1
}

func ExampleCheck() {
	for _, line := range []string{"0<0--0-0", "0-0--0-0", "0<0--0<0"} {
		p, err := format.Parse(line)
		if err != nil {
			log.Fatal(err)
		}
		report, err := solver.Check(context.Background(), p)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(report.Verdict)
	}
	// Output:
	// unique
	// multiple
	// none
}

func ExampleCount() {
	p, err := format.Parse("0-0-0---0-0-0---0-0-0")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solver.Count(context.Background(), p, 100))
	// Output: 12 <nil>
}

func ExampleConflict() {
	// Row A must be 1, 2, 3, but column 1 has its 1 in row C.
	p, err := format.Parse("0<0<0---0-0-0---1-0-2")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solver.Conflict(context.Background(), p))
	// Output: [C1] [A1 < A2 A2 < A3] <nil>
}
