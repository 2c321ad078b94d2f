package explain

import (
	"slices"

	"futoshiki/internal/phrase"
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/puzzle"
)

// Ending returns the last stage of a hint. It recalls what the crux showed, tells
// in brief each step that leads on from there, and ends with the whole last step.
func Ending(steps []argument.Step, crux int) *argument.Argument {
	key, last := steps[crux].Argument, steps[len(steps)-1].Argument
	p := newPage(last.Title, nil, nil)
	cited := map[*argument.Argument]bool{}
	for _, line := range last.Lines {
		cited[line.Reason] = true
		for _, mark := range line.Figure {
			if mark.Kind == argument.Tint {
				p.groups[mark.Cell] = mark.Group
			}
		}
	}
	uses := citations{of: key, rests: map[*argument.Argument]bool{nil: false, key: true}}
	uses.follow(last)
	for _, step := range steps[crux : len(steps)-1] {
		switch a := step.Argument; {
		case cited[a]:
		case a == key && uses.struck != nil:
			p.recall(key, uses.struck)
		case a == key || uses.rests[a] || step.Place != nil:
			p.retell(argument.Line{Spans: step.Brief.Spans, Figure: step.Brief.Figure, Reason: a})
		}
	}
	for _, line := range last.Lines {
		if struck := struckIn(line); line.Reason == key && struck != nil {
			p.recall(key, struck)
		} else {
			p.argument.Lines = append(p.argument.Lines, line)
		}
	}
	return p.argument
}

// citations finds the arguments that rest on one, and what they take from it.
type citations struct {
	of     *argument.Argument
	rests  map[*argument.Argument]bool
	struck []argument.Mark
}

func (c *citations) follow(a *argument.Argument) bool {
	if rests, seen := c.rests[a]; seen {
		return rests
	}
	c.rests[a] = false
	for _, line := range a.Lines {
		if line.Reason == c.of {
			c.struck = with(c.struck, struckIn(line)...)
		}
		if c.follow(line.Reason) {
			c.rests[a] = true
		}
	}
	return c.rests[a]
}

func struckIn(line argument.Line) (struck []argument.Mark) {
	for _, mark := range line.Figure {
		if mark.Kind == argument.Struck {
			struck = append(struck, argument.Mark{Cell: mark.Cell, Digits: mark.Digits})
		}
	}
	return struck
}

// recall states the removals that are needed of the crux, whose grounds the stage before has given.
func (p *page) recall(crux *argument.Argument, struck []argument.Mark) {
	p.retell(argument.Line{Reason: crux})
	for struck = slices.Clone(struck); len(struck) > 0; {
		set, cells := struck[0].Digits, puzzle.CellSet{}
		for _, mark := range struck {
			if mark.Digits == set {
				cells = cells.With(mark.Cell)
			}
		}
		p.add(phrase.Count(cells.Len(), "We saw that {cells} cannot be {digits}.", "We saw that {cells} cannot be {digits}.", cells, set))
		p.drawDigits(argument.Struck, cells, set)
		struck = slices.DeleteFunc(struck, func(mark argument.Mark) bool { return mark.Digits == set })
	}
}

// retell adds a line of another page, in the colours of this one.
func (p *page) retell(line argument.Line) {
	p.argument.Lines = append(p.argument.Lines, argument.Line{Reason: line.Reason})
	p.line = &p.argument.Lines[len(p.argument.Lines)-1]
	for _, mark := range line.Figure {
		if mark.Group != argument.None && mark.Kind != argument.Link && mark.Kind != argument.Band {
			p.colour(mark.Group, puzzle.CellSetOf(mark.Cell))
			mark.Group = p.groupOf(mark.Cell)
		}
		p.draw(mark)
	}
	p.line.Spans = p.coloured(line.Spans)
}
