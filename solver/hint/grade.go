package hint

import (
	"context"

	"futoshiki/solver/puzzle"
)

// Finishes reports whether the techniques up to a level solve the puzzle, with
// no nested refutation. If they do, it has exactly one solution. Finishes
// allocates nothing, so that a generator can call it for every clue.
func Finishes(ctx context.Context, p *puzzle.Puzzle, l Level) (bool, error) {
	if p == nil {
		return false, errNoPuzzle
	}
	err := ctx.Err()
	if err != nil {
		return false, err
	}
	var c climber
	givens := p.Givens()
	c.load(p, &givens)
	switch l {
	case Trivial:
		c.propagate(Singleton)
		return c.solved() && c.signsHold(), nil
	case Easy:
		c.propagate(OnlyPlace)
	case Hard:
		c.climbHard()
	default:
		err = c.climbExpert(ctx, false)
	}
	return c.solved(), err
}

// Grade rates a puzzle. One that has several solutions gets a [*StuckError],
// and one that has none a [*ContradictionError].
func Grade(ctx context.Context, p *puzzle.Puzzle) (Rating, error) {
	if p == nil {
		return Rating{}, errNoPuzzle
	}
	if err := ctx.Err(); err != nil {
		return Rating{}, err
	}
	var c climber
	givens := p.Givens()
	c.load(p, &givens)
	c.climbEasy()
	if err := c.climbExpert(ctx, true); err != nil {
		return Rating{}, err
	}
	if c.solved() {
		return Rating{Level: c.hardest.Level(), Hardest: c.hardest, ExpertSteps: c.moments}, nil
	}
	return c.gradeNested(ctx, p)
}

// climbEasy takes the easy rungs one at a time, to learn the highest needed.
func (c *climber) climbEasy() {
	c.propagate(Singleton)
	for _, t := range [...]Technique{ForcedExtreme, ExcludedExtreme, SignBounds, OnlyPlace} {
		if c.dead || c.open.empty() {
			break
		}
		c.hardest = t
		if t >= SignBounds {
			c.unsettle()
			c.propagate(t)
		}
		for t < SignBounds && !c.dead && c.takeExtremes(t) {
			c.propagate(Singleton)
		}
	}
	c.dead = c.dead || !c.signsHold()
}

// takeExtremes applies the sign techniques up to t that concern only 1 and the
// top digit, and reports whether they changed anything.
func (b *board) takeExtremes(t Technique) (changed bool) {
	for c := range b.signed.and(b.open).all() {
		for s := larger; s <= smaller; s++ {
			if _, forced := b.forcer(c, s); forced {
				changed = b.remove(c, ^b.extreme(s)) || changed
			}
			if t == ExcludedExtreme && b.signs[s][c] != 0 {
				changed = b.remove(c, b.extreme(s.opposite())) || changed
			}
		}
	}
	return changed
}

// gradeNested finishes the rating of a puzzle that the ladder left unsolved.
// It counts each digit that it has to be told as a hard moment.
func (c *climber) gradeNested(ctx context.Context, p *puzzle.Puzzle) (Rating, error) {
	q, err := inquire(ctx, Position{Puzzle: p})
	if err == nil {
		err = q.flaw()
	}
	for err == nil && !c.open.empty() {
		narrowest := c.open.first()
		for at := range c.open.all() {
			if c.cand[at].Len() < c.cand[narrowest].Len() {
				narrowest = at
			}
		}
		c.remove(narrowest, ^q.possible[narrowest])
		c.moments++
		err = c.climbExpert(ctx, true)
	}
	if err != nil {
		return Rating{}, err
	}
	return Rating{Level: Expert, Hardest: Refutation, ExpertSteps: c.moments, Nested: true}, nil
}
