// Package explain puts the facts of a step into words. No other part of the
// hints writes a sentence about a technique.
package explain

import (
	"fmt"
	"slices"

	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// Explanation is a step in words, with what to highlight.
type Explanation struct {
	// Technique is the name that the step is told under.
	Technique technique.ID
	// Where says where to look, Why gives the reason, and So the conclusion.
	Where, Why, So string
	Evidence       puzzle.CellSet
	Signs          []puzzle.Sign
	Place, Remove  puzzle.Candidates
	Links          []Explanation

	// result is the conclusion as a clause, for the summary of a refutation.
	result clause
}

// Text gives the reason and the conclusion.
func (e *Explanation) Text() string {
	if e.So == "" {
		return e.Why
	}
	return e.Why + " " + e.So
}

// writer explains one step.
type writer struct {
	Explanation
	step *technique.Step
	// board is the state just before the step, and outer the state before the
	// supposition that the step is a link of, if any.
	board, outer *candidates.Board
	// within holds the cells of a unit that count as its evidence.
	within puzzle.CellSet
}

// Step explains a step that is made on the player's own board.
func Step(b *candidates.Board, step *technique.Step) Explanation {
	// A whole unit is easier to see than its empty cells, but would make a
	// refutation too wide.
	w := writer{step: step, board: b, within: b.Cells}
	if step.Supposition != nil {
		w.within = b.Open
	}
	w.write()
	if changed := step.Changed(); changed.Len() == 1 && !step.Technique.IsHiddenSet() {
		w.Evidence = w.Evidence.Minus(changed)
	}
	return w.Explanation
}

func (w *writer) write() {
	step := w.step
	w.Technique, w.Evidence = step.Technique, step.Evidence(w.board, w.within)
	switch step.Effect {
	case technique.Places:
		w.Place[step.Target()] = step.Digits
		w.result.text = fmt.Sprintf("%v is %d", step.Target(), step.Digits.Min())
		w.So = fmt.Sprintf("So %v must be %d.", step.Target(), step.Digits.Min())
	case technique.Removes:
		for _, part := range step.Parts {
			w.Remove[part.Cell] |= part.Digits
		}
		w.result = cannotBe(step.Changed(), &w.Remove)
		w.So = "So " + w.result.text + "."
	default:
		w.contradiction()
		return
	}
	switch step.Technique {
	case technique.Singleton:
		w.singleton()
	case technique.ForcedExtreme:
		w.forcedExtreme()
	case technique.ExcludedExtreme, technique.SignBounds, technique.ChainOfSigns:
		w.chain()
	case technique.OnlyPlace:
		w.onlyPlace()
	case technique.Fork:
		w.fork()
	case technique.LockedCandidates:
		w.locked()
	case technique.NakedPair, technique.NakedTriple, technique.NakedQuad:
		w.nakedSet()
	case technique.HiddenPair, technique.HiddenTriple, technique.HiddenQuad:
		w.hiddenSet()
	case technique.XWing, technique.Swordfish, technique.Jellyfish:
		w.fish()
	case technique.XYWing:
		w.wing()
	case technique.LineCases:
		w.lineCases()
	default:
		w.refutation()
	}
}

func (w *writer) addSigns(signs ...puzzle.Sign) {
	for _, sign := range signs {
		if !slices.Contains(w.Signs, sign) {
			w.Signs = append(w.Signs, sign)
		}
	}
}
