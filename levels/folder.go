package levels

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"futoshiki/internal/phrase"
	"futoshiki/solver/format"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/source"
)

// FromFolder reads a teacher's own puzzles, in any format, from the folders in
// dir whose names start with the level, such as easypuzzles or Easy-week2. It
// takes their word for the level. Where some files are bad, it returns the
// good puzzles together with an error that names each fault.
func FromFolder(dir string, l hint.Level) ([]*puzzle.Puzzle, error) {
	children, err := os.ReadDir(dir)
	if err != nil {
		return nil, phrase.Error("cannot read the levels folder: {cause}", err)
	}
	var matches []string
	for _, child := range children {
		if !strings.HasPrefix(strings.ToLower(child.Name()), l.String()) {
			continue
		}
		// Stat follows links. A broken one is kept, so that it gets reported.
		name := filepath.Join(dir, child.Name())
		if info, err := os.Stat(name); err != nil || info.IsDir() {
			matches = append(matches, name)
		}
	}
	if len(matches) == 0 {
		return nil, phrase.Error("{folder} has no folder whose name starts with {level}", strconv.Quote(dir), strconv.Quote(l.String()))
	}
	var puzzles []*puzzle.Puzzle
	var faults []error
	for entry, err := range source.Args(matches, nil, format.Options{}) {
		if err != nil {
			faults = append(faults, err)
		} else {
			puzzles = append(puzzles, entry.Puzzle)
		}
	}
	return puzzles, errors.Join(faults...)
}
