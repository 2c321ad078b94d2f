// Package explain turns the facts of a step into words and a figure. No other
// part of the hints writes a sentence about a technique.
package explain

import (
	"slices"
	"strings"

	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// writer explains one step. A technique's method says where to look and gives
// the reason; the conclusion is written for it.
type writer struct {
	*page
	step *technique.Step
	// told is the step as it is published. Its Technique is the name that it is told under.
	told argument.Step
	// why is the reason as plain text, where that is not just the lines before the last.
	why      string
	evidence puzzle.CellSet
	removed  puzzle.Candidates
	// within holds the cells of a unit that count as its evidence.
	within puzzle.CellSet

	// result is what the step concludes, and brief the whole step in one short
	// line. A supposition tells its links with them.
	result, brief phrase
	summary
	// limits holds the bound that a step about signs leaves each cell.
	limits map[puzzle.Cell]puzzle.Digits
}

// Explain explains a step that is made on the player's own board, and
// remembers it.
func (h *History) Explain(b *candidates.Board, step *technique.Step) argument.Step {
	// A whole unit is easier to see than its empty cells, but would make a
	// refutation too wide.
	within := b.Cells
	if step.Supposition != nil {
		within = b.Open
	}
	w := h.write(b, step, within)
	if changed := step.Changed(); changed.Len() == 1 && !step.Technique.IsHiddenSet() {
		w.evidence = w.evidence.Minus(changed)
	}
	h.record(w, 0)
	return w.finished()
}

// finished lists the step's evidence and removals, and returns it.
func (w *writer) finished() argument.Step {
	w.told.Argument, w.told.Before = w.argument, w.board.Candidates
	w.told.Evidence, w.told.Remove = w.evidence.List(), listed(&w.removed)
	return w.told
}

func listed(sets *puzzle.Candidates) (list []argument.Candidate) {
	for c, set := range sets {
		for d := range set.All() {
			list = append(list, argument.Candidate{Cell: puzzle.Cell(c), Digit: d})
		}
	}
	return list
}

func (h *History) write(b *candidates.Board, step *technique.Step, within puzzle.CellSet) *writer {
	w := &writer{page: newPage(step.Technique.String(), b, h), step: step, within: within}
	w.told.Technique, w.evidence = step.Technique, step.Evidence(b, within)
	for _, part := range step.Parts {
		w.removed[part.Cell] |= part.Digits
	}
	if step.Contradicts() {
		w.contradiction()
	} else {
		targets := step.Changed()
		if step.IsChain() && step.Merged == nil {
			targets = step.Targets
		}
		w.colour(argument.Target, targets)
		w.reason()
		w.mentionEarlierSteps()
		w.conclude()
	}
	w.argument.Title = capital(w.title())
	w.argument.Result = w.coloured(w.result)
	lines := w.argument.Lines
	if w.why == "" {
		w.why = plainText(lines[:len(lines)-1])
	}
	w.told.Text = strings.TrimSpace(w.why + " " + lines[len(lines)-1].String())
	return w
}

// title names the step. Of "minimum or maximum", it keeps the one that applies.
func (w *writer) title() string {
	switch t, larger := w.told.Technique, w.step.Side == candidates.Larger; {
	case w.step.Contradicts():
		return "dead end"
	case t == technique.ForcedExtreme && larger:
		return "forced maximum"
	case t == technique.ForcedExtreme:
		return "forced minimum"
	case t == technique.ExcludedExtreme && larger:
		return "excluded minimum"
	case t == technique.ExcludedExtreme:
		return "excluded maximum"
	default:
		return t.String()
	}
}

func (w *writer) reason() {
	switch w.step.Technique {
	case technique.Singleton:
		w.singleton()
	case technique.BesideDigit, technique.NoPartner:
		w.noPartner()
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
	case technique.FinnedXWing, technique.FinnedSwordfish, technique.FinnedJellyfish:
		w.finnedFish()
	case technique.Skyscraper, technique.TwoStringKite:
		w.strings()
	case technique.XYWing, technique.XYZWing:
		w.wing()
	case technique.Squeeze:
		w.squeeze()
	case technique.PointingSigns, technique.WWing, technique.TightSign:
		w.branches()
	case technique.LineCases:
		w.lineCases()
	default:
		w.supposition()
	}
}

// look says where to look, and gives nothing away.
func (w *writer) look(template string, args ...any) {
	w.write(&w.told.Look, w.words(template, args...))
	w.drawDigitsPlacedSince()
}

// mentionEarlierSteps warns, where to look, of a pattern that the digits on the
// board do not show by themselves.
func (w *writer) mentionEarlierSteps() {
	if w.history.outer != nil || w.step.Supposition != nil {
		return
	}
	var signs []puzzle.Sign
	var patterns []string
	for _, premise := range w.step.Premises() {
		if !w.board.Open.Has(premise.Cell) {
			continue
		}
		losses, _ := w.losses(premise.Cell, premise.Digits)
		for _, lost := range losses {
			switch why := lost.cause; {
			case !w.history.opens(why):
			case why.limits != nil:
				signs = append(signs, signsInto(puzzle.CellSetOf(premise.Cell), why)...)
			case !slices.Contains(patterns, why.technique.String()):
				patterns = append(patterns, why.technique.String())
			}
		}
	}
	// Where the step has signs of its own, further lit ones would hide them.
	ownSigns := len(w.told.Signs) > 0
	look, names := phrase(w.told.Look.Spans), strings.Join(patterns, ", ")
	switch {
	case signs == nil && patterns == nil:
		return
	case signs == nil:
		look = words("%v First cross off what other patterns (%v) rule out.", look, names)
	case patterns == nil && ownSigns:
		look = words("%v First cross off what other signs rule out.", look)
	case patterns == nil:
		look = words("%v First cross off what the signs rule out.", look)
	case ownSigns:
		look = words("%v First cross off what other signs and other patterns (%v) rule out.", look, names)
	default:
		look = words("%v First cross off what the signs and other patterns (%v) rule out.", look, names)
	}
	w.write(&w.told.Look, look)
	if !ownSigns {
		w.drawSigns(argument.Pattern, signs...)
	}
}

// conclude writes the last line. A technique may have worded the result itself.
func (w *writer) conclude() {
	step, changed := w.step, w.step.Changed()
	if step.Fills() {
		w.told.Place = []argument.Candidate{{Cell: step.Target(), Digit: step.Digits.Min()}}
		w.result = words("%v is %v", step.Target(), step.Digits)
		w.say("So %v.", w.result)
		w.drawDigits(argument.Answer, changed, step.Digits)
		return
	}
	if w.limits != nil {
		w.concludeBound()
		return
	}
	_, set := step.Removed()
	if w.result == nil {
		w.result = words("%v cannot be %v", allOf(changed), set)
	}
	w.say("So %v.", w.result)
	for c := range changed.All() {
		w.drawDigits(argument.Struck, puzzle.CellSetOf(c), w.removed[c])
		if set.Len() > 1 {
			w.drawCandidates(puzzle.CellSetOf(c), ^w.removed[c])
		}
	}
}

// addSigns draws signs, and counts them as evidence.
func (w *writer) addSigns(signs ...puzzle.Sign) {
	w.drawSigns(argument.Pattern, signs...)
	for _, sign := range signs {
		if !slices.Contains(w.told.Signs, sign) {
			w.told.Signs = append(w.told.Signs, sign)
		}
	}
}

func plainText(lines []argument.Line) string {
	var texts []string
	for _, line := range lines {
		texts = append(texts, line.String())
	}
	return strings.Join(texts, " ")
}
