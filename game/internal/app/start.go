package app

import (
	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/screen/editor"
	"futoshiki/game/internal/screen/learn"
	"futoshiki/game/internal/screen/library"
	"futoshiki/game/internal/screen/replay"
	"futoshiki/levels"
	"futoshiki/solver/format"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// Host is the machine or browser around the game.
type Host = shell.Host

// Start says what the game opens with. Its zero value resumes the open game.
type Start struct {
	// Puzzles holds one to open, or several to choose from. Text is what follows "#" in a link to one.
	Puzzles []format.Entry
	Text    string
	// New asks for a random puzzle, and Daily for today's.
	New   *levels.Spec
	Daily bool
	// Gentle or Tough becomes the player's choice of style. Technique makes New a puzzle to practise it on.
	Gentle, Tough bool
	Technique     *hint.Technique
	// Folder holds a teacher's levels; AnySize draws from them whatever the size.
	Folder  string
	AnySize bool
	// Language is a tag, such as "de", that holds for this run in place of the setting.
	Language string
	// TouchOnly leaves out the names of keys.
	TouchOnly bool
	// Reopen brings back a lesson, the editor or a file's list if that was on show, as a browser's reload should.
	Reopen bool
	// Embedded keeps to the replay of Text, for a frame in another page.
	Embedded bool
	// Bookmark is from [App.Bookmark], before a reload.
	Bookmark string
	// Replay opens the replay of the first of Puzzles, or else of the open game.
	Replay *replay.Options
}

var firstSpec = levels.Spec{Kind: puzzle.Futoshiki, Size: 5, Level: hint.Easy}

func (a *App) start(start Start) {
	a.firstGame = a.resumeOrGoHome
	if a.embedded {
		a.firstGame = a.shell.To(shell.Lab)
	}
	lesson := a.shell.Progress.Lesson
	if lesson != "" { // unless this start reopens it, no later one should
		a.shell.ChangeProgress(func(progress *store.Progress) { progress.Lesson = "" })
	}
	if start.Gentle || start.Tough {
		style := levels.Gentle
		if start.Tough {
			style = levels.Tough
		}
		a.shell.ChangeProgress(func(progress *store.Progress) { progress.Choice.Style = style })
	}
	switch {
	case start.Replay != nil && len(start.Puzzles) > 0:
		// Watching alone leaves the saved games as they are.
		p := start.Puzzles[0].Puzzle
		a.firstGame = func() { a.Open(p) }
		a.watchPuzzle(p, *start.Replay, replay.Full)
	case start.Replay != nil:
		a.resumeLatest()
		a.watchGame(*start.Replay, replay.Full)
	case len(start.Puzzles) > 0:
		a.offer(start.Puzzles)
	case start.Text != "":
		a.importLink(start.Text)
	case start.Daily:
		a.OpenDaily(a.shell.Today())
	case start.New != nil && start.Technique != nil:
		a.Deal(levels.Request{Spec: *start.New, Gentle: start.Gentle, Technique: start.Technique})
	case start.New != nil:
		a.shell.DealSpec(*start.New)
	case start.Bookmark != "":
		a.restore(start.Bookmark, lesson)
	case start.Reopen:
		a.firstGame()
		a.reopen(lesson)
	}
	a.ensureScreen()
	a.notePlace()
}

func (a *App) reopen(lesson string) {
	switch {
	case learn.Reopen(a.shell, lesson):
	case a.shell.Drafts.Open:
		closeFirst[*editor.Screen](a) // a reload has lost the picture whose corners lay over it
		a.Edit(nil, nil)
	default:
		library.ReopenCollection(a.shell)
	}
}
