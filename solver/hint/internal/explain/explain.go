// Package explain turns the facts of a step into words and a figure, as a coach
// gives them: the idea, then the facts grouped by their reason, then the
// conclusion. No other part of the hints writes a sentence about a technique.
package explain

import (
	"slices"

	"futoshiki/internal/phrase"
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// coach returns what tells a technique: where to look, the idea, the facts and their figure.
func coach(t technique.ID) func(*writer) {
	return [...]func(*writer){
		technique.Singleton:        (*writer).singleton,
		technique.BesideDigit:      (*writer).noPartner,
		technique.ForcedExtreme:    (*writer).forcedExtreme,
		technique.ExcludedExtreme:  (*writer).excludedExtreme,
		technique.SignBounds:       (*writer).chain,
		technique.ChainOfSigns:     (*writer).chain,
		technique.NoPartner:        (*writer).noPartner,
		technique.OnlyPlace:        (*writer).onlyPlace,
		technique.Fork:             (*writer).fork,
		technique.LockedCandidates: (*writer).locked,
		technique.NakedPair:        (*writer).nakedSet,
		technique.HiddenPair:       (*writer).hiddenSet,
		technique.NakedTriple:      (*writer).nakedSet,
		technique.HiddenTriple:     (*writer).hiddenSet,
		technique.NakedQuad:        (*writer).nakedSet,
		technique.HiddenQuad:       (*writer).hiddenSet,
		technique.XWing:            (*writer).fish,
		technique.Squeeze:          (*writer).squeeze,
		technique.PointingSigns:    (*writer).placesForce,
		technique.Skyscraper:       (*writer).strings,
		technique.TwoStringKite:    (*writer).strings,
		technique.XYWing:           (*writer).wing,
		technique.Swordfish:        (*writer).fish,
		technique.XYZWing:          (*writer).wing,
		technique.WWing:            (*writer).placesForce,
		technique.TightSign:        (*writer).tightSign,
		technique.FinnedXWing:      (*writer).finnedFish,
		technique.Jellyfish:        (*writer).fish,
		technique.FinnedSwordfish:  (*writer).finnedFish,
		technique.FinnedJellyfish:  (*writer).finnedFish,
		technique.LineCases:        (*writer).lineCases,
		technique.ForcingChain:     (*writer).supposition,
		technique.Refutation:       (*writer).supposition,
	}[t]
}

// writer explains one step, and then stands for it in the history.
type writer struct {
	*page
	step *technique.Step
	// told is the step as it is published. Its Technique is the name that it is told under.
	told     argument.Step
	evidence puzzle.CellSet
	links    []puzzle.Link
	removed  puzzle.Candidates
	// within holds the cells of a unit that count as its evidence.
	within puzzle.CellSet
	// limits holds the bound that a step about signs leaves each cell.
	limits map[puzzle.Cell]puzzle.Digits
	// brief adds to a line of another page how the step changes some of its cells, by those digits.
	brief func(p *page, cells puzzle.CellSet, set puzzle.Digits)
	// retold says that the brief has all the facts of the argument, and bySignsAlone that it needs no digit either.
	retold, bySignsAlone bool
	// hint and order are its place in the history.
	hint, order int
}

// Explain explains a step that is made on the player's own board, and remembers it.
func (h *History) Explain(b *candidates.Board, step *technique.Step) argument.Step {
	// A whole unit is easier to see than its empty cells, but would make a refutation too wide.
	within := b.Cells
	if step.Supposition != nil {
		within = b.Open
	}
	w := h.write(*b, step, within)
	if changed := step.Changed(); changed.Len() == 1 && !step.Technique.IsHiddenSet() {
		w.evidence = w.evidence.Minus(changed)
	}
	brief := newPage("", w.board, h)
	brief.say()
	w.tellBriefly(brief)
	w.told.Brief = *brief.line
	h.record(w)
	return w.finished()
}

func (h *History) write(b candidates.Board, step *technique.Step, within puzzle.CellSet) *writer {
	w := &writer{page: newPage("", &b, h), step: step, within: within, evidence: step.Evidence(&b, within)}
	w.told.Technique, w.told.Argument, w.brief = step.Technique, w.argument, w.byName
	for _, part := range step.Parts {
		w.removed[part.Cell] |= part.Digits
	}
	// Beside a digit, the bound that it sets is a plainer reason than an excluded extreme.
	if step.ExcludesExtreme(&b) && (step.Merged != nil || b.Open.Has(step.Path.Last())) {
		w.told.Technique = technique.ExcludedExtreme
	}
	w.argument.Title = w.told.Technique.Title()
	if step.Contradicts() {
		w.contradiction()
	} else {
		w.colour(argument.Target, w.targets())
		coach(w.told.Technique)(w)
		w.carryLook()
		w.mentionEarlierSteps()
		w.conclude()
	}
	if w.told.Text == "" {
		w.told.Text = plainText(w.argument.Lines...)
	}
	return w
}

// finished lists the step's evidence and removals, and returns it.
func (w *writer) finished() argument.Step {
	w.told.Before, w.told.Evidence, w.told.Remove = w.board.Candidates, w.evidence.List(), nil
	w.told.Signs = puzzle.SignsAmong(w.links)
	if w.board.HasBars() {
		w.told.Bars = w.links
	}
	for c, set := range w.removed {
		for d := range set.All() {
			w.told.Remove = append(w.told.Remove, argument.Candidate{Cell: puzzle.Cell(c), Digit: d})
		}
	}
	return w.told
}

// targets returns the cells that the conclusion is about. A chain bounds the others on its way there.
func (w *writer) targets() puzzle.CellSet {
	if w.step.IsChain() && w.step.Merged == nil {
		return w.step.Targets
	}
	return w.step.Changed()
}

// look says where to look, and gives nothing away.
func (w *writer) look(text phrase.Phrase) {
	w.line = &w.told.Look
	w.drawDigitsPlacedSince()
	w.add(text)
	w.outline(w.step.Base)
}

// carryLook keeps the units and links of where to look on the board for the argument.
func (w *writer) carryLook() {
	first := &w.argument.Lines[0]
	for _, mark := range w.told.Look.Figure {
		if mark.Kind == argument.Outline || mark.Kind == argument.Band || mark.Kind == argument.Link {
			first.Figure = with(first.Figure, mark)
		}
	}
}

// mentionEarlierSteps warns, where to look, that the digits on the board do not show the pattern by themselves.
func (w *writer) mentionEarlierSteps() {
	var byLinks, byPatterns bool
	for _, premise := range w.step.Premises() {
		losses, _ := w.losses(premise.Cell, premise.Digits)
		for _, lost := range losses {
			if w.step.Supposition == nil && w.board.Open.Has(premise.Cell) && w.history.opened(lost.cause) != nil {
				byLinks, byPatterns = true, byPatterns || lost.cause.step.Technique > technique.Fork
			}
		}
	}
	w.line = &w.told.Look
	switch {
	case byPatterns:
		w.add(phrase.New("First cross off what other patterns rule out."))
	case byLinks && w.board.HasBars():
		w.add(phrase.New("First cross off what bars and missing bars rule out."))
	case byLinks:
		w.add(phrase.New("First cross off what the signs rule out."))
	}
}

// conclude writes the last line.
func (w *writer) conclude() {
	c, s := w.step.Target(), w.step.Side
	switch limit := w.limits[c]; {
	case w.step.Fills():
		w.told.Place = []argument.Candidate{{Cell: c, Digit: w.step.Digits.Min()}}
		w.say(phrase.New("So {cell} is {digit}.", c, w.step.Digits))
		w.drawDigits(argument.Answer, w.step.Targets, w.step.Digits)
		return
	case limit != 0 && limit != w.board.Extreme(s) && w.told.Technique != technique.ExcludedExtreme:
		w.say(phrase.New(sides[s].soBound, c, limit))
		w.drawBound(c, s, limit)
	default:
		sentence := soCannotBe
		w.say()
		w.eachRemoval(func(cells puzzle.CellSet, set puzzle.Digits) {
			w.add(sentence(cells, set))
			sentence = cannotBe
		})
	}
	for c := range w.targets().All() {
		w.drawDigits(argument.Struck, puzzle.CellSetOf(c), w.removed[c])
		if w.step.Digits.Len() > 1 || w.removed[c].Len() > 1 {
			w.drawCandidates(puzzle.CellSetOf(c), ^w.removed[c])
		}
	}
}

// eachRemoval visits the targets with all that they lose. Only line cases take different digits from each.
func (w *writer) eachRemoval(visit func(puzzle.CellSet, puzzle.Digits)) {
	same := func(c, other puzzle.Cell) bool {
		return w.step.Technique != technique.LineCases || w.removed[c] == w.removed[other]
	}
	for _, alike := range grouped(w.targets().List(), same) {
		var set puzzle.Digits
		for c := range alike.All() {
			set |= w.removed[c]
		}
		visit(alike, set)
	}
}

// tellBriefly adds the whole step to a line of another page.
func (w *writer) tellBriefly(p *page) {
	p.line.Retells = w.retold
	if w.step.Effect != technique.Removes {
		w.brief(p, w.step.Targets, w.step.Digits)
		if w.step.Fills() {
			p.drawDigits(argument.Holds, w.step.Targets, w.step.Digits)
		}
		return
	}
	w.eachRemoval(func(cells puzzle.CellSet, set puzzle.Digits) {
		w.brief(p, cells, set)
		if w.limits[cells.First()] == 0 {
			p.drawDigits(argument.Struck, cells, set)
		}
	})
}

// byName is the brief of a pattern that takes too long to tell in passing.
func (w *writer) byName(p *page, cells puzzle.CellSet, set puzzle.Digits) {
	p.add(phrase.New("Another step ({technique}) rules out {digits} for {cells}.", w.told.Technique.Name(), allOf(set), cells))
}

// sayIdea states an idea that, with the candidates of some cells, is the step's brief too.
func (w *writer) sayIdea(idea phrase.Phrase, shown puzzle.CellSet) {
	w.say(idea)
	w.brief = func(p *page, cells puzzle.CellSet, set puzzle.Digits) {
		p.add(idea, rulesOutDigits(cells, set))
		p.drawCandidates(shown, w.step.Set)
	}
}

// link draws each sign, bar or missing bar along a run of neighbours, and counts it as evidence.
func (w *writer) link(run ...puzzle.Cell) {
	for i, other := range run[1:] {
		link := puzzle.Link{A: run[i], B: other, Relation: w.board.Relation(run[i], other)}
		if link.Relation == puzzle.Greater || w.board.HasBars() && link.A > link.B {
			link = link.Reversed()
		}
		if link.Relation != puzzle.Unlinked {
			w.links = with(w.links, link)
			w.drawLink(run[i], other)
		}
	}
}

// with appends those items that the list lacks.
func with[T comparable](list []T, items ...T) []T {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

// grouped gathers the cells that are alike, in the order of each group's first.
func grouped(cells []puzzle.Cell, alike func(c, other puzzle.Cell) bool) (groups []puzzle.CellSet) {
	for _, c := range cells {
		if i := slices.IndexFunc(groups, func(g puzzle.CellSet) bool { return alike(g.First(), c) }); i >= 0 {
			groups[i] = groups[i].With(c)
		} else {
			groups = append(groups, puzzle.CellSetOf(c))
		}
	}
	return groups
}
