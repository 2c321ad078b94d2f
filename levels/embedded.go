package levels

import (
	"embed"
	"slices"

	"futoshiki/levels/internal/layout"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/source"
)

//go:generate go run ./internal/writelevels

//go:embed trivial easy hard expert
var folders embed.FS

// Embedded returns the puzzles that ship with the game. There are some for
// every level of Futoshiki at sizes 4 to 9 and of 9×9 Sudoku, and none for any other spec.
func Embedded(s Spec) (puzzles []*puzzle.Puzzle) {
	hasFolders := s.Kind == puzzle.Futoshiki || s.Kind == puzzle.Sudoku && s.sized().Size == puzzle.MaxSize
	if !hasFolders || s.Validate() != nil {
		return nil
	}
	// A missing file gives nothing. Tests read all that are there.
	name := layout.LevelFile(s.Kind, s.Size, s.Level)
	for entry, err := range source.FS(folders, name, format.Options{From: format.Line}) {
		if err == nil {
			puzzles = append(puzzles, entry.Puzzle)
		}
	}
	return slices.Clip(puzzles)
}
