package game

import (
	"time"

	"futoshiki/game/internal/model/store"
	"futoshiki/solver/puzzle"
)

// Save describes a stored game.
type Save struct {
	Puzzle *puzzle.Puzzle
	// Level is a level's name, or empty if the puzzle has not exactly one solution.
	Level string
	// Entries and Marks are the player's. A cell keeps its marks under an entry.
	Entries puzzle.Grid
	Marks   puzzle.Candidates
	Solved  bool
	Elapsed time.Duration
	Updated time.Time
	// Colours holds each cell's colour, from 1 to 6, or 0 for none.
	Colours [puzzle.MaxCells]uint8
}

// Saves lists the stored games: the open one, then the rest, latest first.
// A damaged file is renamed and kept, and has a warning. It needs no display.
func Saves() (saves []Save, warnings []string) {
	s := store.Open()
	for _, game := range s.List() {
		state := game.State()
		saves = append(saves, Save{game.Puzzle(), game.Level, state.Entries, state.Marks, game.Solved(), game.Elapsed, game.Updated, state.Colours})
	}
	return saves, s.Warnings()
}
