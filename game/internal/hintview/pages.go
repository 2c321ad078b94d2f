// Package hintview shows the steps of a hint a page at a time, as a card and on the board.
package hintview

import (
	"errors"
	"fmt"
	"slices"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/draw/icon"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/widget"
	"futoshiki/game/internal/words"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// Pages leads the player through the steps of a hint, a page at a time.
type Pages struct {
	caption string
	// grid holds the digits that the first step starts from.
	grid  puzzle.Grid
	steps []hint.Step
	// stopped says why the steps reach no digit, if they do not.
	stopped error
	Pages   []page
	At      int
}

type pageKind uint8

const (
	wherePage   pageKind = iota // where to look
	linkPage                    // one link of a chain
	whyPage                     // the last step, short of its conclusion
	resultPage                  // a step, whole
	stoppedPage                 // why logic stops
)

type page struct {
	kind       pageKind
	step, link int
}

// New opens at the first page or, if logic stopped, at the page that says why.
func New(caption string, grid puzzle.Grid, steps []hint.Step, stopped error) *Pages {
	t := &Pages{caption: caption, grid: grid, steps: steps, stopped: stopped}
	if stopped == nil {
		t.Pages = []page{{kind: wherePage}}
	}
	for i, step := range steps {
		for link := range step.Links {
			t.Pages = append(t.Pages, page{linkPage, i, link})
		}
		if i == len(steps)-1 && stopped == nil && len(step.Links) == 0 {
			t.Pages = append(t.Pages, page{kind: whyPage, step: i})
		}
		t.Pages = append(t.Pages, page{kind: resultPage, step: i})
	}
	if stopped != nil {
		// The bad news comes first; the way to it is a step back.
		t.Pages = append(t.Pages, page{kind: stoppedPage, step: len(steps)})
		t.At = len(t.Pages) - 1
	}
	return t
}

func (t *Pages) current() page { return t.Pages[t.At] }

// Explaining reports whether the board shows an argument, not the player's own highlights.
func (t *Pages) Explaining() bool { return t != nil && t.current().kind != wherePage }

// More goes from where to why, and from any part of why to the result.
func (t *Pages) More() {
	t.At = pick.If(t.current().kind == wherePage, 1, len(t.Pages)-1)
}

// SkipWhere is for a player who has already said where to look.
func (t *Pages) SkipWhere() { t.drop(wherePage) }

// TellAll holds nothing back, for a player who asked for the reason alone.
func (t *Pages) TellAll() {
	t.drop(wherePage)
	t.drop(whyPage)
}

func (t *Pages) drop(kind pageKind) {
	t.Pages = slices.DeleteFunc(t.Pages, func(page page) bool { return page.kind == kind })
}

// Last reports whether there is no more to tell.
func (t *Pages) Last() bool { return t.At == len(t.Pages)-1 }

// Note returns the current page's words, with the buttons that turn it.
func (t *Pages) Note(c *widget.Canvas) widget.Note {
	page := t.current()
	note, text := widget.Note{Icon: icon.Hint}, ""
	switch page.kind {
	case wherePage:
		note.Title, text = "Where to look", t.steps[0].Where
		if len(t.steps) > 1 {
			text += fmt.Sprintf(" The next digit is %d steps away.", len(t.steps))
		}
	case stoppedPage:
		note.Title, text = "No further", words.Sentence(t.stopped)
		if _, ok := errors.AsType[*hint.ContradictionError](t.stopped); ok {
			note.Title = "A contradiction"
		}
	case whyPage:
		note.Title, text = words.Capital(t.steps[page.step].Technique.String()), t.steps[page.step].Why
	case linkPage:
		note.Title, text = words.Capital(t.steps[page.step].Technique.String()), t.steps[page.step].Links[page.link].Text
	case resultPage:
		note.Title, text = words.Capital(t.steps[page.step].Technique.String()), t.steps[page.step].Text
	}
	note.Text = widget.Say(text)
	if page.kind != wherePage {
		note.Body = func(room *draw.Rect) { t.drawPager(c, room) }
	}
	if !t.Last() {
		note.Actions = []widget.Action{{Name: pick.If(page.kind == wherePage, "Why", "Result"), ID: "more", Keys: widget.Keys("i"), Do: t.More}}
	}
	return note
}

func (t *Pages) drawPager(c *widget.Canvas, room *draw.Rect) {
	first := pick.If(t.Pages[0].kind == wherePage, 1, 0)
	if len(t.Pages)-first < 2 {
		return
	}
	c.Shortcut(func() {}, "left", "right") // at either end, the key must not move the selection
	row := room.CutTop(widget.Target, 0)
	buttons := row.CutRight(2*widget.Target, 0).Grid(2, 1, 0)
	c.Label(fmt.Sprintf("%s · %d of %d", t.caption, t.At-first+1, len(t.Pages)-first), row, c.Small())
	c.IconButton(buttons[0].Center(), widget.Action{Name: "Previous step", Icon: icon.Previous, Keys: widget.Keys("left"), Disabled: t.At == first, Do: func() { t.At-- }})
	c.IconButton(buttons[1].Center(), widget.Action{Name: "Next step", Icon: icon.Next, Keys: widget.Keys("right"), Disabled: t.Last(), Do: func() { t.At++ }})
}
