package proof

import (
	"slices"

	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/technique"
)

// A trimmed proof keeps only the removals that its end needs, which is how it
// gets short. But a step that stops halfway looks wrong to a player, so each
// one is then made whole again.

// makeWhole has every step remove all that it proves, and drops the steps that
// this makes needless.
func makeWhole(start *candidates.Board, steps []technique.Step) []technique.Step {
	for {
		steps = replayWhole(start, steps)
		count := len(steps)
		steps = dropSpareSteps(start, steps)
		if len(steps) == count {
			return steps
		}
	}
}

func replayWhole(start *candidates.Board, steps []technique.Step) (whole []technique.Step) {
	b, last := *start, &steps[len(steps)-1]
	for i := range len(steps) - 1 {
		step := steps[i].Whole(&b)
		if isEmpty(step) {
			continue
		}
		if end := contradictionInstead(&b, &step); end != nil {
			return append(whole, end.Step(&b))
		}
		step.Apply(&b)
		whole = append(whole, step)
		if end := technique.EmptyCell(&b, step.Changed()); end != nil {
			return append(whole, end.Step(&b))
		}
		// A step before the last may now remove the doubted digit itself.
		if last.Effect == technique.Removes && last.Done(&b.Candidates) {
			return whole
		}
	}
	if end := contradictionInstead(&b, last); end != nil {
		return append(whole, end.Step(&b))
	}
	return append(whole, last.Whole(&b))
}

// contradictionInstead finds what is wrong with the cells that a step looks at,
// if the earlier steps, made whole, have left it nothing sensible to say.
func contradictionInstead(b *candidates.Board, step *technique.Step) *technique.Deduction {
	if step.Supposition != nil {
		return nil
	}
	cells := step.Cells.Union(step.Targets)
	end := technique.EmptyCell(b, cells.Intersect(b.Open))
	if end != nil || step.Effect != technique.Places || b.Candidates[step.Target()]&step.Digits != 0 {
		return end
	}
	return firstContradiction(b, func(d *technique.Deduction) bool {
		return d.Effect == technique.NoPlace && d.Base == step.Base && d.Set == step.Digits || d.Effect == technique.BrokenLink && d.Cells == cells
	})
}

// firstContradiction returns nil if none is wanted.
func firstContradiction(b *candidates.Board, wanted func(*technique.Deduction) bool) *technique.Deduction {
	var found technique.Findings
	technique.FindContradictions(b, &found)
	for i := range found.List {
		if wanted(&found.List[i]) {
			return &found.List[i]
		}
	}
	return nil
}

// makeLinksWhole does the same within each supposition of a finished proof.
func makeLinksWhole(start *candidates.Board, steps []technique.Step) {
	b := *start
	for i := range steps {
		if s := steps[i].Supposition; s != nil {
			s.Links = makeWhole(&b, s.Links)
			makeLinksWhole(&b, s.Links)
		}
		steps[i].Apply(&b)
	}
}

// merge joins the steps that take the same extreme digit from several cells,
// as one sentence can tell them.
func merge(start *candidates.Board, steps []technique.Step) []technique.Step {
	for i := 0; i < len(steps); i++ {
		first := &steps[i]
		for j := i + 1; j < len(steps) && first.ExcludesExtreme(start) && len(first.Parts) < start.Size; j++ {
			later := steps[j]
			if later.ExcludesExtreme(start) && later.Side == first.Side && isIndependent(&later, steps[i:j]) {
				first.Parts = append(first.Parts, later.Parts...)
				first.Merged = append(first.Merged, later.Deduction)
				steps = slices.Delete(steps, j, j+1)
				j--
			}
		}
	}
	return steps
}

// isIndependent reports whether an excluded extreme can go before those steps,
// and leave both itself and them with no more to prove.
func isIndependent(step *technique.Step, before []technique.Step) bool {
	for i, other := range before {
		if other.Fills() || other.Technique.Level() == technique.Expert || other.Changed().Has(step.Target()) {
			return false
		}
		for _, d := range append([]*technique.Deduction{other.Deduction}, other.Merged...) {
			if d.Cells.Has(step.Target()) || i == 0 && d.Targets == step.Cells {
				return false
			}
		}
	}
	return true
}
