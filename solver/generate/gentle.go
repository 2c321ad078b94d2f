package generate

import (
	"context"
	"math/rand/v2"
	"slices"

	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// smallestGenerous is the size from which a gentle puzzle has as many givens, and signs, as rows.
const smallestGenerous = 5

// Gentle is [Puzzle] with clues to spare, as newspapers print them. In an easy
// one, no digit is more than two steps away. From size 5 up, an easy or hard
// one has at least as many givens, and as many signs, as it has rows.
func Gentle(ctx context.Context, random *rand.Rand, kind puzzle.Kind, size int, level hint.Level) (*puzzle.Puzzle, error) {
	return firstFound(ctx, random, kind, size, func(c *carver) []clue {
		c.gentle, c.shortSteps = true, level == hint.Easy
		clues := c.attemptGently(ctx, level)
		if clues == nil || level == hint.Trivial { // half a board of givens is gentle enough
			return clues
		}
		// One clue more must leave the level below as stuck as it was.
		below := c.blank
		c.advance(&below, clues, level-1)
		return c.withSpares(clues, level, func(more []clue) bool {
			trial := below
			if c.advance(&trial, more[len(more)-1:], level-1) {
				return false
			}
			below = trial
			return true
		})
	})
}

// attemptGently is attempt. An easy puzzle would get givens back in the end, so it keeps some from the start.
func (c *carver) attemptGently(ctx context.Context, level hint.Level) []clue {
	if level != hint.Easy || c.size < smallestGenerous {
		return c.attempt(ctx, level)
	}
	all, start := c.allClues(), c.blank
	kept := all[:c.size-2]
	clues := kept
	if !c.advance(&start, kept, level) {
		clues = append(clues, c.neededFrom(&start, all[len(kept):], level)...)
	}
	if c.finishes(clues, hint.Trivial) {
		return nil
	}
	return clues
}

// withSpares adds clues that the puzzle does not need, each only if stillNeeds
// says that its techniques are still needed. It returns nil if too few fit.
func (c *carver) withSpares(clues []clue, level hint.Level, stillNeeds func(more []clue) bool) []clue {
	add := func(wanted int, spares []clue) (added int) {
		for _, spare := range spares {
			if added == wanted {
				break
			}
			if !slices.Contains(clues, spare) && stillNeeds(append(clues, spare)) {
				clues, added = append(clues, spare), added+1
			}
		}
		return added
	}
	needed := len(clues)
	givens, signs := c.count(clues)
	givens += add(max(c.size-givens, c.size/3), c.allGivens())
	if signs < c.size || len(clues) == needed {
		signs += add(max(c.size-signs, 1), c.allSigns())
	}
	mustBeGenerous := c.kind != puzzle.Sudoku && c.size >= smallestGenerous && level < hint.Expert
	if len(clues) == needed || mustBeGenerous && min(givens, signs) < c.size {
		return nil
	}
	return clues
}
