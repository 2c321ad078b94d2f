package hintview

import (
	"fmt"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
)

// Note returns the card of what is on show, and binds the keys that turn it.
// Until the very last page its action gives more of the reason; there, the caller adds its own.
func (v *View) Note(c *widget.Canvas) widget.Note {
	v.paginate(c)
	index, from, to := v.page()
	var spoken []any
	for _, line := range v.onShow().Lines[from:to] {
		spoken = append(spoken, line.String())
	}
	note := widget.Note{ID: fmt.Sprint("hint ", v.stage, v.opened, index), Icon: icon.Hint, Title: v.onShow().Title, Spoken: phrase.Sentences(spoken...).String()}
	if v.concludes(to - 1) {
		to--
		note.Verdict = func(room *draw.Rect) { v.drawLines(c, room, to, to+1) }
	}
	note.Body = func(room *draw.Rect) {
		if v.reminder != nil && v.onLastPage() {
			drawReminder(c, room, *v.reminder)
		}
		v.drawLines(c, room, from, to)
	}
	if step, ok := v.Step(); ok && v.Lesson != nil {
		note.Link = widget.Action{Name: phrase.New("Lesson"), Icon: icon.Learn, Do: func() { v.Lesson(step.Technique) }}
	}
	if v.Explaining() { // in the first stage the arrows still move the selection
		c.Bind(widget.Action{Name: phrase.New("Next page"), Keys: widget.Keys("right"), Do: v.onward})
	}
	if index+v.stage+len(v.opened) > 0 {
		note.Lead = widget.Action{Name: phrase.New("Previous page"), ID: "previous page", Icon: icon.Back, Keys: widget.Keys("left"), Do: v.back}
	}
	if len(v.opened) > 0 {
		c.Bind(widget.Action{Name: phrase.New("Back to the last reason"), Keys: widget.Keys("esc"), Do: v.close})
	} else if len(v.stages) > 1 {
		note.Stage, note.Stages = v.stage+1, len(v.stages)
	}
	if !v.Last() {
		note.Actions = []widget.Action{v.onwardAction()}
	}
	return note
}

func (v *View) onwardAction() widget.Action {
	action := widget.Action{ID: "more", Keys: widget.Keys("i"), Do: v.onward}
	switch index, _, _ := v.page(); {
	case !v.onLastPage():
		action.Name = phrase.New("To page {page} of {pages}", index+2, len(v.breaks)+1)
	case len(v.opened) > 0:
		action.Name = phrase.New("Back")
	case v.Explaining():
		action.Name = phrase.New("What follows")
	default:
		action.Name = phrase.New("Why?")
	}
	return action
}

// paginate fills each page with as many whole lines as the room has space for, between the card's title and its buttons.
// A stage's last page starts with the idea again, if that fits, so that its conclusion can be read alone.
func (v *View) paginate(c *widget.Canvas) {
	v.breaks, v.reminder = nil, nil
	if v.Room.Empty() {
		return
	}
	bare := widget.Note{Title: v.onShow().Title, Body: func(*draw.Rect) {}, Actions: []widget.Action{{Name: phrase.Plain("…")}}}
	if len(v.opened) == 0 {
		bare.Stages = len(v.stages)
	}
	space := v.Room.H - c.NoteHeight(bare, v.Room.W)
	var used, previous float32
	for i := range v.onShow().Lines {
		height := c.Measure(v.Room.W-2*c.NotePadding, func(room *draw.Rect) { v.drawLines(c, room, i, i+1) })
		switch {
		case i == 0 || used+height <= space:
		case v.concludes(i) && previous < used && previous+height <= space: // it keeps the line that leads to it
			v.breaks, used = append(v.breaks, i-1), previous
		default:
			v.breaks, used = append(v.breaks, i), 0
		}
		used, previous = used+height, height
	}
	if step, ok := v.Step(); ok && v.Paged() && len(v.opened) == 0 && !v.onShow().Unfinished {
		idea := &step.Argument.Lines[0]
		if used+c.Measure(v.Room.W-2*c.NotePadding, func(room *draw.Rect) { drawReminder(c, room, *idea) }) <= space {
			v.reminder = idea
		}
	}
}

// concludes reports whether a line of the argument on show is its conclusion.
func (v *View) concludes(line int) bool {
	return line == len(v.onShow().Lines)-1 && !v.onShow().Unfinished
}

// caption stands above the first line.
func (v *View) caption() string {
	depth := len(v.opened)
	if depth == 0 {
		return v.Caption
	}
	line := v.path()[depth-1].Lines[v.opened[depth-1]]
	if line.Number > 0 && line.Reason == v.onShow() && (!v.stopped || depth > 1) {
		return phrase.Text("Step {number} of the supposition", line.Number)
	}
	return ""
}
