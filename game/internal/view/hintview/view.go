// Package hintview shows a hint: its stages on a card, and the figure of its
// argument on the board. The play screen and the course both use it.
package hintview

import (
	"slices"

	"futoshiki/game/internal/render/draw"
	"futoshiki/solver/hint"
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/puzzle"
)

// View is a hint, and how far the player has gone into it.
type View struct {
	// Caption, if set, says what was asked, such as "Finding B3".
	Caption string
	// Lesson, if set, is offered for the technique on show.
	Lesson func(hint.Technique)
	// Concluded, if set, is called when the player comes to the last stage.
	Concluded func()
	// Kept cells keep their own look, marks and all, unless the figure uses them.
	Kept puzzle.CellSet
	// Room, if set, is the most that the card can have. A longer argument is paged, and otherwise scrolls.
	Room draw.Rect

	// grid holds the digits that the first step starts from.
	grid  puzzle.Grid
	steps []hint.Step
	// stopped says that the steps reach no digit.
	stopped bool

	stages []*argument.Argument
	stage  int
	// looks says that the first stage only tells where to look.
	looks bool
	// opened holds the lines that the player has opened, each within the reason of the last.
	opened []int
	// at is a line of the page on show, and breaks are the lines that begin its argument's later pages.
	at     int
	breaks []int
	// reminder, if set, is the stage's idea, which its last page has room to repeat.
	reminder *argument.Line
	// selected is the selection as it was when the argument selectedUnder came on show.
	selected      puzzle.CellSet
	selectedUnder *argument.Argument
}

// New shows a hint from its first stage.
func New(grid puzzle.Grid, steps []hint.Step) *View {
	stages := hint.Stages(steps)
	return &View{grid: grid, steps: steps, stages: stages[:], looks: true}
}

// Told shows steps whose end the player knows: the argument of the crux, and then what follows, if anything does.
func Told(grid puzzle.Grid, steps ...hint.Step) *View {
	stages := hint.Stages(steps)
	first := 1
	if hint.Crux(steps) == len(steps)-1 {
		first = 2
	}
	return &View{grid: grid, steps: steps, stages: stages[first:]}
}

// Stopped says why logic reaches no digit. Its lines open into the steps that lead there.
func Stopped(p *puzzle.Puzzle, grid puzzle.Grid, steps []hint.Step, why error) *View {
	return &View{grid: grid, steps: steps, stopped: true, stages: []*argument.Argument{stoppedArgument(p, steps, why)}}
}

// Explaining reports whether the board shows an argument, and not just where to look. A nil view shows none.
func (v *View) Explaining() bool { return v != nil && (!v.looks || v.stage > 0) }

// Paged reports whether the argument on show takes several pages.
func (v *View) Paged() bool { return len(v.breaks) > 0 }

// Pointed returns the cell that the figure on show points at, if there is just one.
func (v *View) Pointed() (puzzle.Cell, bool) {
	targets := newFigure(v.onShow().Lines, 0).targets
	return targets.First(), targets.Len() == 1
}

// Last reports whether the last page of the last stage is on show, with no line opened.
func (v *View) Last() bool { return v.stage == len(v.stages)-1 && len(v.opened) == 0 && v.onLastPage() }

// page returns the index of the page on show, and the range of its lines.
func (v *View) page() (index, from, to int) {
	starts := slices.Concat([]int{0}, v.breaks, []int{len(v.onShow().Lines)})
	index, _ = slices.BinarySearch(v.breaks, v.at+1)
	return index, starts[index], starts[index+1]
}

func (v *View) onLastPage() bool {
	index, _, _ := v.page()
	return index == len(v.breaks)
}

// show brings another argument on show, at the page that has that line. It is paged when it is drawn.
func (v *View) show(stage int, opened []int, at int) {
	v.stage, v.opened, v.at, v.breaks = stage, opened, at, nil
}

// More goes on to the next page or, after the last, to the next stage.
func (v *View) More() {
	if _, _, to := v.page(); !v.onLastPage() {
		v.at = to
		return
	}
	stage, at := min(v.stage+1, len(v.stages)-1), 0
	if stage == v.stage || v.looks && stage == 2 && hint.Crux(v.steps) == len(v.steps)-1 {
		at = len(v.stages[stage].Lines) - 1 // the rest has been read
	}
	v.show(stage, nil, at)
	if stage == len(v.stages)-1 && v.Concluded != nil {
		v.Concluded()
	}
}

// back goes to the page before, or out of an opened line, or to the end of the stage before.
func (v *View) back() {
	switch index, from, _ := v.page(); {
	case index > 0:
		v.at = from - 1
	case len(v.opened) > 0:
		v.close()
	case v.stage > 0:
		v.show(v.stage-1, nil, len(v.stages[v.stage-1].Lines)-1)
	}
}

// path returns the stage, and then the reason of each opened line.
func (v *View) path() []*argument.Argument {
	path := []*argument.Argument{v.stages[v.stage]}
	for i, line := range v.opened {
		path = append(path, path[i].Lines[line].Further())
	}
	return path
}

func (v *View) onShow() *argument.Argument { return v.path()[len(v.opened)] }

// Step returns the step on show or, if that is only a fact, the one that it supports.
func (v *View) Step() (hint.Step, bool) {
	for _, shown := range slices.Backward(v.path()) {
		if i := slices.IndexFunc(v.steps, func(step hint.Step) bool { return step.Argument == shown }); i >= 0 {
			return v.steps[i], true
		}
	}
	switch {
	case v.stopped:
		return hint.Step{}, false
	case v.stage == len(v.stages)-1:
		return v.steps[len(v.steps)-1], true
	}
	return v.steps[hint.Crux(v.steps)], true
}

// Shows reports whether the conclusion of a step's own argument is on show.
func (v *View) Shows(step hint.Step) bool { return v.onShow() == step.Argument && v.onLastPage() }

func (v *View) open(line int) { v.show(v.stage, append(v.opened, line), 0) }

func (v *View) close() {
	last := len(v.opened) - 1
	v.show(v.stage, v.opened[:last], v.opened[last])
}

// onward is More, but leaves an opened line for the page that has it.
func (v *View) onward() {
	if len(v.opened) > 0 && v.onLastPage() {
		v.close()
	} else {
		v.More()
	}
}
