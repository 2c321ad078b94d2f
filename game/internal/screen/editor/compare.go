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
}

// Compare makes the puzzle of a picture a draft of its own, and shows the two together.
func (s *Screen) Compare(p *puzzle.Puzzle, reading photo.Reading, markCorners func()) {
	s.kind = p.Kind()
	s.replace(p, p)
	s.original = original{reading.Picture, reading.Doubts, markCorners}
	if len(s.doubts) > 0 {
		s.selection.Only(s.doubts[0][0])
	}
}

// settle takes the player's word for the clue at two cells, or at one given twice, and goes on to the next doubt.
func (s *Screen) settle(a, b puzzle.Cell) {
	if i := slices.Index(s.doubts, photo.Place{min(a, b), max(a, b)}); i >= 0 {
		s.doubts = slices.Delete(s.doubts, i, i+1)
		if len(s.doubts) > 0 {
			s.selection.Only(s.doubts[i%len(s.doubts)][0])
		}
	}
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
	menu := slices.Insert(s.menuActions(), 0, widget.Action{Name: phrase.Text("Mark the corners"), Icon: icon.Corners, Do: s.markCorners})
	c.Header(places.Header, widget.Header{Lead: s.app.BackAction(), Title: phrase.Text("Your own puzzle"), Tools: []widget.Action{s.app.PictureAction(), s.app.MenuAction(c, menu)}})
	s.drawBoard(c, draw.FitBoardAs(s.kind, s.draft, places.Board, true))

	room := places.Panel
	rows, last := widget.PadRows(size, room.W), room.CutBottom(widget.Target, gap)
	pad := room.CutBottom(widget.PadHeight(rows, widget.Target), gap+2)
	s.drawOriginal(c, room)
	if asked := s.asked(); asked.IsSign() {
		s.drawSignChoice(c, pad.CutBottom(widget.Target, 0), asked[0], asked[1])
	} else {
		c.Pad(pad, rows, widget.DigitKeys(size, s.write))
	}
	for _, tool := range s.tools(c) {
		c.IconButton(last.CutLeft(widget.Target, 2).Center(), tool)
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
	} else {
		picture = draw.Around(room.CutTop(over, padding).Center(), over, over)
		room = room.Inset(padding, 0)
	}
	c.Photo(picture, s.picture)
	for _, doubt := range s.doubts {
		s.ringInPicture(c, picture, doubt, draw.Light().Hues[draw.Amber].Ink)
	}
	s.ringInPicture(c, picture, s.asked(), draw.Light().Accent) // paper is light in either theme

	note := s.note(c)
	heading := draw.Style{Size: c.NoteTitleSize, Weight: draw.Bold, Color: c.Theme.Text}
	c.Scroll("note "+note.Title, room, func(room *draw.Rect) {
		c.Write(room, note.Title, heading, 2)
		c.Tell(room, note.Text, c.Body(), 0)
	})
	c.Announce(note.Title + ". " + note.Text.String())
}

func (s *Screen) ringInPicture(c *widget.Canvas, picture draw.Rect, place photo.Place, ink draw.Color) {
	const margin = 0.6 // the reader leaves this, in cells, round the centres of the outer ones
	pitch := picture.W / (float32(s.draft.Size()-1) + 2*margin)
	middle := draw.Pt(float32(place[0].Col()+place[1].Col()), float32(place[0].Row()+place[1].Row())).Mul(0.5)
	radius := pitch * 0.48
	if place.IsSign() {
		radius = pitch * 0.32
	}
	c.Ring(draw.Pt(picture.X, picture.Y).Add(middle.Add(draw.Pt(margin, margin)).Mul(pitch)), radius, 2.5, ink)
}

// drawSignChoice stands in for the pad while a sign is in doubt.
func (s *Screen) drawSignChoice(c *widget.Canvas, r draw.Rect, a, b puzzle.Cell) {
	less, greater := icon.Previous, icon.Next
	if a.Col() == b.Col() {
		less, greater = icon.Fold, icon.Open
	}
	for i, choice := range []widget.Action{
		{Name: a.String() + " < " + b.String(), Icon: less, Do: func() { s.link(a, b, puzzle.Less) }},
		{Name: a.String() + " > " + b.String(), Icon: greater, Do: func() { s.link(a, b, puzzle.Greater) }},
		{Name: phrase.Text("No sign"), Do: func() { s.link(a, b, puzzle.Unlinked) }},
	} {
		c.Button(r.Grid(3, 1, gap)[i], choice, widget.Tonal)
	}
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
	text := phrase.New("Which digit is printed in {cell}? If none is, erase it.", a)
	switch {
	case asked != s.asked():
		text = phrase.New("Pick {cell}, and compare it with the picture.", a)
	case asked.IsSign():
		text = phrase.New("Which sign is printed between {a} and {b}?", a, b)
	}
	return widget.Note{Title: phrase.Count(len(s.doubts), "{count} clue to check", "{count} clues to check").String(), Text: widget.Say(text)}
}
