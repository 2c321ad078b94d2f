package explain

import (
	"cmp"

	"futoshiki/internal/phrase"
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// Every technique rests on facts of two sorts: a cell lacks some digits, or a unit lacks
// some places for a digit. This file states the first sort, and places.go the second.

// sayDigitsLeft states the candidates of the cells. Empty ones that have the same share a line.
func (p *page) sayDigitsLeft(cells ...puzzle.Cell) {
	same := func(c, other puzzle.Cell) bool {
		return p.board.Candidates[c] == p.board.Candidates[other] && p.board.Candidates[c].Len() > 1
	}
	for _, alike := range grouped(cells, same) {
		p.say(p.digitsLeft(alike))
		p.showDigitsLeft(alike)
	}
}

// showDigitsLeft draws the candidates that the cells share, and lets the line open into why they have no others.
func (p *page) showDigitsLeft(cells puzzle.CellSet) {
	left := p.board.DigitsIn(cells)
	p.drawCandidates(cells, left)
	p.line.Reason = p.whyLacking(cells, ^left)
}

// listDigitsLeft returns a reason that only states those.
func (p *page) listDigitsLeft(title phrase.Message, cells puzzle.CellSet) *argument.Argument {
	why := p.reasonAbout(title, cells)
	why.sayDigitsLeft(cells.List()...)
	why.argument.Unfinished = true
	return why.argument
}

func (p *page) digitsLeft(cells puzzle.CellSet) phrase.Phrase {
	c := cells.First()
	if p.board.Open.Has(c) {
		return canOnlyBe(cells, p.board.Candidates[c])
	}
	return is(c, p.board.Candidates[c])
}

// whyLacking returns the reason why some cells lack those digits, or nil if it needs none.
func (p *page) whyLacking(cells puzzle.CellSet, gone puzzle.Digits) *argument.Argument {
	first := cells.First()
	gone &= p.board.Digits
	switch losses, rest := p.losses(first, gone); {
	case !p.board.Open.Has(first):
		return p.history.opened(p.history.placedBy[first])
	case gone == 0:
		return nil
	case cells.Len() == 1 && len(losses) == 1 && rest == 0 && p.history.opened(losses[0].cause) != nil:
		return losses[0].cause.told.Argument
	}
	why := p.reasonAbout("Digits left", cells)
	why.sayDigitsGone(cells, gone)
	if left := p.board.Digits &^ gone; left == p.board.DigitsIn(cells) && left != 0 {
		why.say(phrase.Count(cells.Len(), "So {cells} can only be {digits}.", "So {cells} can only be {digits}.", cells, left))
		why.drawCandidates(cells, left)
	} else {
		why.say(soCannotBe(cells, gone))
	}
	return why.argument
}

// sayDigitsGone accounts for those digits that each cell has lost: first all that the board
// blocks, then those of each earlier step. It returns the blocking cells.
func (p *page) sayDigitsGone(cells puzzle.CellSet, gone puzzle.Digits) (all puzzle.CellSet) {
	for c := range cells.All() {
		cell, start := puzzle.CellSetOf(c), len(p.argument.Lines)
		losses, rest := p.losses(c, gone)
		if blockers, _ := p.blockersOf(c, rest); !blockers.Empty() {
			p.say()
			for u, here := range p.blockingUnits(c, rest) {
				p.add(phrase.New("{Unit} already has {digits}.", p.unit(u), allOf(here)))
			}
			p.drawBlockers(blockers, c)
			p.openIntoPlaced(blockers)
			all = all.Union(blockers)
		}
		for _, lost := range losses {
			p.cite(lost.cause, cell, lost.digits)
		}
		if rest &^= p.blocked(c); rest != 0 {
			p.cite(nil, cell, rest)
		}
		if cells != cell && start < len(p.argument.Lines) { // each cell's reasons start with its name
			p.line = &p.argument.Lines[start]
			p.line.Spans = joined(p.coloured(spans(phrase.New("Look at {cells}.", c))), p.line.Spans)
		}
	}
	return all
}

// drawBlockers draws a ray from each filled cell, and strikes its digit in c.
func (p *page) drawBlockers(blockers puzzle.CellSet, c puzzle.Cell) {
	p.drawBlockingRays(blockers, c)
	p.drawDigits(argument.Struck, puzzle.CellSetOf(c), p.board.DigitsIn(blockers))
}

func (p *page) drawBlockingRays(blockers puzzle.CellSet, c puzzle.Cell) {
	p.colour(p.blocker, blockers)
	p.tint(blockers)
	p.drawRays(blockers, puzzle.CellSetOf(c))
}

// openIntoPlaced lets the line open into how the hint has filled any of those cells.
func (p *page) openIntoPlaced(cells puzzle.CellSet) {
	ours := cells.Intersect(p.history.placed)
	if ours.Len() == 1 {
		p.line.Reason = p.whyLacking(ours, 0)
	} else if !ours.Empty() {
		p.line.Reason = p.listDigitsLeft("Digits found", ours)
	}
}

// cite states what an earlier step took from some cells, with its grounds in
// brief. A nil step stands for the removals that the position came with.
func (p *page) cite(why *writer, cells puzzle.CellSet, set puzzle.Digits) {
	p.say()
	if why == nil {
		p.add(phrase.New("We have already ruled out {digits} for {cells}.", allOf(set), cells))
	} else {
		why.brief(p, cells, set)
		p.line.Retells = why.retold
	}
	p.drawDigits(argument.Struck, cells, set)
	p.line.Reason = p.history.opened(why)
}

// addLack states that a cell lacks some digits, and names the units if they alone are why.
func (p *page) addLack(c puzzle.Cell, gone puzzle.Digits) {
	switch {
	case !p.board.Open.Has(c):
		p.add(is(c, p.board.Candidates[c]))
	case gone&^p.blocked(c) == 0:
		blockers, units := p.blockersOf(c, gone)
		p.add(phrase.New("{cell} cannot take {digits}, already in {units}.", c, noneOf(gone), p.units(units)))
		p.drawBlockingRays(blockers, c)
	default:
		p.add(cannotBe(puzzle.CellSetOf(c), gone))
	}
}

// sayLack is addLack in a line of its own, if any digit is gone.
func (p *page) sayLack(c puzzle.Cell, gone puzzle.Digits) {
	if gone != 0 {
		p.say()
		p.addLack(c, gone)
		p.because(c, gone)
		p.drawDigits(argument.Struck, puzzle.CellSetOf(c).Intersect(p.board.Open), gone)
	}
}

// addBound states that a cell is at least, or on the smaller side at most, that limit:
// as far as earlier steps have shown, and then as far as the digits on the board carry that.
// It reports whether that retells those steps.
func (p *page) addBound(c puzzle.Cell, s candidates.Side, limit puzzle.Digits) (retold bool) {
	if !p.board.Open.Has(c) {
		p.add(is(c, p.board.Candidates[c]))
		return false
	}
	gone := p.board.Digits & beyond(s, limit)
	losses, rest := p.losses(c, gone)
	retold = true
	if bySteps := gone &^ (rest & p.blocked(c)); bySteps != 0 || gone == 0 {
		shown := limit
		if _, found := p.digitAcross(c, s, limit); !found && gone != 0 {
			shown = p.next(s, s.Opposite().First(bySteps))
		}
		retold = p.addShownBound(c, s, shown, losses) && len(losses) == 1
		gone &^= beyond(s, shown)
	}
	if gone != 0 {
		p.addBlockedBound(c, s, gone, limit)
	}
	p.drawBound(c, s, limit)
	return retold
}

// addShownBound states a bound that those losses have left, with its reason in a few words.
// It reports whether that retells the step that set it.
func (p *page) addShownBound(c puzzle.Cell, s candidates.Side, limit puzzle.Digits, losses []loss) (retold bool) {
	var why *writer
	for _, lost := range losses {
		if lost.digits&p.next(s.Opposite(), limit) != 0 {
			why = lost.cause
		}
	}
	switch other, found := p.digitAcross(c, s, limit); {
	case found: // the plainest reason
		p.add(is(other, p.board.Candidates[other]))
		p.addHop(c, other, s, limit)
		return why != nil && why.retold && why.step.IsChain() && why.step.Path.Last() == other
	case p.history.opened(why) == nil:
		p.add(phrase.New(sides[s].bound, c, limit))
	case why.bySignsAlone && why.limits[c] == limit:
		why.brief(p, puzzle.CellSetOf(c), 0)
		return why.retold
	default:
		p.add(phrase.New(sides[s].byStep, why.told.Technique.Name(), c, limit))
	}
	return false
}

// digitAcross finds a filled cell whose sign gives c that bound.
func (p *page) digitAcross(c puzzle.Cell, s candidates.Side, limit puzzle.Digits) (other puzzle.Cell, found bool) {
	across := p.board.Holding(p.board.Across(c, s).Minus(p.board.Open), p.next(s.Opposite(), limit))
	return across.First(), !across.Empty()
}

func (p *page) addBlockedBound(c puzzle.Cell, s candidates.Side, gone, limit puzzle.Digits) {
	blockers, units := p.blockersOf(c, gone)
	p.add(phrase.New(sides[s].blockedBound, allOf(gone), p.units(units), c, limit))
	p.drawBlockingRays(blockers, c)
}

// sayBound is addBound in a line of its own.
func (p *page) sayBound(c puzzle.Cell, s candidates.Side, limit puzzle.Digits) {
	p.say()
	retold := p.addBound(c, s, limit)
	p.because(c, beyond(s, limit))
	p.line.Retells = retold
}

// because lets the line open into why a cell lacks those digits, unless the player's own board
// shows that, or the numbered links of a supposition do.
func (p *page) because(c puzzle.Cell, gone puzzle.Digits) {
	gone &= p.board.Digits
	placed := cmp.Or(p.history.outer, p).history.placed
	if blockers, _ := p.blockersOf(c, gone); gone&^p.blocked(c) != 0 || !blockers.With(c).Intersect(placed).Empty() {
		p.line.Reason = p.whyLacking(puzzle.CellSetOf(c), gone)
		p.line.Retells = p.board.Open.Has(c) && gone&^p.blocked(c) == 0
	}
}

// limit returns a cell's lowest candidate for the larger side, and its highest for the smaller.
func (p *page) limit(c puzzle.Cell, s candidates.Side) puzzle.Digits {
	return s.First(p.board.Candidates[c])
}

// beyond returns the digits below a limit on the larger side, or above one on the smaller.
func beyond(s candidates.Side, limit puzzle.Digits) puzzle.Digits {
	return s.Mirror(s.Mirror(limit) - 1)
}
