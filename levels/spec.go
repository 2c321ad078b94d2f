// Package levels supplies puzzles of a known level: fresh from the generator,
// from the embedded folders, from a teacher's folders, or for a date.
package levels

import (
	"errors"
	"fmt"

	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// ErrUnreachable is wrapped in the error for a size that has no such level.
var ErrUnreachable = errors.New("level out of reach")

// Spec says what sort of puzzle is wanted. A Sudoku's size is 9, or left 0.
type Spec struct {
	Kind  puzzle.Kind
	Size  int
	Level hint.Level
}

// smallestSize is where each level starts. Below it there are no such puzzles,
// but for 32 expert 3×3 boards whose signs are too few to carry them.
var smallestSize = [...]int{hint.Trivial: 1, hint.Easy: 2, hint.Hard: 4, hint.Expert: 4}

// Validate returns nil if such a puzzle can be made, or else says why not.
func (s Spec) Validate() error {
	s = s.sized()
	if _, err := puzzle.New(s.Kind, s.Size, puzzle.Grid{}, nil); err != nil {
		return err
	}
	if s.Level > hint.Expert {
		return fmt.Errorf("%v is not a level: choose trivial, easy, hard or expert", s.Level)
	}
	if least := smallestSize[s.Level]; s.Size < least {
		return fmt.Errorf("%w: a %d×%[2]d board is too small for %v puzzles, which start at size %d", ErrUnreachable, s.Size, s.Level, least)
	}
	return nil
}

// String returns a name such as "easy 5×5" or "hard Sudoku".
func (s Spec) String() string {
	if s.Kind == puzzle.Sudoku {
		return fmt.Sprintf("%v Sudoku", s.Level)
	}
	return fmt.Sprintf("%v %d×%[2]d", s.Level, s.Size)
}

func (s Spec) sized() Spec {
	if s.Kind == puzzle.Sudoku && s.Size == 0 {
		s.Size = puzzle.MaxSize
	}
	return s
}
