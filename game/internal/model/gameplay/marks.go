package gameplay

import "futoshiki/solver/puzzle"

// Tidy says how the game looks after the player's marks.
type Tidy struct {
	// OnEntry makes an entry hide the marks that it rules out.
	OnEntry bool
	// Signs makes filled and tidied marks follow the signs between empty cells
	// too, so that the larger side never offers 1. A sign beside a digit always counts.
	Signs bool
}

// possible returns the digits that the other cells of a grid leave to each cell.
func (t Tidy) possible(p *puzzle.Puzzle, grid puzzle.Grid) (digits puzzle.Candidates) {
	for _, c := range p.Cells() {
		digits[c] = p.Legal(grid, c)
	}
	for narrowing := t.Signs; narrowing; {
		before := digits
		for _, sign := range p.Signs() {
			low, high := &digits[sign.Smaller], &digits[sign.Larger]
			if grid[sign.Smaller] == 0 && grid[sign.Larger] == 0 && *low != 0 && *high != 0 {
				*low, *high = low.Below(high.Max()), high.Above(low.Min())
			}
		}
		narrowing = digits != before
	}
	return digits
}

func (s *State) enter(p *puzzle.Puzzle, c puzzle.Cell, digit int, tidy Tidy) {
	if s.Entries[c] != 0 {
		s.erase(p, []puzzle.Cell{c}, tidy)
	}
	s.Entries[c] = uint8(digit)
	grid := withGivens(p, s.Entries)
	// An entry that clashes is about to be taken back, so the marks stay in view.
	if _, clashes := ClashAt(p.Clashes(grid), c); clashes || !tidy.OnEntry {
		return
	}
	var alone puzzle.Grid
	alone[c] = uint8(digit)
	possible := tidy.possible(p, grid)
	for _, other := range p.Cells() {
		bySigns := p.Legal(grid, other) &^ possible[other]
		ruledOut := s.Marks[other] & (^p.Legal(alone, other) | bySigns)
		s.Marks[other] &^= ruledOut
		s.Hidden[other] |= ruledOut
	}
}

// erase takes entries out, and shows the hidden marks that nothing rules out any longer.
func (s *State) erase(p *puzzle.Puzzle, cells []puzzle.Cell, tidy Tidy) {
	for _, c := range cells {
		s.Entries[c] = 0
	}
	for c, possible := range tidy.possible(p, withGivens(p, s.Entries)) {
		s.Marks[c] |= s.Hidden[c] & possible
		s.Hidden[c] &^= possible
	}
}

// fill drops the marks that the clues rule out, but only hides those that
// entries do, since an entry may be wrong.
func (s *State) fill(p *puzzle.Puzzle, cells []puzzle.Cell, tidy Tidy) {
	byClues, now := tidy.possible(p, p.Givens()), tidy.possible(p, withGivens(p, s.Entries))
	for _, c := range cells {
		marks := (s.Marks[c] | s.Hidden[c]) & byClues[c]
		if marks&now[c] == 0 {
			marks = byClues[c]
		}
		s.Marks[c], s.Hidden[c] = marks&now[c], marks&^now[c]
	}
}

func (s *State) unmark(c puzzle.Cell, digit int) {
	s.Marks[c], s.Hidden[c] = s.Marks[c].Without(digit), s.Hidden[c].Without(digit)
}

func (s *State) clearMarks(cells []puzzle.Cell) {
	for _, c := range cells {
		s.Marks[c], s.Hidden[c] = 0, 0
	}
}
