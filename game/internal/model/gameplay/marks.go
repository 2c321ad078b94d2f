package gameplay

import (
	"cmp"
	"slices"

	"futoshiki/solver/puzzle"
)

// Tidy says how the game looks after the player's marks.
type Tidy struct {
	// OnEntry makes an entry hide the marks that it rules out.
	OnEntry bool
	// Signs makes filled and tidied marks follow the links between empty cells
	// too, so that the larger side never offers 1. A link beside a digit always counts.
	Signs bool
}

// possible returns the digits that the other cells of a grid leave to each cell.
func (t Tidy) possible(p *puzzle.Puzzle, grid puzzle.Grid) (digits puzzle.Candidates) {
	for _, c := range p.Cells() {
		digits[c] = p.Legal(grid, c)
	}
	for narrowing := t.Signs; narrowing; {
		before := digits
		for _, link := range p.Links() {
			a, b := &digits[link.A], &digits[link.B]
			if grid[link.A] == 0 && grid[link.B] == 0 && *a != 0 && *b != 0 {
				*a, *b = *a&link.Relation.Partners(*b), *b&link.Relation.Reversed().Partners(*a)
			}
		}
		narrowing = digits != before
	}
	return digits
}

func (s *State) lastOrder() uint8 { return slices.Max(s.Order[:]) }

// settle works out afresh which marks the entries hide. No entry changes what
// is pencilled, so one that is erased leaves no trace in the marks.
func (s *State) settle(p *puzzle.Puzzle, tidy Tidy) {
	// grids[n] is the board with the n oldest entries.
	grids := []puzzle.Grid{p.Givens()}
	clashes := p.Clashes(withGivens(p, s.Entries))
	hiding := slices.DeleteFunc(p.Cells(), func(c puzzle.Cell) bool { return s.Order[c] == 0 })
	slices.SortFunc(hiding, func(a, b puzzle.Cell) int { return int(s.Order[a]) - int(s.Order[b]) })
	for _, c := range hiding {
		grid := grids[len(grids)-1]
		grid[c] = s.Entries[c]
		// The later entry of a clash is about to be taken back, so the marks stay in view.
		if ClashAt(clashes, c) != nil && ClashAt(p.Clashes(grid), c) != nil {
			grid[c] = 0
		}
		grids = append(grids, grid)
	}
	all := grids[len(grids)-1]
	now := tidy.possible(p, all)
	// pencilled[n] holds the marks that were written after n entries.
	pencilled := make([]puzzle.Candidates, len(grids))
	for _, c := range p.Cells() {
		s.Marks[c] |= s.Hidden[c]
		s.Hidden[c] = 0
		for digit := range s.Marks[c].All() {
			n := min(int(s.After[c][digit-1]), len(grids)-1)
			pencilled[n][c] = pencilled[n][c].With(digit)
		}
	}
	for n, earlier := range grids {
		if pencilled[n] == (puzzle.Candidates{}) {
			continue
		}
		then, later := tidy.possible(p, earlier), all
		for c := range later {
			later[c] -= earlier[c]
		}
		for _, c := range p.Cells() {
			ruledOut := pencilled[n][c] & (^p.Legal(later, c) | then[c]&^now[c])
			s.Marks[c] &^= ruledOut
			s.Hidden[c] |= ruledOut
		}
	}
}

// orderAll makes every entry one that hides marks.
func (s *State) orderAll() {
	for c, entry := range s.Entries {
		if entry != 0 && s.Order[c] == 0 {
			s.Order[c] = s.lastOrder() + 1
		}
	}
}

// next returns the state for an action to change.
func (g *Game) next() State { return g.states[g.position].ordered() }

// ordered returns a copy that can be settled. Save format 2 hid marks but had
// no order, so such a state gets one under which it looks the same.
func (s State) ordered() State {
	if s.lastOrder() > 0 || s.Hidden == (puzzle.Candidates{}) {
		return s
	}
	s.orderAll()
	for c, shown := range s.Marks {
		for digit := range shown.All() {
			s.mark(puzzle.Cell(c), digit)
		}
	}
	return s
}

func (s *State) enter(p *puzzle.Puzzle, c puzzle.Cell, digit int, tidy Tidy) {
	s.takeOut(c)
	s.Entries[c] = uint8(digit)
	if tidy.OnEntry {
		s.Order[c] = s.lastOrder() + 1
	}
	s.settle(p, tidy)
}

func (s *State) erase(p *puzzle.Puzzle, cells []puzzle.Cell, tidy Tidy) {
	for _, c := range cells {
		s.takeOut(c)
	}
	s.settle(p, tidy)
}

// takeOut removes an entry, and closes the gap that it leaves in the order.
func (s *State) takeOut(c puzzle.Cell) {
	gone := s.Order[c]
	s.Entries[c], s.Order[c] = 0, 0
	if gone == 0 {
		return
	}
	for other := range s.Order {
		if s.Order[other] > gone {
			s.Order[other]--
		}
		for index, after := range s.After[other] {
			if after >= gone {
				s.After[other][index]--
			}
		}
	}
}

// fill pencils by the clues alone, under entries too, since any entry may be wrong.
func (s *State) fill(p *puzzle.Puzzle, cells []puzzle.Cell, tidy Tidy) {
	byClues := tidy.possible(p, p.Givens())
	for _, c := range cells {
		if p.Given(c) == 0 {
			marks := cmp.Or((s.Marks[c]|s.Hidden[c])&byClues[c], byClues[c])
			s.clearMarks([]puzzle.Cell{c})
			s.Marks[c] = marks
		}
	}
	s.orderAll()
	s.settle(p, tidy)
}

func (s *State) mark(c puzzle.Cell, digit int) {
	s.Marks[c], s.Hidden[c], s.After[c][digit-1] = s.Marks[c].With(digit), s.Hidden[c].Without(digit), s.lastOrder()
}

func (s *State) unmark(c puzzle.Cell, digit int) {
	s.Marks[c], s.Hidden[c], s.After[c][digit-1] = s.Marks[c].Without(digit), s.Hidden[c].Without(digit), 0
}

func (s *State) clearMarks(cells []puzzle.Cell) {
	for _, c := range cells {
		s.Marks[c], s.Hidden[c], s.After[c] = 0, 0, [puzzle.MaxSize]uint8{}
	}
}
