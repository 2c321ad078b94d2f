package proof

import (
	"slices"

	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// reachesEnd reports whether the last step can be made after the others.
func reachesEnd(start *candidates.Board, steps []technique.Step) (applied bool) {
	b := *start
	for i := range steps {
		applied = steps[i].Apply(&b)
	}
	return applied
}

// trim drops every step, and then every removal, that the last step can do
// without. It keeps a supposition.
func trim(start *candidates.Board, steps []technique.Step) []technique.Step {
	var wanted puzzle.Candidates
	for i := len(steps) - 1; i >= 0; i-- {
		step := &steps[i]
		if step.Effect == technique.Removes && i < len(steps)-1 {
			step.Parts = slices.DeleteFunc(step.Parts, func(part technique.Part) bool { return wanted[part.Cell]&part.Digits == 0 })
		}
		for _, premise := range step.Premises() {
			wanted[premise.Cell] |= premise.Digits
		}
	}
	steps = dropSpareSteps(start, steps)
	for i := len(steps) - 2; i >= 0 && steps[i].Effect != technique.Supposes; i-- {
		for j := len(steps[i].Parts) - 1; j >= 0; j-- {
			tryParts(start, steps, i, slices.Concat(steps[i].Parts[:j], steps[i].Parts[j+1:]))
		}
	}
	return slices.DeleteFunc(steps, isEmpty)
}

func dropSpareSteps(start *candidates.Board, steps []technique.Step) []technique.Step {
	for i := len(steps) - 2; i >= 0 && steps[i].Effect != technique.Supposes; i-- {
		tryParts(start, steps, i, nil)
	}
	return slices.DeleteFunc(steps, isEmpty)
}

// tryParts leaves step i with fewer parts, if the last step can still be made.
func tryParts(start *candidates.Board, steps []technique.Step, i int, fewer []technique.Part) {
	all := steps[i].Parts
	steps[i].Parts = fewer
	if !reachesEnd(start, steps) {
		steps[i].Parts = all
	}
}

func isEmpty(step technique.Step) bool { return len(step.Parts) == 0 }

// postpone moves each easy removal down to just before the first step that
// needs it, so that the reader has it fresh in mind.
func postpone(steps []technique.Step) []technique.Step {
	for i := len(steps) - 3; i >= 0; i-- {
		for j := i; (steps[j].IsChain() || steps[j].IsAcrossBar()) && j < len(steps)-2 && !mayRestOn(&steps[j+1], &steps[j]); j++ {
			steps[j], steps[j+1] = steps[j+1], steps[j]
		}
	}
	return steps
}

func mayRestOn(step, earlier *technique.Step) bool {
	if step.Technique >= technique.FirstHard {
		return true // Its words name the candidates that it was found with.
	}
	cells, set := earlier.Removed()
	return slices.ContainsFunc(step.Premises(), func(premise technique.Removal) bool {
		return cells.Has(premise.Cell) && premise.Digits&set != 0
	})
}

// endEarly cuts the proof of a contradiction short, if a cell runs out of digits
// or a link breaks before its end: no one would read on past that.
func endEarly(start *candidates.Board, steps []technique.Step) []technique.Step {
	b := *start
	for i := range len(steps) - 2 {
		steps[i].Apply(&b)
		if end := firstContradiction(&b, func(d *technique.Deduction) bool { return d.Effect != technique.NoPlace }); end != nil {
			return endEarly(start, trim(start, append(steps[:i+1], end.Step(start))))
		}
	}
	if last := len(steps) - 1; last > 0 && steps[last].Effect == technique.BrokenLink {
		steps[last-1].Apply(&b)
		if end := technique.EmptyCell(&b, steps[last].Cells); end != nil {
			return trim(start, append(steps[:last], end.Step(start)))
		}
	}
	return steps
}
