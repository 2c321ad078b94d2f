package hintview

import (
	"fmt"
	"slices"
	"strings"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/solver/hint"
	"futoshiki/solver/hint/argument"
)

// Note returns the card of what is on show, and binds the keys that turn it.
// Until the last stage its action gives more of the reason; there, the caller adds its own.
func (v *View) Note(c *widget.Canvas) widget.Note {
	shown := v.onShow()
	lines := v.lines()
	note := widget.Note{ID: fmt.Sprint("hint ", v.stage, v.opened), Icon: icon.Hint, Title: shown.Title, Spoken: spoken(lines)}
	if last := lines[len(lines)-1]; v.concludes() {
		lines = lines[:len(lines)-1]
		note.Verdict = func(room *draw.Rect) { drawConclusion(c, room, last) }
	}
	note.Body = func(room *draw.Rect) { v.drawLines(c, room, lines) }
	if step, ok := v.Step(); ok && v.Lesson != nil {
		note.Link = widget.Action{Name: "Lesson", Icon: icon.Learn, Do: func() { v.Lesson(step.Technique) }}
	}
	if v.Explaining() { // in the first stage the arrows still move the selection
		c.Bind(widget.Action{Name: "Next reason", Keys: widget.Keys("right"), Do: func() { v.turn(1) }},
			widget.Action{Name: "Previous reason", Keys: widget.Keys("left"), Do: func() { v.turn(-1) }})
	}
	if len(v.opened) > 0 {
		note.Lead = widget.Action{Name: "Back to the last reason", Icon: icon.Back, Keys: widget.Keys("esc"), Do: v.close}
		note.Actions = []widget.Action{v.onwardAction()}
		return note
	}
	if len(v.stages) > 1 {
		note.Stage, note.Stages = v.stage+1, len(v.stages)
	}
	if !v.Last() {
		note.Actions = []widget.Action{{Name: "Why?", ID: "more", Keys: widget.Keys("i"), Do: v.More}}
		if v.Explaining() {
			note.Actions[0].Name = "What follows"
		}
	}
	return note
}

// onwardAction leads from an opened reason to the next, and after the last one back up.
func (v *View) onwardAction() widget.Action {
	line, found := v.neighbour(1)
	if !found {
		return widget.Action{Name: "Back", ID: "more", Do: v.close}
	}
	next := widget.Action{Name: "Next reason", ID: "more", Repeats: true, Keys: widget.Keys("right"), Do: func() { v.turn(1) }}
	if v.path()[len(v.opened)-1].Lines[line].Number > 0 && v.stopped == nil {
		next.Name = "Next link"
	}
	return next
}

func spoken(lines []argument.Line) string {
	var texts []string
	for _, line := range lines {
		texts = append(texts, line.String())
	}
	return strings.Join(texts, " ")
}

// lines returns the lines on show. An opened step ends with the claim that was opened, if it proves more than that.
func (v *View) lines() []argument.Line {
	shown, claim := abridged(v.onShow().Lines), argument.Line{Spans: v.openedLine().Claim}
	if claim.Spans == nil || strings.Contains(shown[len(shown)-1].String(), "So "+claim.String()) {
		return shown
	}
	claim.Spans = slices.Concat([]argument.Span{{Text: "What counts here: "}}, claim.Spans, []argument.Span{{Text: "."}})
	return append(shown, claim)
}

// concludes reports whether the last line on show is a conclusion.
func (v *View) concludes() bool {
	withheld := v.looks && v.stage == 1 && hint.Crux(v.steps) == len(v.steps)-1
	return len(v.opened) > 0 || v.Explaining() && !withheld && v.stopped == nil
}

func (v *View) caption(c *widget.Canvas) string {
	switch depth := len(v.opened); {
	case depth > 0:
		if number := v.openedLine().Number; number > 0 && (v.stopped == nil || depth > 1) {
			return fmt.Sprintf("Link %d, under the supposition", number)
		}
		return ""
	case !v.Explaining() && hint.Crux(v.steps) < len(v.steps)-1 && c.Layout == widget.Wide:
		return "The key step towards the next digit"
	}
	return v.Caption
}
