package play

import (
	"futoshiki/game/internal/model/gameplay"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
)

// panel is the places beside the board. They depend on the window and the size of the puzzle alone, so nothing moves them.
type panel struct {
	whole draw.Rect
	// The dock is the pad, the mode switch, and Undo with Redo.
	pad, modes, history draw.Rect
	padRows             int
	keys                []widget.PadKey
	// notes is all that the dock leaves. It is made of the row of tools, and what is free.
	notes, tools, free draw.Rect
}

// workspace keeps room under an upright board for the dock and for four lines
// of a hint with its buttons. On the shortest phones, the board needs some of that more.
// Only the card of a win, which replaces the controls, takes more.
func (s *Screen) workspace(c *widget.Canvas) widget.Workspace {
	height := float32(230)
	if c.Height < 640 {
		height = 200
	}
	if s.solved {
		notice := c.Measure(c.Bounds.W, func(room *draw.Rect) { s.app.PlaceNotice(c, room, c.Height/6) })
		height += c.Appear("won") * c.Ease("win card", max(notice+s.victoryHeight(c, c.Bounds.W, false)-height, 0))
	}
	w := c.Workspace(height)
	if c.Layout == widget.Upright {
		w.Panel = w.Panel.Inset(0, -3).Moved(draw.Pt(0, -1))
	}
	return w
}

// arrange puts the dock under the thumb on a phone, and at the top of a wide window.
func (s *Screen) arrange(c *widget.Canvas, room draw.Rect) panel {
	m, size := metrics[c.Layout], s.Puzzle().Size()
	p := panel{whole: room, keys: s.padKeys(c.Theme), padRows: widget.PadRows(max(size, gameplay.Colours), room.W)}
	cut := room.CutBottom
	if c.Layout == widget.Wide {
		cut, p.padRows = room.CutTop, (size+2)/3
	}
	spare := room.H - m.notesHeight - widget.PadHeight(p.padRows+1, widget.Target)
	padHeight := widget.PadHeight(p.padRows, min(widget.Target+max(spare, 0)/float32(p.padRows), m.tallestKey))
	switch {
	case c.Layout == widget.Wide:
		p.modes, p.pad = cut(widget.Target, m.rowGap), cut(padHeight, m.rowGap)
	case p.padRows > 1 && spare < 0:
		p.pack(cut(widget.PadHeight(2, widget.Target), m.rowGap))
	default:
		p.pad, p.modes = cut(padHeight, m.rowGap+2), cut(widget.Target, m.rowGap)
	}
	if p.history.Empty() {
		p.history = p.modes.CutRight(2*widget.Target+8, 4)
	}
	p.notes = room
	p.tools = cut(widget.Target, m.rowGap)
	p.free = room
	return p
}

// pack sets a dock in two rows of seven places, where a third row would leave a hint no room.
func (p *panel) pack(dock draw.Rect) {
	gap := min((dock.W-7*widget.Target)/6, 6)
	width := func(places float32) float32 { return places*(dock.W+gap)/7 - gap }
	rows := dock.Grid(1, 2, 6)
	p.history, p.modes = rows[0].CutRight(width(2), 0), rows[1].CutRight(width(3), 0)
	if len(p.keys) == 9 { // the mode switch has the place of a tenth
		p.keys = append(p.keys, widget.PadKey{})
	}
	p.pad = dock.CutLeft(width(float32(max(len(p.keys)/2, 4))), 0)
}

