// Package help is the sheet that explains the screen under it: its rules, its legend and its keys.
package help

import (
	"slices"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/intro"
	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
)

// Sheet is the help.
type Sheet struct {
	shell.Overlay
	app   *shell.Shell
	about shell.Screen
}

// New opens the help of a screen.
func New(a *shell.Shell, about shell.Screen) *Sheet { return &Sheet{app: a, about: about} }

// Title implements [shell.Screen].
func (s *Sheet) Title() []string { return []string{phrase.Text("Help")} }

// Draw implements [shell.Screen].
func (s *Sheet) Draw(c *widget.Canvas) {
	help := shell.Help{Rules: c.Touch}
	if helper, ok := s.about.(shell.Helper); ok {
		help = helper.Help(c.Theme)
	}
	explains := help.Rules || help.About != "" || len(help.Legend) > 0
	width := float32(480)
	if explains && !c.Touch {
		width = 980
	}
	c.Sheet(widget.Sheet{Title: phrase.Text("Help"), Width: width, Close: s.app.Back, Content: func(room *draw.Rect) {
		switch {
		case c.Touch:
			s.explain(c, room, help)
		case !explains:
			drawKeys(c, room)
		case room.W < 700:
			s.explain(c, room, help)
			room.CutTop(16, 0)
			drawKeys(c, room)
		default:
			keys := *room
			text := keys.CutLeft(room.W*0.42, 28)
			s.explain(c, &text, help)
			drawKeys(c, &keys)
			room.CutTop(max(text.Y, keys.Y)-room.Y, 0)
		}
	}})
}

func (s *Sheet) explain(c *widget.Canvas, room *draw.Rect, help shell.Help) {
	if help.Rules {
		intro.DrawRules(c, room, help.Kind)
		room.CutTop(12, 0)
	}
	if help.About != "" {
		c.Write(room, help.About, c.Body(), 12)
	}
	if len(help.Legend) > 0 {
		c.Caption(room, phrase.Text("On the board"), 6)
	}
	for _, entry := range help.Legend {
		drawLegendEntry(c, room, entry)
	}
	if help.Rules && help.Kind == puzzle.Futoshiki {
		room.CutTop(4, 0)
		c.Buttons(room, widget.Tonal, s.app.LearnAction(), s.app.GuideAction())
	}
}

func drawLegendEntry(c *widget.Canvas, room *draw.Rect, entry shell.LegendEntry) {
	const side, gap = 34, 14
	row := room.CutTop(max(c.Body().Height(entry.Meaning, room.W-side-gap-4), side), 6)
	picture := draw.Around(row.CutLeft(side+4, gap).Center(), side, side)
	var givens puzzle.Grid
	if entry.Given {
		givens[0] = 1
	}
	p, _ := puzzle.New(puzzle.Futoshiki, max(entry.Cell.Marks.Max(), entry.Cell.Struck.Max(), entry.Cell.Lit.Max(), 4), givens, nil) // any such size is allowed
	c.Fill(picture.Inset(-2, -2), 7, c.Theme.Sunken)
	c.LoneCell(p, picture, entry.Cell, c.Theme)
	c.Add(widget.Control{Role: widget.Picture, Rect: picture.Inset(-6, -6)})
	c.Middle(entry.Meaning, row, c.Body())
	c.Add(widget.Control{Role: widget.Text, Name: entry.Meaning, Rect: row})
}

// drawKeys lists the keys that the screen under the help has bound, each with its last meaning.
func drawKeys(c *widget.Canvas, room *draw.Rect) {
	var bindings []widget.Binding
	for _, binding := range c.CoveredBindings() {
		if i := slices.IndexFunc(bindings, func(b widget.Binding) bool { return b.Label == binding.Label }); i >= 0 && binding.Name != "" {
			bindings[i] = binding
		} else if binding.Name != "" {
			bindings = append(bindings, binding)
		}
	}
	bindings = append(bindings, widget.Binding{Label: phrase.Text("key|Tab"), Name: phrase.Text("Go to the next button")}, widget.Binding{Label: "F11", Name: phrase.Text("Full screen")})
	c.Caption(room, phrase.Text("Keys"), 6)
	columns, bottom := max(int(room.W/250), 1), room.Y
	perColumn := (len(bindings) + columns - 1) / columns
	for i, column := range room.Grid(columns, 1, 16) {
		for _, binding := range bindings[min(i*perColumn, len(bindings)):min((i+1)*perColumn, len(bindings))] {
			drawKey(c, &column, binding)
		}
		bottom = max(bottom, column.Y)
	}
	room.CutTop(bottom-room.Y, 0)
}

func drawKey(c *widget.Canvas, room *draw.Rect, binding widget.Binding) {
	key, text := draw.Style{Size: draw.LeastText, Weight: draw.Medium, Color: c.Theme.Text, Align: draw.Center}, draw.Style{Size: 14, Color: c.Theme.Text}
	keyRoom := max(key.Width(binding.Label)+22, 98)
	row := room.CutTop(max(text.Height(binding.Name, room.W-keyRoom), 23), 4)
	c.Add(widget.Control{Role: widget.Text, Name: phrase.Text("{key}: {meaning}", binding.Label, binding.Name), Rect: row})
	place := row.CutLeft(keyRoom-10, 10)
	keycap := draw.Around(place.Center(), place.W, 23)
	keycap = keycap.CutRight(max(key.Width(binding.Label)+12, 24), 0)
	c.Fill(keycap, 6, c.Theme.Sunken)
	c.Label(binding.Label, keycap, key)
	c.Middle(binding.Name, row, text)
}
