package ui

import (
	"fmt"
	"slices"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/play"
	"futoshiki/internal/prose"
	"futoshiki/solver/puzzle"
)

func (s *playScreen) draw(c *canvas) {
	t := c.table()
	board := draw.FitBoard(s.Puzzle(), t.board, true)
	c.selection(board, &s.selected, s.writeHeld)
	c.typing("", s.typed)
	c.typing("shift+", func(digit int) { s.write(digit, true) })
	c.shortcut(either(s.thinking.running(), s.acceptAdvice, s.writeHeld), "enter")
	c.shortcut(s.dismiss, "esc")
	c.bind(slices.Concat(s.mainButtons(c.tall), s.otherButtons(), s.app.placeButtons())...)

	s.drawHeader(c, &t)
	switch {
	case s.welcoming:
		s.drawWelcome(c, t.panel)
	case s.solved:
		s.drawVictory(c, t.panel)
	default:
		s.drawPanel(c, t.panel)
	}
	if s.tour != nil {
		s.tour.drawBoard(c, board, s.look(c.theme))
		return
	}
	look := s.look(c.theme)
	s.tintSolved(look, s.Puzzle(), s.solved, c.theme)
	c.Board(board, look, c.theme)
	s.drawConfetti(c, board.Rect)
}

func (s *playScreen) typed(digit int) {
	if s.app.settings.DigitFirst && digit <= s.Puzzle().Size() {
		s.held = digit
	}
	s.write(digit, s.pencil)
}

func (s *playScreen) drawHeader(c *canvas, t *table) {
	a := s.app
	if a.settings.Timer {
		style := draw.Style{Size: either[float32](c.tall, 16, 18), Color: c.theme.Muted, Align: draw.Right}
		c.Label(clock(s.Elapsed), t.header.CutRight(style.Width(clock(s.Elapsed))+8, 0).Inset(2, 0), style)
	}
	c.header(t.header, "Futoshiki", either(s.Daily != "", "Daily · ", "")+s.name())

	levels := a.levelButtons(a.currentSpec())
	ways := []button{
		{label: either(c.tall, "New", "New game"), keys: keys("n"), do: a.showNewGame},
		{label: "Menu", keys: keys("o"), do: func() { a.show(&menuScreen{s}) }},
	}
	if c.tall {
		c.bind(levels...)
		c.row(t.corner, ways...)
		return
	}
	for i := range levels {
		levels[i].on = levels[i].label == prose.Capital(s.Level)
	}
	c.row(t.corner, levels...)
	c.row(t.panel.CutTop(36, 12), append(ways, a.helpButton())...)
}

func (s *playScreen) drawPanel(c *canvas, room draw.Rect) {
	content, size := s.currentCard(c), s.Puzzle().Size()
	columns, height := 2, 5*38+4*c.gap
	if c.tall {
		columns, height = 5, c.rows(2)
	}
	rest := room
	grid := rest.CutBottom(height, c.gap)
	pad := c.cutPad(&rest, size)
	// On a phone, advice may need the whole panel. It has its own buttons.
	if c.tall && len(content.buttons) > 0 && rest.H < either[float32](s.tour.explaining() || s.mistake != nil, 235, 160) {
		c.card(room, content)
		return
	}
	c.card(rest, content)
	c.digitPad(pad, s.describeDigit)
	c.buttons(grid, columns, s.mainButtons(c.tall)...)
}

func (s *playScreen) describeDigit(digit int) (b button, caption string) {
	b.do = func() { s.write(digit, s.pencil) }
	if s.app.settings.DigitFirst {
		b.on, b.do = s.held == digit, func() { s.held = either(s.held == digit, 0, digit) }
	}
	switch left := s.Left(digit); {
	case left < 0:
		return b, fmt.Sprintf("%d over", -left)
	case left == 0:
		return b, "done"
	default:
		return b, fmt.Sprintf("%d left", left)
	}
}

// currentCard picks the most pressing thing to say.
func (s *playScreen) currentCard(c *canvas) card {
	if content, ok := s.adviceCard(c.theme); ok {
		return content
	}
	content := s.statusCard(c.theme)
	if !c.tall && !s.guided() {
		content.buttons = s.savepointButtons()
	}
	return content
}

