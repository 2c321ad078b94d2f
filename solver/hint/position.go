package hint

import (
	"fmt"

	"futoshiki/solver/puzzle"
)

// Position is a puzzle as a player has it.
type Position struct {
	Puzzle *puzzle.Puzzle
	// Entries holds the player's digits, and may repeat the givens.
	Entries puzzle.Grid
	// Marks holds the pencil marks. They decide which steps need no telling,
	// but no step rests on them. A cell with no marks shows nothing.
	Marks puzzle.Candidates
}

// grid returns the givens and the entries together.
func (pos *Position) grid() (puzzle.Grid, error) {
	if pos.Puzzle == nil {
		return puzzle.Grid{}, errNoPuzzle
	}
	grid := pos.Puzzle.Givens()
	for i, d := range &pos.Entries {
		c := puzzle.Cell(i)
		if d == 0 {
			continue
		}
		if err := checkCandidate(pos.Puzzle, c, int(d)); err != nil {
			return grid, err
		}
		if grid[c] != 0 && grid[c] != d {
			return grid, fmt.Errorf("%v is given as %d, so it cannot hold the entry %d", c, grid[c], d)
		}
		grid[c] = d
	}
	return grid, nil
}

func checkCandidate(p *puzzle.Puzzle, c puzzle.Cell, d int) error {
	switch {
	case p == nil:
		return errNoPuzzle
	case !p.Contains(c):
		return fmt.Errorf("%v is off the %d×%[2]d board", c, p.Size())
	case d < 1 || d > p.Size():
		return fmt.Errorf("%v cannot hold %d: a %d×%[3]d board has only the digits 1 to %[3]d", c, d, p.Size())
	}
	return nil
}
