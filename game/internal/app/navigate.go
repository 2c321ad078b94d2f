package app

import (
	"context"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/screen/editor"
	"futoshiki/game/internal/screen/help"
	"futoshiki/game/internal/screen/home"
	"futoshiki/game/internal/screen/learn"
	"futoshiki/game/internal/screen/library"
	"futoshiki/game/internal/screen/replay"
	"futoshiki/game/internal/screen/settings"
	"futoshiki/game/internal/screen/statistics"
	"futoshiki/game/internal/view/verdict"
	"futoshiki/game/internal/words"
	"futoshiki/levels"
	"futoshiki/solver/format"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// ShowEditor opens the draft of that shape or, for nil, the latest.
func (a *App) ShowEditor(shape *levels.Spec) { a.Show(editor.New(a.shell, shape)) }

// EditPuzzle opens the editor on a copy of a puzzle.
func (a *App) EditPuzzle(p *puzzle.Puzzle) {
	screen := editor.New(a.shell, nil)
	screen.Load(p)
	a.Show(screen)
}

// ShowHelp opens the help of the screen on top, or closes it if it is open.
func (a *App) ShowHelp() {
	if _, open := a.top().(*help.Sheet); open {
		a.Back()
		return
	}
	a.Show(help.New(a.shell, a.top()))
}

// ShowHome opens the home screen, over the open game alone.
func (a *App) ShowHome() {
	a.closeScreens(0)
	a.Show(home.New(a.shell))
}

// ShowNewPuzzle offers the sizes and levels.
func (a *App) ShowNewPuzzle() { a.Show(home.NewPuzzleSheet(a.shell)) }

// labPuzzle makes the usual strategy backtrack at its third call, and takes each of the seven fewer calls than the one before.
const labPuzzle = "0-0-0-0-0>--->0-0>0-0-0->---0<0-4-0-0---<-0<0-0-0-0--<--0-0-2-0>0"

// ShowLab opens the replay in full, on a puzzle that is made for study.
func (a *App) ShowLab() {
	p, _ := format.Parse(labPuzzle) // it is well formed
	a.watchPuzzle(p, ReplayOptions{}, replay.Lab)
}

// ShowLesson opens the chapter that teaches a technique.
func (a *App) ShowLesson(technique hint.Technique) { a.Show(learn.NewChapterFor(a.shell, technique)) }

// ShowLessons lists the chapters of the course.
func (a *App) ShowLessons() { a.Show(learn.NewContents(a.shell)) }

// ShowSaves lists the saved games.
func (a *App) ShowSaves() {
	if a.play != nil {
		a.play.SaveClock()
	}
	library.ShowSaves(a.shell)
}

// ShowSettings opens the settings.
func (a *App) ShowSettings() { a.Show(settings.New(a.shell)) }

// ShowStatistics sums up the wins.
func (a *App) ShowStatistics() { a.Show(statistics.New(a.shell)) }

// WatchGame shows the replay of the open game.
func (a *App) WatchGame() { a.watchGame(ReplayOptions{}, replay.Simple) }

// WatchPuzzle shows the replay of a puzzle that is not the open game's.
func (a *App) WatchPuzzle(p *puzzle.Puzzle) { a.watchPuzzle(p, ReplayOptions{}, replay.Simple) }

func (a *App) watchGame(options ReplayOptions, opening replay.Opening) {
	p := a.play.Puzzle()
	a.Show(replay.New(a.shell, replay.Request{Options: options, Opening: opening, Puzzle: p, Position: p.WithGivens(a.play.Grid()), Name: a.play.Name}))
}

func (a *App) watchPuzzle(p *puzzle.Puzzle, options ReplayOptions, opening replay.Opening) {
	level := ""
	shell.Background(a.shell, func(ctx context.Context) (verdict.Result, error) { return verdict.Of(ctx, p) }, func(v verdict.Result, _ error) { level = v.Level })
	a.Show(replay.New(a.shell, replay.Request{Options: options, Opening: opening, Puzzle: p, Position: p, Name: func() string { return words.PuzzleName(p, level) }}))
}
