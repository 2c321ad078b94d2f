// Package generate makes a puzzle from a full board, by taking clues away for as
// long as a level's techniques can still finish it. Most programs want
// [futoshiki/levels.Request], which adds seeds and checks what is asked for.
package generate

import (
	"context"
	"math/rand/v2"
	"slices"

	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

const (
	// minSignsPerGiven keeps a Futoshiki a puzzle about its signs.
	minSignsPerGiven = 3
	// maxExpertSteps bounds the expert steps in an expert puzzle's rating.
	maxExpertSteps = 3
	// maxLinks is as long a supposition as a player is asked to follow.
	maxLinks = 6
)

// Puzzle makes a puzzle with one solution, of exactly the level asked. It tries
// one full board after another, so where a size is too small for the level, as
// with an expert 2×2, it returns only when ctx ends.
func Puzzle(ctx context.Context, random *rand.Rand, kind puzzle.Kind, size int, level hint.Level) (*puzzle.Puzzle, error) {
	return firstFound(ctx, random, kind, size, func(c *carver) []clue { return c.attempt(ctx, level) })
}

// firstFound tries one full board after another, until try returns clues.
func firstFound(ctx context.Context, random *rand.Rand, kind puzzle.Kind, size int, try func(*carver) []clue) (*puzzle.Puzzle, error) {
	if _, err := kind.Shape(size); err != nil {
		return nil, err
	}
	for ctx.Err() == nil {
		c := newCarver(random, kind, size)
		// Work that was cut short may have given other clues than the seed's own.
		if clues := try(c); clues != nil && ctx.Err() == nil {
			return c.puzzle(clues), nil
		}
	}
	return nil, ctx.Err()
}

// attempt returns nil if this full board gives no puzzle of the level.
func (c *carver) attempt(ctx context.Context, level hint.Level) []clue {
	switch level {
	case hint.Trivial:
		if c.kind == puzzle.Adjacent { // the bars do the work of many givens
			return c.trivial(25)
		}
		return c.trivial(50)
	case hint.Easy, hint.Hard:
		clues := c.needed(c.allClues(), level)
		if !c.restsOnSigns(clues) || c.finishes(clues, level-1) {
			return nil
		}
		return clues
	default:
		// The easy techniques are quicker, so they take away what they can first.
		return c.harden(ctx, c.needed(c.needed(c.allClues(), hint.Easy), hint.Hard))
	}
}

// trivial takes away givens while the trivial techniques still finish the board, down to that percentage of them.
func (c *carver) trivial(percent int) []clue {
	clues := c.allGivens()
	enough := len(clues) * percent / 100
	for i := len(clues) - 1; i >= 0 && len(clues) > enough; i-- {
		last := len(clues) - 1
		clues[i], clues[last] = clues[last], clues[i]
		if c.finishes(clues[:last], hint.Trivial) {
			clues = clues[:last]
		}
	}
	if c.kind == puzzle.GreaterThan { // with no sign it would be a Sudoku
		return append(clues, c.allSigns()...)
	}
	return clues
}

// restsOnSigns reports whether a puzzle has few givens and many signs. A Sudoku or a gentle one need not.
func (c *carver) restsOnSigns(clues []clue) bool {
	givens, signs := c.count(clues)
	return c.kind == puzzle.Sudoku || c.gentle || givens < c.size && signs >= minSignsPerGiven*givens
}

// harden takes one more clue from a puzzle whose every clue the hard techniques
// need. They then get stuck, and a few named patterns often get them going again.
func (c *carver) harden(ctx context.Context, clues []clue) []clue {
	c.shuffle(clues)
	fewer := make([]clue, 0, len(clues))
	for i := range clues {
		fewer = slices.Delete(append(fewer[:0], clues...), i, i+1)
		if !c.restsOnSigns(fewer) {
			continue
		}
		if rung := c.hardestRung(ctx, fewer, hint.Expert); rung.Level() == hint.Expert && rung < hint.Refutation {
			return fewer
		}
	}
	return nil
}
