package learn

import (
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
	"futoshiki/game/internal/intro"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/shell"
	"futoshiki/game/internal/widget"
)

// Help shows the rules and the keys: side by side, or in a tall window one at a time.
type Help struct {
	app      *shell.Shell
	showKeys bool
}

// NewHelp returns the help screen.
func NewHelp(app *shell.Shell) *Help { return &Help{app: app} }

// Title implements [shell.Screen].
func (s *Help) Title() []string { return []string{"Help"} }

// Draw implements [shell.Screen].
func (s *Help) Draw(c *widget.Canvas) {
	room := s.app.Page(c, "Rules and keys", "", widget.WideWidth)
	if !c.Tall {
		s.drawRules(c, room.CutLeft(room.W*0.44, 16))
		drawKeys(c, room)
		return
	}
	c.Row(room.CutTop(widget.TouchSize, 10),
		widget.Button{Label: "Rules", On: !s.showKeys, Do: func() { s.showKeys = false }},
		widget.Button{Label: "Keys", On: s.showKeys, Do: func() { s.showKeys = true }})
	if s.showKeys {
		drawKeys(c, room)
	} else {
		s.drawRules(c, room)
	}
}

func (s *Help) drawRules(c *widget.Canvas, room draw.Rect) {
	c.Panel(room)
	inner := room.Inset(16, 16)
	footer := inner.CutBottom(widget.TouchSize, 10)
	c.Caption(&inner, "Rules")
	intro.DrawRules(c, inner.CutTop(165, 14))
	c.Paragraph("Bold digits are given, and stay. A Sudoku has no signs, but each 3×3 box holds every digit once too. Every level can be solved without guessing.", inner.CutTop(pick.If[float32](c.Tall, 84, 92), 4), c.Body())
	c.Caption(&inner, "Marks on the board")
	for i, meaning := range []string{"This breaks a rule", "Legal so far, but not the solution", "Only supposed, in a hint"} {
		row := inner.CutTop(28, 0)
		c.Badge(draw.ClashBadge+draw.Badge(i), row.CutLeft(24, 8).Center(), 10, c.Theme)
		c.Label(meaning, row, c.Body())
	}
	c.Row(footer, s.app.GuideButton(), widget.Button{Label: "Lessons", Keys: widget.Keys("l"), Do: s.app.ShowLessons})
}

func drawKeys(c *widget.Canvas, room draw.Rect) {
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
	c.Panel(room)
	inner := room.Inset(16, 12)
	inner.H = min(inner.H, float32(len(rows))*30)
	for i, row := range inner.Grid(1, len(rows), 0) {
		if rows[i][1] == "" {
			c.Caption(new(draw.Around(row.Center(), row.W+4, 18)), rows[i][0])
			continue
		}
		c.Label(rows[i][0], row.CutLeft(row.W*0.36, 8), draw.Style{Size: 14, Bold: true, Color: c.Theme.Text})
		c.Label(rows[i][1], row, draw.Style{Size: 15, Color: c.Theme.Text})
	}
}
