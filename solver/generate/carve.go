package generate

import (
	"context"
	"math/rand/v2"
	"slices"

	"futoshiki/solver/hint"
	"futoshiki/solver/internal/bitboard"
	"futoshiki/solver/puzzle"
)

// clue is what is kept or taken as one: a sign, a given, or two givens that
// mirror each other in a Sudoku.
type clue struct {
	// A sign says that a is smaller than b. A lone given has its cell in both.
	a, b puzzle.Cell
	sign bool
}

func (c clue) isSign() bool  { return c.sign }
func (c clue) isGiven() bool { return !c.sign }

func (c clue) link() puzzle.Link { return puzzle.Link{A: c.a, B: c.b, Relation: puzzle.Less} }

// carver finds out which clues of one random full board a level needs.
type carver struct {
	random   *rand.Rand
	kind     puzzle.Kind
	size     int
	layout   *puzzle.Layout
	solution puzzle.Grid
	digits   bitboard.Digits // the solution again, as bitboards
	// fixed holds the links that are no clues, as the kind always prints them. blank has just those.
	fixed []puzzle.Link
	blank position
	// gentle allows many givens. shortSteps weakens the easy techniques to what is two steps away.
	gentle, shortSteps bool
}

func newCarver(random *rand.Rand, kind puzzle.Kind, size int) *carver {
	shape, err := kind.Shape(size)
	if err != nil {
		panic(err)
	}
	c := &carver{random: random, kind: kind, size: size, layout: shape.Layout()}
	c.fill(c.layout.Cells, [puzzle.MaxUnits]puzzle.Digits{})
	c.digits = bitboard.DigitsOf(&c.solution)
	if !c.carvesSigns() {
		c.fixed = c.printedLinks()
	}
	c.blank.rules = bitboard.NewRules(shape)
	for _, link := range c.fixed {
		c.blank.rules.AddLink(link)
	}
	c.blank.board = c.blank.rules.Start(&puzzle.Grid{})
	return c
}

// smallestFullySigned is the size from which a Greater-than Sudoku has every sign inside its
// boxes, as published ones do. Below it, so many signs would leave only the lowest levels.
const smallestFullySigned = 6

func (c *carver) carvesSigns() bool {
	return c.kind == puzzle.Futoshiki || c.kind == puzzle.GreaterThan && c.size < smallestFullySigned
}

// printedLinks returns the links of the full board that its kind may print. None crosses the edge of a box.
func (c *carver) printedLinks() []puzzle.Link {
	return slices.DeleteFunc(c.trueLinks(), func(link puzzle.Link) bool {
		return c.layout.UnitsOf[link.A]>>puzzle.FirstBox != c.layout.UnitsOf[link.B]>>puzzle.FirstBox
	})
}

// allGivens returns all the givens there could be, in random order.
func (c *carver) allGivens() []clue {
	clues := make([]clue, 0, 3*c.size*c.size)
	for cell := range c.layout.Cells.All() {
		if mirror := puzzle.At(c.size-1-cell.Row(), c.size-1-cell.Col()); c.kind != puzzle.Sudoku {
			clues = append(clues, clue{a: cell, b: cell})
		} else if cell <= mirror {
			clues = append(clues, clue{a: cell, b: mirror})
		}
	}
	c.shuffle(clues)
	return clues
}

// allClues returns the givens and then the signs. Clues are taken away in that
// order, so the puzzle ends with few givens.
func (c *carver) allClues() []clue { return append(c.allGivens(), c.allSigns()...) }

// allSigns returns all the signs that could be clues, in random order.
func (c *carver) allSigns() []clue {
	if !c.carvesSigns() {
		return nil
	}
	clues := make([]clue, 0, 2*c.size*c.size)
	for _, link := range c.printedLinks() {
		clues = append(clues, clue{link.A, link.B, true})
	}
	c.shuffle(clues)
	return clues
}

func (c *carver) shuffle(clues []clue) {
	c.random.Shuffle(len(clues), func(i, j int) { clues[i], clues[j] = clues[j], clues[i] })
}

// puzzle returns the puzzle with those clues.
func (c *carver) puzzle(clues []clue) *puzzle.Puzzle {
	var givens puzzle.Grid
	links := append(make([]puzzle.Link, 0, puzzle.MaxLinks), c.fixed...)
	for _, clue := range clues {
		if clue.sign {
			links = append(links, clue.link())
		} else {
			givens[clue.a], givens[clue.b] = c.solution[clue.a], c.solution[clue.b]
		}
	}
	p, err := puzzle.FromLinks(c.kind, c.size, givens, links)
	if err != nil {
		panic(err) // every clue is true of one full board
	}
	return p
}

// count counts a bar as a sign.
func (c *carver) count(clues []clue) (givens, signs int) {
	for _, clue := range clues {
		if clue.sign {
			signs++
		}
	}
	givens = len(clues) - signs
	for _, link := range c.fixed {
		if link.Relation != puzzle.NoBar {
			signs++
		}
	}
	return givens, signs
}

// position is all that a level's techniques find from some of the clues.
type position struct {
	rules bitboard.Rules
	board bitboard.Board
}

// advance adds clues to a position, and reports whether that finishes it.
func (c *carver) advance(p *position, clues []clue, level hint.Level) bool {
	var cells bitboard.Plane
	for _, clue := range clues {
		if clue.sign {
			p.rules.AddLink(clue.link())
		} else {
			cells = cells.Or(bitboard.PlaneOf(clue.a)).Or(bitboard.PlaneOf(clue.b))
		}
	}
	p.board.Give(cells, &c.digits)
	switch {
	case level == hint.Trivial:
		p.rules.Singletons(&p.board)
	case c.shortSteps:
		p.rules.PropagateGently(&p.board)
	case level == hint.Easy:
		p.rules.Propagate(&p.board)
	default:
		p.rules.PropagateHard(&p.board, &c.digits)
	}
	return p.board.Open.Empty()
}

// finishes reports whether the techniques up to a level, at most hard, solve
// the puzzle with those clues. It agrees with hint.Grade, and is far quicker.
func (c *carver) finishes(clues []clue, level hint.Level) bool {
	p := c.blank
	return c.advance(&p, clues, level)
}

// needed takes away, from first to last, each clue that the techniques up to a
// level can finish without. It reuses the slice for those that are left.
func (c *carver) needed(clues []clue, level hint.Level) []clue {
	p := c.blank
	if c.advance(&p, nil, level) {
		return clues[:0]
	}
	return c.neededFrom(&p, clues, level)
}

// keepNeeded is needed for any test, which it puts to one clue at a time.
func keepNeeded(ctx context.Context, clues []clue, suffice func([]clue) bool) []clue {
	for i := 0; i < len(clues) && ctx.Err() == nil; {
		if fewer := slices.Delete(slices.Clone(clues), i, i+1); suffice(fewer) {
			clues = fewer
		} else {
			i++
		}
	}
	return clues
}

// neededFrom is needed for a position, not yet finished, that holds all the
// other clues. It works by halves, so that the trials of neighbouring clues
// share nearly all their reasoning, and a half that adds nothing goes at once.
func (c *carver) neededFrom(p *position, clues []clue, level hint.Level) []clue {
	if len(clues) == 1 {
		return clues
	}
	first, second := clues[:len(clues)/2], clues[len(clues)/2:]
	if trial := *p; c.advance(&trial, second, level) {
		first = first[:0]
	} else {
		first = c.neededFrom(&trial, first, level)
	}
	if len(first) > 0 && c.advance(p, first, level) {
		return first
	}
	return append(first, c.neededFrom(p, second, level)...)
}
