// Package hintview shows a hint: its stages on a card, and the figure of its
// argument on the board. The play screen and the course both use it.
package hintview

import (
	"slices"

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

	// grid holds the digits that the first step starts from.
	grid  puzzle.Grid
	steps []hint.Step
	// stopped says why the steps reach no digit, if they do not.
	stopped error

	stages []*argument.Argument
	stage  int
	// looks says that the first stage only tells where to look.
	looks bool
	// opened holds the lines that the player has opened, each within the reason of the last.
	opened []int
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
	return &View{grid: grid, steps: steps, stopped: why, stages: []*argument.Argument{stoppedArgument(p, steps, why)}}
}

// Explaining reports whether the board shows an argument in place of the
// player's marks. A nil view shows none.
func (v *View) Explaining() bool { return v != nil && (!v.looks || v.stage > 0) }

// Pointed returns the cell that the figure on show points at, if there is just one.
func (v *View) Pointed() (puzzle.Cell, bool) {
	targets := newFigure(v.lines()).targets
	return targets.First(), targets.Len() == 1
}

// Last reports whether the last stage is on show, with no line opened.
func (v *View) Last() bool { return v.stage == len(v.stages)-1 && len(v.opened) == 0 }

// More goes on to the next stage.
func (v *View) More() {
	v.stage, v.opened = min(v.stage+1, len(v.stages)-1), nil
	if v.Last() && v.Concluded != nil {
		v.Concluded()
	}
}

// path returns the stage, and then the reason of each opened line.
func (v *View) path() []*argument.Argument {
	path := []*argument.Argument{v.stages[v.stage]}
	for i, line := range v.opened {
		path = append(path, path[i].Lines[line].Reason)
	}
	return path
}

func (v *View) onShow() *argument.Argument { return v.path()[len(v.opened)] }

// openedLine returns the line whose reason is on show, or an empty one.
func (v *View) openedLine() argument.Line {
	depth := len(v.opened)
	if depth == 0 {
		return argument.Line{}
	}
	return v.path()[depth-1].Lines[v.opened[depth-1]]
}

// Step returns the step on show or, if that is only a fact, the one that it supports.
func (v *View) Step() (hint.Step, bool) {
	for _, shown := range slices.Backward(v.path()) {
		if i := slices.IndexFunc(v.steps, func(step hint.Step) bool { return step.Argument == shown }); i >= 0 {
			return v.steps[i], true
		}
	}
	switch {
	case v.stopped != nil:
		return hint.Step{}, false
	case v.stage == len(v.stages)-1:
		return v.steps[len(v.steps)-1], true
	}
	return v.steps[hint.Crux(v.steps)], true
}

// Shows reports whether the whole argument of a step is on show.
func (v *View) Shows(step hint.Step) bool { return v.onShow() == step.Argument }

func (v *View) open(line int) { v.opened = append(v.opened, line) }

func (v *View) close() { v.opened = v.opened[:len(v.opened)-1] }

// neighbour returns the next line that opens after the opened one, or before it
// if by is -1. With none opened, it starts from the top of the stage.
func (v *View) neighbour(by int) (line int, found bool) {
	lines, line := v.onShow().Lines, -1
	if depth := len(v.opened); depth > 0 {
		lines, line = v.path()[depth-1].Lines, v.opened[depth-1]
	}
	for line += by; line >= 0 && line < len(lines); line += by {
		if lines[line].Reason != nil {
			return line, true
		}
	}
	return 0, false
}

// turn goes through the whole hint in order, forward if by is 1 and back if it
// is -1: a stage, then the reason of each of its lines, then the next stage.
func (v *View) turn(by int) {
	line, found := v.neighbour(by)
	depth := len(v.opened)
	switch {
	case found && depth > 0:
		v.opened[depth-1] = line
	case found:
		v.open(line)
	case by > 0 && depth <= 1 && v.stage < len(v.stages)-1:
		v.More()
	case depth > 0:
		v.close()
	case by < 0:
		v.stage = max(v.stage-1, 0)
	}
}
