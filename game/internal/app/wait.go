package app

import (
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/shell"
	"futoshiki/game/internal/widget"
)

// waitScreen says what the game is waiting for, and offers to give up.
type waitScreen struct {
	app  *App
	text string
	job  *shell.Job
}

func (s *waitScreen) Title() []string { return []string{"Please wait"} }

func (s *waitScreen) Leave() { s.job.Cancel() }

func (s *waitScreen) Draw(c *widget.Canvas) {
	c.Card(draw.Around(c.Bounds.Center(), min(c.Bounds.W, 380), 150), widget.Card{
		Title: "One moment", Text: s.text,
		Buttons: []widget.Button{{Label: "Cancel", Keys: widget.Keys("esc"), Do: s.app.Back}},
	})
}

// ShowWait implements [shell.Navigator].
func (a *App) ShowWait(text string, j *shell.Job) (finish func(then func())) {
	below := len(a.screens)
	a.Show(&waitScreen{app: a, text: text, job: j})
	return func(then func()) {
		a.closeScreens(below)
		then()
		a.ensureScreen()
	}
}
