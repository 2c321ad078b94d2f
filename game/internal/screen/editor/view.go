package editor

import (
	"slices"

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
	c.BindArrows(&s.selection, size, false)
	c.BindDigits(phrase.Text("Type a given digit"), "1–9", "", s.write)
	if s.picture != nil {
		s.drawComparison(c)
		return
	}
	places := c.Workspace(s.panelHeight(c))
	c.Header(places.Header, s.header(c))
	s.drawBoard(c, draw.FitBoardAs(s.kind, s.draft, places.Board, true))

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
	c.Tools(tools, s.tools(c)...)
	c.Pad(pad, rows, widget.DigitKeys(size, s.write))
	s.drawSize(c, last.CutLeft(160, gap))
	camera := last.CutLeft(last.H, gap).Center()
	c.Disc(camera, last.H/2, c.Theme.Sunken)
	c.IconButton(camera, s.app.PictureAction())
	c.Button(last, s.playAction(), widget.Primary)
}

// panelHeight has room for the whole instructions, unless a large board needs it more.
func (s *Screen) panelHeight(c *widget.Canvas) float32 {
	rows, note := widget.PadRows(s.draft.Size(), c.Bounds.W), float32(leastNoteHeight)
	if rows == 1 {
		note = max(note, c.NoteHeight(s.blankNote(c), c.Bounds.W))
	}
	return widget.PadHeight(rows, widget.Target) + toolsHeight + widget.Target + note + 3*gap + 4
}

func (s *Screen) tools(c *widget.Canvas) []widget.Action {
	right, below := phrase.Text("Sign right"), phrase.Text("Sign below")
	if s.kind == puzzle.Adjacent {
		right, below = phrase.Text("Bar right"), phrase.Text("Bar below")
	}
	return []widget.Action{
		s.linkAction(c, right, icon.Next, 0, 1, "<", ">"), s.linkAction(c, below, icon.Open, 1, 0, "^", "v"),
		widget.EraseAction(func() { s.write(0) }), s.undoAction(),
	}
}

func (s *Screen) undoAction() widget.Action {
	return widget.Action{Name: phrase.New("Undo"), Icon: icon.Undo, Keys: widget.Keys("ctrl+z"), Disabled: len(s.edits) == 0, Repeats: true, Do: s.undo}
}

func (s *Screen) playAction() widget.Action {
	return widget.Action{Name: phrase.New("Play"), Icon: icon.Play, Keys: widget.Keys("enter"), Do: s.play}
}

func (s *Screen) header(c *widget.Canvas) widget.Header {
	header := widget.Header{Lead: s.app.BackAction(), Title: phrase.Text("Your own puzzle"), Detail: words.Kind(s.kind), Choose: s.app.KindAction(c, s.kind, s.changeKind)}
	if others := s.otherDrafts(); len(others) > 0 {
		header.Detail = phrase.Count(len(others), "{kind}, {count} other draft", "{kind}, {count} other drafts", header.Detail).String()
		header.Tools = []widget.Action{{Name: phrase.New("Next draft"), Icon: icon.Folder, Keys: widget.Keys("d"), Do: func() { s.show(others[0]) }}}
	}
	header.Tools = append(header.Tools, s.app.MenuAction(c, s.menuActions()))
	return header
}

// drawSize steps through the sizes of the kind.
func (s *Screen) drawSize(c *widget.Canvas, r draw.Rect) {
	size, sizes := s.draft.Size(), sizesOf(s.kind)
	i := slices.Index(sizes, size)
	smaller := widget.Action{Name: phrase.New("Smaller"), Icon: icon.Minus, Keys: widget.Keys("-"), Disabled: i == 0, Do: func() { s.reshape(s.kind, sizes[i-1]) }}
	larger := widget.Action{Name: phrase.New("Larger"), Icon: icon.Plus, Keys: widget.Keys("+", "="), Disabled: i == len(sizes)-1, Do: func() { s.reshape(s.kind, sizes[i+1]) }}
	smaller.Repeats, larger.Repeats = true, true
	c.Fill(r, r.H/2, c.Theme.Sunken)
	c.IconButton(r.CutLeft(r.H, 0).Center(), smaller)
	c.IconButton(r.CutRight(r.H, 0).Center(), larger)
	c.Label(words.Size(size), r, draw.Style{Size: 16, Weight: draw.Medium, Color: c.Theme.Text, Align: draw.Center})
}

func (s *Screen) menuActions() []widget.Action {
	a, p := s.app, s.draft
	say := func(title phrase.Message, text any) {
		s.message = &widget.Note{Icon: icon.Info, Title: title.String(), Text: widget.Say(text)}
	}
	return []widget.Action{
		{Name: phrase.New("Clear all"), Icon: icon.Restart, Keys: widget.Keys("r"), Do: func() { s.change(s.cleared(), original{}) }},
		{Name: phrase.New("Copy the puzzle"), Icon: icon.Copy, Keys: widget.Keys("ctrl+c"), Do: func() {
			a.Copy(p.String(), func() { say("Copied", phrase.New("The puzzle is on the clipboard, as one line.")) })
		}},
		a.PasteAction(),
		a.OpenFileAction(),
		{Name: phrase.New("Print"), Icon: icon.Print, Keys: widget.Keys("ctrl+p"), Do: func() {
			a.Print(p, s.verdict.Level, func(where string) { say("Ready to print", where) })
		}},
		{Name: phrase.New("Watch the solver"), Icon: icon.Watch, Keys: widget.Keys("s"), Do: func() { a.Watch(p) }},
		a.HelpAction(),
	}
}

