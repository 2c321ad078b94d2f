package generate

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// mostBoards is how many full boards Needing tries. It is a count and not a
// time, so that a seed ends the same way on every machine.
const mostBoards = 20_000

// ErrRare means that no puzzle with the technique came of many tries.
var ErrRare = errors.New("too rare to find")

// Needing makes a puzzle with one solution that needs a technique and no harder
// one, by [hint.Grade], and whose hints use it. With gentle, it is as from [Gentle].
func Needing(ctx context.Context, random *rand.Rand, kind puzzle.Kind, size int, technique hint.Technique, gentle bool) (*puzzle.Puzzle, error) {
	boards, level := 0, technique.Level()
	return firstFound(ctx, random, kind, size, func(c *carver) ([]clue, error) {
		if boards++; boards > mostBoards {
			return nil, ErrRare
		}
		if level == hint.Trivial {
			return c.halfTheGivens(), nil
		}
		c.gentle, c.shortSteps = gentle, gentle && level == hint.Easy
		clues := c.carveUpTo(ctx, rung(gradedAs(technique)), level)
		needs := func(clues []clue) bool { return c.hardestRung(ctx, clues, level) == rung(gradedAs(technique)) }
		if !needs(clues) {
			return nil, nil
		}
		if gentle {
			clues = c.withSpares(clues, level, needs)
		}
		if clues == nil || !c.hintsUse(ctx, clues, technique) {
			return nil, nil
		}
		return clues, nil
	})
}

var ladder = hint.Techniques()

func rung(t hint.Technique) int { return slices.Index(ladder, t) }

// gradedAs names a technique as grading does. A chain is only sign bounds in a
// row, and a forcing chain only a tidy refutation; it takes a hint to tell them apart.
func gradedAs(t hint.Technique) hint.Technique {
	switch t {
	case hint.ChainOfSigns:
		return hint.SignBounds
	case hint.ForcingChain:
		return hint.Refutation
	}
	return t
}

// carveUpTo takes away each clue that the ladder up to a rung of that level can do without.
func (c *carver) carveUpTo(ctx context.Context, top int, level hint.Level) []clue {
	clues := c.allClues()
	// The levels below are quicker, so they take away what they can first.
	for below := hint.Easy; below < level; below++ {
		clues = c.needed(clues, below)
	}
	for i := 0; i < len(clues) && ctx.Err() == nil; {
		if fewer := slices.Concat(clues[:i], clues[i+1:]); c.hardestRung(ctx, fewer, level) <= top {
			clues = fewer
		} else {
			i++
		}
	}
	return clues
}

// hardestRung returns the rung that the clues need or, if they make no fair
// puzzle up to that level, one past the ladder's top.
func (c *carver) hardestRung(ctx context.Context, clues []clue, level hint.Level) int {
	if level < hint.Expert && !c.finishes(clues, level) {
		return len(ladder)
	}
	p := c.puzzle(clues)
	if count, _ := solver.Count(ctx, p, 2); count != 1 {
		return len(ladder)
	}
	rating, err := hint.Grade(ctx, p)
	if err != nil || !isFair(rating) {
		return len(ladder)
	}
	return rung(rating.Hardest)
}

// hintsUse reports whether the hints use a technique, and none that is harder or
// too long. Among the easy ones they take whichever is shortest, so those all pass.
func (c *carver) hintsUse(ctx context.Context, clues []clue, technique hint.Technique) bool {
	steps, err := hint.Walk(ctx, c.puzzle(clues))
	used := func(step hint.Step) bool { return step.Technique == technique }
	harder := func(step hint.Step) bool {
		return step.Technique.Level() > hint.Easy && rung(step.Technique) > rung(technique) || len(step.Links) > maxLinks
	}
	return err == nil && slices.ContainsFunc(steps, used) && !slices.ContainsFunc(steps, harder)
}
