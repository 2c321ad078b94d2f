package hint

import (
	"slices"

	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/explain"
)

// Crux returns the index of the idea that a hint turns on: its hardest step or,
// among equals, the last. It is -1 if there are no steps.
func Crux(steps []Step) int {
	crux := -1
	for i, step := range steps {
		if crux < 0 || step.Technique >= steps[crux].Technique {
			crux = i
		}
	}
	return crux
}

// Stages returns the three stages in which a hint is shown. The first names the
// crux and says where to look. The second gives the argument of the crux, whose
// lines open into the steps before it. Only the third gives the conclusion of
// the last step. There must be a step.
func Stages(steps []Step) [3]*argument.Argument {
	crux, last := steps[Crux(steps)], steps[len(steps)-1].Argument
	look := &argument.Argument{Title: crux.Argument.Title, Lines: []argument.Line{crux.Look}, Unfinished: true}
	if crux.Argument == last {
		reason := &argument.Argument{Title: last.Title, Lines: slices.Clip(last.Lines[:len(last.Lines)-1]), Unfinished: true}
		return [...]*argument.Argument{look, reason, last}
	}
	return [...]*argument.Argument{look, crux.Argument, explain.Ending(steps, Crux(steps))}
}
