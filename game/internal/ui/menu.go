package ui

// menuScreen gives a button to each action that has no room beside the board.
type menuScreen struct{ play *playScreen }

func (s *menuScreen) title() []string { return []string{"Menu"} }

func (s *menuScreen) draw(c *canvas) {
	a := s.play.app
	room := a.page(c, "Menu", s.play.name(), 640)
	actions := s.play.otherButtons()
	for i, action := range actions {
		actions[i].do = func() {
			a.back()
			action.do()
		}
	}
	c.section(&room, "This game", 2, actions...)
	c.section(&room, "Go to", 2, append(a.placeButtons(), button{label: "New game", keys: keys("n"), do: a.showNewGame}, a.helpButton())...)
}
