// Writelevels writes the embedded folders. Run it by `go generate ./levels`, or
// in that folder with the names of the levels to write.
package main

import (
	"context"
	"log"
	"os"
	"slices"
	"strings"

	"futoshiki/levels"
	"futoshiki/levels/internal/layout"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

const (
	puzzlesPerFile = 100
	// maxExpertSteps bounds the expert steps in an embedded puzzle's hints. The
	// generator bounds only those of grading, as a walk costs several puzzles' time.
	maxExpertSteps = 5
)

func main() {
	log.SetFlags(0)
	for _, level := range hint.Levels() {
		if len(os.Args) > 1 && !slices.Contains(os.Args[1:], level.String()) {
			continue
		}
		for size := layout.SmallestSize; size <= puzzle.MaxSize; size++ {
			write(levels.Spec{Size: size, Level: level})
		}
		write(levels.Spec{Kind: puzzle.Sudoku, Level: level})
	}
}

func write(spec levels.Spec) {
	ctx := context.Background()
	var lines []string
	for seed := layout.FirstSeed; len(lines) < puzzlesPerFile; seed++ {
		p, err := levels.Request{Spec: spec}.Generate(ctx, seed)
		check(err)
		steps, err := hint.Walk(ctx, p)
		check(err)
		expert := slices.DeleteFunc(steps, func(step hint.Step) bool { return step.Technique.Level() < hint.Expert })
		if line := p.String() + "\n"; len(expert) <= maxExpertSteps && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	check(os.WriteFile(layout.LevelFile(spec.Kind, spec.Size, spec.Level), []byte(strings.Join(lines, "")), 0o644))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
