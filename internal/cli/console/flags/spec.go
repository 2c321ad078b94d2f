package flags

import (
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// Spec chooses what to generate.
type Spec struct {
	Level     *hint.Level     `placeholder:"L" help:"trivial, easy (the default), hard or expert."`
	Size      *int            `placeholder:"N" xor:"board" help:"The number of rows, up to 9; the default is 5."`
	Sudoku    bool            `xor:"board" help:"A Sudoku."`
	Gentle    bool            `help:"With clues to spare, as newspapers print them."`
	Technique *hint.Technique `placeholder:"NAME" help:"The hardest technique that the puzzle needs, such as naked-pair. It implies the level."`
	Seed      *uint64         `placeholder:"S" help:"A number; the same seed gives the same puzzles."`
}

// Request fills in the defaults, and fails if no such puzzle can be made.
func (f Spec) Request() (levels.Request, error) {
	r := levels.Request{Spec: levels.Spec{Kind: puzzle.Futoshiki, Size: ValueOr(f.Size, 5), Level: hint.Easy}, Gentle: f.Gentle, Technique: f.Technique}
	if f.Level != nil {
		r.Level = *f.Level
	} else if f.Technique != nil {
		r.Level = f.Technique.Level()
	}
	if f.Sudoku {
		r.Kind, r.Size = puzzle.Sudoku, puzzle.MaxSize
	}
	return r, r.Validate()
}
