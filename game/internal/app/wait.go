package app

import (
	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
)

// waitScreen says what the game is waiting for, and offers to give up.
type waitScreen struct {
	shell.Overlay
	app  *App
	text string
	job  *shell.Job
}

func (s *waitScreen) Title() []string { return []string{"Please wait"} }

func (s *waitScreen) Leave() { s.job.Cancel() }

func (s *waitScreen) Draw(c *widget.Canvas) {
	c.Sheet(widget.Sheet{Title: "One moment", Width: 380, Close: s.app.Back, Content: func(room *draw.Rect) {
		c.Write(room, s.text, c.Body(), 8)
		c.Buttons(room, widget.Tonal, widget.Action{Name: "Cancel", Do: s.app.Back})
	}})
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
