package shell

import (
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
)

// menu is the sheet that holds a screen's rare actions. Taking one closes it.
type menu struct {
	Overlay
	app    *Shell
	groups [][]widget.Action
}

// MenuAction opens a menu of groups of actions, and binds their keys meanwhile.
func (s *Shell) MenuAction(c *widget.Canvas, groups ...[]widget.Action) widget.Action {
	for _, group := range groups {
		c.Bind(group...)
	}
	return widget.Action{Name: phrase.New("Menu"), Icon: icon.Menu, Keys: widget.Keys("o"), Do: func() { s.Show(&menu{app: s, groups: groups}) }}
}

func (m *menu) Title() []string { return []string{phrase.Text("Menu")} }

func (m *menu) Draw(c *widget.Canvas) {
	c.Sheet(widget.Sheet{Title: phrase.Text("Menu"), Width: 540, Corner: true, Close: m.app.Back, Content: func(room *draw.Rect) {
		columns, inset := 2, float32(0)
		switch c.Layout {
		case widget.Wide:
			inset = 6
		case widget.Sideways:
			columns = max(int(room.W/170), 2)
		}
		for i, group := range m.groups {
			if i > 0 {
				c.Fill(room.CutTop(11, 0).Inset(6, 5), 0, c.Theme.Border)
			}
			rows := (len(group) + columns - 1) / columns
			places := room.CutTop(float32(rows)*widget.Target, 0).Grid(columns, rows, 0)
			for j, action := range group {
				do := action.Do
				action.Do = func() {
					m.app.Back()
					do()
				}
				c.MenuItem(places[j].Inset(inset, 0), action)
			}
		}
	}})
}
