package shell

import (
	"time"

	"futoshiki/game/internal/model/course"
	"futoshiki/game/internal/model/store"
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// App is what only the app can do, because it knows every screen. No screen imports another.
type App interface {
	// Show lays a screen over the current one, and Back closes the top one.
	Show(s Screen)
	Back()
	// Remove closes a screen, and all that lie over it.
	Remove(s Screen)
	// CanGoBack reports whether anything lies under the screen.
	CanGoBack(from Screen) bool

	Visit(place Place)
	// Edit opens the editor on the open game's puzzle p or, if that is nil, on the draft of that shape or, if that is nil too, on the latest.
	Edit(p *puzzle.Puzzle, shape *levels.Spec)
	// Teach opens the chapter on a technique.
	Teach(technique hint.Technique)
	// Study opens a chapter, over the course's contents and the home screen.
	Study(chapter *course.Chapter)
	// Watch shows the replay of a puzzle or, for nil, of the open game.
	Watch(p *puzzle.Puzzle)

	// CurrentGame returns the open game, or nil.
	CurrentGame() *store.Saved
	// Resume makes a game the open one. Opening a game closes every screen over it.
	Resume(game store.Saved)
	// Open resumes a puzzle's unfinished game, or begins one.
	Open(p *puzzle.Puzzle)
	// Mend goes on with the open game on a corrected puzzle.
	Mend(p *puzzle.Puzzle)
	OpenDaily(day time.Time)
	// Deal opens a puzzle that the player has not seen: a fresh one if the request names a technique.
	Deal(request levels.Request)
	// Paste opens the puzzle on the clipboard.
	Paste()
}

// Place is a screen that needs to be told nothing.
type Place uint8

// The places.
const (
	Home Place = iota
	// NewPuzzle is the home screen's choice of size and level, as a sheet.
	NewPuzzle
	// Lab is the replay of a small puzzle that is made for study.
	Lab
	Course
	Guide
	// Review steps through how a person would solve the open game's puzzle.
	Review
	Saves
	Settings
	Statistics
	// HelpSheet explains the screen on top.
	HelpSheet
)

// To returns an action's function that leads to a place.
func (s *Shell) To(place Place) func() { return func() { s.Visit(place) } }