// linkAction cycles the sign or bar toward a neighbour, and binds a key to each of its two forms.
func (s *Screen) linkAction(c *widget.Canvas, name string, picture icon.Icon, rows, cols int, smaller, larger input.Key) widget.Action {
	here := s.selection.Cursor
	row, col := here.Row()+rows, here.Col()+cols
	action := widget.Action{Name: phrase.Plain(name), ID: string(smaller), Icon: picture, Repeats: s.kind != puzzle.Adjacent, Disabled: s.kind == puzzle.Sudoku || max(row, col) >= s.draft.Size()}
	binding := widget.Binding{Name: name, Label: string(smaller + " " + larger), Keys: widget.Keys(smaller, larger)}
	if there := puzzle.At(row, col); !action.Disabled {
		action.Do = func() { s.cycleLink(here, there) }
		binding.Do = func(key input.Key) {
			if key == smaller {
				s.toggleLink(here, there, puzzle.Less)
			} else {
				s.toggleLink(here, there, puzzle.Greater)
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
	case len(s.doubts) > 0:
		return s.doubtNote(c.Theme)
	case s.isBlank():
		return s.blankNote(c)
	case s.judging.Running():
		return widget.Note{Icon: icon.Wait, Title: phrase.Text("Checking…")}
	}
	note := s.verdict.Note(s.draft, s.gaveUp, c.Theme)
	switch givens, links := cluesOf(s.draft); {
	case s.unfinished():
		count := phrase.Count(len(givens)+len(links), "{count} clue so far", "{count} clues so far")
		text := widget.Say(phrase.New("Many solutions are left, so go on."))
		if !s.far {
			text = widget.Say(phrase.Sentences(phrase.New("A missing bar is a clue too, so go on. If every bar is in, look for a slip."), note.Text))
		}
		return widget.Note{Icon: icon.Pencil, Title: count.String(), Text: text}
	case s.gaveUp != nil:
	case s.verdict.Verdict == solver.None:
		note.Text = widget.Say(phrase.Sentences(note.Text, phrase.New("Look for the slip among them.")))
	case s.verdict.Verdict == solver.Multiple:
		note.Text = widget.Say(phrase.Sentences(note.Text, phrase.New("Is a clue missing?")))
	}
	return note
}

// unfinished reports whether more clues are all that the draft may need.
func (s *Screen) unfinished() bool { return s.gaveUp == nil && (s.far || s.verdict.MayLackBar()) }

func (s *Screen) blankNote(c *widget.Canvas) widget.Note {
	camera := s.app.PictureAction()
	camera.ID, camera.Icon, camera.Keys = "picture in note", icon.Icon{}, nil
	return widget.Note{Icon: icon.Pencil, Title: phrase.Text("Type in a puzzle"), Aside: camera, Text: widget.Say(s.instructions(c))}
}

func (s *Screen) instructions(c *widget.Canvas) phrase.Message {
	switch {
	case s.kind == puzzle.Sudoku:
		return "Pick a cell, then its digit."
	case s.kind == puzzle.Adjacent:
		return "Pick a cell, then its digit. For a bar, drag from one cell to the next."
	case c.Touch:
		return "Pick a cell, then its digit. For a sign, drag from the larger cell to the smaller, or tap between them."
	}
	return "Pick a cell, then its digit. For a sign, drag from the larger cell to the smaller, or click between them."
}

func (s *Screen) drawBoard(c *widget.Canvas, board draw.Board) {
	p := s.draft
	look := draw.NewLook(p, puzzle.Grid{})
	if !s.judging.Running() && s.gaveUp == nil && !s.isBlank() && !s.unfinished() && len(s.doubts) == 0 {
		s.verdict.Show(look, c.Theme)
	}
	s.flagCells(look)
	s.selection.Show(look, c.Theme)
	// A dot shows each place where a sign or a bar could go.
	for _, first := range p.Cells() {
		for _, second := range p.Peers(first) {
			r := p.Relation(first, second)
			if s.kind != puzzle.Sudoku && first < second && first.Beside(second) && (r == puzzle.Unlinked || r == puzzle.NoBar) {
				c.Disc(board.Between(first, second), 2, c.Theme.Faded)
			}
		}
	}
	c.Board(board, look, c.Theme)
	s.flagSigns(c, board)
	c.BoardControl(board, look, widget.BoardInput{Pick: s.selection.Only, Selected: s.selection.Cells(), Pointer: func(event input.Event) { s.pointAt(board, event) }})
}

func (s *Screen) pointAt(board draw.Board, event input.Event) {
	cell, onBoard := board.CellAt(event.At)
	first, second, inGap := board.GapAt(event.At)
	switch down := event.Kind == input.PointerDown; {
	case down && inGap && s.kind != puzzle.Sudoku:
		s.dragged = puzzle.CellSet{}
		s.cycleLink(first, second)
	case down && onBoard:
		s.dragged = puzzle.CellSetOf(cell)
		s.selection.Only(cell)
	case event.Kind == input.PointerMoved && onBoard && !inGap && !s.dragged.Empty():
		s.dragTo(cell)
	}
}

// Help implements [shell.Helper].
func (s *Screen) Help(theme *draw.Theme) shell.Help {
	return shell.Help{
		Rules: true, Kind: s.kind,
		About: phrase.Text("Copy a puzzle from paper, and the solver tells as you go whether it has one solution. Your drafts are kept."),
		Legend: []shell.LegendEntry{
			{Cell: draw.CellLook{Digit: 4}, Given: true, Meaning: phrase.Text("A given digit")},
			{Cell: draw.CellLook{Marks: puzzle.DigitsOf(2, 3), Evidence: true, Badge: draw.GuessBadge}, Meaning: phrase.Text("Two solutions differ here")},
			{Cell: draw.CellLook{Digit: 4, Ground: theme.Alert, Badge: draw.ClashBadge}, Given: true, Meaning: phrase.Text("One of the clues that cannot all hold")},
		},
	}
}
