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

// turn is the student at the wheel, with a quiz of each kind.
type turn struct {
	*playback.Quiz
	byRule, free *playback.Quiz
	// cursor holds the cell that the arrow keys have reached, once they have been used.
	cursor puzzle.CellSet
}

// takeTurn asks about the search from the present call on or, if that is the end, from the start.
func (s *Screen) takeTurn(free bool) {
	p := s.Player
	p.EndRace()
	p.EndShow()
	p.Pause()
	lane, step := p.Lanes[0], p.Step()
	if lane.AtEnd() {
		step = 1
	}
	t := &turn{byRule: playback.NewQuiz(lane.CopyAt(step)), free: playback.NewFreeQuiz(lane.Puzzle, lane.Strategy)}
	s.turn, t.Quiz = t, t.byRule
	if free {
		t.Quiz = t.free
	}
}

func (s *Screen) toggleTurn() {
	if s.turn != nil {
		s.endTurn()
	} else {
		s.takeTurn(false)
	}
}

// endTurn goes on watching from where the student has got to, if that was on the recipe's own path.
func (s *Screen) endTurn() {
	if s.turn != nil && !s.turn.Free() {
		s.Player.GoTo(s.turn.Step())
	}
	s.turn = nil
}

// boardInput takes a cell as the answer, from the pointer or from the arrows.
func (t *turn) boardInput(c *widget.Canvas, board draw.Board) widget.BoardInput {
	if t == nil || t.Question() != playback.WhichCell {
		return widget.BoardInput{}
	}
	c.BindKeys(widget.Binding{Name: phrase.Text("Move over the board"), Label: phrase.Text("Arrows"), Keys: widget.Keys("left", "right", "up", "down"), Do: t.moveCursor})
	c.Bind(widget.Action{Name: phrase.New("Choose that cell"), Keys: widget.Keys("enter"), Disabled: t.cursor.Empty(), Do: func() { t.PickCell(t.cursor.First()) }})
	return widget.BoardInput{Writes: true, Selected: t.cursor, Pick: t.PickCell, Pointer: func(event input.Event) {
		if cell, onBoard := board.CellAt(event.At); onBoard && event.Kind == input.PointerUp {
			t.cursor = puzzle.CellSet{}
			t.PickCell(cell)
		}
	}}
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
	t, name := s.turn, searchview.Title(s.turn.Strategy)
	if !t.Free() {
		return phrase.Text("{right} right, {wrong} wrong", t.Right, t.Wrong)
	}
	calls, known := s.Player.Lanes[0].Total()
	total := phrase.Count(calls, "{strategy} takes {count} call in all.", "{strategy} takes {count} calls in all.", name)
	if !known {
		total = phrase.New("{strategy} takes over {number} calls in all.", name, searchview.Brief(calls))
	}
	return phrase.Sentences(phrase.Count(t.Line().Calls, "You have made {count} call.", "You have made {count} calls."), total).String()
}

// drawQuestion draws the card that asks, at the top of room.
func (s *Screen) drawQuestion(c *widget.Canvas, room *draw.Rect) {
	t, padding := s.turn, layouts[c.Layout].questionPadding
	previous := widget.Action{Name: phrase.New("Last question"), Icon: icon.Undo, Repeats: true, Keys: widget.Keys("shift+left"), Do: func() { t.Move(-1) }}
	tell := widget.Action{Name: phrase.New("Show me"), Icon: icon.Hint, Repeats: true, Keys: widget.Keys("shift+right", "space"), Do: func() { t.Move(1) }}
	tell.Disabled = t.Question() == playback.NoQuestion || t.Free() && t.Question() == playback.WhichCell
	content := func(room *draw.Rect) {
		heading := room.CutTop(widget.Target, 4)
		// Every question takes the room of the pad.
		s.drawAnswers(c, &heading, room.CutTop(widget.PadHeight(widget.PadRows(t.Puzzle.Size(), room.W), widget.Target), 10))
		c.Middle(t.question(), heading, c.Heading())
		c.Add(widget.Control{Role: widget.Text, Name: t.question(), Rect: heading})
		row := room.CutTop(widget.Target, 2)
		moves := row.CutRight(2*widget.Target, 4)
		c.Segments("turn", row.CutLeft(min(row.W, 260), 0),
			on(s.action("By the rule", icon.Icon{}, func() { t.Quiz = t.byRule }, "b"), !t.Free()),
			on(s.action("Free choice", icon.Icon{}, func() { t.Quiz = t.free }, "f"), t.Free()))
		c.IconButton(moves.CutLeft(widget.Target, 0).Center(), previous)
		c.IconButton(moves.Center(), tell)
		c.Write(room, s.score(), c.Small().In(c.Theme.Text), 0)
	}
	card := room.CutTop(c.Measure(room.W-2*padding, content)+2*padding-4, c.Gap*0.75)
	c.Card(card)
	content(new(card.Inset(padding, padding-2)))
}

// drawAnswers fills r. The answer that is no digit takes its room from the heading.
func (s *Screen) drawAnswers(c *widget.Canvas, heading *draw.Rect, r draw.Rect) {
	t := s.turn
	only := func(a widget.Action) {
		c.Button(draw.Rect{X: r.X, Y: r.Y, W: c.ButtonWidth(a, widget.Primary), H: widget.Target}, a, widget.Primary)
	}
	switch t.Question() {
	case playback.NoQuestion:
		only(s.action("Start again", icon.Restart, func() { s.restart(t.Strategy) }, "home"))
	case playback.Setback:
		only(repeating(s.action("Go on", icon.Next, func() { t.Move(1) }, "enter", "space")))
	case playback.WhichCell:
		how := phrase.Text("Click it on the board, or use the arrows and Enter.")
		if c.Touch {
			how = phrase.Text("Tap it on the board.")
		}
		c.Middle(how, r.CutTop(widget.Target, 0), c.Body().In(c.Theme.Muted))
	case playback.WhichDigit:
		goBack := s.action("Go back", icon.Icon{}, func() { t.PickDigit(playback.GoBack) }, "backspace", "0")
		c.Button(heading.CutRight(c.ButtonWidth(goBack, widget.Quiet)+8, 6), goBack, widget.Tonal)
		c.BindDigits(phrase.Text("Try a digit"), "1–9", "", t.PickDigit)
		drawPad(c, &r, widget.DigitKeys(t.Puzzle.Size(), t.PickDigit), 0)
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
