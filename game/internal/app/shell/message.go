package shell

import (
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
