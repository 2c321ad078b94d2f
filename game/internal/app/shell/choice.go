package shell

import (
	"slices"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/words"
	"futoshiki/internal/phrase"
	"futoshiki/levels"
	"futoshiki/solver/puzzle"
)

// choiceSheet offers one of a few options, each with a line about it. Taking one closes it.
type choiceSheet struct {
	Overlay
	app     *Shell
	title   phrase.Message
	options []Option
}

// Option is one thing to choose, with a line or two about it.
type Option struct {
	widget.Action
	About phrase.Message
}

// Offer opens a sheet of options.
func (s *Shell) Offer(title phrase.Message, options []Option) {
	s.Show(&choiceSheet{app: s, title: title, options: options})
}

var kindBlurbs = [...]phrase.Message{
	puzzle.Futoshiki:   "Signs point at the smaller digit",
	puzzle.Sudoku:      "Boxes, and no signs",
	puzzle.GreaterThan: "A Sudoku with signs",
	puzzle.Adjacent:    "Bars join digits that differ by one",
}

// KindAction is named for a kind of puzzle, and offers the others.
func (s *Shell) KindAction(c *widget.Canvas, chosen puzzle.Kind, choose func(puzzle.Kind)) widget.Action {
	sheet := &choiceSheet{app: s, title: "Kind of puzzle"}
	for _, kind := range puzzle.Kinds() {
		sheet.options = append(sheet.options, Option{widget.Action{Name: phrase.Plain(words.Kind(kind)), ID: kind.String(), On: kind == chosen, Do: func() { choose(kind) }}, kindBlurbs[kind]})
	}
	return sheet.action(c, "kind", "u")
}

var styles = [...]struct{ name, about phrase.Message }{
	levels.Gentle:   {"Gentle", "Clues to spare"},
	levels.Standard: {"Standard", "Few clues"},
	levels.Tough:    {"Tough", "The hard end of the level"},
}

// StyleAction is KindAction for the styles.
func (s *Shell) StyleAction(c *widget.Canvas, chosen levels.Style, choose func(levels.Style)) widget.Action {
	sheet := &choiceSheet{app: s, title: "Style of puzzle"}
	for _, style := range levels.Styles() {
		action := widget.Action{Name: phrase.New(styles[style].name), On: style == chosen, Do: func() { choose(style) }}
		sheet.options = append(sheet.options, Option{action, styles[style].about})
	}
	return sheet.action(c, "style", "f")
}

// action opens the sheet, and binds a key that takes the next option at once.
func (s *choiceSheet) action(c *widget.Canvas, id string, key input.Key) widget.Action {
	i := slices.IndexFunc(s.options, func(o Option) bool { return o.On })
	c.Bind(widget.Action{Name: phrase.New(s.title), Keys: widget.Keys(key), Do: s.options[(i+1)%len(s.options)].Do})
	return widget.Action{Name: s.options[i].Name, ID: id, Do: func() { s.app.Show(s) }}
}

func (s *choiceSheet) Title() []string { return []string{s.title.String()} }

func (s *choiceSheet) Draw(c *widget.Canvas) {
	c.Sheet(widget.Sheet{Title: s.title.String(), Width: 400, Close: s.app.Back, Content: func(room *draw.Rect) {
		for _, o := range s.options {
			about := c.Small().Height(o.About.String(), room.W-48)
			row, action, ground := room.CutTop(40+about, 2), o.Action, draw.Color{}
			action.Do = func() {
				s.app.Back()
				o.Do()
			}
			if o.On {
				ground = c.Theme.Selected
			}
			c.Fill(row, 12, c.Pressable(row, 12, widget.Option, action, ground))
			row = row.Inset(12, 8)
			tick := row.CutRight(24, 0)
			if o.On {
				c.Icon(icon.Tick, tick.Center(), 24, c.Theme.Accent)
			}
			c.Label(o.Name.String(), row.CutTop(24, 0), c.Heading())
			c.Write(&row, o.About.String(), c.Small().In(c.Theme.Text), 0)
		}
	}})
}
