package ui

import "futoshiki/solver/puzzle"

// replayRequest says what a replay is of, and how it begins.
type replayRequest struct {
	ReplayOptions
	puzzle *puzzle.Puzzle
	// entries are the player's digits, for a replay from their own position.
	entries puzzle.Grid
	// name is such as "Easy 5×5". It is asked each time, as a puzzle may still be being graded.
	name func() string
}

type replayScreen struct {
	app     *App
	request replayRequest
}

func newReplayScreen(a *App, request replayRequest) screen { return &replayScreen{a, request} }

func (s *replayScreen) title() []string { return []string{s.request.name(), "Replay"} }

func (s *replayScreen) draw(c *canvas) { s.app.page(c, "Replay", s.request.name(), c.bounds.W) }
