package explain

import (
	"slices"

	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// supposition tells a forcing chain or a refutation as numbered links, each of
// which opens into its own argument.
func (w *writer) supposition() {
	c, d, links := w.step.Target(), w.step.Digits, w.step.Supposition.Links
	if end := links[len(links)-1]; end.Effect != technique.NoPlace {
		w.colour(argument.Clash, end.Targets.Union(end.Cells))
	}
	w.look("Try a digit in %v, in your head, and see what it forces.", c)
	opening := words("Suppose %v is %v.", c, d)
	if w.history.outer != nil {
		opening = words("Now suppose also that %v is %v.", c, d)
	}
	w.say("%v", opening)
	w.number(1, w.step.Targets)
	w.drawDigits(argument.Holds, w.step.Targets, d)
	w.evidence, w.gist = w.step.Targets, words("%v there leads to a dead end", aDigit(d))
	w.told.Links = []argument.Step{{
		Technique: w.told.Technique, Text: words("Suppose %v is %v, and see what follows.", c, d).String(),
		Evidence: w.evidence.List(), Place: listed(&w.removed), Before: w.board.Candidates,
	}}

	b, history := *w.board, *w.history
	history.outer, history.before = w.board, w.history
	history.record(&writer{page: w.page, step: &links[0]}, 1)
	var written []*writer
	for i := 1; i < len(links); i++ {
		links[i-1].Apply(&b)
		link := history.write(&b, &links[i], w.within)
		w.sayLink(link, i+1, &history)
		history.record(link, i+1)
		link.evidence = link.evidence.Union(link.step.Changed())
		if link.step.Contradicts() {
			link.told.Text += words(" So %v cannot be %v after all.", c, d).String()
		}
		written = append(written, link)
		w.told.Links = append(w.told.Links, link.finished())
		w.evidence = w.evidence.Union(link.evidence)
	}
	w.why = words("%v %v", opening, outline(written)).String()
}

func (w *writer) sayLink(link *writer, number int, h *History) {
	step := link.step
	if link.brief != nil {
		w.say("%v", link.brief)
	} else {
		w.say("%v (%v).", link.result, link.told.Technique)
	}
	w.line.Reason = link.argument
	w.addSigns(link.told.Signs...)
	for _, bar := range link.told.Bars {
		w.addBar(bar.A, bar.B)
	}
	cells := step.Changed()
	switch {
	case step.Effect == technique.NoPlace:
		cells = h.outer.Holding(h.outer.CellsOf[step.Unit()], step.Set)
		w.colour(argument.Clash, cells)
		w.draw(argument.Mark{Kind: argument.Outline, Group: argument.Clash, Unit: step.Unit().Named()})
		w.drawDigits(argument.Struck, cells.Intersect(link.board.Open), step.Set)
		w.line.Number = number
		return
	case step.Effect == technique.NoDigit:
		w.drawDigits(argument.Struck, cells, h.outer.Candidates[step.Target()])
	case step.Effect == technique.BrokenLink && w.board.HasBars():
		cells = step.Cells
	case step.Effect == technique.BrokenLink:
		cells = step.Cells
		w.drawSigns(argument.Clash, link.told.Signs...)
		w.drawLimitOf(link, step.Path.Cells[0], candidates.Larger)
		w.drawLimitOf(link, step.Path.Cells[1], candidates.Smaller)
	case step.Fills():
		w.drawDigits(argument.Holds, cells, step.Digits)
	case link.limits[step.Target()] != 0:
		cells = step.Targets
		w.drawBound(step.Target(), step.Side, link.limits[step.Target()])
	default:
		for c := range cells.All() {
			w.drawDigits(argument.Struck, puzzle.CellSetOf(c), link.removed[c])
		}
	}
	w.number(number, cells)
	if step.IsChain() || step.Technique == technique.ForcedExtreme {
		// The arrow leads to the far end, from where the signs show the way.
		cells = step.Cells
		if step.IsChain() {
			cells = puzzle.CellSetOf(step.Path.Cells[0])
		}
		w.tint(step.Cells)
		w.drawLimitOf(link, cells.First(), step.Side)
	}
	if from, found := latestSource(link, h); found && !cells.Has(from) {
		if seen := cells.Intersect(w.board.Peers[from]); !seen.Empty() {
			cells = seen
		}
		w.drawLink(argument.Arrow, from, cells.First())
	}
}

// drawLimitOf shows a bound that a link rests on, unless the cell holds a digit by then.
func (w *writer) drawLimitOf(link *writer, c puzzle.Cell, s candidates.Side) {
	if link.board.Open.Has(c) {
		w.drawBound(c, s, link.limit(c, s))
	}
}

// number gives the last line its number, and shows that in its first cell.
func (w *writer) number(n int, cells puzzle.CellSet) {
	w.line.Number = n
	w.draw(argument.Mark{Kind: argument.Number, Group: w.groupOf(cells.First()), Cell: cells.First(), Number: n})
}

// latestSource returns the cell of the latest link that this one rests on.
func latestSource(link *writer, h *History) (source puzzle.Cell, found bool) {
	latest := 0
	consider := func(why *cause, c puzzle.Cell) {
		if why != nil && why.link > latest {
			latest, source = why.link, c
		}
	}
	for _, premise := range link.step.Premises() {
		consider(h.placedBy[premise.Cell], premise.Cell)
		for d := range (premise.Digits & h.outer.Candidates[premise.Cell]).All() {
			if why := h.removedBy[premise.Cell][d-1]; why != nil {
				consider(why, premise.Cell)
			} else if peer, found := link.board.Blocker(premise.Cell, puzzle.DigitsOf(d)); found {
				consider(h.placedBy[peer], peer)
			}
		}
	}
	return source, latest > 0
}

// outline tells the first few results of a supposition, and its end. It leaves
// out the removals if any digit is placed.
func outline(links []*writer) phrase {
	last := links[len(links)-1]
	links, end := links[:len(links)-1], last.result
	placesDigits := slices.ContainsFunc(links, func(link *writer) bool { return link.step.Fills() })
	var results []phrase
	for _, link := range links {
		if link.step.Fills() || !placesDigits {
			results = append(results, link.result)
		}
	}
	told := 3
	if placesDigits {
		told = 6
	}
	switch {
	case len(results) == 0:
		return words("Then %v.", end)
	case len(results) > told:
		return words("Then %v, and so on, until %v.", joined(results[:told], ", "), end)
	}
	return words("Then %v. %v", series(results, "and"), last.brief)
}
