package generate

import (
	"math/rand/v2"

	"futoshiki/solver/hint"
	"futoshiki/solver/internal/bitboard"
	"futoshiki/solver/puzzle"
)

// clue is what is kept or taken as one: a sign, a given, or two givens that
// mirror each other in a Sudoku.
type clue struct {
	// A sign says that a is smaller than b. A lone given has its cell in both.
	a, b   puzzle.Cell
	isSign bool
}

// carver finds out which clues of one random full board a level needs.
type carver struct {
	random   *rand.Rand
	kind     puzzle.Kind
	size     int
	solution puzzle.Grid
	digits   bitboard.Digits // the solution again, as bitboards
	// gentle allows many givens. shortSteps weakens the easy techniques to what is two steps away.
	gentle, shortSteps bool
}

func newCarver(random *rand.Rand, kind puzzle.Kind, size int) *carver {
	c := &carver{random: random, kind: kind, size: size, solution: fullGrid(random, kind, size)}
	c.digits = bitboard.DigitsOf(&c.solution)
	return c
}

// allGivens returns all the givens there could be, in random order.
func (c *carver) allGivens() []clue {
	clues := make([]clue, 0, 3*c.size*c.size)
	for row := range c.size {
		for col := range c.size {
			cell := puzzle.At(row, col)
			if mirror := puzzle.MaxCells - 1 - cell; c.kind != puzzle.Sudoku {
				clues = append(clues, clue{a: cell, b: cell})
			} else if cell <= mirror {
				clues = append(clues, clue{a: cell, b: mirror})
			}
		}
	}
	c.shuffle(clues)
	return clues
}

// allClues returns the givens and then the signs. Clues are taken away in that
// order, so the puzzle ends with few givens.
func (c *carver) allClues() []clue { return append(c.allGivens(), c.allSigns()...) }

// allSigns returns all the signs there could be, in random order.
func (c *carver) allSigns() []clue {
	clues := make([]clue, 0, 2*c.size*c.size)
	for _, sign := range trueSigns(c.kind, c.size, &c.solution) {
		clues = append(clues, clue{sign.Smaller, sign.Larger, true})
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
	signs := make([]puzzle.Sign, 0, 2*puzzle.MaxCells)
	for _, clue := range clues {
		if clue.isSign {
			signs = append(signs, puzzle.Sign{Smaller: clue.a, Larger: clue.b})
		} else {
			givens[clue.a], givens[clue.b] = c.solution[clue.a], c.solution[clue.b]
		}
	}
	p, err := puzzle.New(c.kind, c.size, givens, signs)
	if err != nil {
		panic(err) // every clue is true of one full board
	}
	return p
}

func count(clues []clue) (givens, signs int) {
	for _, clue := range clues {
		if clue.isSign {
			signs++
		}
	}
	return len(clues) - signs, signs
}

// position is all that a level's techniques find from some of the clues.
type position struct {
	rules bitboard.Rules
	board bitboard.Board
}

func (c *carver) emptyPosition() position {
	shape, _ := c.kind.Shape(c.size) // firstFound has checked it
	rules := bitboard.NewRules(shape)
	return position{rules, rules.Start(&puzzle.Grid{})}
}

// advance adds clues to a position, and reports whether that finishes it.
func (c *carver) advance(p *position, clues []clue, level hint.Level) bool {
	var cells bitboard.Plane
	for _, clue := range clues {
		if clue.isSign {
			p.rules.AddLink(puzzle.Link{A: clue.a, B: clue.b, Relation: puzzle.Less})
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
	p := c.emptyPosition()
	return c.advance(&p, clues, level)
}

// needed takes away, from first to last, each clue that the techniques up to a
// level can finish without. It reuses the slice for those that are left.
func (c *carver) needed(clues []clue, level hint.Level) []clue {
	p := c.emptyPosition()
	if c.advance(&p, nil, level) {
		return nil
	}
	return c.neededFrom(&p, clues, level)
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
