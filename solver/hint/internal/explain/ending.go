package explain

import (
	"slices"

	"futoshiki/internal/phrase"
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// ending is the last stage of a hint, while it is written.
type ending struct {
	*page
	crux *argument.Step
	// untold holds the steps after the crux that have no line yet.
	untold map[*argument.Argument]*argument.Step
	// rests says of each argument met whether it rests on the crux.
	rests map[*argument.Argument]bool
	// recalled holds the crux's removals that a line has named.
	recalled puzzle.Candidates
}

// Ending returns the last stage of a hint: any other digits in brief, and then the whole last step.
// Just before a line that rests on the crux, it recalls what that showed and tells the steps between.
func Ending(steps []argument.Step, crux int) *argument.Argument {
	last := steps[len(steps)-1].Argument
	e := ending{page: newPage(last.Title, new(candidates.Board), new(History)), crux: &steps[crux], untold: map[*argument.Argument]*argument.Step{}}
	e.rests = map[*argument.Argument]bool{nil: false, e.crux.Argument: true}
	for i := crux + 1; i < len(steps)-1; i++ {
		e.untold[steps[i].Argument] = &steps[i]
	}
	for _, line := range last.Lines {
		delete(e.untold, line.Reason)
		for _, mark := range line.Figure {
			if mark.Kind == argument.Tint {
				e.groups[mark.Cell] = mark.Group
			}
		}
	}
	for _, step := range steps[crux : len(steps)-1] {
		if step.Place != nil {
			delete(e.untold, step.Argument)
			e.leadUpTo(argument.Line{Reason: step.Argument})
			e.retell(&step)
		}
	}
	for _, line := range last.Lines {
		start := len(e.argument.Lines)
		e.leadUpTo(line)
		e.announce(line, start)
		// A line that only strikes what the crux struck is said by recalling that.
		if !e.citesRemoval(line) || struckIn(line) == (puzzle.Candidates{}) {
			e.argument.Lines = append(e.argument.Lines, line)
		}
	}
	return e.argument
}

// leadUpTo tells the way from the crux to a line, and reports whether there is one.
func (e *ending) leadUpTo(line argument.Line) bool {
	a := line.Reason
	if e.citesRemoval(line) {
		e.recall(line)
	}
	if _, met := e.rests[a]; !met {
		e.rests[a] = false
		for _, below := range a.Lines {
			e.rests[a] = e.leadUpTo(below) || e.rests[a]
		}
		if step := e.untold[a]; step != nil && e.rests[a] {
			e.retell(step)
		}
	}
	return e.rests[a]
}

// announce says what the lines from start on are for, if they are a detour on the way to that line.
func (e *ending) announce(line argument.Line, start int) {
	var cells puzzle.CellSet
	var digits puzzle.Digits
	for c, set := range struckIn(line) {
		if set != 0 {
			cells, digits = cells.With(puzzle.Cell(c)), digits|set
		}
	}
	if detour := slices.Clone(e.argument.Lines[start:]); len(detour) > 0 && digits != 0 && !e.citesRemoval(line) {
		e.argument.Lines = e.argument.Lines[:start]
		e.say(phrase.New("Ruling out {digits} for {cells} takes a detour.", allOf(digits), cells))
		e.argument.Lines = append(e.argument.Lines, detour...)
	}
}

func (e *ending) citesRemoval(line argument.Line) bool {
	return line.Reason == e.crux.Argument && e.crux.Place == nil
}

func struckIn(line argument.Line) (struck puzzle.Candidates) {
	for _, mark := range line.Figure {
		if mark.Kind == argument.Struck {
			struck[mark.Cell] |= mark.Digits
		}
	}
	return struck
}

// recall states the removals that a line needs of the crux, whose grounds the stage before has given.
func (e *ending) recall(line argument.Line) {
	needed := struckIn(line)
	if needed == (puzzle.Candidates{}) {
		for _, gone := range e.crux.Remove {
			if slices.ContainsFunc(line.Spans, func(s argument.Span) bool { return s.Group != argument.None && s.Cell == gone.Cell }) {
				needed[gone.Cell] = needed[gone.Cell].With(gone.Digit)
			}
		}
	}
	var cells puzzle.CellSet
	for c, set := range needed {
		if set&^e.recalled[c] != 0 {
			cells, e.recalled[c] = cells.With(puzzle.Cell(c)), e.recalled[c]|set
		}
	}
	for _, alike := range grouped(cells.List(), func(c, other puzzle.Cell) bool { return needed[c] == needed[other] }) {
		set := needed[alike.First()]
		e.say(phrase.Count(alike.Len(), "We saw that {cells} cannot be {digits}.", "We saw that {cells} cannot be {digits}.", alike, noneOf(set)))
		e.drawDigits(argument.Struck, alike, set)
	}
}

// retell adds a step in brief, in the colours of this page.
func (e *ending) retell(step *argument.Step) {
	e.say()
	for _, mark := range step.Brief.Figure {
		if mark.Group != argument.None && mark.Kind != argument.Link && mark.Kind != argument.Band {
			e.colour(mark.Group, puzzle.CellSetOf(mark.Cell))
			mark.Group = e.groupOf(mark.Cell)
		}
		e.draw(mark)
	}
	e.line.Spans, e.line.Reason, e.line.Retells = e.coloured(step.Brief.Spans), step.Argument, step.Brief.Retells
}
