package play

import (
	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/course"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/words"
	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
)

// Draw implements [shell.Screen].
func (s *Screen) Draw(c *widget.Canvas) {
	if !s.Paused {
		s.bindKeys(c)
	}
	places := s.workspace(c)
	board := draw.FitBoard(s.Puzzle(), places.Board, true)
	s.drawHeader(c, places.Header)
	s.bindLevelKeys(c)
	if !s.Paused && !s.solved {
		panel := s.arrange(c, places.Panel)
		if s.hint != nil { // the board shows the figure of the card's page
			s.hint.Room = panel.argumentPlace()
		}
		s.drawBoard(c, board)
		s.drawPanel(c, panel)
		return
	}
	paintNotice := s.app.PlaceNotice(c, &places.Panel, places.Panel.H/3)
	if s.Paused {
		s.drawPaused(c, board, places.Panel)
	} else {
		s.drawBoard(c, board)
		s.drawVictory(c, places.Panel)
		s.drawConfetti(c, board.Rect)
	}
	paintNotice()
}

// PlacesNotices implements [shell.NoticePlacer].
func (*Screen) PlacesNotices() {}

func (s *Screen) drawHeader(c *widget.Canvas, r draw.Rect) {
	a, p := s.app, s.Puzzle()
	places := []widget.Action{s.homeAction(), a.SavesAction(), a.LearnAction(), a.StatisticsAction(), a.SettingsAction(), a.HelpAction()}
	header := widget.Header{
		Lead: s.homeAction(), Title: words.Level(s.Level), Detail: words.Shape(p.Kind(), p.Size()),
		Choose: widget.Action{Name: phrase.New("New puzzle"), Do: a.To(shell.NewPuzzle)},
		Tools:  []widget.Action{s.pauseAction(), a.MenuAction(c, s.moveActions(), s.puzzleActions(), places)},
	}
	if p.Kind() != puzzle.Futoshiki {
		header.Title, header.Detail = words.Kind(p.Kind()), words.Name(puzzle.Futoshiki, p.Size(), s.Level)
	}
	header.Detail = shell.Styled(header.Detail, s.Style)
	if s.Daily != "" {
		header.Title, header.Detail = phrase.Text("Daily, {day}", words.Day(s.Daily)), s.Name()
	}
	if chapter, _ := course.Find(p); chapter != nil {
		header.Lead = widget.Action{Name: phrase.New("Back"), Icon: icon.Back, Do: func() { a.Study(chapter) }}
		header.Title, header.Detail = phrase.Text("Chapter {number}", chapter.Number()), chapter.Name.String()
	}
	clock, style := words.Clock(s.Elapsed), draw.Style{Size: metrics[c.Layout].clockSize, Color: c.Theme.Muted, Align: draw.Right}
	if a.Settings.Timer {
		header.Reserve = style.Width(clock) + 2
	}
	place := c.Header(r, header)
	if a.Settings.Timer {
		c.Label(clock, place, style)
		c.Add(widget.Control{Role: widget.Text, Name: phrase.Text("Time {clock}", clock), Rect: place})
	}
}

// drawPaused shows blank cells, so that no thinking is done off the clock.
func (s *Screen) drawPaused(c *widget.Canvas, board draw.Board, panel draw.Rect) {
	for _, cell := range s.Puzzle().Cells() {
		c.Fill(board.Cell(cell), board.Radius(), c.Theme.Sunken)
	}
	c.Raised(draw.Around(board.Rect.Center(), 84, 84), 42, c.Theme.Surface, c.Theme)
	c.Icon(icon.Pause, board.Rect.Center(), 44, c.Theme.Muted)
	c.Add(widget.Control{ID: "hidden board", Rect: board.Rect, Press: s.togglePause})

	room := draw.Around(panel.Center(), min(panel.W, 300), 150)
	c.Write(&room, phrase.Text("Paused"), c.Title().Aligned(draw.Center), 4)
	c.Write(&room, phrase.Text("The clock has stopped, and the board is hidden."), c.Body().In(c.Theme.Muted).Aligned(draw.Center), 14)
	c.Button(room.CutTop(52, 0), widget.Action{Name: phrase.New("Play on"), Icon: icon.Play, Keys: widget.Keys("enter", "space", "esc"), Do: s.togglePause}, widget.Primary)
	c.Announce(phrase.Text("Paused"))
}

func (s *Screen) drawBoard(c *widget.Canvas, board draw.Board) {
	look := s.look(c)
	if s.hint != nil {
		s.hint.DrawBoard(c, board, look)
	} else {
		c.Board(board, look, c.Theme)
	}
	c.BoardControl(board, look, widget.BoardInput{
		Pointer: func(event input.Event) { s.pointAt(board, event) }, Hold: s.hold,
		Pick: s.pickCell, Selected: s.selection.Cells(), Writes: s.digitFirst() && s.held != 0,
	})
}

