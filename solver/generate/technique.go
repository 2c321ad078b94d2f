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
	ctx, giveUp := context.WithCancel(ctx)
	defer giveUp()
	p, err := firstFound(ctx, random, kind, size, func(c *carver) []clue {
		boards++
		if boards > mostBoards {
			giveUp()
			return nil
		}
		if technique == hint.Singleton {
			return c.attempt(ctx, level)
		}
		c.gentle, c.shortSteps = gentle, gentle && level == hint.Easy
		clues := c.startFor(technique, boards)
		if clues == nil {
			return nil
		}
		clues = keepNeeded(ctx, clues, func(fewer []clue) bool { return c.hardestRung(ctx, fewer, level) <= gradedAs(technique) })
		needs := func(clues []clue) bool { return c.hardestRung(ctx, clues, level) == gradedAs(technique) }
		if !needs(clues) {
			return nil
		}
		if gentle {
			clues = c.withSpares(clues, level, needs)
		}
		if clues == nil || !c.hintsUse(ctx, clues, technique) {
			return nil
		}
		return clues
	})
	if boards > mostBoards {
		return nil, ErrRare
	}
	return p, err
}

// pastTheTop is harder than every technique.
const pastTheTop = hint.Refutation + 1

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

// startFor returns the clues to carve on the nth board, or nil. Techniques differ
// in where they are common, so the boards take turns at the ways to start.
func (c *carver) startFor(technique hint.Technique, n int) []clue {
	clues, level := c.allClues(), technique.Level()
	isPattern := level > hint.Easy && technique < hint.ForcingChain
	if isPattern && level == hint.Expert && n%2 == 0 {
		c.shuffle(clues) // which leaves many givens, and so the cells of two digits that wings need
	}
	// The levels below are quicker, so they take away what they can first.
	for below := hint.Easy; below < level; below++ {
		clues = c.needed(clues, below)
	}
	if isPattern && n%4 >= 2 {
		return c.buildRound(technique, clues)
	}
	return clues
}

// buildRound takes clues away until the solving comes to rest on a pattern, and
// then adds others that leave it needed until the puzzle can be finished. A rare
// pattern shows far more often on the way than as the key to a carved puzzle.
// It returns nil if either half fails.
func (c *carver) buildRound(pattern hint.Technique, clues []clue) []clue {
	c.shuffle(clues)
	var needed, finished bool
	for fewest := len(clues) / 2; !needed; needed, finished = hint.Climb(c.puzzle(clues), pattern) {
		if len(clues) == fewest {
			return nil
		}
		clues = clues[:len(clues)-1]
	}
	for _, more := range append(c.allSigns(), c.allGivens()...) {
		if finished {
			break
		}
		if slices.Contains(clues, more) {
			continue
		}
		if stillNeeded, finishes := hint.Climb(c.puzzle(append(clues, more)), pattern); stillNeeded {
			clues, finished = append(clues, more), finishes
		}
	}
	if !finished {
		return nil
	}
	// The clues that came last are the likeliest to be spare, so they are tried first.
	slices.Reverse(clues)
	return clues
}

// hardestRung returns the rung that the clues need or, if they make no fair
// puzzle up to that level, pastTheTop.
func (c *carver) hardestRung(ctx context.Context, clues []clue, level hint.Level) hint.Technique {
	if level < hint.Expert && !c.finishes(clues, level) {
		return pastTheTop
	}
	p := c.puzzle(clues)
	if !isUnique(ctx, p) {
		return pastTheTop
	}
	rating, err := hint.Grade(ctx, p)
	if err != nil || rating.Nested || rating.ExpertSteps > maxExpertSteps {
		return pastTheTop
	}
	return rating.Hardest
}

func isUnique(ctx context.Context, p *puzzle.Puzzle) bool {
	count, _ := solver.Count(ctx, p, 2) // the callers watch ctx
	return count == 1
}

// hintsUse reports whether the hints use a technique, and none that is harder or
// too long. Among the easy ones they take whichever is shortest, so those all pass.
func (c *carver) hintsUse(ctx context.Context, clues []clue, technique hint.Technique) bool {
	steps, err := hint.Walk(ctx, c.puzzle(clues))
	used := func(step hint.Step) bool { return step.Technique == technique }
	harder := func(step hint.Step) bool {
		return step.Technique.Level() > hint.Easy && step.Technique > technique || len(step.Links) > maxLinks
	}
	return err == nil && slices.ContainsFunc(steps, used) && !slices.ContainsFunc(steps, harder)
}
