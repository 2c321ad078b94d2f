package app

import (
	"context"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/course"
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

// Visit implements [shell.App].
func (a *App) Visit(place shell.Place) {
	switch place {
	case shell.Home:
		a.closeScreens(0)
		a.Show(home.New(a.shell))
		a.shell.AdviseOnKeeping()
	case shell.NewPuzzle:
		a.Show(home.NewPuzzleSheet(a.shell))
	case shell.Lab:
		p, _ := format.Parse(replay.LabPuzzle) // it is well formed
		a.watchPuzzle(p, replay.Options{}, replay.Lab)
	case shell.Course:
		a.Show(learn.NewContents(a.shell))
	case shell.Guide:
		learn.ShowGuide(a.shell)
	case shell.Review:
		learn.ShowReview(a.shell, a.play.Puzzle())
	case shell.Saves:
		if a.play != nil {
			a.play.SaveClock()
		}
		library.ShowSaves(a.shell)
	case shell.Settings:
		a.Show(settings.New(a.shell))
	case shell.Statistics:
		a.Show(statistics.New(a.shell))
	case shell.HelpSheet:
		a.toggleHelp()
	}
}

func (a *App) toggleHelp() {
	if is[*help.Sheet](a.Top()) {
		a.Back()
		return
	}
	a.Show(help.New(a.shell, a.Top()))
}

// Edit implements [shell.App].
func (a *App) Edit(p *puzzle.Puzzle, shape *levels.Spec) {
	screen := editor.New(a.shell, shape)
	if p != nil {
		screen.Mend(p)
	}
	a.Show(screen)
}

// Teach implements [shell.App].
func (a *App) Teach(technique hint.Technique) { a.Show(learn.NewChapterFor(a.shell, technique)) }

// Study implements [shell.App].
func (a *App) Study(chapter *course.Chapter) {
	a.Visit(shell.Home)
	a.Visit(shell.Course)
	a.Show(learn.NewChapter(a.shell, chapter))
}

// Watch implements [shell.App].
func (a *App) Watch(p *puzzle.Puzzle) {
	if p == nil {
		a.watchGame(replay.Options{}, replay.Simple)
	} else {
		a.watchPuzzle(p, replay.Options{}, replay.Simple)
	}
}

func (a *App) watchGame(options replay.Options, opening replay.Opening) {
	p := a.play.Puzzle()
	a.Show(replay.New(a.shell, replay.Request{Options: options, Opening: opening, Puzzle: p, Position: p.WithGivens(a.play.Grid()), Name: a.play.Name}))
}

func (a *App) watchPuzzle(p *puzzle.Puzzle, options replay.Options, opening replay.Opening) {
	level := ""
	shell.Background(a.shell, func(ctx context.Context) (verdict.Result, error) { return verdict.Of(ctx, p) }, func(v verdict.Result, _ error) { level = v.Level })
	a.Show(replay.New(a.shell, replay.Request{Options: options, Opening: opening, Puzzle: p, Position: p, Embedded: a.embedded, Name: func() string { return words.PuzzleName(p, level) }}))
}
