package ui

import (
	"context"
	"fmt"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
	"futoshiki/levels"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// drafts holds the editor's work, with its undo, for each size and for Sudoku
// at 0. It outlives the screen, so a slip found in play can still be mended.
type drafts [puzzle.MaxSize + 1][]*puzzle.Puzzle

// editorScreen takes down a puzzle from paper, and judges it as it grows.
type editorScreen struct {
	app      *App
	size     int
	sudoku   bool
	selected puzzle.Cell

	judging *job
	verdict verdict
	gaveUp  error
	copied  bool
}

func (a *App) showEditor(spec levels.Spec) {
	s := &editorScreen{app: a}
	s.reshape(spec.Size, spec.Kind == puzzle.Sudoku)
	a.show(s)
}

func (s *editorScreen) title() []string { return []string{"Editor"} }

func (s *editorScreen) leave() { s.judging.cancel() }

func (s *editorScreen) history() *[]*puzzle.Puzzle { return &s.app.drafts[either(s.sudoku, 0, s.size)] }

func (s *editorScreen) puzzle() *puzzle.Puzzle { return (*s.history())[len(*s.history())-1] }

func (s *editorScreen) reshape(size int, sudoku bool) {
	s.size, s.sudoku, s.selected = size, sudoku, 0
	if len(*s.history()) == 0 {
		blank, err := puzzle.New(either(sudoku, puzzle.Sudoku, puzzle.Futoshiki), either(sudoku, puzzle.MaxSize, size), puzzle.Grid{}, nil)
		if err != nil {
			panic(err) // the buttons offer no other size
		}
		*s.history() = []*puzzle.Puzzle{blank}
	}
	s.judge()
}

func (s *editorScreen) change(p *puzzle.Puzzle) {
	if !p.Equal(s.puzzle()) {
		*s.history() = append(*s.history(), p)
		s.judge()
	}
}

// load takes a pasted or dropped puzzle as the draft, so that a slip in it can be mended.
func (s *editorScreen) load(p *puzzle.Puzzle) {
	s.reshape(p.Size(), p.Kind() == puzzle.Sudoku)
	s.change(p)
}

func (s *editorScreen) play() {
	typed := !s.blank()
	s.app.open(s.puzzle(), "", "")
	if game := s.app.play; typed {
		game.Typed = true
		game.save()
	}
}

func (s *editorScreen) undo() {
	*s.history() = (*s.history())[:len(*s.history())-1]
	s.judge()
}

func (s *editorScreen) judge() {
	p := s.puzzle()
	s.copied = false
	s.judging.cancel()
	s.judging = background(s.app, func(ctx context.Context) (verdict, error) { return judge(ctx, p) },
		func(v verdict, err error) { s.verdict, s.gaveUp = v, err })
}

func (s *editorScreen) write(digit int) {
	if p := s.puzzle(); digit <= p.Size() {
		s.change(p.WithGiven(s.selected, digit))
	}
}

// cycleSign goes from no sign to "first is smaller", to "first is larger", and round again.
func (s *editorScreen) cycleSign(first, second puzzle.Cell) {
	sign := puzzle.Sign{Smaller: first, Larger: second}
	if p := s.puzzle(); p.Less(first, second) || p.Less(second, first) {
		sign = puzzle.Sign{Smaller: second, Larger: first}
	}
	s.toggleSign(sign)
}

func (s *editorScreen) toggleSign(sign puzzle.Sign) {
	if p := s.puzzle(); p.Less(sign.Smaller, sign.Larger) {
		s.change(p.WithoutSign(sign))
	} else {
		s.change(p.WithSign(sign))
	}
}

// signButton cycles the sign toward a neighbour, and binds a key to each of its two forms.
func (s *editorScreen) signButton(c *canvas, label string, rows, cols int, smaller, larger input.Key) button {
	here, row, col := s.selected, s.selected.Row()+rows, s.selected.Col()+cols
	b := button{label: fmt.Sprintf("%s  %s %s", label, smaller, larger), disabled: s.sudoku || max(row, col) >= s.size}
	if !b.disabled {
		there := puzzle.At(row, col)
		b.do = func() { s.cycleSign(here, there) }
		c.shortcut(func() { s.toggleSign(puzzle.Sign{Smaller: here, Larger: there}) }, smaller)
		c.shortcut(func() { s.toggleSign(puzzle.Sign{Smaller: there, Larger: here}) }, larger)
	}
	return b
}

func (s *editorScreen) draw(c *canvas) {
	a, p, t := s.app, s.puzzle(), c.table()
	board := draw.FitBoard(p, t.board, true)
	c.selection(board, &s.selected, nil)
	c.area(board.Reach(), func(event input.Event) { s.click(board, event) })
	c.typing("", s.write)
	c.header(t.header, "Editor", shapeName(p.Kind(), p.Size()))
	c.button(t.corner.CutRight(104, c.gap), a.backButton())
	c.row(t.panel.CutTop(either[float32](c.tall, touchSize, 40), c.gap),
		button{label: "Smaller", keys: keys("-"), disabled: s.sudoku || s.size == 1, do: func() { s.reshape(s.size-1, false) }},
		button{label: "Larger", keys: keys("+", "="), disabled: s.sudoku || s.size == puzzle.MaxSize, do: func() { s.reshape(s.size+1, false) }},
		button{label: "Sudoku", keys: keys("u"), on: s.sudoku, do: func() { s.reshape(s.size, !s.sudoku) }})

	buttons := []button{
		s.signButton(c, either(c.tall, "Right", "Sign to the right"), 0, 1, "<", ">"), s.signButton(c, either(c.tall, "Below", "Sign below"), 1, 0, "^", "v"),
		eraseButton(func() { s.write(0) }),
		{label: "Undo", keys: keys("ctrl+z"), disabled: len(*s.history()) == 1, do: s.undo},
		{label: "Clear all", keys: keys("r"), do: func() { s.change((*s.history())[0]) }},
		{label: either(s.copied, "Copied", "Copy"), keys: keys("ctrl+c"), do: func() { a.copy(p.String(), func() { s.copied = true }) }},
		{label: "Watch", keys: keys("s"), do: func() { a.watch(p, ReplayOptions{}) }},
		{label: "Play", keys: keys("enter"), primary: true, do: s.play},
	}
	columns := either(c.tall, 4, 2)
	grid := t.panel.CutBottom(c.rows(len(buttons)/columns), c.gap)
	c.plainPad(c.cutPad(&t.panel, p.Size()), s.write)
	c.buttons(grid, columns, buttons...)
	c.card(t.panel, s.card(c.theme))
	s.drawBoard(c, board)
}

func (s *editorScreen) click(board draw.Board, event input.Event) {
	if event.Kind != input.PointerDown {
		return
	}
	if first, second, ok := board.GapAt(event.At); ok {
		s.cycleSign(first, second)
	} else if cell, ok := board.CellAt(event.At); ok {
		s.selected = cell
	}
}

func (s *editorScreen) blank() bool { return s.puzzle().Equal((*s.history())[0]) }

func (s *editorScreen) card(theme *draw.Theme) card {
	if s.blank() {
		return card{title: "Type in a puzzle", text: "Pick a cell and type its given digit." + either(s.sudoku, "", " Click between two cells to cycle the sign there.")}
	}
	if s.judging.running() {
		return card{title: "Checking…"}
	}
	title, text := s.verdict.describe(s.puzzle(), s.gaveUp)
	switch {
	case s.gaveUp != nil:
	case s.verdict.Verdict == solver.Unique:
		return card{title: title, text: text, ink: theme.Success}
	case s.verdict.Verdict == solver.None:
		return card{title: title, text: text + " Look for the slip among them.", ink: theme.Warning}
	default:
		text += " Is a clue missing?"
	}
	return card{title: title, text: text}
}

func (s *editorScreen) drawBoard(c *canvas, board draw.Board) {
	p := s.puzzle()
	look := draw.NewLook(p, puzzle.Grid{})
	if !s.judging.running() && s.gaveUp == nil && !s.blank() {
		s.verdict.show(look, c.theme)
	}
	showSelected(look, s.selected, c.theme)
	// A dot shows each place where a sign could go.
	for _, first := range p.Cells() {
		for _, second := range p.Peers(first) {
			if !s.sudoku && first < second && first.Beside(second) && !p.Less(first, second) && !p.Less(second, first) {
				c.Disc(board.Between(first, second), 2, c.theme.Faded)
			}
		}
	}
	c.Board(board, look, c.theme)
}
