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

// Explanation is a step in words, with what to highlight.
type Explanation struct {
	// Technique is the name that the step is told under.
	Technique technique.ID
	Look      argument.Line
	Argument  *argument.Argument
	// Why is the reason as plain text. Text has the conclusion too.
	Why, Text     string
	Evidence      puzzle.CellSet
	Signs         []puzzle.Sign
	Place, Remove puzzle.Candidates
	Links         []Explanation
}

// writer explains one step. A technique's method says where to look and gives
// the reason; the conclusion is written for it.
type writer struct {
	Explanation
	*page
	step *technique.Step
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
func (h *History) Explain(b *candidates.Board, step *technique.Step) Explanation {
	// A whole unit is easier to see than its empty cells, but would make a
	// refutation too wide.
	w := h.write(b, step, choose(step.Supposition == nil, b.Cells, b.Open))
	if changed := step.Changed(); changed.Len() == 1 && !step.Technique.IsHiddenSet() {
		w.Evidence = w.Evidence.Minus(changed)
	}
	h.record(w, 0)
	return w.Explanation
}

func (h *History) write(b *candidates.Board, step *technique.Step, within puzzle.CellSet) *writer {
	w := &writer{page: newPage(Name(step.Technique), b, h), step: step, within: within}
	w.Technique, w.Argument, w.Evidence = step.Technique, w.argument, step.Evidence(b, within)
	for _, part := range step.Parts {
		w.Remove[part.Cell] |= part.Digits
	}
	if step.Contradicts() {
		w.contradiction()
	} else {
		w.colour(argument.Target, choose(step.IsChain() && step.Merged == nil, step.Targets, step.Changed()))
		w.reason()
		w.mentionEarlierSteps()
		w.conclude()
	}
	w.argument.Title = capital(w.title())
	w.argument.Result = w.coloured(w.result)
	lines := w.argument.Lines
	if w.Why == "" {
		w.Why = plainText(lines[:len(lines)-1])
	}
	w.Text = strings.TrimSpace(w.Why + " " + lines[len(lines)-1].String())
	return w
}

// title names the step. Of "minimum or maximum", it keeps the one that applies.
func (w *writer) title() string {
	if w.step.Contradicts() {
		return "dead end"
	}
	isMinimum := (w.step.Side == candidates.Larger) == (w.Technique == technique.ExcludedExtreme)
	return strings.Replace(Name(w.Technique), "minimum or maximum", choose(isMinimum, "minimum", "maximum"), 1)
}

func (w *writer) reason() {
	switch w.step.Technique {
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
	w.write(&w.Look, words(template, args...))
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
		losses, _ := w.losses(premise.Cell, choose(w.board.Open.Has(premise.Cell), premise.Digits, 0))
		for _, lost := range losses {
			switch why := lost.cause; {
			case !w.history.opens(why):
			case why.limits != nil:
				signs = append(signs, signsInto(puzzle.CellSetOf(premise.Cell), why)...)
			case !slices.Contains(patterns, Name(why.technique)):
				patterns = append(patterns, Name(why.technique))
			}
		}
	}
	// Where the step has signs of its own, further lit ones would hide them.
	ownSigns := len(w.Signs) > 0
	sources := words(choose(ownSigns, "other signs", "the signs"))
	if patterns != nil {
		sources = words("%vother patterns (%v)", choose(signs == nil, nil, words("%v and ", sources)), strings.Join(patterns, ", "))
	} else if signs == nil {
		return
	}
	w.write(&w.Look, words("%v First cross off what %v rule out.", phrase(w.Look.Spans), sources))
	if !ownSigns {
		w.drawSigns(argument.Pattern, signs...)
	}
}

// conclude writes the last line. A technique may have worded the result itself.
func (w *writer) conclude() {
	step, changed := w.step, w.step.Changed()
	if step.Fills() {
		w.Place[step.Target()] = step.Digits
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
		if w.drawDigits(argument.Struck, puzzle.CellSetOf(c), w.Remove[c]); set.Len() > 1 {
			w.drawCandidates(puzzle.CellSetOf(c), ^w.Remove[c])
		}
	}
}

// addSigns draws signs, and counts them as evidence.
func (w *writer) addSigns(signs ...puzzle.Sign) {
	w.drawSigns(argument.Pattern, signs...)
	for _, sign := range signs {
		if !slices.Contains(w.Signs, sign) {
			w.Signs = append(w.Signs, sign)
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
