package app

import (
	"slices"
	"time"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/screen/home"
	"futoshiki/game/internal/screen/play"
	"futoshiki/levels"
	"futoshiki/solver/puzzle"
)

// resumeLatest opens the game that was open last or, for a new player, a first one.
func (a *App) resumeLatest() {
	if saved, ok := a.shell.Store.Latest(); ok {
		a.Resume(saved)
	} else {
		a.openFirst()
	}
	a.play.GiveWelcomeKeys()
}

// resumeOrGoHome is resumeLatest, but a game that is won gives way to the home screen.
func (a *App) resumeOrGoHome() {
	if saved, ok := a.shell.Store.Latest(); ok && saved.Solved() {
		a.Visit(shell.Home)
		return
	}
	a.resumeLatest()
}

// open resumes the puzzle's unfinished game, or begins one. With no level
// given, the puzzle is checked and graded.
func (a *App) open(p *puzzle.Puzzle, level, daily string) {
	// Today's puzzle is the daily however it comes, as by a link.
	if today := a.shell.Today(); daily == "" {
		if todays, _ := levels.Daily(today.Date()); p.Equal(todays) {
			daily = today.Format(time.DateOnly)
		}
	}
	games := a.shell.Writer.Games(func() []store.Saved { return a.shell.Store.Of(p) })
	i := slices.IndexFunc(games, func(game store.Saved) bool { return game.Puzzle().Equal(p) && !game.Solved() })
	if i < 0 && daily != "" { // a day's puzzle is won only once
		i = slices.IndexFunc(games, func(game store.Saved) bool { return game.Daily == daily })
	}
	if i >= 0 {
		if daily != "" {
			games[i].Daily = daily
		}
		a.Resume(games[i])
		return
	}
	game := store.NewGame(p)
	game.Level, game.Daily = level, daily
	a.Resume(game)
}

// Resume makes a game the open one, and closes every screen over it.
func (a *App) Resume(game store.Saved) {
	if len(a.screens) > 0 {
		_, isHome := a.screens[0].(*home.Screen)
		a.cameFromHome = a.cameFromHome || isHome
	}
	a.closeScreens(0)
	if a.play != nil {
		if a.shell.Store.Same(a.play.Slot, game.Slot) {
			return
		}
		a.play.Leave()
	}
	a.play = play.New(a.shell, game)
}

// OpenDaily opens a day's puzzle.
func (a *App) OpenDaily(day time.Time) {
	p, level := levels.Daily(day.Date())
	a.open(p, level.String(), day.Format(time.DateOnly))
}

// Open opens a puzzle from outside.
func (a *App) Open(p *puzzle.Puzzle) { a.open(p, "", "") }

// CurrentGame returns the open game, or nil.
func (a *App) CurrentGame() *store.Saved {
	if a.play == nil {
		return nil
	}
	return &a.play.Saved
}
