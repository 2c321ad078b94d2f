package ui

import (
	"errors"
	"fmt"
	"slices"

	"futoshiki/internal/prose"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// tour leads the player through the steps of a hint, a page at a time.
type tour struct {
	kicker string
	// grid holds the digits that the first step starts from.
	grid  puzzle.Grid
	steps []hint.Step
	// impasse says why the steps reach no digit, if they do not.
	impasse error
	pages   []tourPage
	at      int
}

type pageKind uint8

const (
	wherePage   pageKind = iota // where to look
	linkPage                    // one link of a chain
	whyPage                     // the last step, short of its conclusion
	resultPage                  // a step, whole
	impassePage                 // why logic stops
)

type tourPage struct {
	kind       pageKind
	step, link int
}

func newTour(kicker string, grid puzzle.Grid, steps []hint.Step, impasse error) *tour {
	t := &tour{kicker: kicker, grid: grid, steps: steps, impasse: impasse}
	if impasse == nil {
		t.pages = []tourPage{{kind: wherePage}}
	}
	for i, step := range steps {
		for link := range step.Links {
			t.pages = append(t.pages, tourPage{linkPage, i, link})
		}
		if i == len(steps)-1 && impasse == nil && len(step.Links) == 0 {
			t.pages = append(t.pages, tourPage{kind: whyPage, step: i})
		}
		t.pages = append(t.pages, tourPage{kind: resultPage, step: i})
	}
	if impasse != nil {
		// The bad news comes first; the way to it is a step back.
		t.pages = append(t.pages, tourPage{kind: impassePage, step: len(steps)})
		t.at = len(t.pages) - 1
	}
	return t
}

func (t *tour) page() tourPage { return t.pages[t.at] }

// explaining reports whether the board shows an argument, not the player's own highlights.
func (t *tour) explaining() bool { return t != nil && t.page().kind != wherePage }

// more goes from where to why, and from any part of why to the result.
func (t *tour) more() {
	t.at = either(t.page().kind == wherePage, 1, len(t.pages)-1)
}

// skipWhere is for a player who has already said where to look.
func (t *tour) skipWhere() { t.drop(wherePage) }

// tellAll holds nothing back, for a player who asked for the reason alone.
func (t *tour) tellAll() {
	t.drop(wherePage)
	t.drop(whyPage)
}

func (t *tour) drop(kind pageKind) {
	t.pages = slices.DeleteFunc(t.pages, func(page tourPage) bool { return page.kind == kind })
}

func (t *tour) card() card {
	page, last := t.page(), len(t.pages)-1
	content := card{kicker: t.kicker}
	if page.kind == wherePage {
		content.title, content.text = "Where to look", t.steps[0].Where
		if len(t.steps) > 1 {
			content.text += fmt.Sprintf(" The next digit is %d steps away.", len(t.steps))
		}
		content.buttons = []button{{label: "Why", id: "more", keys: keys("i"), do: t.more}}
		return content
	}
	if page.kind == impassePage {
		content.title, content.text = "No further", sentence(t.impasse)
		if _, ok := errors.AsType[*hint.ContradictionError](t.impasse); ok {
			content.title = "A contradiction"
		}
	} else {
		t.describeStep(&content, page)
	}
	if t.at < last {
		content.buttons = []button{{label: "Result", id: "more", keys: keys("i"), do: t.more}}
	}
	if first := either(t.pages[0].kind == wherePage, 1, 0); last > first {
		content.pager = []button{
			{label: "←", keys: keys("left"), disabled: t.at == first, do: func() { t.at = t.at - 1 }},
			{label: "→", keys: keys("right"), disabled: t.at == last, do: func() { t.at = t.at + 1 }},
		}
	}
	return content
}

func (t *tour) describeStep(content *card, page tourPage) {
	step := &t.steps[page.step]
	content.title, content.text = prose.Capital(step.Technique.String()), step.Text
	if len(t.steps) > 1 {
		content.kicker += fmt.Sprintf(" · step %d of %d", page.step+1, len(t.steps))
	}
	switch page.kind {
	case whyPage:
		content.text = step.Why
	case linkPage:
		content.title += fmt.Sprintf(", link %d of %d", page.link+1, len(step.Links))
		content.text = step.Links[page.link].Text
	}
}
