package editor

import (
	"image"
	"slices"

	"futoshiki/game/internal/model/photo"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
)

// original is the picture that the draft was read from. Only the draft is stored.
type original struct {
	picture *image.RGBA
	// doubts are the clues that the player has yet to settle.
	doubts      []photo.Place
	markCorners func()
	// closeUp shows only the part round the selected cell.
	closeUp bool
}

// Compare shows the puzzle of a picture beside it. The first reading is a draft of its own, and a later one takes its place.
func (s *Screen) Compare(p *puzzle.Puzzle, reading photo.Reading, markCorners func()) {
	if s.picture == nil {
		s.draft = p
	}
	s.kind = p.Kind()
	s.replace(s.draft, p)
	s.edits, s.original = nil, original{}
	s.showOriginal(original{picture: reading.Picture, doubts: reading.Doubts, markCorners: markCorners})
}

// settled takes the player's word for a clue. The doubts after it come first, and those before it last.
func (o original) settled(place photo.Place) original {
	if i := slices.Index(o.doubts, place); i >= 0 {
		o.doubts = slices.Concat(o.doubts[i+1:], o.doubts[:i])
	}
	return o
}

// showOriginal goes on to the first doubt, if one has come or gone.
func (s *Screen) showOriginal(next original) {
	if len(next.doubts) != len(s.doubts) {
		next.closeUp = len(next.doubts) > 0
		if next.closeUp {
			s.selection.Only(next.doubts[0][0])
		}
	}
	s.original = next
}

// asked returns the doubt that the pad answers: the first one at the selected cell or, with none, that cell's digit.
func (s *Screen) asked() photo.Place {
	here := s.selection.Cursor
	if i := slices.IndexFunc(s.doubts, func(doubt photo.Place) bool { return doubt[0] == here }); i >= 0 {
		return s.doubts[i]
	}
	return photo.Place{here, here}
}

// pictureShare is the part of an upright window's spare height that goes to the picture, and not to the board.
const pictureShare = 0.38

func (s *Screen) drawComparison(c *widget.Canvas) {
	size := s.draft.Size()
	controls := widget.PadHeight(widget.PadRows(size, c.Bounds.W), widget.Target) + widget.Target + 2*gap + 2
	places := c.Workspace(controls + (c.Bounds.H-widget.Target-controls)*pictureShare)
	menu := slices.Insert(s.menuActions(), 0, widget.Action{Name: phrase.New("Mark the corners"), Icon: icon.Corners, Do: s.markCorners})
	c.Header(places.Header, widget.Header{Lead: s.app.BackAction(), Title: phrase.Text("Your own puzzle"), Tools: []widget.Action{s.app.PictureAction(), s.app.MenuAction(c, menu)}})
	s.drawBoard(c, draw.FitBoardAs(s.kind, s.draft, places.Board, true))

	room := places.Panel
	rows, last := widget.PadRows(size, room.W), room.CutBottom(widget.Target, gap)
	pad := room.CutBottom(widget.PadHeight(rows, widget.Target), gap+2)
	s.drawOriginal(c, room)
	asked := s.asked()
	none := widget.EraseAction(func() { s.write(0) })
	none.Name, none.Icon = phrase.New("No digit"), icon.Icon{}
	if asked.IsSign() {
		s.drawSignChoice(c, pad.CutBottom(widget.Target, 0), asked[0], asked[1])
		none.Name, none.Do = phrase.New("No sign"), func() { s.link(asked[0], asked[1], puzzle.Unlinked) }
	} else {
		c.Pad(pad, rows, widget.DigitKeys(size, s.write))
	}
	if slices.Contains(s.doubts, asked) {
		c.Button(last.CutLeft(3*widget.Target+4, 2), none, widget.Tonal)
		c.IconButton(last.CutLeft(widget.Target, 2).Center(), s.undoAction())
	} else {
		for _, tool := range s.tools(c) {
			c.IconButton(last.CutLeft(widget.Target, 2).Center(), tool)
		}
	}
	last.CutLeft(0, gap)
	c.Button(last, s.playAction(), widget.Primary)
}

// drawOriginal fills a card with the picture, and the note under or beside it.
func (s *Screen) drawOriginal(c *widget.Canvas, card draw.Rect) {
	const padding, leastTextWidth, leastTextHeight = 8, 140, 110
	c.Card(card)
	room := card.Inset(padding, padding)
	var picture draw.Rect
	if beside, over := min(room.H, room.W-leastTextWidth), min(room.W, room.H-leastTextHeight); beside > over {
		picture = draw.Around(room.CutLeft(beside, padding+2).Center(), beside, beside)
		room.CutTop(picture.Y-room.Y, 0)
	} else {
		picture = draw.Around(room.CutTop(over, padding).Center(), over, over)
		room = room.Inset(padding, 0)
	}
	s.drawPicture(c, picture)

	note := s.note(c)
	heading := draw.Style{Size: c.NoteTitleSize, Weight: draw.Bold, Color: c.Theme.Text}
	c.Scroll("note "+note.Title, room, func(room *draw.Rect) {
		c.Write(room, note.Title, heading, 2)
		c.Tell(room, note.Text, c.Body(), 0)
	})
	c.Announce(note.Title + ". " + note.Text.String())
}

