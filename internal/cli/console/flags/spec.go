package flags

import (
	"fmt"

	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// Spec chooses what to generate. Each command has its own --kind, as play also reads puzzles by it.
type Spec struct {
	Level     *hint.Level     `placeholder:"L" help:"trivial, easy (the default), hard or expert."`
	Size      *Range          `placeholder:"N" help:"The number of rows, up to 9; the default is 5, or 9 with boxes. generate also takes a range, such as 4-7."`
	Sudoku    bool            `help:"Short for --kind sudoku."`
	Gentle    bool            `xor:"style" help:"With clues to spare, as newspapers print them."`
	Tough     bool            `xor:"style" help:"The hard end of the level."`
	Technique *hint.Technique `placeholder:"NAME" help:"The hardest technique that the puzzle needs, such as naked-pair. It implies the level."`
	Seed      *uint64         `placeholder:"S" help:"A number; the same seed gives the same puzzles."`
}

// Requests fills in the defaults, and fails if no such puzzle can be made. It
// returns a request for each size of the range that the kind comes in.
func (f Spec) Requests(kind *puzzle.Kind) (requests []levels.Request, _ error) {
	r := levels.Request{Spec: levels.Spec{Kind: ValueOr(kind, puzzle.Futoshiki), Level: hint.Easy}, Gentle: f.Gentle, Technique: f.Technique}
	if f.Sudoku && ValueOr(kind, puzzle.Sudoku) != puzzle.Sudoku {
		return nil, fmt.Errorf("--sudoku does not go with --kind %v", r.Kind)
	}
	if f.Sudoku {
		r.Kind = puzzle.Sudoku
	}
	if f.Tough {
		r.Style = levels.Tough
	}
	if f.Level != nil {
		r.Level = *f.Level
	} else if f.Technique != nil {
		r.Level = f.Technique.Level()
	}
	sizes := Range{5, 5}
	if r.Kind.HasBoxes() {
		sizes = Range{puzzle.MaxSize, puzzle.MaxSize}
	}
	sizes = ValueOr(f.Size, sizes)
	for _, r.Size = range r.Kind.Sizes() {
		if size := int64(r.Size); size < sizes.First || size > sizes.Last {
			continue
		}
		if err := r.Validate(); err != nil {
			return nil, err
		}
		requests = append(requests, r)
	}
	if requests == nil || sizes.Last > puzzle.MaxSize {
		_, err := r.Kind.Shape(int(sizes.Last))
		return nil, err
	}
	return requests, nil
}
