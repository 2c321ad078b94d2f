package flags

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// Spec chooses what to generate. Each command has its own --kind, as play also reads puzzles by it.
type Spec struct {
	Level     *hint.Level     `placeholder:"L" help:"trivial, easy (the default), hard or expert."`
	Size      *Sizes          `placeholder:"N" help:"The number of rows, up to 9; the default is 5, or 9 with boxes. generate also takes a range, such as 4-7."`
	Sudoku    bool            `help:"Short for --kind sudoku."`
	Gentle    bool            `xor:"style" help:"With clues to spare, as newspapers print them."`
	Tough     bool            `xor:"style" help:"The hard end of the level."`
	Technique *hint.Technique `placeholder:"NAME" help:"The hardest technique that the puzzle needs, such as naked-pair. It implies the level."`
	Seed      *uint64         `placeholder:"S" help:"A number; the same seed gives the same puzzles."`
}

// Sizes is one size of board, or a range.
type Sizes struct{ Least, Most int }

// UnmarshalText reads "5" or "4-7".
func (s *Sizes) UnmarshalText(text []byte) error {
	first, last, isRange := strings.Cut(string(text), "-")
	if !isRange {
		last = first
	}
	least, firstErr := strconv.Atoi(first)
	most, lastErr := strconv.Atoi(last)
	if firstErr != nil || lastErr != nil || least > most {
		return fmt.Errorf("%q is neither a size nor a range such as 4-7", text)
	}
	*s = Sizes{least, most}
	return nil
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
	sizes := Sizes{5, 5}
	if r.Kind.HasBoxes() {
		sizes = Sizes{puzzle.MaxSize, puzzle.MaxSize}
	}
	sizes = ValueOr(f.Size, sizes)
	for r.Size = sizes.Least; r.Size <= sizes.Most; r.Size++ {
		if _, err := r.Kind.Shape(r.Size); err != nil && (sizes.Least == sizes.Most || r.Size < 1 || r.Size > puzzle.MaxSize) {
			return nil, err
		} else if err != nil {
			continue
		}
		if err := r.Validate(); err != nil {
			return nil, err
		}
		requests = append(requests, r)
	}
	return requests, nil
}

// Request is [Spec.Requests] for one size.
func (f Spec) Request(kind *puzzle.Kind) (levels.Request, error) {
	if f.Size != nil && f.Size.Least != f.Size.Most {
		return levels.Request{}, errors.New("--size: only generate takes a range")
	}
	requests, err := f.Requests(kind)
	if err != nil {
		return levels.Request{}, err
	}
	return requests[0], nil
}
