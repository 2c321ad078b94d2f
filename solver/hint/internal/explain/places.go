package explain

import (
	"slices"

	"futoshiki/internal/phrase"
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// sayPlacesLeft states where a unit has room for a digit, in a line that opens into the reason.
func (p *page) sayPlacesLeft(u puzzle.UnitID, d puzzle.Digits) {
	places := p.board.Holding(p.board.CellsOf[u], d)
	p.say(p.fitsOnly(u, d, places))
	p.outline(1 << u)
	p.drawCandidates(places, d)
	p.line.Reason = p.whyOnlyPlaces(u, d, places)
}

// whyOnlyPlaces returns the reason why a unit's other empty cells lack a digit, or nil if there are none.
func (p *page) whyOnlyPlaces(u puzzle.UnitID, d puzzle.Digits, places puzzle.CellSet) *argument.Argument {
	others := p.board.CellsOf[u].Intersect(p.board.Open).Minus(places)
	if others.Empty() {
		return nil
	}
	why := p.reasonAbout("Places left", places)
	why.say(p.needs(u, d))
	why.outline(1 << u)
	why.sayPlacesGone(u, others, d)
	why.say(phrase.New("So the {digit} fits only in {cells}.", d, oneOf(places)))
	why.drawCandidates(places, d)
	return why.argument
}

// sayPlacesGone accounts for cells of a unit that have lost a digit, grouped by
// their reason. It returns the filled cells that block any of them.
func (p *page) sayPlacesGone(u puzzle.UnitID, cells puzzle.CellSet, d puzzle.Digits) puzzle.CellSet {
	blocked, blockers := p.sayBlocked(cells, d)
	cells = cells.Minus(blocked)
	for _, s := range candidates.Sides {
		cells = cells.Minus(p.sayExtreme(u, cells, d, s))
	}
	for c := range p.board.Holding(cells, d).All() { // no step has crossed these off, but a link plainly does
		other, _ := p.misfit(c, d)
		p.sayDigitsLeft(other)
		p.add(p.noneGoesWith(other, c, d))
		p.drawLink(c, other)
		p.drawDigits(argument.Struck, puzzle.CellSetOf(c), d)
		cells = cells.Without(c)
	}
	var bySide [2]puzzle.CellSet
	var byBars puzzle.CellSet
	for c := range cells.All() {
		if why := p.causeOf(c, d); why != nil && why.step.IsChain() {
			bySide[why.step.Side] = bySide[why.step.Side].With(c)
		} else if why != nil && why.step.IsAcrossBar() {
			byBars = byBars.With(c)
		}
	}
	large, small := bySide[candidates.Larger], bySide[candidates.Smaller]
	cells = cells.Minus(p.sayAlike(large, d, phrase.New("The signs make {cells} too large for {digit}.", large, d)))
	cells = cells.Minus(p.sayAlike(small, d, phrase.New("The signs make {cells} too small for {digit}.", small, d)))
	cells = cells.Minus(p.sayAlike(byBars, d, phrase.New("Bars and missing bars keep {digit} out of {cells}.", d, byBars)))
	p.citeEach(cells, d)
	return blockers
}

func (p *page) causeOf(c puzzle.Cell, d puzzle.Digits) *writer {
	return p.history.removedBy[c][d.Min()-1]
}

// sayBlocked tells those of the cells that a peer's digit blocks.
func (p *page) sayBlocked(cells puzzle.CellSet, d puzzle.Digits) (blocked, blockers puzzle.CellSet) {
	var units puzzle.UnitSet
	for c := range cells.All() {
		if peer, found := p.board.Blocker(c, d); found {
			blocked, blockers, units = blocked.With(c), blockers.With(peer), units.With(p.board.SharedUnit(c, peer))
		}
	}
	if blocked.Empty() {
		return blocked, blockers
	}
	p.colour(p.blocker, blocked)
	p.say(phrase.New("{digit} is already in {units}.", d, p.units(units)), rulesOut(blocked))
	for c := range blocked.All() {
		peer, _ := p.board.Blocker(c, d)
		p.drawBlockers(puzzle.CellSetOf(peer), c)
	}
	p.openIntoPlaced(blockers)
	return blocked, blockers
}

// sayExtreme tells those of the cells that a sign alone bars from the first digit on side s,
// be that the first of all or the first that the unit needs. It returns them.
func (p *page) sayExtreme(u puzzle.UnitID, cells puzzle.CellSet, d puzzle.Digits, s candidates.Side) (barred puzzle.CellSet) {
	among, text := p.board.Cells, phrase.New(sides[s].extreme, d)
	if d != s.First(p.board.Digits) {
		among, text = p.board.CellsOf[u].Intersect(p.board.Open), phrase.New(sides[s].extremeOfUnit, d, p.unit(u))
	}
	for c := range cells.All() {
		if d == s.First(p.board.Digits&^p.board.Placed[u]) && !p.board.Across(c, s).Intersect(among).Empty() {
			barred = barred.With(c)
		}
	}
	if !barred.Empty() {
		p.say(text, rulesOut(barred))
		p.drawDigits(argument.Struck, barred, d)
	}
	for c := range barred.All() {
		p.drawLink(c, p.board.Across(c, s).Intersect(among).First())
	}
	return barred
}

// sayAlike tells cells that lost a digit for one kind of reason, if they are more than
// a few, in a line that has the links of them all and opens into each. It returns those told.
func (p *page) sayAlike(cells puzzle.CellSet, d puzzle.Digits, together phrase.Phrase) puzzle.CellSet {
	const few = 2
	if cells.Len() <= few {
		return puzzle.CellSet{}
	}
	why := p.reasonAbout("Places ruled out", cells)
	why.citeEach(cells, d)
	p.say(together)
	for _, line := range why.argument.Lines {
		for _, mark := range line.Figure {
			if mark.Kind == argument.Link {
				p.draw(mark)
			}
		}
	}
	p.drawDigits(argument.Struck, cells, d)
	why.say(soCannotBe(cells, d))
	p.line.Reason = why.argument
	return cells
}

// citeEach gives a line to each step that took a digit from the cells. One
// may rest on another, so they come in their order. A chain bounds each cell by itself.
func (p *page) citeEach(cells puzzle.CellSet, d puzzle.Digits) {
	when := func(c puzzle.Cell) int {
		if why := p.causeOf(c, d); why != nil {
			return why.order
		}
		return 0
	}
	rest := cells.List()
	slices.SortStableFunc(rest, func(a, b puzzle.Cell) int { return when(a) - when(b) })
	same := func(c, other puzzle.Cell) bool {
		why := p.causeOf(c, d)
		return why == p.causeOf(other, d) && (why == nil || !why.step.IsChain())
	}
	for _, alike := range grouped(rest, same) {
		p.cite(p.causeOf(alike.First(), d), alike, d)
	}
}
