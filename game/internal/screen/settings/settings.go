// Package settings is the screen of the player's choices.
package settings

import (
	"slices"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
)

type screen struct {
	app *shell.Shell
	// warning says that the browser may clear the player's data, if it may.
	warning phrase.Message
}

// New opens the settings.
func New(a *shell.Shell) shell.Screen {
	s := &screen{app: a}
	a.IfStorageMayBeCleared(func(installed bool) {
		s.warning = "This browser may clear your games if you stay away for a week or it runs short of room. Export a copy now and then, or install the game."
		if installed {
			s.warning = "This device may clear your games if it runs short of room. Export a copy now and then."
		}
	})
	return s
}

func (s *screen) Title() []string { return []string{phrase.Text("Settings")} }

var pageWidths = [...]float32{widget.Wide: 940, widget.Upright: 560, widget.Sideways: 900}

func (*screen) Place() shell.Place { return shell.Settings }

func (s *screen) Draw(c *widget.Canvas) {
	room := c.Page(widget.Header{Lead: s.app.BackAction(), Title: phrase.Text("Settings")}, pageWidths[c.Layout])
	c.Scroll("settings", room, func(room *draw.Rect) {
		if room.W < 680 {
			s.drawPlay(c, room)
			s.drawLook(c, room)
			s.drawLanguage(c, room)
			s.drawData(c, room)
			return
		}
		columns := room.Grid(2, 1, c.Gap)
		s.drawPlay(c, &columns[0])
		s.drawData(c, &columns[0])
		s.drawLook(c, &columns[1])
		s.drawLanguage(c, &columns[1])
		room.CutTop(max(columns[0].Y, columns[1].Y)-room.Y, 0)
	})
}

func (s *screen) drawPlay(c *widget.Canvas, room *draw.Rect) {
	c.Section(room, phrase.Text("heading|Play"), func(room *draw.Rect) {
		s.choice(c, room, "Error checking", "What is marked as you write", func(s *store.Settings) *string { return &s.Checking },
			store.CheckOff, store.CheckRules, store.CheckSolution)
		s.toggle(c, room, "Tidy marks", "An entry hides the marks that it rules out", func(s *store.Settings) *bool { return &s.Tidy })
		s.toggle(c, room, "Marks follow the signs", "The larger side of a sign never offers 1", func(s *store.Settings) *bool { return &s.FollowSigns })
		s.toggle(c, room, "Digit first", "Pick a digit, then its cells", func(s *store.Settings) *bool { return &s.DigitFirst })
		s.toggle(c, room, "Highlights", "The selected cell’s lines, box and digit", func(s *store.Settings) *bool { return &s.Highlight })
		s.toggle(c, room, "Show the timer", "It stops while you are away", func(s *store.Settings) *bool { return &s.Timer })
	})
}

func (s *screen) drawLook(c *widget.Canvas, room *draw.Rect) {
	c.Section(room, phrase.Text("Look and sound"), func(room *draw.Rect) {
		s.choice(c, room, "Theme", "System follows your device", func(s *store.Settings) *string { return &s.Theme },
			store.ThemeLight, store.ThemeDark, store.ThemeSystem)
		var still phrase.Message = "Nothing slides, shakes or flies"
		if s.app.Host.PrefersStill() {
			still = "Your device asks for this, so nothing moves either way"
		}
		s.toggle(c, room, "Reduced motion", still, func(s *store.Settings) *bool { return &s.ReducedMotion })
		s.toggle(c, room, "Sound", "A tap, a clash and a win", func(s *store.Settings) *bool { return &s.Sound })
	})
}

func (s *screen) drawLanguage(c *widget.Canvas, room *draw.Rect) {
	c.Section(room, phrase.Text("Language"), func(room *draw.Rect) {
		inner := room.Inset(8, 0)
		for row := range slices.Chunk(s.app.LanguageActions(), 3) {
			for i, place := range inner.CutTop(widget.Target, 6).Grid(3, 1, 6)[:len(row)] {
				c.Option(place, row[i])
			}
		}
		c.Write(&inner, phrase.Text("The translations were made by a language model, and may have mistakes. To correct one, see docs/languages.md in the game’s source."), c.Small(), 4)
		room.CutTop(inner.Y-room.Y, 0)
	})
}

func (s *screen) drawData(c *widget.Canvas, room *draw.Rect) {
	c.Section(room, phrase.Text("Your data"), func(room *draw.Rect) {
		inner := room.Inset(8, 0)
		c.Write(&inner, phrase.Text("Export puts your games, wins, lessons and settings in one file. Import adds such a file to what is here, on any device."), c.Small(), 10)
		places := inner.CutTop(widget.Target, 4).Grid(2, 1, c.Gap)
		c.Button(places[0], s.app.ExportAction(), widget.Tonal)
		c.Button(places[1], s.app.ImportAction(), widget.Tonal)
		if s.warning != "" {
			inner.CutTop(6, 0)
			c.Write(&inner, s.warning.String(), c.Small().In(c.Theme.Text), 4)
		}
		room.CutTop(inner.Y-room.Y, 0)
	})
}

// set returns the action that gives a value to the setting that field selects.
func set[T any](a *shell.Shell, field func(*store.Settings) *T, value T) func() {
	return func() { a.ChangeSettings(func(settings *store.Settings) { *field(settings) = value }) }
}

func (s *screen) toggle(c *widget.Canvas, room *draw.Rect, name, detail phrase.Message, field func(*store.Settings) *bool) {
	on := *field(&s.app.Settings)
	c.Switch(room, widget.Action{Name: phrase.New(name), On: on, Do: set(s.app, field, !on)}, detail.String())
}

var valueNames = map[string]phrase.Message{
	store.CheckOff: "Off", store.CheckRules: "Rules", store.CheckSolution: "Solution",
	store.ThemeLight: "Light", store.ThemeDark: "Dark", store.ThemeSystem: "System",
}

func (s *screen) choice(c *widget.Canvas, room *draw.Rect, name, detail phrase.Message, field func(*store.Settings) *string, values ...string) {
	inner := room.Inset(8, 4)
	c.Write(&inner, name.String(), c.Body(), 0)
	c.Write(&inner, detail.String(), c.Small(), 8)
	var options []widget.Action
	for _, value := range values {
		options = append(options, widget.Action{Name: phrase.New(valueNames[value]), On: *field(&s.app.Settings) == value, Do: set(s.app, field, value)})
	}
	c.Segments(string(name), inner.CutTop(widget.Target, 8), options...)
	room.CutTop(inner.Y-room.Y, 0)
}
