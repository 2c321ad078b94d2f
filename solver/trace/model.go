package trace

import (
	"slices"

	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// model is a backtracking solver with a bug. It takes from a log the choices that courses leave
// free: the cell, the order of its digits, and whether to print a digit that it refuses.
type model struct {
	bug
	puzzle      *puzzle.Puzzle
	constraints *constraints
	pruning     solver.Pruning
	now         state
	calls       []call
	printed     int
	// A solver whose first refused digit is in the log prints them all.
	printsRefusals, hidesRefusals bool
}

type state struct {
	grid    puzzle.Grid
	empty   puzzle.CellSet
	domains puzzle.Candidates
	dead    bool
}

// call is a loop over the digits of a cell.
type call struct {
	before  state
	cell    puzzle.Cell
	untried puzzle.Digits
}

// prints reports whether the model can print that placement next, and makes it.
func (m *model) prints(p Placement) bool {
	if m.swapsCells {
		p.Cell = puzzle.At(p.Cell.Col(), p.Cell.Row())
	}
	if m.puzzle.Given(p.Cell) == p.Digit {
		return true
	}
	depth := slices.IndexFunc(m.calls, func(c call) bool { return c.cell == p.Cell })
	if depth < 0 && !m.now.dead && m.now.empty.Has(p.Cell) {
		m.calls = append(m.calls, m.enter(p.Cell))
	} else if depth < 0 || !m.goesBackTo(depth+1) {
		return false
	}
	m.printed++
	c := &m.calls[len(m.calls)-1]
	if !c.untried.Has(p.Digit) {
		return false
	}
	m.now = m.try(c, p.Digit)
	m.printsRefusals = m.printsRefusals || m.now.dead && !m.hidesRefusals
	return true
}

func (m *model) enter(cell puzzle.Cell) call {
	c := call{m.now, cell, puzzle.UpTo(m.puzzle.Size())}
	if m.shortLoop || m.shortDomains {
		c.untried = c.untried.Without(m.puzzle.Size())
	}
	return c
}

func (m *model) try(c *call, digit int) state {
	s := c.before
	c.untried, s.dead = c.untried.Without(digit), !s.domains[c.cell].Has(digit)
	if s.dead {
		return s
	}
	s.grid[c.cell], s.empty = uint8(digit), s.empty.Without(c.cell)
	m.prune(&s, puzzle.CellSetOf(c.cell))
	switch {
	case s.dead && (m.keepsPruning || m.keepsRefusal):
		c.before.domains = s.domains
	case !s.dead && m.firstDigitOnly, m.firstCandidateOnly:
		c.untried = 0
	}
	return s
}

// goesBackTo reports whether the model can return from all but so many calls with nothing more to print.
func (m *model) goesBackTo(depth int) bool {
	if !m.now.dead && !m.isStuck() {
		return false
	}
	for i := len(m.calls) - 1; i >= max(depth-1, 0); i-- {
		c := &m.calls[i]
		if m.keepsPruning {
			c.before.domains = m.now.domains
		} else if m.keepsDigits {
			m.keepDigits(c)
		}
		if i >= depth && !m.refusesTheRest(c) {
			return false
		}
	}
	m.calls = m.calls[:depth]
	return true
}

// keepDigits leaves the digits that have failed on the call's board, where they block others.
func (m *model) keepDigits(c *call) {
	grid, listed := m.now.grid, c.before.domains[c.cell]
	grid[c.cell] = 0
	c.before = m.setUp(grid)
	c.before.grid = m.now.grid
	if m.listsFirst {
		c.before.domains[c.cell] = listed
	}
}

func (m *model) refusesTheRest(c *call) bool {
	for digit := range (c.untried & c.before.domains[c.cell]).All() {
		if c.untried != 0 && (m.printsRefusals || !m.try(c, digit).dead) {
			return false
		}
		m.hidesRefusals = true
	}
	return true
}

// isStuck looks for a dead end where a solver would: in the first empty cell, or one with the fewest candidates.
func (m *model) isStuck() bool {
	fewest := puzzle.MaxSize
	for cell := range m.now.empty.All() {
		fewest = min(fewest, m.now.domains[cell].Len())
	}
	for cell := range m.now.empty.All() {
		if cell != m.now.empty.First() && m.now.domains[cell].Len() > fewest {
			continue
		}
		if c := m.enter(cell); m.refusesTheRest(&c) {
			m.now.domains = c.before.domains
			return true
		}
	}
	return false
}

// solved allows for a log of guesses, which leaves out the cells that arc consistency has settled.
func (m *model) solved() bool {
	isOpen := func(c puzzle.Cell) bool { return m.pruning < solver.PruneArcs || m.now.domains[c].Len() > 1 }
	return !m.now.dead && !slices.ContainsFunc(m.now.empty.List(), isOpen)
}

func (m *model) setUp(grid puzzle.Grid) state {
	s, cells := state{grid: grid}, m.puzzle.Shape().Layout().Cells
	for c := range cells.All() {
		if grid[c] == 0 {
			s.empty, s.domains[c] = s.empty.With(c), puzzle.UpTo(m.puzzle.Size())
		}
		if m.shortDomains {
			s.domains[c] = s.domains[c].Without(m.puzzle.Size())
		}
	}
	m.prune(&s, cells)
	s.dead = false // few solvers look ahead before their first digit
	return s
}

// prune narrows the domains of the empty cells by what the changed ones hold.
func (m *model) prune(s *state, changed puzzle.CellSet) {
	for !changed.Empty() {
		c := changed.First()
		changed = changed.Rest()
		digits := s.domains[c]
		if s.grid[c] != 0 {
			digits = puzzle.DigitsOf(int(s.grid[c]))
		} else if m.pruning < solver.PruneArcs {
			continue
		}
		for _, k := range m.constraints[c] {
			left := s.domains[k.peer]
			if k.units != 0 && digits.Len() == 1 {
				left &^= digits
			}
			if k.link != 0 {
				left &= k.relation.Support(digits)
			}
			if s.empty.Has(k.peer) && left != s.domains[k.peer] {
				s.domains[k.peer], changed = left, changed.With(k.peer)
			}
		}
	}
	for c := range s.empty.All() {
		s.dead = s.dead || s.domains[c] == 0 && m.pruning >= solver.PruneForward
	}
}
