// Package editor is the screen on which the player types in a puzzle.
package editor

import (
	"context"
	"fmt"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/shell"
	"futoshiki/game/internal/verdict"
	"futoshiki/game/internal/widget"
	"futoshiki/game/internal/words"
	"futoshiki/levels"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// Drafts holds the editor's work, with its undo, for each size and for Sudoku
// at 0. It outlives the screen, so a slip found in play can still be mended.
type Drafts [puzzle.MaxSize + 1][]*puzzle.Puzzle

// Screen takes down a puzzle from paper, and judges it as it grows.
type Screen struct {
	app      *shell.Shell
	drafts   *Drafts
	size     int
	sudoku   bool
	selected puzzle.Cell

	judging *shell.Job
	verdict verdict.Result
	gaveUp  error
	copied  bool
}

// New returns the editor, on the draft for a board like spec.
func New(app *shell.Shell, kept *Drafts, spec levels.Spec) *Screen {
	s := &Screen{app: app, drafts: kept}
	s.reshape(spec.Size, spec.Kind == puzzle.Sudoku)
	return s
}

// Title implements [shell.Screen].
func (s *Screen) Title() []string { return []string{"Editor"} }

// Leave implements [shell.Leaver].
func (s *Screen) Leave() { s.judging.Cancel() }

func (s *Screen) history() *[]*puzzle.Puzzle { return &s.drafts[pick.If(s.sudoku, 0, s.size)] }

func (s *Screen) puzzle() *puzzle.Puzzle { return (*s.history())[len(*s.history())-1] }

func (s *Screen) reshape(size int, sudoku bool) {
	s.size, s.sudoku, s.selected = size, sudoku, 0
	if len(*s.history()) == 0 {
		blank, err := puzzle.New(pick.If(sudoku, puzzle.Sudoku, puzzle.Futoshiki), pick.If(sudoku, puzzle.MaxSize, size), puzzle.Grid{}, nil)
		if err != nil {
			panic(err) // the buttons offer no other size
		}
		*s.history() = []*puzzle.Puzzle{blank}
	}
	s.judge()
}

func (s *Screen) change(p *puzzle.Puzzle) {
	if !p.Equal(s.puzzle()) {
		*s.history() = append(*s.history(), p)
		s.judge()
	}
}

// Load takes a pasted or dropped puzzle as the draft, so that a slip in it can be mended.
func (s *Screen) Load(p *puzzle.Puzzle) {
	s.reshape(p.Size(), p.Kind() == puzzle.Sudoku)
	s.change(p)
}

func (s *Screen) play() {
	if s.blank() {
		s.app.Open(s.puzzle())
	} else {
		s.app.OpenTyped(s.puzzle())
	}
}

func (s *Screen) undo() {
	*s.history() = (*s.history())[:len(*s.history())-1]
	s.judge()
}

func (s *Screen) judge() {
	p := s.puzzle()
	s.copied = false
	s.judging.Cancel()
	s.judging = shell.Background(s.app, func(ctx context.Context) (verdict.Result, error) { return verdict.Of(ctx, p) },
		func(v verdict.Result, err error) { s.verdict, s.gaveUp = v, err })
}

func (s *Screen) write(digit int) {
	if p := s.puzzle(); digit <= p.Size() {
		s.change(p.WithGiven(s.selected, digit))
	}
}

// cycleSign goes from no sign to "first is smaller", to "first is larger", and round again.
func (s *Screen) cycleSign(first, second puzzle.Cell) {
	sign := puzzle.Sign{Smaller: first, Larger: second}
	if p := s.puzzle(); p.Less(first, second) || p.Less(second, first) {
		sign = puzzle.Sign{Smaller: second, Larger: first}
	}
	s.toggleSign(sign)
}

func (s *Screen) toggleSign(sign puzzle.Sign) {
	if p := s.puzzle(); p.Less(sign.Smaller, sign.Larger) {
		s.change(p.WithoutSign(sign))
	} else {
		s.change(p.WithSign(sign))
	}
}

// signButton cycles the sign toward a neighbour, and binds a key to each of its two forms.
func (s *Screen) signButton(c *widget.Canvas, label string, rows, cols int, smaller, larger input.Key) widget.Button {
	here, row, col := s.selected, s.selected.Row()+rows, s.selected.Col()+cols
	b := widget.Button{Label: fmt.Sprintf("%s  %s %s", label, smaller, larger), Disabled: s.sudoku || max(row, col) >= s.size}
	if !b.Disabled {
		there := puzzle.At(row, col)
		b.Do = func() { s.cycleSign(here, there) }
		c.Shortcut(func() { s.toggleSign(puzzle.Sign{Smaller: here, Larger: there}) }, smaller)
		c.Shortcut(func() { s.toggleSign(puzzle.Sign{Smaller: there, Larger: here}) }, larger)
	}
	return b
}

// Draw implements [shell.Screen].
func (s *Screen) Draw(c *widget.Canvas) {
	a, p, t := s.app, s.puzzle(), c.BoardLayout()
	board := draw.FitBoard(p, t.Board, true)
	c.Selection(board, &s.selected, nil)
	c.Area(board.Reach(), func(event input.Event) { s.click(board, event) })
	c.BindDigits("", s.write)
	c.Header(t.Header, "Editor", words.Shape(p.Kind(), p.Size()))
	c.Button(t.Corner.CutRight(104, c.Gap), a.BackButton())
	c.Row(t.Panel.CutTop(pick.If[float32](c.Tall, widget.TouchSize, 40), c.Gap),
		widget.Button{Label: "Smaller", Keys: widget.Keys("-"), Disabled: s.sudoku || s.size == 1, Do: func() { s.reshape(s.size-1, false) }},
		widget.Button{Label: "Larger", Keys: widget.Keys("+", "="), Disabled: s.sudoku || s.size == puzzle.MaxSize, Do: func() { s.reshape(s.size+1, false) }},
		widget.Button{Label: "Sudoku", Keys: widget.Keys("u"), On: s.sudoku, Do: func() { s.reshape(s.size, !s.sudoku) }})

	buttons := []widget.Button{
		s.signButton(c, pick.If(c.Tall, "Right", "Sign to the right"), 0, 1, "<", ">"), s.signButton(c, pick.If(c.Tall, "Below", "Sign below"), 1, 0, "^", "v"),
		widget.EraseButton(func() { s.write(0) }),
		{Label: "Undo", Keys: widget.Keys("ctrl+z"), Disabled: len(*s.history()) == 1, Do: s.undo},
		{Label: "Clear all", Keys: widget.Keys("r"), Do: func() { s.change((*s.history())[0]) }},
		{Label: pick.If(s.copied, "Copied", "Copy"), Keys: widget.Keys("ctrl+c"), Do: func() { a.Copy(p.String(), func() { s.copied = true }) }},
		{Label: "Watch", Keys: widget.Keys("s"), Do: func() { a.WatchPuzzle(p) }},
		{Label: "Play", Keys: widget.Keys("enter"), Primary: true, Do: s.play},
	}
	columns := pick.If(c.Tall, 4, 2)
	grid := t.Panel.CutBottom(c.RowsHeight(len(buttons)/columns), c.Gap)
	c.PlainPad(c.CutPad(&t.Panel, p.Size()), s.write)
	c.Buttons(grid, columns, buttons...)
	c.Card(t.Panel, s.card(c.Theme))
	s.drawBoard(c, board)
}

func (s *Screen) click(board draw.Board, event input.Event) {
	if event.Kind != input.PointerDown {
		return
	}
	if first, second, ok := board.GapAt(event.At); ok {
		s.cycleSign(first, second)
	} else if cell, ok := board.CellAt(event.At); ok {
		s.selected = cell
	}
}

func (s *Screen) blank() bool { return s.puzzle().Equal((*s.history())[0]) }

func (s *Screen) card(theme *draw.Theme) widget.Card {
	if s.blank() {
		return widget.Card{Title: "Type in a puzzle", Text: "Pick a cell and type its given digit." + pick.If(s.sudoku, "", " Click between two cells to cycle the sign there.")}
	}
	if s.judging.Running() {
		return widget.Card{Title: "Checking…"}
	}
	title, text := s.verdict.Describe(s.puzzle(), s.gaveUp)
	switch {
	case s.gaveUp != nil:
	case s.verdict.Verdict == solver.Unique:
		return widget.Card{Title: title, Text: text, Ink: theme.Success}
	case s.verdict.Verdict == solver.None:
		return widget.Card{Title: title, Text: text + " Look for the slip among them.", Ink: theme.Warning}
	default:
		text += " Is a clue missing?"
	}
	return widget.Card{Title: title, Text: text}
}

func (s *Screen) drawBoard(c *widget.Canvas, board draw.Board) {
	p := s.puzzle()
	look := draw.NewLook(p, puzzle.Grid{})
	if !s.judging.Running() && s.gaveUp == nil && !s.blank() {
		s.verdict.Show(look, c.Theme)
	}
	look.ShowSelected(s.selected, c.Theme)
	// A dot shows each place where a sign could go.
	for _, first := range p.Cells() {
		for _, second := range p.Peers(first) {
			if !s.sudoku && first < second && first.Beside(second) && !p.Less(first, second) && !p.Less(second, first) {
				c.Disc(board.Between(first, second), 2, c.Theme.Faded)
			}
		}
	}
	c.Board(board, look, c.Theme)
}
