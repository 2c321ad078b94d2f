package hint

import (
	"context"
	"fmt"
	"math"

	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// Instances returns every use of a technique on those candidates, such as a
// step's Before, each with all the changes that it can make. A lesson can so
// accept any right answer.
//
// A cell counts as filled if p gives it, or if it has one candidate that no
// peer has. Singleton alone lists the latter too, as they may be still empty.
// SignBounds lists excluded extremes as well. ForcingChain and Refutation both
// list every supposition that fails without nesting.
func Instances(ctx context.Context, p *puzzle.Puzzle, before puzzle.Candidates, t Technique) ([]Step, error) {
	if p == nil {
		return nil, errNoPuzzle
	}
	if t > Refutation {
		return nil, fmt.Errorf("there is no %v", t)
	}
	b, err := boardOf(p, &before)
	if err != nil {
		return nil, err
	}
	q := &inquiry{ctx: ctx, puzzle: p, root: b, verdict: solver.Unique}
	found, err := q.instances(t)
	if err != nil {
		return nil, err
	}
	var moves []move
	for i := range found {
		m := b.move(&found[i])
		if last := len(moves) - 1; t == LineCases && last >= 0 && moves[last].unit == m.unit {
			moves[last].cuts = append(moves[last].cuts, m.cuts...)
		} else {
			moves = append(moves, m)
		}
	}
	var steps []Step
	for i := range moves {
		at := *b
		if t == Singleton && !b.open.has(moves[i].target()) {
			at.unfill(moves[i].target())
		}
		steps = append(steps, at.step(&moves[i]))
	}
	return steps, nil
}

func boardOf(p *puzzle.Puzzle, before *puzzle.Candidates) (*board, error) {
	b := new(board)
	givens := p.Givens()
	b.load(p, &givens)
	for c := range b.open.all() {
		if b.cand[c] &= before[c]; b.cand[c] == 0 {
			return nil, &ContradictionError{Cells: []cell{c}, reason: fmt.Sprintf("%v has no digit left.", c)}
		}
	}
	for c := range b.open.all() {
		if d := b.cand[c]; single(d) && b.holding(b.peers(c), d).empty() {
			b.fill(c, d)
		}
	}
	return b, nil
}

func (b *board) unfill(c cell) {
	b.open = b.open.with(c)
	for u := range unitsOf[c].all() {
		b.placed[u] &^= b.cand[c]
	}
}

func (q *inquiry) instances(t Technique) ([]deduction, error) {
	b := *q.root
	f := findings{collect: true}
	switch t {
	case Singleton:
		for c := range b.area.minus(b.open).all() {
			if q.puzzle.Given(c) == 0 {
				b.unfill(c)
			}
		}
		b.findSingletons(&f)
	case ForcedExtreme:
		b.findForced(&f)
	case ExcludedExtreme, SignBounds, ChainOfSigns:
		b.findChains(&f)
		return b.chainsOf(t, f.list), q.ctx.Err()
	case OnlyPlace:
		b.findOnlyPlaces(&f)
	case ForcingChain, Refutation:
		return q.refutations()
	default:
		b.findPatterns(t, b.units, &f)
	}
	return f.list, q.ctx.Err()
}

// chainsOf picks the chains of one technique.
func (b *board) chainsOf(t Technique, chains []deduction) (picked []deduction) {
	for _, d := range chains {
		if t == ExcludedExtreme {
			d.digits = b.extreme(d.side.opposite())
		}
		if (d.path.len > 1) == (t == ChainOfSigns) && b.cand[d.target()]&d.digits != 0 {
			picked = append(picked, d)
		}
	}
	return picked
}

func (q *inquiry) refutations() (found []deduction, err error) {
	s := q.search(q.root, goal{})
	start := s.climber()
	for c := range s.open.all() {
		for d := range each(s.cand[c]) {
			if !start.suppose(c, d).dead {
				continue
			}
			n, _, err := s.trace(loss{c, d}, terms{easyOnly: true, limit: math.MaxInt})
			if err != nil {
				return nil, err
			}
			found = append(found, *n.deduction)
		}
	}
	return found, q.ctx.Err()
}
