package app

import (
	replayscreen "futoshiki/game/internal/screen/replay"
	"futoshiki/game/internal/shell"
	"futoshiki/levels"
	"futoshiki/solver/format"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// Host is the machine or browser around the game.
type Host = shell.Host

// Start says what the game opens with. Its zero value resumes the open game.
type Start struct {
	// Puzzles holds one to open, or several to choose from. Text is one not yet read.
	Puzzles []format.Entry
	Text    string
	// New asks for a random puzzle, and Daily for today's.
	New   *levels.Spec
	Daily bool
	// Folder holds a teacher's levels; AnySize draws from them whatever the size.
	Folder  string
	AnySize bool
	// TouchOnly leaves the names of keys off the buttons.
	TouchOnly bool
	// Replay opens the replay of the first of Puzzles, or else of the open game.
	Replay *ReplayOptions
}

// ReplayOptions says how a replay begins.
type ReplayOptions = replayscreen.Options

var firstSpec = levels.Spec{Kind: puzzle.Futoshiki, Size: 5, Level: hint.Easy}

func (a *App) start(start Start) {
	a.firstGame = a.resumeLatest
	switch {
	case start.Replay != nil && len(start.Puzzles) > 0:
		// Watching alone leaves the saved games as they are.
		p := start.Puzzles[0].Puzzle
		a.firstGame = func() { a.Open(p) }
		a.watchPuzzle(p, *start.Replay)
	case start.Replay != nil:
		a.resumeLatest()
		a.watchGame(*start.Replay)
	case len(start.Puzzles) > 0:
		a.offer(start.Puzzles)
	case start.Text != "":
		a.importText(start.Text)
	case start.Daily:
		a.OpenDaily()
	case start.New != nil:
		a.OpenRandom(*start.New)
	}
	a.ensureScreen()
}
