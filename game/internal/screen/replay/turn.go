package replay

import (
	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/searchview"
	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
)

// turn is the student at the wheel.
type turn struct {
	*playback.Quiz
	// other is the quiz of the other kind, once it has been begun.
	other *playback.Quiz
	// cursor holds the cell that the arrow keys have reached, once they have been used.
	cursor puzzle.CellSet
	// praised is set if the last move was a right answer.
	praised bool
}

func (s *Screen) toggleTurn() {
	if s.turn != nil {
		s.endTurn()
	} else {
		s.takeTurn(false)
	}
}

// takeTurn asks about the search from the present call on or, if that is the end or the choice is free, from the start.
func (s *Screen) takeTurn(free bool) {
	p := s.Player
	p.EndRace()
	p.EndShow()
	p.Pause()
	s.turn = &turn{Quiz: s.newQuiz(free)}
}

func (s *Screen) newQuiz(free bool) *playback.Quiz {
	switch lane := s.Player.Lanes[0]; {
	case free:
		return playback.NewFreeQuiz(lane.Puzzle, lane.Strategy)
	case lane.AtEnd():
		return playback.NewQuiz(lane.CopyAt(1))
	default:
		return playback.NewQuiz(lane.CopyAt(lane.Step()))
	}
}

// setFree changes to the other kind of quiz, and keeps this one to come back to.
func (s *Screen) setFree(free bool) {
	t := s.turn
	if t.Free() == free {
		return
	}
	if t.other == nil {
		t.other = s.newQuiz(free)
	}
	t.Quiz, t.other, t.praised = t.other, t.Quiz, false
}

// endTurn goes on watching from where the student has got to, if that was on the recipe's own path.
func (s *Screen) endTurn() {
	if s.turn != nil && !s.turn.Free() {
		s.Player.GoTo(s.turn.Step())
	}
	s.turn = nil
}

func (t *turn) answer(pick func()) {
	asked := t.Line()
	pick()
	t.praised = t.Line() != asked && !t.Free()
}

func (t *turn) pickCell(c puzzle.Cell) { t.answer(func() { t.PickCell(c) }) }
func (t *turn) pickDigit(digit int)    { t.answer(func() { t.PickDigit(digit) }) }

func (t *turn) move(direction int) {
	t.Move(direction)
	t.praised = false
}

func (s *Screen) drawTurn(c *widget.Canvas) {
	t, style := s.turn, s.style()
	style.ByLine, style.Quiz, style.Blur, style.Against = true, t.Quiz, 0, nil
	v := searchview.New(c, t.Cursor, t.Line(), style)
	said := v.Words()
	if t.praised {
		said = searchview.Lead(phrase.Text("Right."), said)
	}
	c.Announce(phrase.Sentences(said, t.question()).String())
	words := func(room *draw.Rect) { c.Tell(room, said, v.WordsStyle(), 0) }

	if c.Layout == widget.Wide {
		room := wideRoom(c)
		s.drawHeader(c, room.CutTop(widget.Target, 8))
		room.H -= layouts[c.Layout].footMargin
		board, foot, cards := wideColumns(room, v)
		t.drawBoard(v, board)
		v.WordsCard(foot, words)
		s.drawCards(c, v, cards, func(room *draw.Rect) { s.drawQuestion(c, room) })
	} else {
		// The reply has a fixed height, so that the pad under it holds still.
		reply := v.WordsHeight(layouts[c.Layout].questionLines) + searchview.WordsPadding
		w := c.Workspace(reply + 200)
		s.drawHeader(c, w.Header)
		t.drawBoard(v, v.Fit(w.Board))
		s.drawCards(c, v, w.Panel.Inset(2, 2), func(room *draw.Rect) {
			v.WordsCard(room.CutTop(reply, 6), words)
			s.drawQuestion(c, room)
		})
	}
	t.bindKeys(c)
}

func (t *turn) drawBoard(v *searchview.View, board draw.Board) {
	in := widget.BoardInput{Writes: true, Pick: t.pickCell, Pointer: func(event input.Event) {
		if cell, onBoard := board.CellAt(event.At); onBoard && event.Kind == input.PointerUp {
			t.cursor = puzzle.CellSet{}
			t.pickCell(cell)
		}
	}}
	if t.Question() == playback.WhichCell {
		in.Selected = t.cursor
	}
	v.Board(board, in)
}

func (t *turn) bindKeys(c *widget.Canvas) {
	if t.Question() == playback.WhichDigit {
		c.BindDigits(phrase.Text("Try a digit"), "1–9", "", func(digit int) {
			if digit <= t.Puzzle.Size() {
				t.pickDigit(digit)
			}
		})
	}
	if t.Question() != playback.WhichCell {
		return
	}
	c.BindKeys(widget.Binding{Name: phrase.Text("Move over the board"), Label: phrase.Text("Arrows"), Keys: widget.Keys("left", "right", "up", "down"), Do: t.moveCursor})
	c.Bind(widget.Action{Name: phrase.Text("Choose that cell"), Keys: widget.Keys("enter"), Disabled: t.cursor.Empty(), Do: func() { t.pickCell(t.cursor.First()) }})
}

// moveCursor shows the cursor on A1 at first, and moves it from then on.
func (t *turn) moveCursor(key input.Key) {
	to := puzzle.At(0, 0)
	if !t.cursor.Empty() {
		to = widget.Neighbour(t.cursor.First(), key, t.Puzzle.Size())
	}
	t.cursor = puzzle.CellSetOf(to)
}

