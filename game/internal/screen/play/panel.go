package play

import (
	"fmt"

	"futoshiki/game/internal/model/gameplay"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/words"
)

// The least heights of the panel's rows, and the space between them.
const (
	modesHeight, toolsHeight, keyHeight, progressHeight = widget.Target, 48, 46, 30
	rowGap                                              = 6
)

func (s *Screen) padRows(width float32) int {
	return widget.PadRows(max(s.Puzzle().Size(), gameplay.Colours), width)
}

func (s *Screen) leastPanelHeight(width float32) float32 {
	return modesHeight + toolsHeight + widget.PadHeight(s.padRows(width), keyHeight) + widget.Target + 3*rowGap + 2
}

// places gives the board the row of large buttons too where an upright phone is
// short of height. It takes that back, and a little more if need be, for a leading note of some height.
func (s *Screen) places(c *widget.Canvas, noteHeight float32) widget.Workspace {
	height := s.leastPanelHeight(c.Bounds.W)
	switch {
	case noteHeight > 0:
		need := noteHeight + 2*rowGap
		if s.keepsPad() {
			need += widget.PadHeight(s.padRows(c.Bounds.W), keyHeight)
		}
		height = min(max(height, need), height+widget.Target)
	case !s.solved:
		height -= widget.Target + rowGap
	}
	return c.Workspace(height)
}

func (s *Screen) drawPanel(c *widget.Canvas, room draw.Rect, note widget.Note, leads bool) {
	switch {
	case leads && c.Layout == widget.Wide:
		s.drawLedWidePanel(c, room, note)
	case leads:
		s.drawLedCompactPanel(c, room, note)
	case c.Layout == widget.Wide:
		s.drawWidePanel(c, room)
	default:
		s.drawCompactPanel(c, room)
	}
}

func (s *Screen) drawWidePanel(c *widget.Canvas, room draw.Rect) {
	const button, roomForNote = 50, 120
	c.Segments("mode", room.CutTop(48, 14), s.modes()...)
	watch := room.CutBottom(button, 10)
	hint := room.CutBottom(button, 18)
	rows := max((s.Puzzle().Size()+2)/3, 2)
	height := min(max((room.H-toolsHeight-roomForNote-24)/float32(rows)-rowGap, 52), 100)
	keys := s.padKeys(c.Theme)
	c.Pad(room.CutTop(widget.PadHeight(rows, height), 10), min(rows, (len(keys)+2)/3), keys)
	c.Tools(room.CutTop(toolsHeight+4, 8), s.tools()...)

	note, noted := s.statusNote(c.Theme)
	if !noted {
		s.drawProgress(c, room.CutBottom(progressHeight, 0))
		s.drawTip(c, room.CutTop(min(room.H, 52), 0))
	} else if need := c.NoteHeight(note, room.W); need <= room.H {
		c.Note(room.CutTop(need, 0), note)
	} else {
		// The note takes the place of the lesser button.
		room.H += button + 10
		hint = watch
		c.Note(room.CutTop(min(need, room.H), 0), note)
	}
	c.Button(hint, s.hintAction(), widget.Primary)
	if hint != watch {
		c.Button(watch, s.watchAction(), widget.Tonal)
	}
}

// keepsPad reports whether the player is meant to try a digit, whatever note leads.
func (s *Screen) keepsPad() bool { return !s.hint.Explaining() && s.mistake == nil }

// drawLedWidePanel gives a note all the room that it needs, and the controls what is left.
func (s *Screen) drawLedWidePanel(c *widget.Canvas, room draw.Rect, note widget.Note) {
	need, rows := c.NoteHeight(note, room.W)+2, s.padRows(room.W)
	spare := room.H - need - toolsHeight - modesHeight - widget.PadHeight(rows, keyHeight)
	gap := min(max(spare/8, rowGap+2), 16)
	padHeight := widget.PadHeight(rows, min(max(keyHeight+(spare-4*gap)/float32(rows), keyHeight), 72))
	fits := func(height float32) bool { return room.H-height-gap >= need }
	var modes, pad, tools draw.Rect
	if fits(padHeight + gap + toolsHeight) {
		tools = room.CutBottom(toolsHeight, gap)
	}
	if fits(padHeight) || s.keepsPad() {
		pad = room.CutBottom(padHeight, gap)
	}
	if !tools.Empty() && fits(modesHeight+gap) {
		modes = room.CutBottom(modesHeight, gap)
	}
	c.Note(room.CutTop(min(need, room.H)-2, 0), note)
	s.drawControls(c, modes, tools, pad)
}

// drawControls draws those of the three that were given room.
func (s *Screen) drawControls(c *widget.Canvas, modes, tools, pad draw.Rect) {
	if !modes.Empty() {
		c.Segments("mode", modes, s.modes()...)
	}
	if !tools.Empty() {
		c.Tools(tools, s.tools()...)
	}
	if !pad.Empty() {
		c.Pad(pad, s.padRows(pad.W), s.padKeys(c.Theme))
	}
}

func (s *Screen) drawProgress(c *widget.Canvas, r draw.Rect) {
	cells := s.Puzzle().Size() * s.Puzzle().Size()
	filled, style := cells-s.EmptyCells(), draw.Style{Size: 14, Color: c.Theme.Muted}
	c.Bar(r.CutBottom(6, 4), c.Ease("filled", float32(filled)/float32(cells)), c.Theme.Accent)
	if record := s.app.Record(s.category()).Unaided; record.Solved > 0 && s.app.Settings.Timer {
		c.Label("best "+words.Clock(record.Best), r, style.Aligned(draw.Right))
	}
	c.Write(&r, fmt.Sprintf("%d of %d filled", filled, cells), style, 0)
}

// drawTip says quietly what the pad will do just now, if there is room.
func (s *Screen) drawTip(c *widget.Canvas, r draw.Rect) {
	tip, style := s.tip(c.Touch), draw.Style{Size: 14, Color: c.Theme.Muted, Align: draw.Center}
	if style.Height(tip, r.W) <= r.H {
		c.Middle(tip, r, style)
	}
}

func (s *Screen) tip(touch bool) string {
	switch count := s.selection.Cells().Len(); {
	case count > 1 && s.Mode == colourMode:
		return fmt.Sprintf("%d cells selected: the pad colours them all.", count)
	case count > 1:
		return fmt.Sprintf("%d cells selected: the pad marks them all.", count)
	case s.digitFirst():
		return "Pick a digit, then each cell that should get it."
	case s.Mode == colourMode:
		return "Drag across cells to colour many at once."
	case s.Mode == markMode:
		return "Drag across cells to mark many at once."
	case touch:
		return "Hold a digit to pencil it in."
	}
	return "Right-click a digit to pencil it in."
}
