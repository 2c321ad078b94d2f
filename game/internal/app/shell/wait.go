package shell

import (
	"context"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
)

// waitScreen says what the game is waiting for, and offers to give up.
type waitScreen struct {
	Overlay
	app  *Shell
	text string
	job  *Job
}

func (s *waitScreen) Title() []string { return []string{phrase.Text("Please wait")} }

func (s *waitScreen) Leave() { s.job.Cancel() }

func (s *waitScreen) Draw(c *widget.Canvas) {
	c.Sheet(widget.Sheet{Title: phrase.Text("One moment"), Width: 380, Close: s.app.Back, Content: func(room *draw.Rect) {
		c.Write(room, s.text, c.Body(), 8)
		c.Buttons(room, widget.Tonal, widget.Action{Name: phrase.New("Cancel"), Do: s.app.Back})
	}})
}

// Await is Background for work that the player cannot go on without.
func Await[T any](s *Shell, text string, work func(context.Context) (T, error), done func(T, error)) {
	wait := &waitScreen{app: s, text: text}
	wait.job = Background(s, work, func(result T, err error) {
		s.Remove(wait)
		done(result, err)
	})
	if wait.job.Running() {
		s.Show(wait)
	}
}
