package explain

import (
	"slices"

	"futoshiki/solver/hint/argument"
)

// Ending returns the last stage of a hint, given the arguments from its crux to
// its last step. That is the last step's own argument, after a line for each
// step that leads from the crux to it and that it does not cite itself.
func Ending(steps []*argument.Argument) *argument.Argument {
	last := steps[len(steps)-1]
	p := newPage(last.Title, nil, nil)
	for _, line := range last.Lines {
		for _, mark := range line.Figure {
			if mark.Kind == argument.Tint {
				p.groups[mark.Cell], p.lastGroup = mark.Group, max(p.lastGroup, mark.Group)
			}
		}
	}
	group := p.newGroup()
	restsOnCrux := map[*argument.Argument]bool{nil: false, steps[0]: true}
	for _, step := range steps[:len(steps)-1] {
		cited := slices.ContainsFunc(last.Lines, func(line argument.Line) bool { return line.Reason == step })
		if cited || !restsOn(step, restsOnCrux) {
			continue
		}
		result, line := phrase(step.Result), argument.Line{Reason: step}
		p.colour(group, result.cells())
		p.write(&line, words("%v: %v.", step.Title, result))
		p.argument.Lines = append(p.argument.Lines, line)
	}
	p.argument.Lines = append(p.argument.Lines, last.Lines...)
	return p.argument
}

// restsOn reports whether an argument opens, at any depth, into one that is
// known to. It adds what it learns to known.
func restsOn(a *argument.Argument, known map[*argument.Argument]bool) bool {
	rests, seen := known[a]
	if !seen {
		rests = slices.ContainsFunc(a.Lines, func(line argument.Line) bool { return restsOn(line.Reason, known) })
		known[a] = rests
	}
	return rests
}
