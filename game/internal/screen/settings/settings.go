// Package settings is the screen on which the player changes the settings.
package settings

import (
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/shell"
	"futoshiki/game/internal/store"
	"futoshiki/game/internal/widget"
)

type screen struct{ app *shell.Shell }

// New returns the settings screen.
func New(app *shell.Shell) shell.Screen { return &screen{app} }

func (s *screen) Title() []string { return []string{"Settings"} }

type setting struct {
	name, detail string
	choices      []widget.Button
}

// choices makes a button for each value of one field of the settings.
func choices[T comparable](a *shell.Shell, field func(*store.Settings) *T, labels []string, values ...T) []widget.Button {
	var buttons []widget.Button
	for i, value := range values {
		buttons = append(buttons, widget.Button{Label: labels[i], On: *field(&a.Settings) == value, Do: func() {
			a.ChangeSettings(func(settings *store.Settings) { *field(settings) = value })
			a.ApplySettings()
		}})
	}
	return buttons
}

func (s *screen) settings() []setting {
	a := s.app
	toggle := func(field func(*store.Settings) *bool) []widget.Button {
		return choices(a, field, []string{"Off", "On"}, false, true)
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

func (s *screen) Draw(c *widget.Canvas) {
	room, all := s.app.Page(c, "Settings", "", 680), s.settings()
	room.H = min(room.H, float32(len(all))*72)
	for i, row := range room.Grid(1, len(all), 0) {
		if i > 0 {
			c.Fill(draw.Rect{X: row.X, Y: row.Y, W: row.W, H: 1}, 0, c.Theme.Border)
		}
		row = draw.Around(row.Center(), row.W, widget.TouchSize)
		buttons := all[i].choices
		for j := range buttons {
			buttons[j].ID = all[i].name + buttons[j].Label
		}
		c.Row(row.CutRight(float32(len(buttons))*pick.If[float32](c.Tall, 70, 100), 12), buttons...)
		c.Label(all[i].name, row.CutTop(24, 0), c.Body())
		c.Label(all[i].detail, row, c.Small())
	}
}