func (s *playScreen) statusCard(theme *draw.Theme) card {
	clashes, empty := s.shownClashes(), s.Left(0)
	switch wrong := s.wrongCells(); {
	case s.message != nil:
		return *s.message
	case s.warning != nil && s.Untouched():
		content := *s.warning
		content.ink = theme.Warning
		return content
	case len(clashes) > 0 || len(wrong) > 0:
		return s.faultCard(theme)
	case empty == 0:
		return card{title: "Full, but not right", text: "Some entry breaks a rule. Check shows which.", ink: theme.Warning}
	case s.warning != nil:
		return *s.warning
	case s.guided():
		return s.guideCard()
	}
	text := "Each row and each column holds every digit once. A sign points at the smaller of its two cells."
	switch {
	case s.pencil:
		text = "The pencil is on: digits become small marks, to note what a cell may hold."
	case s.app.settings.DigitFirst:
		text = "Digit first: pick a digit on the pad, then each cell that should get it."
	case s.Puzzle().Kind() == puzzle.Sudoku:
		text = "Each row, each column and each box holds every digit once."
	}
	return card{title: counted(empty, "cell") + " to go", text: text}
}

// wrongCells lists the refused entries that break no rule in sight.
func (s *playScreen) wrongCells() []puzzle.Cell {
	return slices.DeleteFunc(s.Puzzle().Cells(), func(c puzzle.Cell) bool {
		if s.wrong[c] == 0 {
			return true
		}
		_, clashes := play.ClashAt(s.shownClashes(), c)
		return clashes
	})
}

func (s *playScreen) faultCard(theme *draw.Theme) card {
	content := card{title: "Not the solution", ink: theme.Warning}
	if clashes := s.shownClashes(); len(clashes) > 0 {
		clash, ok := play.ClashAt(clashes, s.selected)
		content.title, content.text = "That breaks a rule", either(ok, clash, clashes[0]).String()
		if more := len(clashes) - 1; more > 0 {
			content.text += fmt.Sprintf("\n%d more %s marked.", more, either(more == 1, "clash is", "clashes are"))
		}
	}
	if wrong := s.wrongCells(); len(wrong) > 0 {
		content.text += either(content.text == "", "", " ") + fmt.Sprintf("%s %s no rule yet, but %s not the solution.", listed(wrong),
			either(len(wrong) == 1, "breaks", "break"), either(len(wrong) == 1, "is", "are"))
	}
	return content
}

func (s *playScreen) look(theme *draw.Theme) *draw.Look {
	p, grid := s.Puzzle(), s.Grid()
	look := draw.NewLook(p, grid)
	for c, marks := range s.State().Marks {
		look.Cells[c].Marks = marks
	}
	if s.solved || s.tour.explaining() {
		return look
	}
	if s.app.settings.Highlight && s.tour == nil {
		s.highlight(look, theme)
	}
	s.showGuide(look)
	if s.Untouched() && s.tour == nil {
		s.verdict.show(look, theme)
	}
	for _, c := range s.wrongCells() {
		look.Cells[c].Badge, look.Cells[c].Ink = draw.WrongBadge, theme.Warning
	}
	for _, clash := range s.shownClashes() {
		look.ShowClash(clash, theme)
	}
	showSelected(look, s.selected, theme)
	return look
}

// highlight tints the selected row and column, and picks out the selected digit everywhere.
func (s *playScreen) highlight(look *draw.Look, theme *draw.Theme) {
	digit := look.Cells[s.selected].Digit
	if s.app.settings.DigitFirst && s.held != 0 {
		digit = s.held
	}
	for _, c := range s.Puzzle().Cells() {
		cell := &look.Cells[c]
		if c.Row() == s.selected.Row() || c.Col() == s.selected.Col() {
			cell.Ground = either(s.Puzzle().Given(c) == 0, theme.Related, draw.Mix(theme.Given, theme.Selected, 0.35))
		}
		cell.Halo = cell.Digit == digit && c != s.selected
		cell.Stressed = puzzle.DigitsOf(digit)
	}
}
