package flags

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"

	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// Spec choose what to generate. Commands embed them.
type Spec struct {
	Level     string  `placeholder:"L" help:"trivial, easy (the default), hard or expert."`
	Size      *int    `placeholder:"N" xor:"board" help:"The number of rows, up to 9; the default is 5."`
	Sudoku    bool    `xor:"board" help:"A Sudoku."`
	Gentle    bool    `help:"With clues to spare, as newspapers print them."`
	Technique string  `placeholder:"NAME" help:"The hardest technique that the puzzle needs, such as naked-pair. It implies the level."`
	Seed      *uint64 `placeholder:"S" help:"A number; the same seed gives the same puzzles."`
}

// Request fills in the defaults, and fails if no such puzzle can be made.
func (f Spec) Request() (r levels.Request, err error) {
	r = levels.Request{Spec: levels.Spec{Kind: puzzle.Futoshiki, Size: 5, Level: hint.Easy}, Gentle: f.Gentle}
	if f.Technique != "" {
		technique, err := parseTechnique(f.Technique)
		if err != nil {
			return r, fmt.Errorf("--technique: %w", err)
		}
		r.Technique, r.Level = &technique, technique.Level()
	}
	if r.Level, err = hint.ParseLevel(cmp.Or(f.Level, r.Level.String())); err != nil {
		return r, fmt.Errorf("--level: %w", err)
	}
	if f.Sudoku {
		r.Kind, r.Size = puzzle.Sudoku, puzzle.MaxSize
	} else if f.Size != nil {
		r.Size = *f.Size
	}
	return r, r.Validate()
}

// parseTechnique takes a name in any letter case, with or without its spaces and hyphens.
func parseTechnique(name string) (hint.Technique, error) {
	letters := strings.NewReplacer(" ", "", "-", "", "_", "").Replace
	var names []string
	for _, technique := range hint.Techniques() {
		if strings.EqualFold(letters(name), letters(technique.String())) {
			return technique, nil
		}
		names = append(names, technique.String())
	}
	return 0, fmt.Errorf("%q is not a technique: choose from %s", name, strings.Join(names, ", "))
}

// SeedOrRandom returns the one given, or a random one.
func (f Spec) SeedOrRandom() uint64 {
	if f.Seed != nil {
		return *f.Seed
	}
	return rand.Uint64()
}
