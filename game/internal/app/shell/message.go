package shell

import (
	"context"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
)

// message is a sheet that tells the outcome of an action, or asks a question.
type message struct {
	Overlay
	app         *Shell
	title, text string
	answers     []widget.Action
}

// Tell shows the outcome of an action over any screen.
func (s *Shell) Tell(title, text string) {
	s.Show(&message{app: s, title: title, text: text, answers: []widget.Action{{Name: phrase.New("Done"), Keys: widget.Keys("enter"), Do: s.Back}}})
}

func (m *message) Title() []string { return []string{m.title} }

func (m *message) Draw(c *widget.Canvas) {
	c.Sheet(widget.Sheet{Title: m.title, Width: 440, Close: m.app.Back, Content: func(room *draw.Rect) {
		c.Write(room, m.text, c.Body(), 8)
		c.Buttons(room, widget.Tonal, m.answers...)
	}})
	c.Announce(m.text)
}

// waiting says what the game is waiting for, and offers to give up.
type waiting struct {
	message
	job *Job
}

func (*waiting) Title() []string { return []string{phrase.Text("Please wait")} }

func (w *waiting) Leave() { w.job.Cancel() }

// Await is Background for work that the player cannot go on without.
func Await[T any](s *Shell, text string, work func(context.Context) (T, error), done func(T, error)) {
	cancel := widget.Action{Name: phrase.New("Cancel"), Do: s.Back}
	wait := &waiting{message: message{app: s, title: phrase.Text("One moment"), text: text, answers: []widget.Action{cancel}}}
	wait.job = Background(s, work, func(result T, err error) {
		s.Remove(wait)
		done(result, err)
	})
	if wait.job.Running() {
		s.Show(wait)
	}
}