func (t *turn) question() string {
	switch {
	case t.Question() == playback.WhichDigit:
		return phrase.Text("Which digit is next in {cell}?", t.Line().Choice.Cell)
	case t.Question() == playback.NoQuestion:
		return phrase.Text("The search has ended")
	case t.Question() == playback.Setback:
		return phrase.Text("A dead end")
	case t.Free():
		return phrase.Text("Pick any empty cell")
	}
	return phrase.Text("Which cell is next?")
}

// score gives the answers so far or, with a free choice, the student's calls beside the recipe's.
func (s *Screen) score() string {
	t := s.turn
	if !t.Free() {
		return phrase.Text("{right} right, {wrong} wrong", t.Right, t.Wrong)
	}
	length, _ := s.Player.Length()
	total := phrase.New("over {number}", searchview.Brief(length))
	if calls, known := s.Player.Lanes[0].Total(); known {
		total = searchview.Calls(calls)
	}
	own := searchview.Calls(t.Line().Calls)
	if t.Line().Ended() {
		return phrase.Text("You: {calls}. {Strategy}: {total} in all.", own, searchview.Title(t.Strategy), total)
	}
	return phrase.Text("You: {calls} so far. {Strategy}: {total} in all.", own, searchview.Title(t.Strategy), total)
}

// drawQuestion draws the card that asks, at the top of room.
func (s *Screen) drawQuestion(c *widget.Canvas, room *draw.Rect) {
	t, padding := s.turn, layouts[c.Layout].questionPadding
	content := func(room *draw.Rect) {
		s.drawHeading(c, room.CutTop(widget.Target, 4))
		// Every question takes the room of the pad.
		s.drawAnswers(c, new(room.CutTop(widget.PadHeight(widget.PadRows(t.Puzzle.Size(), room.W), widget.Target), 10)))
		row := room.CutTop(widget.Target, 2)
		previous := widget.Action{Name: phrase.Text("Last question"), Icon: icon.Undo, Repeats: true, Keys: widget.Keys("shift+left"), Do: func() { t.move(-1) }}
		tell := widget.Action{Name: phrase.Text("Show me"), Icon: icon.Hint, Repeats: true, Keys: widget.Keys("shift+right", "space"), Do: func() { t.move(1) }, Disabled: t.Question() == playback.NoQuestion || t.Free() && t.Question() == playback.WhichCell}
		c.Segments("turn", row.CutLeft(min(row.W-2*widget.Target-4, 260), 0),
			on(s.action("By the rule", icon.Icon{}, func() { s.setFree(false) }, "b"), !t.Free()),
			on(s.action("Free choice", icon.Icon{}, func() { s.setFree(true) }, "f"), t.Free()))
		row = row.CutRight(2*widget.Target, 0)
		c.IconButton(row.CutLeft(widget.Target, 0).Center(), previous)
		c.IconButton(row.Center(), tell)
		style := c.Small()
		if t.Free() {
			style = c.Body()
		}
		c.Write(room, s.score(), style, 0)
	}
	card := room.CutTop(c.Measure(room.W-2*padding, content)+2*padding-4, c.Gap*0.75)
	c.Card(card)
	content(new(card.Inset(padding, padding-2)))
}

// drawHeading asks the question, with the answer that is no digit beside it.
func (s *Screen) drawHeading(c *widget.Canvas, r draw.Rect) {
	t := s.turn
	goBack := widget.Action{Name: phrase.Text("Go back"), Keys: widget.Keys("backspace", "0"), Do: func() { t.pickDigit(playback.GoBack) }}
	if t.Question() == playback.WhichDigit {
		c.Button(r.CutRight(c.ButtonWidth(goBack, widget.Quiet)+8, 6), goBack, widget.Tonal)
	}
	c.Middle(t.question(), r, c.Heading())
	c.Add(widget.Control{Role: widget.Text, Name: t.question(), Rect: r})
}

func (s *Screen) drawAnswers(c *widget.Canvas, room *draw.Rect) {
	t := s.turn
	switch t.Question() {
	case playback.NoQuestion:
		again := s.action("Start again", icon.Restart, func() { s.restart(t.Strategy) }, "home")
		c.Button(new(room.CutTop(widget.Target, 6)).CutLeft(c.ButtonWidth(again, widget.Primary), 0), again, widget.Primary)
	case playback.Setback:
		onward := s.action("Go on", icon.Next, func() { t.move(1) }, "enter", "space")
		onward.Repeats = true
		c.Button(new(room.CutTop(widget.Target, 6)).CutLeft(c.ButtonWidth(onward, widget.Primary), 0), onward, widget.Primary)
	case playback.WhichCell:
		how := phrase.Text("Click it on the board, or use the arrows and Enter.")
		if c.Touch {
			how = phrase.Text("Tap it on the board.")
		}
		c.Middle(how, room.CutTop(widget.Target, 10), c.Body().In(c.Theme.Muted))
	default:
		drawPad(c, room, widget.DigitKeys(t.Puzzle.Size(), t.pickDigit), 10)
	}
}

// drawPad tints keys that lie on a card, and cuts off what they take and a gap.
func drawPad(c *widget.Canvas, room *draw.Rect, keys []widget.PadKey, gap float32) {
	for i := range keys {
		keys[i].Hue = c.Theme.AccentHue()
	}
	rows := widget.PadRows(len(keys), room.W)
	c.Pad(room.CutTop(widget.PadHeight(rows, widget.Target), gap), rows, keys)
}