// drawPanel shows a new notice before any note, and an older one while the player has asked for nothing since.
// Mere advice waits while it would leave a note no room.
func (s *Screen) drawPanel(c *widget.Canvas, p panel) {
	note := s.note(c)
	paintNotice := func() {}
	if notice := s.app.Notice(); notice != "" && (notice != s.passedNotice || !s.answering()) {
		rest := p.free
		paint := s.app.PlaceNotice(c, &rest, rest.H)
		switch {
		case note == nil || c.NoteHeight(*note, rest.W) <= rest.H:
			p.free, paintNotice = rest, paint
		case !s.app.NoticeCanWait():
			note, p.free, paintNotice = nil, rest, paint
		}
	}
	place, paintNote := p.free, c.Note
	if note != nil {
		place, paintNote = s.placeNote(c, p, *note)
	}
	if place != p.whole {
		c.Segments("mode", p.modes, s.modes()...)
		s.drawHistory(c, p.history)
		c.Pad(p.pad, min(p.padRows, (len(p.keys)+2)/3), p.keys)
	}
	if place.Intersect(p.tools).Empty() {
		c.Tools(p.tools.CutLeft(p.tools.W-metrics[c.Layout].hintWidth-8, 8), s.tools()...)
		emphasis := widget.Primary
		if note != nil && len(note.Actions) > 0 {
			emphasis = widget.Tonal
		}
		c.Button(p.tools, s.hintAction(), emphasis)
	}
	s.bindModeKeys(c)
	if note != nil {
		paintNote(place, *note)
	} else {
		s.drawRest(c, p.free)
	}
	paintNotice()
}

// drawHistory leaves the well-known arrows of Undo and Redo unnamed in a language whose words for them would touch.
func (s *Screen) drawHistory(c *widget.Canvas, r draw.Rect) {
	actions, names := s.historyActions(), float32(0)
	for _, a := range actions {
		names += c.Small().Width(a.Name.String()) + 2
	}
	if names <= r.W {
		c.Tools(r, actions...)
		return
	}
	for i, place := range r.Grid(len(actions), 1, 0) {
		c.IconButton(place.Center(), actions[i])
	}
}

// placeNote finds the first place and form in which a note fits. Only a note with buttons covers the tools,
// and only an argument, which needs no pad, becomes a page over the dock where the place for notes is low.
func (s *Screen) placeNote(c *widget.Canvas, p panel, note widget.Note) (draw.Rect, func(draw.Rect, widget.Note)) {
	const leastCard = 180
	card, strip := c.NoteHeight(note, p.free.W), c.StripHeight(note, p.free.W)
	switch {
	case s.hint.Explaining() && (s.hint.Paged() || card > p.notes.H):
		return p.argumentPlace(), c.Note
	case card <= p.free.H && (s.hint == nil || c.Layout == widget.Wide):
		return p.free.CutTop(card, 0), c.Note
	case s.hint == nil && (len(note.Actions) == 0 || strip <= p.free.H):
		return p.free.CutTop(min(strip, p.free.H), 0), c.Strip
	case card > p.notes.H && p.notes.H < leastCard:
		return p.notes, c.Strip
	}
	return p.notes, c.Note
}

// argumentPlace returns the most room that the argument of a hint may take.
func (p panel) argumentPlace() draw.Rect {
	const lowPlace = 300
	if p.notes.H < lowPlace {
		return p.whole
	}
	return p.notes
}

// drawRest fills the free place while there is no note, as far as there is room.
func (s *Screen) drawRest(c *widget.Canvas, room draw.Rect) {
	if room.H >= 2*widget.Target+12 {
		watch := s.watchAction()
		c.Button(draw.Around(room.CutBottom(widget.Target+8, 0).Center(), c.ButtonWidth(watch, widget.Tonal), widget.Target), watch, widget.Tonal)
	}
	tip, style := s.tip(c.Touch), draw.Style{Size: 14, Color: c.Theme.Muted, Align: draw.Center}
	if style.Height(tip, room.W) <= room.H {
		c.Middle(tip, room.CutTop(min(room.H, 2*widget.Target), 0), style)
	}
}

// tip says what the pad will do just now.
func (s *Screen) tip(touch bool) string {
	switch {
	case s.mode() == colourMode:
		return phrase.Text("Drag across cells to colour many at once.")
	case s.selection.Cells().Len() > 1:
		return phrase.Text("A lit key takes its mark from all these cells.")
	case s.digitFirst():
		return phrase.Text("Pick a digit, then each cell that should get it.")
	case !touch && s.MarksIn(s.selected()) != 0:
		return phrase.Text("Click a mark in the selected cell to strike it.")
	case s.marking():
		return phrase.Text("Drag across cells to mark many at once.")
	case touch:
		return phrase.Text("Hold a digit to pencil it in.")
	}
	return phrase.Text("Right-click a cell to pencil in it.")
}
