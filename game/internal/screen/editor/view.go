package editor

import (
	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/words"
	"futoshiki/internal/phrase"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

const toolsHeight, leastNoteHeight, gap = 48, 100, 6

// Draw implements [shell.Screen].
func (s *Screen) Draw(c *widget.Canvas) {
	size := s.draft.Size()
	places := c.Workspace(widget.PadHeight(widget.PadRows(size, c.Bounds.W), widget.Target) + toolsHeight + widget.Target + leastNoteHeight + 3*gap + 4)
	c.BindArrows(&s.selection, size, false)
	c.BindDigits("Type a given digit", "1–9", "", s.write)
	c.Header(places.Header, s.header(c))
	s.drawBoard(c, draw.FitBoard(s.draft, places.Board, true))

	room := places.Panel
	var buttonHeight, keyHeight float32 = widget.Target, widget.Target
	if room.H > 380 {
		buttonHeight, keyHeight = 50, 60
	}
	rows, last := widget.PadRows(size, room.W), room.CutBottom(buttonHeight, gap+2)
	pad := room.CutBottom(widget.PadHeight(rows, keyHeight), gap)
	tools := room.CutBottom(toolsHeight, gap)
	note := s.note(c)
	c.Note(room.CutTop(min(c.NoteHeight(note, room.W), room.H), 0), note)
	c.Tools(tools, s.signAction(c, "Sign right", icon.Next, 0, 1, "<", ">"), s.signAction(c, "Sign below", icon.Open, 1, 0, "^", "v"),
		widget.EraseAction(func() { s.write(0) }),
		widget.Action{Name: "Undo", Icon: icon.Undo, Keys: widget.Keys("ctrl+z"), Disabled: len(s.edits) == 0, Repeats: true, Do: s.undo})
	c.Pad(pad, rows, widget.DigitKeys(size, s.write))
	s.drawSize(c, last.CutLeft(160, 12))
	c.Button(last, widget.Action{Name: "Play", Icon: icon.Play, Keys: widget.Keys("enter"), Do: s.play}, widget.Primary)
}

func (s *Screen) header(c *widget.Canvas) widget.Header {
	header := widget.Header{Lead: s.app.BackAction(), Title: "Your own puzzle"}
	if others := s.otherDrafts(); len(others) > 0 {
		header.Detail = phrase.Count(len(others), "{count} other draft", "{count} other drafts").String()
		header.Tools = []widget.Action{{Name: phrase.Text("Next draft"), Icon: icon.Folder, Keys: widget.Keys("d"), Do: func() { s.show(others[0]) }}}
	}
	header.Tools = append(header.Tools, s.app.MenuAction(c, s.menuActions()))
	return header
}

// drawSize steps through the sizes, and then to Sudoku.
func (s *Screen) drawSize(c *widget.Canvas, r draw.Rect) {
	size := s.draft.Size()
	smaller := widget.Action{Name: "Smaller", Icon: icon.Minus, Keys: widget.Keys("-"), Disabled: size == 1, Do: func() { s.reshape(puzzle.Futoshiki, size-1) }}
	larger := widget.Action{Name: "Larger", Icon: icon.Plus, Keys: widget.Keys("+", "="), Disabled: s.isSudoku(), Do: func() { s.reshape(puzzle.Futoshiki, size+1) }}
	smaller.Repeats, larger.Repeats = true, true
	if s.isSudoku() {
		smaller.Do = func() { s.reshape(puzzle.Futoshiki, size) }
	}
	if size == puzzle.MaxSize {
		larger.Do = s.toggleSudoku
	}
	c.Fill(r, r.H/2, c.Theme.Sunken)
	c.IconButton(r.CutLeft(r.H, 0).Center(), smaller)
	c.IconButton(r.CutRight(r.H, 0).Center(), larger)
	c.Label(words.Shape(s.draft.Kind(), size), r, draw.Style{Size: 16, Weight: draw.Medium, Color: c.Theme.Text, Align: draw.Center})
}

func (s *Screen) menuActions() []widget.Action {
	a, p := s.app, s.draft
	say := func(title string, text ...any) {
		s.message = &widget.Note{Icon: icon.Info, Title: title, Text: widget.Say(text...)}
	}
	return []widget.Action{
		{Name: "Sudoku", Icon: icon.Marks, Keys: widget.Keys("u"), On: s.isSudoku(), Do: s.toggleSudoku},
		{Name: "Clear all", Icon: icon.Restart, Keys: widget.Keys("r"), Do: func() { s.change(s.cleared()) }},
		{Name: "Copy the puzzle", Icon: icon.Copy, Keys: widget.Keys("ctrl+c"), Do: func() {
			a.Copy(p.String(), func() { say("Copied", "The puzzle is on the clipboard, as one line.") })
		}},
		a.PasteAction(),
		a.OpenFileAction(),
		{Name: "Print", Icon: icon.Print, Keys: widget.Keys("ctrl+p"), Do: func() {
			a.Print(p, s.verdict.Level, func(where string) { say("Ready to print", "The PDF is ", where, ".") })
		}},
		{Name: "Watch the solver", Icon: icon.Watch, Keys: widget.Keys("s"), Do: func() { a.Watch(p) }},
		a.HelpAction(),
	}
}

// signAction cycles the sign toward a neighbour, and binds a key to each of its two forms.
func (s *Screen) signAction(c *widget.Canvas, name string, picture icon.Icon, rows, cols int, smaller, larger input.Key) widget.Action {
	here := s.selection.Cursor
	row, col := here.Row()+rows, here.Col()+cols
	action := widget.Action{Name: name, Icon: picture, Repeats: true, Disabled: s.isSudoku() || max(row, col) >= s.draft.Size()}
	binding := widget.Binding{Name: name, Label: string(smaller + " " + larger), Keys: widget.Keys(smaller, larger)}
	if there := puzzle.At(row, col); !action.Disabled {
		action.Do = func() { s.cycleSign(here, there) }
		binding.Do = func(key input.Key) {
			if key == smaller {
				s.toggleSign(puzzle.Sign{Smaller: here, Larger: there})
			} else {
				s.toggleSign(puzzle.Sign{Smaller: there, Larger: here})
			}
		}
	}
	c.BindKeys(binding)
	return action
}

func (s *Screen) note(c *widget.Canvas) widget.Note {
	switch {
	case s.message != nil:
		return *s.message
	case s.isBlank():
		return widget.Note{Icon: icon.Pencil, Title: "Type in a puzzle", Text: widget.Say(s.instructions(c))}
	case s.judging.Running():
		return widget.Note{Icon: icon.Wait, Title: "Checking…"}
	}
	note := s.verdict.Note(s.draft, s.gaveUp, c.Theme)
	if s.gaveUp == nil {
		note.Text = widget.Say(note.Text, map[solver.Verdict]string{solver.None: " Look for the slip among them.", solver.Multiple: " Is a clue missing?"}[s.verdict.Verdict])
	}
	return note
}

func (s *Screen) instructions(c *widget.Canvas) string {
	switch {
	case s.isSudoku():
		return "Pick a cell, then its digit."
	case c.Touch:
		return "Pick a cell, then its digit. For a sign, tap between two cells."
	}
	return "Pick a cell, then its digit. For a sign, click between two cells."
}

func (s *Screen) drawBoard(c *widget.Canvas, board draw.Board) {
	p := s.draft
	look := draw.NewLook(p, puzzle.Grid{})
	if !s.judging.Running() && s.gaveUp == nil && !s.isBlank() {
		s.verdict.Show(look, c.Theme)
	}
	s.selection.Show(look, c.Theme)
	// A dot shows each place where a sign could go.
	for _, first := range p.Cells() {
		for _, second := range p.Peers(first) {
			if !s.isSudoku() && first < second && first.Beside(second) && !p.Less(first, second) && !p.Less(second, first) {
				c.Disc(board.Between(first, second), 2, c.Theme.Faded)
			}
		}
	}
	c.Board(board, look, c.Theme)
	c.BoardControl(board, look, widget.BoardInput{Pick: s.selection.Only, Selected: s.selection.Cells(), Pointer: func(event input.Event) {
		if event.Kind != input.PointerDown {
			return
		}
		if first, second, ok := board.GapAt(event.At); ok && !s.isSudoku() {
			s.cycleSign(first, second)
		} else if cell, ok := board.CellAt(event.At); ok {
			s.selection.Only(cell)
		}
	}})
}

// Help implements [shell.Helper].
func (s *Screen) Help(theme *draw.Theme) shell.Help {
	return shell.Help{
		About: phrase.Text("Copy a puzzle from paper, and the solver tells as you go whether it has one solution. Your drafts are kept."),
		Legend: []shell.LegendEntry{
			{Cell: draw.CellLook{Digit: 4}, Given: true, Meaning: "A given digit"},
			{Cell: draw.CellLook{Marks: puzzle.DigitsOf(2, 3), Evidence: true, Badge: draw.GuessBadge}, Meaning: "Two solutions differ here"},
			{Cell: draw.CellLook{Digit: 4, Ground: theme.Alert, Badge: draw.ClashBadge}, Given: true, Meaning: "One of the clues that cannot all hold"},
		},
	}
}
