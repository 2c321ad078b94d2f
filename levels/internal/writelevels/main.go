// Writelevels writes the embedded folders. Run it by `go generate ./levels`, or
// in that folder with the names of the levels to write.
package main

import (
	"context"
	"log"
	"os"
	"path/filepath"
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
	ctx := context.Background()
	for _, level := range hint.Levels() {
		if len(os.Args) > 1 && !slices.Contains(os.Args[1:], level.String()) {
			continue
		}
		for _, spec := range specsOf(level) {
			if err := writeLevel(ctx, spec); err != nil {
				log.Fatal(err)
			}
		}
	}
}

// specsOf lists the boards from the smallest.
func specsOf(level hint.Level) (specs []levels.Spec) {
	for size := layout.SmallestSize; size <= puzzle.MaxSize; size++ {
		specs = append(specs, levels.Spec{Size: size, Level: level})
	}
	return append(specs, levels.Spec{Kind: puzzle.Sudoku, Size: puzzle.MaxSize, Level: level})
}

func writeLevel(ctx context.Context, spec levels.Spec) error {
	var puzzles []*puzzle.Puzzle
	for seed := layout.FirstSeed; len(puzzles) < puzzlesPerFile; seed++ {
		p, err := levels.Request{Spec: spec}.Generate(ctx, seed)
		if err != nil {
			return err
		}
		steps, err := hint.Walk(ctx, p)
		if err != nil {
			return err
		}
		expert := slices.DeleteFunc(steps, func(step hint.Step) bool { return step.Technique.Level() < hint.Expert })
		if len(expert) <= maxExpertSteps && !slices.ContainsFunc(puzzles, p.Equal) {
			puzzles = append(puzzles, p)
		}
	}
	return write(layout.LevelFile(spec.Kind, spec.Size, spec.Level), puzzles)
}

func write(name string, puzzles []*puzzle.Puzzle) error {
	var text strings.Builder
	for _, p := range puzzles {
		text.WriteString(p.String() + "\n")
	}
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	return os.WriteFile(name, []byte(text.String()), 0o644)
}
