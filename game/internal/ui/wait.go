package ui

import (
	"context"
	"slices"

	"futoshiki/game/internal/draw"
)

// waitScreen says what the game is waiting for, and offers to give up.
type waitScreen struct {
	app  *App
	text string
	job  *job
}

// await is background for work that the player cannot go on without.
func await[T any](a *App, text string, work func(context.Context) (T, error), done func(T, error)) {
	s := &waitScreen{app: a, text: text}
	s.job = background(a, work, func(result T, err error) {
		shown := slices.Index(a.screens, screen(s))
		if shown >= 0 {
			a.closeScreens(shown)
		}
		done(result, err)
		if shown >= 0 {
			a.ensureScreen()
		}
	})
	if s.job.running() {
		a.show(s)
	}
}

func (s *waitScreen) title() []string { return []string{"Please wait"} }

func (s *waitScreen) leave() { s.job.cancel() }

func (s *waitScreen) draw(c *canvas) {
	c.card(draw.Around(c.bounds.Center(), min(c.bounds.W, 380), 150), card{
		title: "One moment", text: s.text,
		buttons: []button{{label: "Cancel", keys: keys("esc"), do: s.app.back}},
	})
}
