package ui

import (
	"context"
	"slices"
	"time"

	"futoshiki/game/internal/play"
	"futoshiki/game/internal/store"
	"futoshiki/levels"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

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
type ReplayOptions struct {
	// Strategy is nil for the usual one; Versus, for no race.
	Strategy, Versus *solver.Strategy
	// Speed is in calls a second, or 0 for the usual speed.
	Speed float64
}

var firstSpec = levels.Spec{Kind: puzzle.Futoshiki, Size: 5, Level: hint.Easy}

func (a *App) start(start Start) {
	a.firstGame = a.resumeLatest
	switch {
	case start.Replay != nil && len(start.Puzzles) > 0:
		// Watching alone leaves the saved games as they are.
		p := start.Puzzles[0].Puzzle
		a.firstGame = func() { a.open(p, "", "") }
		a.watch(p, *start.Replay)
	case start.Replay != nil:
		a.resumeLatest()
		a.play.watch(*start.Replay)
	case len(start.Puzzles) > 0:
		a.offer(start.Puzzles)
	case start.Text != "":
		a.importText(start.Text)
	case start.Daily:
		a.openDaily()
	case start.New != nil:
		a.deal(*start.New)
	}
	a.ensureScreen()
}

func (a *App) resumeLatest() {
	if saved, ok := a.store.Latest(); ok {
		a.resume(saved)
		return
	}
	a.openDealt(a.dealer.pick(levels.Embedded(firstSpec), a.progress.Dealt), firstSpec.Level)
	a.play.welcoming = !a.progress.Welcomed
}

// open resumes the puzzle's unfinished game, or begins one. With no level
// given, the puzzle is checked and graded.
func (a *App) open(p *puzzle.Puzzle, level, daily string) {
	games := a.writer.Games(func() []store.Saved { return a.store.Of(p) })
	i := slices.IndexFunc(games, func(game store.Saved) bool { return game.Puzzle().Equal(p) && !game.Solved() })
	if i < 0 && daily != "" { // a day's puzzle is won only once
		i = slices.IndexFunc(games, func(game store.Saved) bool { return game.Daily == daily })
	}
	if i >= 0 {
		if daily != "" {
			games[i].Daily = daily
		}
		a.resume(games[i])
		return
	}
	a.resume(store.Saved{Record: store.Record{Game: play.New(p), Level: level, Daily: daily}, Slot: new(store.Slot)})
}

// resume makes a game the open one, and closes every screen over it.
func (a *App) resume(game store.Saved) {
	a.closeScreens(0)
	if a.play != nil {
		if a.store.Same(a.play.Slot, game.Slot) {
			return
		}
		a.play.leave()
	}
	a.play = newPlayScreen(a, game)
}

func (a *App) openDaily() {
	today := a.host.Now()
	p, level := levels.Daily(today.Date())
	a.open(p, level.String(), today.Format(time.DateOnly))
}

// watch shows the replay of a puzzle that is not the open game's.
func (a *App) watch(p *puzzle.Puzzle, options ReplayOptions) {
	level := ""
	background(a, func(ctx context.Context) (verdict, error) { return judge(ctx, p) }, func(v verdict, _ error) { level = v.level })
	a.show(newReplayScreen(a, replayRequest{ReplayOptions: options, puzzle: p, position: p, name: func() string { return puzzleName(p, level) }}))
}
