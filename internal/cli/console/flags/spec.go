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

// Spec chooses what to generate.
type Spec struct {
	Level     *hint.Level     `placeholder:"L" help:"trivial, easy (the default), hard or expert."`
	Size      *Sizes          `placeholder:"N" xor:"board" help:"The number of rows, up to 9; the default is 5. generate also takes a range, such as 4-7."`
	Sudoku    bool            `xor:"board" help:"A Sudoku."`
	Gentle    bool            `help:"With clues to spare, as newspapers print them."`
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

// Requests returns a [Spec.Request] for each size.
func (f Spec) Requests() (requests []levels.Request, _ error) {
	sizes := ValueOr(f.Size, Sizes{5, 5})
	for size := sizes.Least; size <= sizes.Most; size++ {
		r, err := f.request(size)
		if err != nil {
			return nil, err
		}
		requests = append(requests, r)
	}
	return requests, nil
}

// Request fills in the defaults, and fails if no such puzzle can be made.
func (f Spec) Request() (levels.Request, error) {
	sizes := ValueOr(f.Size, Sizes{5, 5})
	if sizes.Least != sizes.Most {
		return levels.Request{}, errors.New("--size: only generate takes a range")
	}
	return f.request(sizes.Least)
}

func (f Spec) request(size int) (levels.Request, error) {
	r := levels.Request{Spec: levels.Spec{Kind: puzzle.Futoshiki, Size: size, Level: hint.Easy}, Gentle: f.Gentle, Technique: f.Technique}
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
