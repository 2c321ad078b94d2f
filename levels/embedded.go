package levels

import (
	"embed"
	"slices"

	"futoshiki/levels/internal/layout"
	"futoshiki/solver/format"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/source"
)

//go:generate go run ./internal/writelevels

//go:embed trivial easy hard expert lessons
var folders embed.FS

// Embedded returns the puzzles that ship with the game. There are some for
// every level at sizes 4 to 9 and for Sudoku, and none for any other spec.
func Embedded(s Spec) []*puzzle.Puzzle {
	if s.Validate() != nil {
		return nil
	}
	return embeddedFile(layout.LevelFile(s.Kind, s.Size, s.Level))
}

// Lessons returns puzzles whose [hint.Walk] has a step of that technique, the
// smallest boards first.
func Lessons(t hint.Technique) []*puzzle.Puzzle {
	return embeddedFile(layout.LessonFile(t))
}

// embeddedFile gives nothing for a missing file. Tests read all that are there.
func embeddedFile(name string) (puzzles []*puzzle.Puzzle) {
	for entry, err := range source.FS(folders, name, format.Options{From: format.Line}) {
		if err == nil {
			puzzles = append(puzzles, entry.Puzzle)
		}
	}
	return slices.Clip(puzzles)
}
