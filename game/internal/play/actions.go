package play

import (
	"slices"

	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// Each action below is one move, and reports whether it changed anything.

// Enter writes a digit. With tidy, the marks that it rules out go too.
func (g *Game) Enter(c puzzle.Cell, digit int, tidy bool) bool {
	if digit < 1 || digit > g.puzzle.Size() || int(g.State().Entries[c]) == digit {
		return false
	}
	return g.Become(g.State().entered(g.puzzle, c, digit, tidy))
}

func (s State) entered(p *puzzle.Puzzle, c puzzle.Cell, digit int, tidy bool) State {
	s.Entries[c] = uint8(digit)
	// An entry that clashes is about to be taken back: it must cost no marks.
	if _, clashes := ClashAt(p.Clashes(withGivens(p, s.Entries)), c); clashes || !tidy {
		return s
	}
	var alone puzzle.Grid
	alone[c] = uint8(digit)
	for _, peer := range p.Peers(c) {
		s.Marks[peer] &= p.Legal(alone, peer)
	}
	return s
}

// ClashAt returns a clash in which the digit of that cell has a part.
func ClashAt(clashes []puzzle.Clash, c puzzle.Cell) (puzzle.Clash, bool) {
	i := slices.IndexFunc(clashes, func(clash puzzle.Clash) bool {
		return clash.A == c && clash.DigitA != 0 || clash.B == c && clash.DigitB != 0
	})
	if i < 0 {
		return puzzle.Clash{}, false
	}
	return clashes[i], true
}

// ToggleMark sets or clears a pencil mark in an empty cell.
func (g *Game) ToggleMark(c puzzle.Cell, digit int) bool {
	next := g.State()
	next.Marks[c] ^= puzzle.DigitsOf(digit)
	return next.Entries[c] == 0 && g.Become(next)
}

// Erase clears a cell's entry or, if it has none, its marks.
func (g *Game) Erase(c puzzle.Cell) bool {
	next := g.State()
	if next.Entries[c] == 0 {
		next.Marks[c] = 0
	}
	next.Entries[c] = 0
	return g.Become(next)
}

// FillMarks marks the legal digits of every empty cell. A cell that has marks
// only loses the illegal ones, since the player ruled the others out.
func (g *Game) FillMarks() bool {
	next, grid := g.State(), g.Grid()
	for _, c := range g.puzzle.Cells() {
		if grid[c] != 0 {
			continue
		}
		legal := g.puzzle.Legal(grid, c)
		if next.Marks[c] &= legal; next.Marks[c] == 0 {
			next.Marks[c] = legal
		}
	}
	return g.Become(next)
}

// Restart clears the board; like any move, it can be undone.
func (g *Game) Restart() bool { return g.Become(State{}) }

// Follow applies the steps of a hint. Removals go from the marks that the
// player has. What a hard step found is pencilled in even where there are no
// marks, lest the next hint have to prove it again.
func (g *Game) Follow(steps []hint.Step, tidy bool) bool {
	next := g.State()
	for _, step := range steps {
		left := step.Before
		for _, gone := range step.Remove {
			left[gone.Cell] = left[gone.Cell].Without(gone.Digit)
		}
		for _, gone := range step.Remove {
			marks := &next.Marks[gone.Cell]
			worthKeeping := *marks != 0 || step.Technique.Level() >= hint.Hard
			if *marks = marks.Without(gone.Digit); *marks == 0 && worthKeeping && g.puzzle.Given(gone.Cell) == 0 {
				*marks = left[gone.Cell]
			}
		}
		for _, placed := range step.Place {
			next = next.entered(g.puzzle, placed.Cell, placed.Digit, tidy)
		}
	}
	return g.Become(next)
}
