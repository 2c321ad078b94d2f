package generate

import (
	"math/rand/v2"

	"futoshiki/solver/puzzle"
)

// Solution returns a random full board with no digit twice in a unit, and for a
// kind with signs every sign that is true of it. It panics unless [puzzle.New] accepts
// the kind and size.
func Solution(random *rand.Rand, kind puzzle.Kind, size int) (puzzle.Grid, []puzzle.Sign) {
	c := newCarver(random, kind, size)
	return c.solution, puzzle.SignsAmong(c.trueLinks())
}

// fill draws the digits of those cells by backtracking, in random order. It is given those that each unit has used.
func (c *carver) fill(cells puzzle.CellSet, used [puzzle.MaxUnits]puzzle.Digits) bool {
	if cells.Empty() {
		return true
	}
	cell, free := cells.First(), c.layout.Digits
	for u := range c.layout.UnitsOf[cell].All() {
		free &^= used[u]
	}
	for free != 0 {
		rest := free
		for range c.random.IntN(free.Len()) {
			rest = rest.Without(rest.Min())
		}
		digit, more := rest.Min(), used
		c.solution[cell], free = uint8(digit), free.Without(digit)
		for u := range c.layout.UnitsOf[cell].All() {
			more[u] = more[u].With(digit)
		}
		if c.fill(cells.Rest(), more) {
			return true
		}
	}
	return false
}

// trueLinks returns every link of the kind that is true of the full board.
func (c *carver) trueLinks() []puzzle.Link {
	links := make([]puzzle.Link, 0, puzzle.MaxLinks)
	add := func(a, b puzzle.Cell) {
		if c.solution[a] > c.solution[b] {
			a, b = b, a
		}
		for _, r := range [...]puzzle.Relation{puzzle.Less, puzzle.Bar, puzzle.NoBar} {
			if c.kind.Allows(r) && r.Holds(int(c.solution[a]), int(c.solution[b])) {
				links = append(links, puzzle.Link{A: a, B: b, Relation: r})
			}
		}
	}
	for cell := range c.layout.Cells.All() {
		if cell.Col()+1 < c.size {
			add(cell, puzzle.At(cell.Row(), cell.Col()+1))
		}
		if cell.Row()+1 < c.size {
			add(cell, puzzle.At(cell.Row()+1, cell.Col()))
		}
	}
	return links
}
