package play

import (
	"futoshiki/game/internal/widget"
)

// menuScreen gives a button to each action that has no room beside the board.
type menuScreen struct{ play *Screen }

func (s *menuScreen) Title() []string { return []string{"Menu"} }

func (s *menuScreen) Draw(c *widget.Canvas) {
	a := s.play.app
	room := a.Page(c, "Menu", s.play.Name(), 640)
	actions := s.play.otherButtons()
	for i, action := range actions {
		actions[i].Do = func() {
			a.Back()
			action.Do()
		}
	}
	c.Section(&room, "This game", 2, actions...)
	c.Section(&room, "Go to", 2, append(a.GoToButtons(), widget.Button{Label: "New game", Keys: widget.Keys("n"), Do: a.ShowNewGame}, a.HelpButton())...)
}
