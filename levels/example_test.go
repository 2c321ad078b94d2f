package levels_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"futoshiki/levels"
	"futoshiki/solver/hint"
)

func ExampleRequest_Generate() {
	p, err := levels.Request{Spec: levels.Spec{Size: 4, Level: hint.Hard}}.Generate(context.Background(), 1)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p)
	// Output: 0-0-0-0>-><0-0-0-0<--<0-0-0-0----0<0>0-0
}

func ExampleSpec_Validate() {
	fmt.Println(levels.Spec{Size: 3, Level: hint.Expert}.Validate())
	// Output: level out of reach: a 3×3 board is too small for expert puzzles, which start at size 4
}

func ExampleEmbedded() {
	fmt.Println(len(levels.Embedded(levels.Spec{Size: 5, Level: hint.Easy})))
	// Output: 100
}

func ExampleDaily() {
	fmt.Println(levels.Daily(2027, time.January, 4))
	// Output: 0-0-0>0-0>----0-0-0-0-0<<---0-0<0-0-0-----0-0-0-0-0>--->0>0-0>0-0 easy
}
