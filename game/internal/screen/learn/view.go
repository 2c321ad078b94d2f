package learn

import (
	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/hintview"
	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
)

// promptHeight holds two lines, so that a short reply moves nothing.
const promptHeight = 48

func (s *lessonScreen) Help(*draw.Theme) shell.Help {
	return shell.Help{Rules: true, Kind: s.chapter.Kind, About: phrase.Text("A wrong try costs nothing, and neither does a hint.")}
}

func (s *lessonScreen) Draw(c *widget.Canvas) {
	size := s.Puzzle.Size()
	// The board keeps its size whatever the card holds. A large one has more need of the room.
	cardHeight := float32(182)
	if size > 6 {
		cardHeight = 130
	}
	places := c.Workspace(widget.PadHeight(widget.PadRows(size, c.Bounds.W), widget.Target) + promptHeight + cardHeight)
	c.Header(places.Header, widget.Header{Lead: s.app.BackAction(), Title: s.chapter.Name.String(), Detail: s.name()})
	if s.asking() {
		s.bindKeys(c)
	}
	if s.view != nil && !s.asking() {
		s.view.Room = places.Panel.Inset(0, 1)
	}
	s.drawBoard(c, draw.FitBoard(s.Puzzle, places.Board, true))
	room, note := places.Panel, s.note(c)
	if s.asking() {
		s.drawQuestion(c, room, note)
		return
	}
	// The card keeps its height from stage to stage, so that its button stays under the thumb.
	height := max(c.NoteHeight(note, room.W), 260)
	c.Note(room.CutTop(min(height, room.H-2), 0), note)
}

// drawQuestion places the pad and the prompt first, so that no card can crowd them out and a reply replaces no words.
func (s *lessonScreen) drawQuestion(c *widget.Canvas, room draw.Rect, note widget.Note) {
	if c.Layout == widget.Wide {
		room.H = min(room.H, 520)
	}
	rows := widget.PadRows(s.Puzzle.Size(), room.W)
	keyHeight := min(max((room.H-promptHeight-230)/float32(rows), widget.Target), 64)
	pad := room.CutBottom(widget.PadHeight(rows, keyHeight), 2)

	// Where room is shortest, a hint takes the prompt's place too, and has its button beside its title.
	const leastForBoth = 260
	if s.view != nil && s.reply == nil && room.H < leastForBoth {
		if len(note.Actions) > 0 {
			note.Aside, note.Actions, note.Stages = note.Actions[0], nil, 0
		}
		c.Note(room.CutTop(min(c.NoteHeight(note, room.W), room.H-6), 0), note)
		c.Pad(pad, rows, s.padKeys())
		return
	}

	// On any other phone, a hint's button stands beside the prompt, which leaves its card two more lines.
	var more widget.Action
	var moreWidth float32
	if len(note.Actions) > 0 && c.Layout != widget.Wide {
		more, note.Actions = note.Actions[0], nil
		moreWidth = c.ButtonWidth(more, widget.Tonal)
	}
	prompt, width := s.prompt(c), room.W-moreWidth-16
	height := c.Measure(width, prompt)
	row := room.CutBottom(max(height, promptHeight), 4)
	c.Note(room.CutTop(min(c.NoteHeight(note, room.W), room.H), 0), note)
	if moreWidth > 0 {
		c.Button(draw.Around(row.CutRight(moreWidth, 0).Center(), moreWidth, widget.Target), more, widget.Tonal)
	}
	prompt(new(draw.Around(row.Center(), width, height)))
	c.Pad(pad, rows, s.padKeys())
}

func (s *lessonScreen) bindKeys(c *widget.Canvas) {
	if s.Places() {
		c.BindDigits(phrase.Text("Place a digit"), "1–9", "", s.try)
	} else {
		c.BindDigits(phrase.Text("Cross off a mark"), "1–9", "", s.try)
	}
	c.BindKeys(widget.Binding{Name: phrase.Text("Move"), Label: phrase.Text("Arrows"), Keys: widget.Keys("left", "right", "up", "down"), Do: func(key input.Key) {
		c.SetFocus("")
		cell := s.selection.Cursor
		if s.picked {
			cell = widget.Neighbour(cell, key, s.Puzzle.Size())
		}
		s.pick(cell)
	}})
}

func (s *lessonScreen) padKeys() []widget.PadKey {
	keys := widget.DigitKeys(s.Puzzle.Size(), s.try)
	for i := range keys {
		keys[i].Pencilled = !s.Places()
		keys[i].Finished = !s.Places() && s.picked && !s.Marks[s.selection.Cursor].Has(i+1)
	}
	return keys
}

