package play

import (
	"fmt"
	"slices"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/play"
	"futoshiki/game/internal/widget"
	"futoshiki/game/internal/words"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// Draw implements [shell.Screen].
func (s *Screen) Draw(c *widget.Canvas) {
	t := c.BoardLayout()
	board := draw.FitBoard(s.Puzzle(), t.Board, true)
	c.Selection(board, &s.selected, s.writeHeld)
	c.BindDigits("", s.typed)
	c.BindDigits("shift+", func(digit int) { s.write(digit, true) })
	c.Shortcut(pick.If(s.thinking.Running(), s.acceptAdvice, s.writeHeld), "enter")
	c.Shortcut(s.dismiss, "esc")
	c.Bind(slices.Concat(s.mainButtons(c.Tall), s.otherButtons(), s.app.GoToButtons())...)

	s.drawHeader(c, &t)
	switch {
	case s.welcoming:
		s.drawWelcome(c, t.Panel)
	case s.solved:
		s.drawVictory(c, t.Panel)
	default:
		s.drawPanel(c, t.Panel)
	}
	if s.hintPages != nil {
		s.hintPages.DrawBoard(c, board, s.look(c.Theme))
		return
	}
	look := s.look(c.Theme)
	s.tintSolved(look, s.Puzzle(), s.solved, c.Theme)
	c.Board(board, look, c.Theme)
	s.drawConfetti(c, board.Rect)
}

func (s *Screen) typed(digit int) {
	if s.app.Settings.DigitFirst && digit <= s.Puzzle().Size() {
		s.held = digit
	}
	s.write(digit, s.pencil)
}

func (s *Screen) drawHeader(c *widget.Canvas, t *widget.BoardLayout) {
	a := s.app
	if a.Settings.Timer {
		style := draw.Style{Size: pick.If[float32](c.Tall, 16, 18), Color: c.Theme.Muted, Align: draw.Right}
		c.Label(words.Clock(s.Elapsed), t.Header.CutRight(style.Width(words.Clock(s.Elapsed))+8, 0).Inset(2, 0), style)
	}
	c.Header(t.Header, "Futoshiki", pick.If(s.Daily != "", "Daily · ", "")+s.Name())

	levels := a.LevelButtons(a.CurrentSpec())
	navigation := []widget.Button{
		{Label: pick.If(c.Tall, "New", "New game"), Keys: widget.Keys("n"), Do: a.ShowNewGame},
		{Label: "Menu", Keys: widget.Keys("o"), Do: func() { a.Show(&menuScreen{s}) }},
	}
	if c.Tall {
		c.Bind(levels...)
		c.Row(t.Corner, navigation...)
		return
	}
	if level, err := hint.ParseLevel(s.Level); err == nil {
		levels[level].On = true
	}
	c.Row(t.Corner, levels...)
	c.Row(t.Panel.CutTop(36, 12), append(navigation, a.HelpButton())...)
}

func (s *Screen) drawPanel(c *widget.Canvas, room draw.Rect) {
	content, size := s.currentCard(c), s.Puzzle().Size()
	columns, height := 2, 5*38+4*c.Gap
	if c.Tall {
		columns, height = 5, c.RowsHeight(2)
	}
	rest := room
	grid := rest.CutBottom(height, c.Gap)
	pad := c.CutPad(&rest, size)
	// On a phone, advice may need the whole panel. It has its own buttons.
	if c.Tall && len(content.Buttons) > 0 && rest.H < pick.If[float32](s.hintPages.Explaining() || s.mistake != nil, 235, 160) {
		c.Card(room, content)
		return
	}
	c.Card(rest, content)
	c.DigitPad(pad, s.describeDigit)
	c.Buttons(grid, columns, s.mainButtons(c.Tall)...)
}

func (s *Screen) describeDigit(digit int) (b widget.Button, caption string) {
	b.Do = func() { s.write(digit, s.pencil) }
	if s.app.Settings.DigitFirst {
		b.On, b.Do = s.held == digit, func() { s.held = pick.If(s.held == digit, 0, digit) }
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
func (s *Screen) currentCard(c *widget.Canvas) widget.Card {
	if content, ok := s.adviceCard(c.Theme); ok {
		return content
	}
	content := s.statusCard(c.Theme)
	if !c.Tall && !s.guided() {
		content.Buttons = s.savepointButtons()
	}
	return content
}

func (s *Screen) statusCard(theme *draw.Theme) widget.Card {
	clashes, empty := s.shownClashes(), s.Left(0)
	switch wrong := s.wrongCells(); {
	case s.message != nil:
		return *s.message
	case s.warning != nil && s.Untouched():
		content := *s.warning
		content.Ink = theme.Warning
		return content
	case len(clashes) > 0 || len(wrong) > 0:
		return s.faultCard(theme)
	case empty == 0:
		return widget.Card{Title: "Full, but not right", Text: "Some entry breaks a rule. Check shows which.", Ink: theme.Warning}
	case s.warning != nil:
		return *s.warning
	case s.guided():
		return s.guideCard()
	}
	text := "Each row and each column holds every digit once. A sign points at the smaller of its two cells."
	switch {
	case s.pencil:
		text = "The pencil is on: digits become small marks, to note what a cell may hold."
	case s.app.Settings.DigitFirst:
		text = "Digit first: pick a digit on the pad, then each cell that should get it."
	case s.Puzzle().Kind() == puzzle.Sudoku:
		text = "Each row, each column and each box holds every digit once."
	}
	return widget.Card{Title: words.Count(empty, "cell") + " to go", Text: text}
}

// wrongCells lists the refused entries that break no rule in sight.
func (s *Screen) wrongCells() []puzzle.Cell {
	return slices.DeleteFunc(s.Puzzle().Cells(), func(c puzzle.Cell) bool {
		if s.wrong[c] == 0 {
			return true
		}
		_, clashes := play.ClashAt(s.shownClashes(), c)
		return clashes
	})
}

func (s *Screen) faultCard(theme *draw.Theme) widget.Card {
	content := widget.Card{Title: "Not the solution", Ink: theme.Warning}
	if clashes := s.shownClashes(); len(clashes) > 0 {
		clash, ok := play.ClashAt(clashes, s.selected)
		content.Title, content.Text = "That breaks a rule", pick.If(ok, clash, clashes[0]).String()
		if more := len(clashes) - 1; more > 0 {
			content.Text += fmt.Sprintf("\n%d more %s marked.", more, pick.If(more == 1, "clash is", "clashes are"))
		}
	}
	if wrong := s.wrongCells(); len(wrong) > 0 {
		content.Text += pick.If(content.Text == "", "", " ") + fmt.Sprintf("%s %s no rule yet, but %s not the solution.", words.List(wrong),
			pick.If(len(wrong) == 1, "breaks", "break"), pick.If(len(wrong) == 1, "is", "are"))
	}
	return content
}

func (s *Screen) look(theme *draw.Theme) *draw.Look {
	p, grid := s.Puzzle(), s.Grid()
	look := draw.NewLook(p, grid)
	for c, marks := range s.State().Marks {
		look.Cells[c].Marks = marks
	}
	if s.solved || s.hintPages.Explaining() {
		return look
	}
	if s.app.Settings.Highlight && s.hintPages == nil {
		s.highlight(look, theme)
	}
	s.showGuide(look)
	if s.Untouched() && s.hintPages == nil {
		s.verdict.Show(look, theme)
	}
	for _, c := range s.wrongCells() {
		look.Cells[c].Badge, look.Cells[c].Ink = draw.WrongBadge, theme.Warning
	}
	for _, clash := range s.shownClashes() {
		look.ShowClash(clash, theme)
	}
	look.ShowSelected(s.selected, theme)
	return look
}

// highlight tints the selected row and column, and picks out the selected digit everywhere.
func (s *Screen) highlight(look *draw.Look, theme *draw.Theme) {
	digit := look.Cells[s.selected].Digit
	if s.app.Settings.DigitFirst && s.held != 0 {
		digit = s.held
	}
	for _, c := range s.Puzzle().Cells() {
		cell := &look.Cells[c]
		if c.Row() == s.selected.Row() || c.Col() == s.selected.Col() {
			cell.Ground = pick.If(s.Puzzle().Given(c) == 0, theme.Related, draw.Mix(theme.Given, theme.Selected, 0.35))
		}
		cell.Halo = cell.Digit == digit && c != s.selected
		cell.Stressed = puzzle.DigitsOf(digit)
	}
}
