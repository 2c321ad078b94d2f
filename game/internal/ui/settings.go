package ui

import (
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/store"
)

type settingsScreen struct{ app *App }

func (s *settingsScreen) title() []string { return []string{"Settings"} }

type setting struct {
	name, detail string
	choices      []button
}

// choices makes a button for each value of the field that pick selects.
func choices[T comparable](a *App, pick func(*store.Settings) *T, labels []string, values ...T) []button {
	var buttons []button
	for i, value := range values {
		buttons = append(buttons, button{label: labels[i], on: *pick(&a.settings) == value, do: func() {
			a.changeSettings(func(settings *store.Settings) { *pick(settings) = value })
			a.followSystemTheme()
			if a.play != nil {
				a.play.markWrong(nil)
				a.play.refresh()
			}
		}})
	}
	return buttons
}

func (s *settingsScreen) settings() []setting {
	a := s.app
	toggle := func(pick func(*store.Settings) *bool) []button {
		return choices(a, pick, []string{"Off", "On"}, false, true)
	}
	return []setting{
		{"Error checking", "What is marked as you write", choices(a, func(s *store.Settings) *string { return &s.Checking },
			[]string{"Off", "Rules", "Solution"}, store.CheckOff, store.CheckRules, store.CheckSolution)},
		{"Tidy marks", "An entry clears the marks it rules out", toggle(func(s *store.Settings) *bool { return &s.Tidy })},
		{"Digit first", "Pick a digit, then its cells", toggle(func(s *store.Settings) *bool { return &s.DigitFirst })},
		{"Highlights", "The selected row, column and digit", toggle(func(s *store.Settings) *bool { return &s.Highlight })},
		{"Show the timer", "It stops while you are away", toggle(func(s *store.Settings) *bool { return &s.Timer })},
		{"Theme", "System follows your desktop", choices(a, func(s *store.Settings) *string { return &s.Theme },
			[]string{"Light", "Dark", "System"}, store.ThemeLight, store.ThemeDark, store.ThemeSystem)},
		{"Reduced motion", "No confetti, and no easing", toggle(func(s *store.Settings) *bool { return &s.ReducedMotion })},
		{"Sound", "A tap, a clash and a win", toggle(func(s *store.Settings) *bool { return &s.Sound })},
	}
}

func (s *settingsScreen) draw(c *canvas) {
	room, all := s.app.page(c, "Settings", "", 680), s.settings()
	room.H = min(room.H, float32(len(all))*72)
	for i, row := range room.Grid(1, len(all), 0) {
		if i > 0 {
			c.Fill(draw.Rect{X: row.X, Y: row.Y, W: row.W, H: 1}, 0, c.theme.Border)
		}
		row = draw.Around(row.Center(), row.W, touchSize)
		buttons := all[i].choices
		for j := range buttons {
			buttons[j].id = all[i].name + buttons[j].label
		}
		c.row(row.CutRight(float32(len(buttons))*either[float32](c.tall, 70, 100), 12), buttons...)
		c.Label(all[i].name, row.CutTop(24, 0), c.body())
		c.Label(all[i].detail, row, c.small())
	}
}
