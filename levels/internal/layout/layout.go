// Package layout names the embedded files, for their writer and their reader.
package layout

import (
	"fmt"

	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// SmallestSize is the first size that the level folders hold.
const SmallestSize = 4

// FirstSeed keeps the embedded puzzles apart from those of seeds that people type.
const FirstSeed uint64 = 1 << 62

// LevelFile returns a path such as easy/5x5.txt or hard/sudoku.txt.
func LevelFile(kind puzzle.Kind, size int, level hint.Level) string {
	if kind == puzzle.Sudoku {
		return fmt.Sprintf("%v/sudoku.txt", level)
	}
	return fmt.Sprintf("%v/%dx%[2]d.txt", level, size)
}
