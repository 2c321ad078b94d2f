package generate

import (
	"context"
	"math/rand/v2"
	"slices"

	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// Tough is [Puzzle] at the hard end of the level. It trades clues for others,
// on one full board after another, and keeps the puzzle on which the levels below
// get stuck most often. A trivial one has no given to spare.
func Tough(ctx context.Context, random *rand.Rand, kind puzzle.Kind, size int, level hint.Level) (*puzzle.Puzzle, error) {
	if level == hint.Trivial {
		return firstFound(ctx, random, kind, size, func(c *carver) []clue { return c.trivial(0) })
	}
	if _, err := kind.Shape(size); err != nil {
		return nil, err
	}
	t := trader{level: level, tradesLeft: mostTrades(kind, size, level), enough: enoughStalls(kind, size, level)}
	for !t.done() && ctx.Err() == nil {
		t.climb(ctx, newCarver(random, kind, size))
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return t.best, nil
}

// mostTrades bounds the search. It is a count and not a time, so that a seed
// ends the same way on every machine.
func mostTrades(kind puzzle.Kind, size int, level hint.Level) int {
	trades := [...]int{hint.Easy: 12_000, hint.Hard: 60_000, hint.Expert: 8_000}[level] / (size * size)
	switch { // with few clues, a trade is quick
	case kind == puzzle.Sudoku && level == hint.Expert:
		return 10 * trades
	case kind != puzzle.Futoshiki && size > 4:
		return 3 * trades
	}
	return trades
}

// enoughStalls is where the search may end early: well over twice the steps of a standard puzzle.
func enoughStalls(kind puzzle.Kind, size int, level hint.Level) int {
	switch {
	case level == hint.Easy:
		return size * size
	case level == hint.Hard && kind.Allows(puzzle.Less):
		return size * 3 / 2
	case level == hint.Expert && kind.HasBoxes():
		return 7
	}
	return 5
}

// trader looks for the puzzle of a level with the most stalls, as [hint.Stalls] counts them.
type trader struct {
	level              hint.Level
	tradesLeft, enough int
	best               *puzzle.Puzzle
	mostStalls         int
}

func (t *trader) done() bool { return t.best != nil && (t.tradesLeft <= 0 || t.mostStalls >= t.enough) }

// climb keeps each trade that loses no stall, until as many in a row as there are clues have gained none.
func (t *trader) climb(ctx context.Context, c *carver) {
	clues, stalls := c.allClues(), -1
	for idle := 0; idle <= len(clues) && !t.done() && ctx.Err() == nil; idle++ {
		t.tradesLeft--
		traded := c.minimal(ctx, c.withOthers(clues), t.level)
		p := c.puzzle(traded)
		count, _ := hint.Stalls(p, t.level)
		if !c.restsOnSigns(traded) {
			count = 0
		}
		if count > stalls {
			idle = 0
		}
		if count >= stalls {
			clues, stalls = traded, count
		}
		if count > t.mostStalls {
			t.best, t.mostStalls = p, count
		}
	}
}

// withOthers adds a few clues, in the order in which carving is likeliest to keep them and drop old ones.
func (c *carver) withOthers(clues []clue) []clue {
	const added = 3
	more, others := slices.Clone(clues), c.allSigns()
	if len(others) == 0 {
		others = c.allGivens()
	}
	c.shuffle(more)
	more = append(slices.DeleteFunc(slices.Clone(more), clue.isSign), slices.DeleteFunc(more, clue.isGiven)...)
	others = slices.DeleteFunc(others, func(other clue) bool { return slices.Contains(clues, other) })
	return append(more, others[:min(added, len(others))]...)
}

// minimal is needed for every level. For expert, it uses the patterns and no supposition.
func (c *carver) minimal(ctx context.Context, clues []clue, level hint.Level) []clue {
	if quick := min(level, hint.Hard); c.finishes(clues, quick) {
		clues = c.needed(clues, quick)
	}
	if level < hint.Expert {
		return clues
	}
	return keepNeeded(ctx, clues, func(fewer []clue) bool {
		p := c.puzzle(fewer)
		if !isUnique(ctx, p) {
			return false
		}
		_, finished := hint.Stalls(p, level)
		return finished
	})
}
