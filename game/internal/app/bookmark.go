package app

import (
	"encoding/json"
	"sync"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/screen/editor"
	"futoshiki/game/internal/screen/replay"
	"futoshiki/solver/format"
)

// bookmark is what is on show, and what a browser's Back and Forward lead to. It lasts only as long as its tab.
type bookmark struct {
	Game, CameFromHome bool
	Open, Ahead        []route
}

// route says how to open a screen again. Only its exported fields outlast a reload.
type route struct {
	Game, Editor bool
	Place        *shell.Place
	Replay       *replayPlace
	screen       shell.Screen
}

type replayPlace struct {
	Puzzle, Strategy, Versus string
	Call                     int64
	Opening                  replay.Opening
}

func routeTo(screen shell.Screen) route {
	switch s := screen.(type) {
	case shell.Destination:
		return route{Place: new(s.Place())}
	case *editor.Screen:
		return route{Editor: true}
	case *replay.Screen:
		lanes := s.Player.Lanes
		place := &replayPlace{Puzzle: lanes[0].Puzzle.String(), Strategy: lanes[0].Strategy.String(), Call: s.Player.Step()}
		if s.Player.Racing() {
			place.Versus = lanes[1].Strategy.String()
		}
		if s.Simple() {
			place.Opening = replay.Simple
		}
		if s.Player.Casting() { // the strategy is only on trial
			place.Strategy, place.Call = "", 0
		}
		return route{Replay: place, screen: s}
	case shell.Leaver:
		if shell.IsOverlay(screen) { // its work has been cancelled
			return route{}
		}
	}
	return route{screen: screen}
}

// follow reports whether the route led anywhere.
func (a *App) follow(r route) bool {
	switch {
	case r.screen != nil:
		a.Show(r.screen)
	case r.Game:
		a.resumeLatest()
	case r.Editor:
		a.Edit(nil, nil)
	case r.Place != nil:
		a.Visit(*r.Place)
	case r.Replay != nil:
		a.watchFrom(*r.Replay)
	default:
		return false
	}
	return true
}

func (a *App) watchFrom(place replayPlace) {
	options := replay.Options{Call: place.Call}
	setOption(&options, "strategy="+place.Strategy)
	setOption(&options, "versus="+place.Versus)
	switch p, err := format.Parse(place.Puzzle); {
	case err != nil:
	case a.play != nil && a.play.Puzzle().Equal(p):
		a.watchGame(options, place.Opening)
	default:
		a.watchPuzzle(p, options, place.Opening)
	}
}

// forward opens what Back closed last.
func (a *App) forward() {
	if ahead, last := a.ahead, len(a.ahead)-1; last >= 0 {
		a.follow(ahead[last])
		a.ahead = ahead[:last]
	}
}

// Bookmark describes what is on show, for [Start] to come back to.
func (a *App) Bookmark() string {
	b := bookmark{Game: a.play != nil, CameFromHome: a.cameFromHome, Ahead: a.ahead}
	for _, screen := range a.screens {
		if r := routeTo(screen); r.Place != nil || !shell.IsOverlay(screen) {
			b.Open = append(b.Open, r)
		}
	}
	text, _ := json.Marshal(b) // it is plain data
	return string(text)
}

func (a *App) restore(text, lesson string) {
	var b bookmark
	_ = json.Unmarshal([]byte(text), &b) // what cannot be read is not reopened
	if b.Game {
		a.firstGame()
	}
	// The store knows of a lesson or a file's list, which may be several screens.
	reopenStored := sync.OnceFunc(func() { a.reopen(lesson) })
	for _, r := range b.Open {
		if !a.follow(r) {
			reopenStored()
		}
	}
	a.cameFromHome, a.ahead = b.CameFromHome, b.Ahead
}
