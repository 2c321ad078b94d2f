// Package generate makes a puzzle from a full board, by taking clues away for as
// long as a level's techniques can still finish it. Most programs want
// [futoshiki/levels.Generate], which adds seeds and checks what is asked for.
package generate

import (
	"context"
	"math/rand/v2"
	"slices"

	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

const (
	// minSignsPerGiven keeps a Futoshiki a puzzle about its signs.
	minSignsPerGiven = 3
	// maxExpertSteps bounds the expert steps in an expert puzzle's rating.
	maxExpertSteps = 3
)

// Puzzle makes a puzzle with one solution, of exactly the level asked. It tries
// one full board after another, so where a size is too small for the level, as
// with an expert 2×2, it returns only when ctx ends.
func Puzzle(ctx context.Context, random *rand.Rand, kind puzzle.Kind, size int, level hint.Level) (*puzzle.Puzzle, error) {
	if _, err := puzzle.New(kind, size, puzzle.Grid{}, nil); err != nil {
		return nil, err
	}
	for ctx.Err() == nil {
		if p, err := newCarver(random, kind, size).attempt(ctx, level); p != nil || err != nil {
			return p, err
		}
	}
	return nil, ctx.Err()
}

// attempt returns nil if this full board gives no puzzle of the level.
func (c *carver) attempt(ctx context.Context, level hint.Level) (*puzzle.Puzzle, error) {
	switch level {
	case hint.Trivial:
		return c.puzzle(c.halfTheGivens())
	case hint.Easy, hint.Hard:
		clues := c.needed(c.allClues(), level)
		if !c.restsOnSigns(clues) || c.finishes(clues, level-1) {
			return nil, nil
		}
		return c.puzzle(clues)
	default:
		// The easy techniques are quicker, so they take away what they can first.
		return c.harden(ctx, c.needed(c.needed(c.allClues(), hint.Easy), hint.Hard))
	}
}

// halfTheGivens takes away up to half of the givens, while singletons still
// finish the board.
func (c *carver) halfTheGivens() []clue {
	clues := c.allGivens()
	enough := len(clues) / 2
	for i := len(clues) - 1; i >= 0 && len(clues) > enough; i-- {
		last := len(clues) - 1
		clues[i], clues[last] = clues[last], clues[i]
		if c.finishes(clues[:last], hint.Trivial) {
			clues = clues[:last]
		}
	}
	return clues
}

// restsOnSigns reports whether a Futoshiki has few givens and many signs.
func (c *carver) restsOnSigns(clues []clue) bool {
	signs := 0
	for _, clue := range clues {
		if clue.isSign {
			signs++
		}
	}
	givens := len(clues) - signs
	return c.kind == puzzle.Sudoku || givens < c.size && signs >= minSignsPerGiven*givens
}

// harden takes one more clue from a puzzle whose every clue the hard techniques
// need. They then get stuck, and a few expert steps often get them going again.
func (c *carver) harden(ctx context.Context, clues []clue) (*puzzle.Puzzle, error) {
	c.shuffle(clues)
	fewer := make([]clue, 0, len(clues))
	for i := range clues {
		fewer = slices.Delete(append(fewer[:0], clues...), i, i+1)
		if !c.restsOnSigns(fewer) {
			continue
		}
		p, err := c.puzzle(fewer)
		if err != nil {
			return nil, err
		}
		if fair, err := isFairExpert(ctx, p); err != nil {
			return nil, err
		} else if fair {
			return p, nil
		}
	}
	return nil, nil
}

func isFairExpert(ctx context.Context, p *puzzle.Puzzle) (bool, error) {
	if count, err := solver.Count(ctx, p, 2); count != 1 || err != nil {
		return false, err
	}
	rating, err := hint.Grade(ctx, p)
	return rating.Level == hint.Expert && !rating.Nested && rating.ExpertSteps <= maxExpertSteps, err
}
