package puzzletest

import (
	"context"
	_ "embed"
	"math/rand/v2"
	"strings"

	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// Each line is a technique and a puzzle. They are listed, since a rare
// technique takes seconds to generate.
//
//go:embed techniques.txt
var techniques string

// Using returns a few small puzzles whose hints use a technique.
func Using(t hint.Technique) (puzzles []*puzzle.Puzzle) {
	for line := range strings.Lines(techniques) {
		name, text, _ := strings.Cut(line, " ")
		if named, _ := hint.ParseTechnique(name); named != t {
			continue
		}
		p, err := format.Parse(text)
		if err != nil {
			panic(err)
		}
		puzzles = append(puzzles, p)
	}
	return puzzles
}

// Finishes reports whether the techniques up to a level solve the puzzle, with
// no nested refutation.
func Finishes(ctx context.Context, p *puzzle.Puzzle, level hint.Level) bool {
	if count, _ := solver.Count(ctx, p, 2); count != 1 {
		return false
	}
	rating, err := hint.Grade(ctx, p)
	return err == nil && rating.Level <= level && !rating.Nested
}

// Nested returns one of the hardest Futoshikis of a size, from 6 up: it has one
// solution and no clue to spare, and only nested refutation finishes it.
func Nested(ctx context.Context, random *rand.Rand, size int) (*puzzle.Puzzle, error) {
	for {
		p := Minimal(random, puzzle.Futoshiki, size, func(p *puzzle.Puzzle) bool {
			count, err := solver.Count(ctx, p, 2)
			return count == 1 && err == nil
		})
		if !Finishes(ctx, p, hint.Expert) {
			return p, ctx.Err()
		}
	}
}
