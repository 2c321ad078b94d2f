package ui

import (
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
)

// helpScreen shows the rules and the keys: side by side, or in a tall window one at a time.
type helpScreen struct {
	app      *App
	showKeys bool
}

func (a *App) showHelp() {
	if _, open := a.top().(*helpScreen); open {
		a.back()
		return
	}
	a.show(&helpScreen{app: a})
}

func (s *helpScreen) title() []string { return []string{"Help"} }

func (s *helpScreen) draw(c *canvas) {
	room := s.app.page(c, "Rules and keys", "", wideWidth)
	if !c.tall {
		s.drawRules(c, room.CutLeft(room.W*0.44, 16))
		drawKeys(c, room)
		return
	}
	c.row(room.CutTop(touchSize, 10),
		button{label: "Rules", on: !s.showKeys, do: func() { s.showKeys = false }},
		button{label: "Keys", on: s.showKeys, do: func() { s.showKeys = true }})
	if s.showKeys {
		drawKeys(c, room)
	} else {
		s.drawRules(c, room)
	}
}

func (s *helpScreen) drawRules(c *canvas, room draw.Rect) {
	c.panel(room)
	inner := room.Inset(16, 16)
	footer := inner.CutBottom(touchSize, 10)
	c.caption(&inner, "Rules")
	drawRules(c, inner.CutTop(165, 14))
	c.Paragraph("Bold digits are given, and stay. A Sudoku has no signs, but each 3×3 box holds every digit once too. Every level can be solved without guessing.", inner.CutTop(either[float32](c.tall, 84, 92), 4), c.body())
	c.caption(&inner, "Marks on the board")
	for i, meaning := range []string{"This breaks a rule", "Legal so far, but not the solution", "Only supposed, in a hint"} {
		row := inner.CutTop(28, 0)
		c.Badge(draw.ClashBadge+draw.Badge(i), row.CutLeft(24, 8).Center(), 10, c.theme)
		c.Label(meaning, row, c.body())
	}
	c.row(footer, s.app.guideButton(), button{label: "Lessons", keys: keys("l"), do: func() { s.app.show(&lessonsScreen{s.app}) }})
}

func drawKeys(c *canvas, room draw.Rect) {
	undo, clipboard := input.Key("ctrl+z").Label()+"  "+input.Key("ctrl+y").Label(), input.Key("ctrl+c").Label()+"  "+input.Key("ctrl+v").Label()
	rows := [][2]string{
		{"Playing", ""},
		{"Arrows, 1–9, Del", "Move, enter, erase"},
		{"Space, Shift+digit", "Pencil on or off; one mark"},
		{undo, "Undo, redo"},
		{"M  C  R", "Fill marks, check, restart"},
		{"I", "Hint; again for more; Enter applies"},
		{"W", "About this cell"},
		{"P  B", "Set a savepoint, return to it"},
		{"D", "Digit-first entry"},
		{"T  E  H  X", "A trivial, easy, hard, expert puzzle"},
		{"N  O  G", "New game, menu, saved games"},
		{"L  A  F2", "Lessons, statistics, settings"},
		{clipboard, "Copy, paste a puzzle"},
		{"Tab  Enter  Esc", "Go to a button, press it, go back"},
		{"Watching the solver (S)", ""},
		{"Space  ←  →", "Pause; a step back, a step on"},
		{"↓  ↑", "Skip this subtree; go to its parent"},
		{"+  −  Home  End", "Speed; to the start, to the end"},
		{"S  C  V", "Next strategy; choose one; race two"},
		{"H  P", "Heat map; from your own position"},
	}
	c.panel(room)
	inner := room.Inset(16, 12)
	inner.H = min(inner.H, float32(len(rows))*30)
	for i, row := range inner.Grid(1, len(rows), 0) {
		if rows[i][1] == "" {
			c.caption(new(draw.Around(row.Center(), row.W+4, 18)), rows[i][0])
			continue
		}
		c.Label(rows[i][0], row.CutLeft(row.W*0.36, 8), draw.Style{Size: 14, Bold: true, Color: c.theme.Text})
		c.Label(rows[i][1], row, draw.Style{Size: 15, Color: c.theme.Text})
	}
}