// note is the lesson's words, or else the example, the hint or the answer that is on show.
func (s *lessonScreen) note(c *widget.Canvas) widget.Note {
	onward := widget.Action{Name: phrase.New("Your turn"), ID: "more", Icon: icon.Forward, Keys: widget.Keys("enter"), Do: s.next}
	if s.view == nil {
		note := widget.Note{Icon: icon.Learn, Title: s.Lesson.Title.String(), Text: widget.Say(s.Text)}
		if s.guided() {
			note.Text = hintview.Chipped(s.Text.String())
		}
		if s.isExample() {
			note.Actions = []widget.Action{{Name: phrase.New("Next"), ID: "more", Keys: widget.Keys("enter", "i"), Do: s.explain}}
		} else {
			note.Aside = widget.Action{Name: phrase.New("Hint"), Keys: widget.Keys("i"), Do: s.explain}
		}
		return note
	}
	note := s.view.Note(c)
	if s.found {
		note.Icon, note.Ink, note.Title, note.Stages = icon.Done, c.Theme.Success, phrase.Text("That’s it!"), 0
		onward.Name = phrase.New("Next")
		if s.index == len(s.chapter.Lessons)-1 {
			onward.Name = phrase.New("Finish")
		}
	} else {
		note.Close = func() { s.view = nil }
	}
	switch {
	case s.asking():
	case s.view.Last():
		note.Actions = []widget.Action{onward}
	default:
		if !s.view.Explaining() { // the example has asked a question, and claimed nothing yet
			note.Actions[0].Name = phrase.New("Show me")
		}
		c.Shortcut(note.Actions[0].Do, "enter")
	}
	return note
}

// prompt says what to do next, or replies to the last try.
func (s *lessonScreen) prompt(c *widget.Canvas) widget.Content {
	cell := s.selection.Cursor
	style, text := draw.Style{Size: 15, Weight: draw.Medium, Color: c.Theme.Text}, phrase.New("Which digit goes in {cell}?", cell)
	needsCell := !s.picked || s.grid()[cell] != 0
	switch {
	case s.reply != nil && s.reply.right:
		style.Color, text = c.Theme.Success, s.reply.text
	case s.reply != nil:
		style.Color, text = c.Theme.Warning, s.reply.text
	case needsCell && s.Places() && c.Touch:
		text = phrase.New("Tap an empty cell that you can fill.")
	case needsCell && s.Places():
		text = phrase.New("Click an empty cell that you can fill.")
	case needsCell && c.Touch:
		text = phrase.New("Tap a cell that loses a mark.")
	case needsCell:
		text = phrase.New("Click a cell that loses a mark.")
	case !s.Places():
		text = phrase.New("Which mark can you cross off in {cell}?", cell)
	}
	return func(room *draw.Rect) {
		c.Tell(room, widget.Say(text), style, 0)
		if s.reply != nil {
			c.Announce(widget.Say(text).String())
		}
	}
}

func (s *lessonScreen) drawBoard(c *widget.Canvas, board draw.Board) {
	look := draw.NewLook(s.Puzzle, s.grid())
	for cell, marks := range s.Marks {
		look.Cells[cell].Marks = marks
	}
	if s.guided() && s.view == nil {
		s.showCue(look)
	}
	var selected puzzle.CellSet
	if s.picked && s.asking() {
		selected = s.selection.Cells()
		s.selection.Show(look, c.Theme)
	}
	if s.reply != nil && s.reply.refused != 0 {
		tried := &look.Cells[s.selection.Cursor]
		tried.Digit, tried.Refused = s.reply.refused, s.reply.clash == nil
		if s.reply.clash != nil {
			look.ShowClash(*s.reply.clash, c.Theme)
		}
	}
	if s.view != nil {
		s.view.Kept = selected
		s.view.DrawBoard(c, board, look)
	} else {
		c.Board(board, look, c.Theme)
	}
	// A figure may ring several cells, so the one that takes the digit gets a second ring.
	if s.view.Explaining() && !selected.Empty() && !s.Places() {
		c.Outline(board.Cell(s.selection.Cursor).Inset(-4, -4), board.Radius()+4, 2, c.Theme.Accent)
	}
	c.BoardControl(board, look, widget.BoardInput{Pick: s.pick, Selected: selected, Pointer: func(event input.Event) {
		if cell, ok := board.CellAt(event.At); ok && event.Kind == input.PointerDown {
			s.pick(cell)
		}
	}})
}
