// Package hintview shows the steps of a hint a page at a time, as a card and on the board.
package hintview

import (
	"errors"
	"fmt"
	"slices"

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

// Card returns the current page's words and buttons.
func (t *Pages) Card() widget.Card {
	page, last := t.current(), len(t.Pages)-1
	content := widget.Card{Caption: t.caption}
	if page.kind == wherePage {
		content.Title, content.Text = "Where to look", t.steps[0].Where
		if len(t.steps) > 1 {
			content.Text += fmt.Sprintf(" The next digit is %d steps away.", len(t.steps))
		}
		content.Buttons = []widget.Button{{Label: "Why", ID: "more", Keys: widget.Keys("i"), Do: t.More}}
		return content
	}
	if page.kind == stoppedPage {
		content.Title, content.Text = "No further", words.Sentence(t.stopped)
		if _, ok := errors.AsType[*hint.ContradictionError](t.stopped); ok {
			content.Title = "A contradiction"
		}
	} else {
		t.describeStep(&content, page)
	}
	if t.At < last {
		content.Buttons = []widget.Button{{Label: "Result", ID: "more", Keys: widget.Keys("i"), Do: t.More}}
	}
	if first := pick.If(t.Pages[0].kind == wherePage, 1, 0); last > first {
		content.Pager = []widget.Button{
			{Label: "←", Keys: widget.Keys("left"), Disabled: t.At == first, Do: func() { t.At = t.At - 1 }},
			{Label: "→", Keys: widget.Keys("right"), Disabled: t.At == last, Do: func() { t.At = t.At + 1 }},
		}
	}
	return content
}

func (t *Pages) describeStep(content *widget.Card, page page) {
	step := &t.steps[page.step]
	content.Title, content.Text = words.Capital(step.Technique.String()), step.Text
	if len(t.steps) > 1 {
		content.Caption += fmt.Sprintf(" · step %d of %d", page.step+1, len(t.steps))
	}
	switch page.kind {
	case whyPage:
		content.Text = step.Why
	case linkPage:
		content.Title += fmt.Sprintf(", link %d of %d", page.link+1, len(step.Links))
		content.Text = step.Links[page.link].Text
	}
}
