package explain

import (
	"slices"
	"strings"

	"futoshiki/solver/hint/argument"
)

// ending writes the last stage of a hint.
type ending struct {
	*page
	crux *argument.Argument
	// follows holds, for each argument that has been followed, whether it rests on the crux.
	follows map[*argument.Argument]bool
}

// Ending returns the last stage of a hint. It starts with what the crux showed,
// goes through each fact that follows from that, and ends with the last step.
// If the first line of that step sums up the others, it waits until they are told.
// With no fact between the crux and such a step, the step stands by itself.
func Ending(crux, last *argument.Argument, sumsUp bool) *argument.Argument {
	e := ending{newPage(last.Title, nil, nil), crux, map[*argument.Argument]bool{nil: false, crux: true}}
	for _, line := range last.Lines {
		for _, mark := range line.Figure {
			if mark.Kind == argument.Tint {
				e.groups[mark.Cell] = mark.Group
			}
		}
	}
	// The facts that place a digit may come in any order. Other arguments keep theirs.
	places := slices.ContainsFunc(last.Lines[len(last.Lines)-1].Figure, func(m argument.Mark) bool { return m.Kind == argument.Answer })
	var rest []argument.Line
	for _, line := range last.Lines {
		if e.follow(line.Reason) && places {
			e.tell(line)
		} else {
			rest = append(rest, line)
		}
	}
	if direct := slices.IndexFunc(last.Lines, func(line argument.Line) bool { return line.Reason == crux }); sumsUp && direct >= 0 && len(e.argument.Lines) == 1 {
		return recalling(last, direct)
	}
	if len(e.argument.Lines) == 0 {
		e.retell(argument.Line{Claim: crux.Result, Reason: crux})
	}
	now := rest[0]
	now.Spans = phrase(now.Spans).after("Now")
	if sumsUp {
		rest = slices.Insert(rest[1:], len(rest)-2, now)
	} else {
		rest[0] = now
	}
	e.argument.Lines = append(e.argument.Lines, rest...)
	return e.argument
}

// recalling returns an argument that needs the crux in just one line, which then only recalls it.
func recalling(a *argument.Argument, line int) *argument.Argument {
	lines := slices.Clone(a.Lines)
	lines[line] = withoutGrounds(lines[line])
	lines[line].Spans = words("%v, as we saw.", phrase(a.Lines[line].Spans).fact())
	return &argument.Argument{Title: a.Title, Lines: lines}
}

// follow tells the steps that lead from the crux to an argument, and reports whether it rests on the crux.
func (e ending) follow(a *argument.Argument) bool {
	if rests, seen := e.follows[a]; seen {
		return rests
	}
	e.follows[a] = false
	for _, line := range a.Lines {
		if e.follow(line.Reason) {
			e.follows[a] = true
			if line.Claim != nil {
				e.retell(line)
			}
		}
	}
	return e.follows[a]
}

// retell tells a line of another argument, in the colours of this one. A line
// that leans on its neighbours gives way to its bare claim.
func (e ending) retell(line argument.Line) {
	text, figure := phrase(line.Spans), line.Figure
	if claim := phrase(line.Claim); !strings.HasPrefix(text.String(), claim.String()) {
		text, figure = words("%v.", claim), nil
	}
	told := argument.Line{Claim: line.Claim, Reason: line.Reason}
	e.colourFact(text.cells())
	e.write(&told, text)
	for _, mark := range figure {
		if mark.Kind != argument.Holds && mark.Kind != argument.Outline && text.cells().Has(mark.Cell) {
			mark.Group = e.groupOf(mark.Cell)
			e.draw(mark)
		}
	}
	e.tell(told)
}

// tell adds a line, or only its figure if its claim has been told.
func (e ending) tell(line argument.Line) {
	if line.Reason == e.crux { // The stage before has just given its grounds.
		line = withoutGrounds(line)
	}
	for i, told := range e.argument.Lines {
		recalled := line.Reason == e.crux && told.Reason == e.crux && phrase(told.Spans).cells() == phrase(line.Spans).cells()
		if recalled || line.Claim != nil && phrase(told.Claim).String() == phrase(line.Claim).String() {
			e.argument.Lines[i].Figure = slices.Concat(told.Figure, line.Figure)
			return
		}
	}
	if line.Reason == e.crux {
		line.Spans = phrase(line.Spans).after("We saw that")
	} else {
		line.Spans = phrase(line.Spans).after("Then")
	}
	e.argument.Lines = append(e.argument.Lines, line)
}

// withoutGrounds leaves a line its fact, and the marks on the cells that the fact names.
func withoutGrounds(line argument.Line) argument.Line {
	fact := phrase(line.Spans).fact()
	line.Spans = words("%v.", fact)
	line.Figure = slices.DeleteFunc(slices.Clone(line.Figure), func(m argument.Mark) bool {
		spansCells := m.Kind == argument.Sign || m.Kind == argument.Ray
		return m.Kind != argument.Holds && (spansCells || !fact.cells().Has(m.Cell))
	})
	return line
}
