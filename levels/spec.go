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

// Spec says what sort of puzzle is wanted. For a Sudoku, a Size of 0 means 9.
type Spec struct {
	Kind  puzzle.Kind
	Size  int
	Level hint.Level
}

// smallestSize is where each level of each kind starts. Below it there are no such
// puzzles, but for 32 expert 3×3 Futoshiki whose signs are too few to carry them.
var smallestSize = [...][hint.Expert + 1]int{
	puzzle.Futoshiki:   {1, 2, 4, 4},
	puzzle.Sudoku:      {4, 6, 6, 6},
	puzzle.GreaterThan: {4, 4, 4, 4},
	puzzle.Adjacent:    {2, 4, 5, 4},
}

// Validate returns nil if such a puzzle can be made, or else says why not.
func (s Spec) Validate() error {
	s = s.sized()
	if _, err := s.Kind.Shape(s.Size); err != nil {
		return err
	}
	if s.Level > hint.Expert {
		return fmt.Errorf("%v is not a level: choose trivial, easy, hard or expert", s.Level)
	}
	if least := smallestSize[s.Kind][s.Level]; s.Size < least {
		return fmt.Errorf("%w: a %d×%[2]d board is too small for %v%s puzzles, which start at size %d", ErrUnreachable, s.Size, s.Level, kindWords[s.Kind], least)
	}
	return nil
}

// kindWords follow a level or a size. A Futoshiki needs none.
var kindWords = map[puzzle.Kind]string{puzzle.Sudoku: " Sudoku", puzzle.GreaterThan: " Greater-than Sudoku", puzzle.Adjacent: " Adjacent"}

// String returns a name such as "easy 5×5", "hard Sudoku" or "expert 7×7 Adjacent".
func (s Spec) String() string {
	if s.Kind == puzzle.Sudoku && s.sized().Size == puzzle.MaxSize {
		return s.Level.String() + kindWords[s.Kind]
	}
	return fmt.Sprintf("%v %d×%[2]d%s", s.Level, s.Size, kindWords[s.Kind])
}

func (s Spec) sized() Spec {
	if s.Kind == puzzle.Sudoku && s.Size == 0 {
		s.Size = puzzle.MaxSize
	}
	return s
}
