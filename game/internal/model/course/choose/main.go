// Choose adds to chosen.txt the boards that the course lacks. Run it by `go generate ./game/internal/model/course`.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"futoshiki/game/internal/model/course"
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

const (
	// Each board is the best of this many that keep their promises.
	shortlist = 8
	// mostSeeds ends the search for a board that the words of a chapter ask for in vain.
	mostSeeds = 20_000
)

// board is a position or a whole puzzle. One with less effort suits a learner better.
type board struct {
	hint.Position
	effort int
}

func main() {
	log.SetFlags(0)
	var text strings.Builder
	// Each board has its own run of seeds, far from those that people type.
	seed := uint64(1) << 61
	add := func(key string, kept hint.Position, request levels.Request, pick func(*puzzle.Puzzle) []board) {
		seed += mostSeeds
		if kept.Puzzle == nil {
			kept = best(key, request, seed, pick).Position
		}
		text.WriteString(line(key, kept))
	}
	for _, ch := range course.Chapters {
		for i, lesson := range ch.Lessons {
			goal := course.Goal{Technique: lesson.Technique, Size: lesson.Size}
			add(ch.LessonKey(i), ch.Position(i), ch.Request(goal, false), func(p *puzzle.Puzzle) []board { return positionsIn(p, ch, i) })
		}
		for i, goal := range ch.Goals {
			add(ch.PuzzleKey(i), hint.Position{Puzzle: ch.Puzzle(i)}, ch.Request(goal, true), func(p *puzzle.Puzzle) []board { return wholePuzzle(p, ch) })
		}
	}
	if err := os.WriteFile("chosen.txt", []byte(text.String()), 0o644); err != nil {
		log.Fatal(err)
	}
}

// best makes puzzles for a goal, and returns the least effort among the boards that pick finds in them.
func best(key string, request levels.Request, firstSeed uint64, pick func(*puzzle.Puzzle) []board) board {
	var boards []board
	for seed := firstSeed; seed < firstSeed+mostSeeds && len(boards) < shortlist; seed++ {
		boards = append(boards, pick(must(request.Generate(context.Background(), seed)))...)
	}
	if len(boards) == 0 {
		log.Fatalf("found no board for %s", key)
	}
	return slices.MinFunc(boards, func(a, b board) int { return a.effort - b.effort })
}

func line(key string, b hint.Position) string {
	text := key + " " + b.Puzzle.String()
	for _, c := range course.EmptyCells(b.Puzzle) {
		if b.Marks[c] != 0 {
			text += " "
		}
		for digit := range b.Marks[c].All() {
			text += fmt.Sprint(digit)
		}
	}
	return text + "\n"
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