// drawPicture rings each doubt, and the selected cell. A tap switches between the whole and a close-up.
func (s *Screen) drawPicture(c *widget.Canvas, window draw.Rect) {
	const margin = 0.6 // the reader leaves this, in cells, round the centres of the outer ones
	const closeUpPitch = 42
	span := float32(s.draft.Size()-1) + 2*margin
	pitch := window.W / span
	if s.closeUp {
		pitch = max(pitch, closeUpPitch)
	}
	middle := func(place photo.Place) draw.Point {
		return draw.Pt(float32(place[0].Col()+place[1].Col())/2+margin, float32(place[0].Row()+place[1].Row())/2+margin).Mul(pitch)
	}
	side, corner := span*pitch, window.Center().Sub(middle(s.asked()))
	corner.X = min(max(corner.X, window.Right()-side), window.X)
	corner.Y = min(max(corner.Y, window.Bottom()-side), window.Y)
	ring := func(place photo.Place, ink draw.Color) {
		radius := pitch * 0.5
		if place.IsSign() {
			radius = pitch * 0.32
		}
		c.Ring(corner.Add(middle(place)), radius, 2, ink)
	}

	c.Clip = window
	c.Photo(draw.Rect{X: corner.X, Y: corner.Y, W: side, H: side}, s.picture)
	for _, doubt := range s.doubts {
		ring(doubt, draw.Light().Hues[draw.Amber].Ink) // paper is light in either theme
	}
	ring(s.asked(), draw.Light().Accent)
	c.Clip = draw.Rect{}
	c.Add(widget.Control{ID: "picture", Role: widget.Picture, Rect: window, Press: func() { s.closeUp = !s.closeUp }})
}

// drawSignChoice stands in for the pad while a sign is in doubt.
func (s *Screen) drawSignChoice(c *widget.Canvas, r draw.Rect, a, b puzzle.Cell) {
	less := widget.Action{Name: phrase.Plain(a.String() + " < " + b.String()), Icon: icon.Previous, Keys: widget.Keys("<", "^"), Do: func() { s.link(a, b, puzzle.Less) }}
	greater := widget.Action{Name: phrase.Plain(a.String() + " > " + b.String()), Icon: icon.Next, Keys: widget.Keys(">", "v"), Do: func() { s.link(a, b, puzzle.Greater) }}
	if a.Col() == b.Col() {
		less.Icon, greater.Icon = icon.Fold, icon.Open
	}
	halves := r.Grid(2, 1, gap)
	c.Button(halves[0], less, widget.Tonal)
	c.Button(halves[1], greater, widget.Tonal)
}

func (s *Screen) flagCells(look *draw.Look) {
	for _, doubt := range s.doubts {
		if !doubt.IsSign() {
			look.Cells[doubt[0]].Evidence, look.Cells[doubt[0]].Badge = true, draw.GuessBadge
		}
	}
}

func (s *Screen) flagSigns(c *widget.Canvas, board draw.Board) {
	radius, ink := max(board.CellSize*0.26, 9), c.Theme.Hues[draw.Amber].Ink
	for _, doubt := range s.doubts {
		if center := board.Between(doubt[0], doubt[1]); doubt.IsSign() {
			c.Disc(center, radius, draw.Translucent(ink, 0.2))
			c.Ring(center, radius, 2, ink)
		}
	}
}

func (s *Screen) doubtNote(theme *draw.Theme) widget.Note {
	asked := s.asked()
	if !slices.Contains(s.doubts, asked) {
		asked = s.doubts[0]
	}
	a, b := widget.Chip(asked[0], theme.Hues[draw.Amber]), widget.Chip(asked[1], theme.Hues[draw.Amber])
	text := phrase.New("Which digit is printed in {cell}? Digits in pen do not count.", a)
	switch {
	case asked != s.asked():
		text = phrase.New("Pick {cell}, and compare it with the picture.", a)
	case asked.IsSign():
		text = phrase.New("Which sign is printed between {a} and {b}?", a, b)
	}
	return widget.Note{Title: phrase.Count(len(s.doubts), "{count} clue to check", "{count} clues to check").String(), Text: widget.Say(text)}
}
