package shell

import (
	"time"

	"futoshiki/game/internal/model/store"
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// App is what only the app can do, because it knows every screen.
type App interface {
	Navigator
	Games
	// ApplySettings brings the theme and the open game in line with changed settings.
	ApplySettings()
}

// Navigator leads to other screens, so that no screen imports another.
type Navigator interface {
	// Show lays a screen over the current one, and Back closes the top one.
	Show(s Screen)
	Back()
	// CanGoBack reports whether anything lies under the screen.
	CanGoBack(from Screen) bool
	// ShowWait covers the screen while a job runs. finish removes the cover and then runs its argument.
	ShowWait(text string, j *Job) (finish func(then func()))

	// ShowEditor opens the draft of that shape or, for nil, the latest. EditPuzzle makes a puzzle the draft.
	ShowEditor(shape *levels.Spec)
	EditPuzzle(p *puzzle.Puzzle)
	ShowHelp()
	ShowHome()
	// ShowLab opens the replay on a small puzzle that is made for study.
	ShowLab()
	ShowLesson(technique hint.Technique)
	ShowLessons()
	// ShowNewPuzzle opens the home screen's choice of size and level, as a sheet.
	ShowNewPuzzle()
	ShowSaves()
	ShowSettings()
	ShowStatistics()
	// WatchGame shows the replay of the open game, and WatchPuzzle that of another puzzle.
	WatchGame()
	WatchPuzzle(p *puzzle.Puzzle)
}

// Games changes which game is open. Opening one closes every screen over it.
type Games interface {
	// CurrentGame returns the open game, or nil.
	CurrentGame() *store.Saved
	// CurrentSpec is the open game's kind, size and level, as far as the levels have them.
	CurrentSpec() levels.Spec

	Open(p *puzzle.Puzzle)
	// OpenTyped is Open for a puzzle that the player typed in, which is kept even with no move made.
	OpenTyped(p *puzzle.Puzzle)
	OpenDaily(day time.Time)
	// OpenFresh makes a puzzle, and opens it.
	OpenFresh(request levels.Request)
	OpenGuide()
	OpenRandom(spec levels.Spec)
	// RespectSize makes OpenRandom keep to the size asked for, even in a teacher's folder.
	RespectSize()
	// Paste opens the puzzle on the clipboard.
	Paste()
	Resume(game store.Saved)
}
