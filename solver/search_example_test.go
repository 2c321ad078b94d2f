package solver_test

import (
	"context"
	"fmt"
	"log"

	"futoshiki/solver"
	"futoshiki/solver/format"
)

func ExampleSearch() {
	p, err := format.Parse("0-0<0---0<2-0<--0-0-0")
	if err != nil {
		log.Fatal(err)
	}
	result, err := solver.Search(context.Background(), p, solver.MRV)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.WithGivens(result.Solution))
	fmt.Println("calls:", result.Calls, "backtracks:", result.Backtracks)
	// Output:
	// 3-1<2---1<2-3<--2-3-1
	// calls: 10 backtracks: 1
}

func ExampleStrategies() {
	p, err := format.Parse("0<0-0-0--<<0-0-0-0->--0-0-0-3-<--0-0-2-0")
	if err != nil {
		log.Fatal(err)
	}
	for _, strategy := range solver.Strategies() {
		result, _ := solver.Search(context.Background(), p, strategy)
		fmt.Println(strategy, result.Calls)
	}
	// Output:
	// backtracking 123
	// singletons 37
	// forward-checking 40
	// mrv 25
	// bounds 15
	// arc-consistency 15
	// full 15
}

func ExampleParseStrategy() {
	strategy, err := solver.ParseStrategy("forward-checking")
	fmt.Println(strategy == solver.ForwardChecking, err)
	// Output: true <nil>
}

func ExampleWatch() {
	p, err := format.Parse("0-0<0---0<2-0<--0-0-0")
	if err != nil {
		log.Fatal(err)
	}
	_, err = solver.Watch(context.Background(), p, solver.Backtracking, func(call solver.Call) bool {
		fmt.Printf("call %d, depth %d: %v tries %v\n", call.Number, call.Depth, call.Cell, call.Candidates)
		return call.Number < 5
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// call 1, depth 0: A1 tries {1,2,3}
	// call 2, depth 1: A2 tries {3}
	// call 3, depth 2: A3 tries {}
	// call 4, depth 1: A2 tries {1,3}
	// call 5, depth 2: A3 tries {3}
}
