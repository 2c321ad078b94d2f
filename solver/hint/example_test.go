package hint_test

import (
	"context"
	"errors"
	"fmt"

	"futoshiki/solver/format"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

func ExampleNext() {
	p, _ := format.Parse("0-0<0---0<2-0<--0-0-0")
	steps, _ := hint.Next(context.Background(), hint.Position{Puzzle: p})
	for _, step := range steps {
		fmt.Println(step.Look.String())
		fmt.Println(step.Text)
	}
	// Output:
	// Look at the sign between B1 and B2.
	// B1 must be smaller than B2. Only one digit will do. B2 is 2. So B1 is 1.
}

func ExampleStages() {
	p, _ := format.Parse("0-0<0---0<2-0<--0-0-0")
	steps, _ := hint.ForCell(context.Background(), hint.Position{Puzzle: p}, puzzle.At(0, 1))
	for i, stage := range hint.Stages(steps) {
		fmt.Printf("%d. %s\n", i+1, stage.Title)
		for _, line := range stage.Lines {
			if line.Reason != nil {
				fmt.Printf("   %v (opens into %q)\n", line, line.Reason.Title)
			} else {
				fmt.Printf("   %v\n", line)
			}
		}
	}
	// Output:
	// 1. Excluded maximum
	//    Look at the sign between A2 and A3.
	// 2. Excluded maximum
	//    A2 must be smaller than A3. 3 is the largest digit, so it is never on the smaller side of a sign.
	//    So A2 cannot be 3.
	// 3. Singleton
	//    Only one digit is left for A2.
	//    Column 2 already has 2.
	//    We saw that A2 cannot be 3.
	//    So A2 is 1.
}

func ExampleForCell() {
	p, _ := format.Parse("0-0<0---0<2-0<--0-0-0")
	steps, _ := hint.ForCell(context.Background(), hint.Position{Puzzle: p}, puzzle.At(0, 1))
	for _, step := range steps {
		fmt.Println(step.Text)
	}
	// Output:
	// A2 must be smaller than A3. 3 is the largest digit, so it is never on the smaller side of a sign. So A2 cannot be 3.
	// Only one digit is left for A2. Column 2 already has 2. A2 is smaller than A3, so it is at most 2. So A2 is 1.
}

func ExampleWhyNot() {
	p, _ := format.Parse("0-0<0---0<2-0<--0-0-0")
	steps, _ := hint.WhyNot(context.Background(), hint.Position{Puzzle: p}, puzzle.At(0, 0), 1)
	for _, step := range steps {
		fmt.Println(step.Text)
		for _, link := range step.Links {
			fmt.Println("-", link.Text)
		}
	}
	// Output:
	// Suppose that A1 is 1. That will break the sign A2 < A3. With 1 and 2 already in row A and column 2, A2 is at least 3. A3 is at most 3. That breaks the sign A2 < A3. So A1 cannot be 1.
	// - Suppose that A1 is 1.
	// - With 1 and 2 already in row A and column 2, A2 is at least 3. A3 is at most 3. That breaks the sign A2 < A3. So A1 cannot be 1.
}

func ExampleWalk() {
	p, _ := format.Parse("1-0-0---0-0-0---0-0-2")
	steps, err := hint.Walk(context.Background(), p)
	fmt.Println(len(steps), "steps:", err)

	steps, err = hint.Walk(context.Background(), p.WithGiven(puzzle.At(2, 2), 0))
	var stuck *hint.StuckError
	fmt.Println(len(steps), "steps:", errors.As(err, &stuck), err)
	// Output:
	// 7 steps: <nil>
	// 0 steps: true This puzzle has more than one solution: A2 is 2 in one and 3 in another. Logic cannot choose between them.
}

func ExampleGrade() {
	p, _ := format.Parse("0-0<0---0<2-0<--0-0-0")
	rating, _ := hint.Grade(context.Background(), p)
	fmt.Printf("%v: %v\n", rating.Level, rating.Hardest)
	// Output: easy: forced minimum or maximum
}

func ExampleInstances() {
	p, _ := format.Parse("0-0<0---0<2-0<--0-0-0")
	steps, _ := hint.Next(context.Background(), hint.Position{Puzzle: p})
	uses, _ := hint.Instances(context.Background(), p, steps[0].Before, hint.ExcludedExtreme)
	for _, use := range uses {
		fmt.Println(use.Signs, use.Remove)
	}
	// Output:
	// [A2 < A3] [{A3 1}]
	// [B1 < C1] [{C1 1}]
	// [A2 < A3] [{A2 3}]
	// [B1 < B2] [{B1 3}]
	// [B1 < C1] [{B1 3}]
}

func ExampleTechniques() {
	for _, technique := range hint.Techniques()[:3] {
		fmt.Printf("%v (%v)\n", technique, technique.Level())
	}
	// Output:
	// singleton (trivial)
	// beside a digit (trivial)
	// forced minimum or maximum (easy)
}

func ExampleParseLevel() {
	fmt.Println(hint.ParseLevel("Hard"))
	// Output: hard <nil>
}
