package app

import (
	"cmp"
	"slices"
	"time"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/gameplay"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/screen/home"
	"futoshiki/game/internal/screen/play"
	"futoshiki/levels"
	"futoshiki/solver/hint"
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

// open resumes the unfinished game of a new game's puzzle, or else begins the new one.
func (a *App) open(fresh store.Saved) {
	p := fresh.Puzzle()
	fresh.Daily = cmp.Or(fresh.Daily, a.shell.DateIfTodays(p))
	games := a.gamesOf(p)
	i := slices.IndexFunc(games, func(game store.Saved) bool { return !game.Solved() && !game.Shared })
	if i < 0 && fresh.Daily != "" { // a day's puzzle is won only once
		i = slices.IndexFunc(games, func(game store.Saved) bool { return game.Daily == fresh.Daily })
	}
	if i < 0 {
		fresh.Repeat = slices.ContainsFunc(games, func(game store.Saved) bool { return game.Solved() })
		a.Resume(fresh)
		return
	}
	a.Resume(games[i])
	a.play.Chosen = a.play.Chosen || fresh.Chosen
	a.play.MakeDaily(fresh.Daily)
	a.play.Save()
}

func (a *App) gamesOf(p *puzzle.Puzzle) []store.Saved {
	games := a.shell.Writer.Games(func() []store.Saved { return a.shell.Store.Of(p) })
	return slices.DeleteFunc(games, func(game store.Saved) bool { return !game.Puzzle().Equal(p) })
}

// openPosition opens a position as a game of its own, beside any other of its puzzle.
// If a game is at that position already, or began there, it goes on.
func (a *App) openPosition(p *puzzle.Puzzle, position gameplay.State) {
	first := gameplay.Diff(gameplay.State{}, position)
	for _, game := range a.gamesOf(p) {
		moves, _ := game.History()
		if game.State().Code() == position.Code() || game.Shared && len(moves) > 0 && slices.Equal(moves[0], first) {
			a.Resume(game)
			return
		}
	}
	game := store.NewGame(p)
	game.Chosen, game.Shared = true, game.Become(position)
	a.Resume(game)
}

func (a *App) openDealt(p *puzzle.Puzzle, level hint.Level, style levels.Style) {
	game := store.NewGame(p)
	game.Level, game.Style = level.String(), style
	a.open(game)
}

// Resume makes a game the open one, and closes every screen over it.
func (a *App) Resume(game store.Saved) {
	last, inPlay := a.play, a.play != nil && len(a.screens) == 0
	a.cameFromHome = a.cameFromHome || len(a.screens) > 0 && is[*home.Screen](a.screens[0])
	a.closeScreens(0)
	a.ahead = nil
	if a.play != nil {
		if a.shell.Store.Same(a.play.Slot, game.Slot) {
			return
		}
		a.play.Leave()
	}
	a.play = play.New(a.shell, game)
	if inPlay {
		a.play.Replaces(last)
	}
	a.shell.AdviseOnKeeping()
}

// OpenDaily opens a day's puzzle.
func (a *App) OpenDaily(day time.Time) {
	p, level := levels.Daily(day.Date())
	game := store.NewGame(p)
	game.Level, game.Daily = level.String(), day.Format(time.DateOnly)
	a.open(game)
}

// Open opens a puzzle from outside, which is then checked and graded.
func (a *App) Open(p *puzzle.Puzzle) {
	game := store.NewGame(p)
	game.Chosen = true
	a.open(game)
}

// Mend implements [shell.App]. A dealt game or a daily had no slip, so it stays beside its variation.
func (a *App) Mend(p *puzzle.Puzzle) {
	faulty := a.play.Saved
	// What the player knew of the solution holds for the mended puzzle too.
	known := a.shell.Statistics.Judge(faulty.Win(a.shell.Host.Now()))
	if known.Seen {
		a.shell.SawSolution(p)
	}
	mended := faulty.Mended(p, a.shell.Settings.Tidying())
	mended.Repeat = known.Repeat || faulty.Counted
	a.Resume(mended)
	if faulty.Chosen && faulty.Daily == "" {
		a.shell.Writer.Delete(faulty.Slot)
	}
}

// CurrentGame returns the open game, or nil.
func (a *App) CurrentGame() *store.Saved {
	if a.play == nil {
		return nil
	}
	return &a.play.Saved
}