func (s *Screen) look(c *widget.Canvas) *draw.Look {
	look, state, theme := draw.NewLook(s.Puzzle(), s.Grid()), s.State(), c.Theme
	for cell := range look.Cells {
		look.Cells[cell].Marks, look.Cells[cell].MarkInk = state.Marks[cell], theme.MarkHue().Ink
	}
	if s.solved {
		s.celebrate(c, look)
		return look
	}
	if s.hint.Explaining() {
		s.selection.Show(look, theme)
		return look
	}
	for _, link := range s.drawnLinks() {
		if state.IsFaded(link) {
			look.MarkLink(link.A, link.B, draw.FadedLink)
		}
	}
	if s.hint == nil {
		for cell, colour := range state.Colours {
			look.Cells[cell].Colour = int(colour)
		}
		s.highlight(look, theme)
		if s.flaw != nil && s.Untouched() {
			s.flaw.Show(look, theme)
		}
	}
	for _, clash := range s.shownClashes() {
		look.ShowClash(clash, theme)
	}
	for _, c := range s.wrongCells() {
		look.Cells[c].Badge = draw.WrongBadge
		look.Cells[c].Paint(theme.AlertHue())
	}
	s.selection.Show(look, theme)
	s.animate(c, look, s.Puzzle())
	return look
}

// highlight tints the peers of a lone selected cell, and picks out its digit everywhere.
func (s *Screen) highlight(look *draw.Look, theme *draw.Theme) {
	if !s.app.Settings.Highlight || s.selection.Cells().Len() > 1 {
		return
	}
	p, cursor := s.Puzzle(), s.selection.Cursor
	for _, peer := range p.Peers(cursor) {
		switch {
		case look.Cells[peer].Colour != 0:
		case p.Given(peer) == 0:
			look.Cells[peer].Ground = theme.Related
		default:
			look.Cells[peer].Ground = draw.Mix(theme.Given, theme.Selected, 0.4)
		}
	}
	digit := look.Cells[cursor].Digit
	if s.digitFirst() && s.held != 0 {
		digit = s.held
	}
	for _, c := range p.Cells() {
		look.Cells[c].Halo, look.Cells[c].Stressed = look.Cells[c].Digit == digit && c != cursor, puzzle.DigitsOf(digit)
	}
}

// Help implements [shell.Helper].
func (s *Screen) Help(theme *draw.Theme) shell.Help {
	writing := phrase.New("Drag across cells to select many. Right-click a cell to pencil in it, and click a mark of the selected cell to strike it.")
	fading := map[puzzle.Relation]phrase.Message{puzzle.Less: "Click a sign to fade it.", puzzle.Bar: "Click a bar to fade it."}
	if s.app.Canvas.Touch {
		writing = phrase.New("Drag across cells to select many, or hold a cell to add it. Hold a digit on the pad to mark with it.")
		fading = map[puzzle.Relation]phrase.Message{puzzle.Less: "Hold a sign to fade it.", puzzle.Bar: "Hold a bar to fade it."}
	}
	if links := s.drawnLinks(); len(links) > 0 {
		writing = phrase.Sentences(writing, fading[links[0].Relation])
	}
	return shell.Help{Rules: true, Kind: s.Puzzle().Kind(), About: writing.String(), Legend: []shell.LegendEntry{
		{Cell: draw.CellLook{Digit: 4}, Given: true, Meaning: phrase.Text("A given digit, which stays")},
		{Cell: draw.CellLook{Digit: 4}, Meaning: phrase.Text("Your digit")},
		{Cell: draw.CellLook{Marks: puzzle.DigitsOf(1, 3, 4), MarkInk: theme.MarkHue().Ink}, Meaning: phrase.Text("Your marks: what the cell may hold")},
		{Cell: draw.CellLook{Digit: 4, Halo: true}, Meaning: phrase.Text("The same digit as the selected one")},
		{Cell: draw.CellLook{Digit: 4, Ground: theme.Alert, Ink: theme.Warning, Badge: draw.ClashBadge}, Meaning: phrase.Text("It breaks a rule")},
		{Cell: draw.CellLook{Digit: 4, Ground: theme.Alert, Ink: theme.Warning, Badge: draw.WrongBadge}, Meaning: phrase.Text("It is not the solution")},
		{Cell: draw.CellLook{Colour: 1 + draw.Pink}, Meaning: phrase.Text("One of your six colours")},
		{Cell: draw.CellLook{Digit: 4, Proposed: true}, Meaning: phrase.Text("Found or supposed by a hint, and not yet entered")},
	}}
}
