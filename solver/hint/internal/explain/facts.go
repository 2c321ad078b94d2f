package explain

import (
	"slices"

	"github.com/dustin/go-humanize/english"

	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// Every technique rests on facts of two sorts: a cell lacks some digits, or a
// unit lacks some places for a digit. This file states them, with their reasons.

// sayDigitsLeft states the candidates of each cell, in a line that opens into
// the reason. Cells share a line if the digits on the board leave them the same.
func (p *page) sayDigitsLeft(cells ...puzzle.Cell) {
	plain := func(c puzzle.Cell) bool {
		losses, _ := p.losses(c, ^p.board.Candidates[c])
		return losses == nil
	}
	for rest := slices.Clone(cells); len(rest) > 0; {
		c, left := rest[0], p.board.Candidates[rest[0]]
		alike := puzzle.CellSetOf(c)
		for _, other := range rest {
			if plain(c) && plain(other) && p.board.Candidates[other] == left {
				alike = alike.With(other)
			}
		}
		claim := words("%v is %v", allOf(alike), left)
		if p.board.Open.Has(c) {
			claim = words("%v can only be %v", allOf(alike), left)
		}
		p.say("%v.", claim)
		p.drawCandidates(alike, left)
		if !plain(c) {
			p.since(p.groundsGone(c, ^left))
		}
		p.showsThat(claim, alike, ^left)
		rest = slices.DeleteFunc(rest, alike.Has)
	}
}

// because lets the last line open into why a cell lacks those digits.
func (p *page) because(c puzzle.Cell, gone puzzle.Digits) {
	p.showsThat(words("%v cannot be %v", c, gone&p.board.Digits), puzzle.CellSetOf(c), gone)
}

// showsThat is because for several cells, with a reason that ends in that claim.
func (p *page) showsThat(claim phrase, cells puzzle.CellSet, gone puzzle.Digits) {
	first := cells.First()
	if !p.board.Open.Has(first) {
		p.openInto(p.history.placedBy[first], words("%v is %v", first, p.board.Candidates[first]))
		return
	}
	if gone&p.board.Digits == 0 {
		return
	}
	if losses, rest := p.losses(first, gone); cells.Len() == 1 && len(losses) == 1 && rest == 0 && p.history.opens(losses[0].cause) {
		p.openInto(losses[0].cause, claim)
		return
	}
	why := newPage("digits left", p.board, p.history)
	why.colour(argument.Target, cells)
	for c := range cells.All() {
		why.sayDigitsGone(c, gone)
	}
	why.mergeRepeats()
	why.say("So %v.", claim)
	why.drawCandidates(cells, p.board.Digits)
	p.line.Reason = why.argument
}

// openInto lets the last line open into an earlier step, from which it takes that claim.
func (p *page) openInto(why *cause, claim phrase) {
	if p.history.opens(why) {
		p.line.Reason, p.line.Claim = why.argument, (&page{groups: why.groups}).coloured(claim)
	}
}

// sayDigitsGone accounts for each of those digits that a cell has lost.
func (p *page) sayDigitsGone(c puzzle.Cell, gone puzzle.Digits) {
	cell := puzzle.CellSetOf(c)
	losses, rest := p.losses(c, gone)
	for u, here := range p.blockingUnits(c, rest) {
		p.say("%v already has %v.", u, digitList(here, "and"))
		p.drawBlockers(p.board.Holding(p.board.CellsOf[u].Minus(p.board.Open), here), cell)
	}
	slices.SortFunc(losses, func(a, b loss) int { return a.cause.order - b.cause.order })
	for _, lost := range losses {
		p.cite(lost.cause, cell, lost.digits)
	}
	rest &^= p.blocked(c)
	if rest != 0 {
		p.cite(nil, cell, rest)
	}
}

// drawRays draws a ray from each filled cell to those of the cells that it blocks.
func (p *page) drawRays(blockers, cells puzzle.CellSet) {
	p.colour(argument.Blocker, blockers)
	p.tint(blockers)
	for from := range blockers.All() {
		for c := range cells.Intersect(p.board.Peers[from]).All() {
			// Of two equal digits that block a cell, the words name one.
			if named, _ := p.board.Blocker(c, p.board.Candidates[from]); named == from || !blockers.Has(named) {
				p.draw(argument.Mark{Kind: argument.Ray, Group: argument.Blocker, Cell: from, To: c})
			}
		}
	}
}

// drawBlockers is drawRays, and strikes the blocked digits. The line opens into any that the hint has placed.
func (p *page) drawBlockers(blockers, cells puzzle.CellSet) {
	p.blockers = p.blockers.Union(blockers)
	p.drawRays(blockers, cells)
	for c := range cells.All() {
		p.drawDigits(argument.Struck, puzzle.CellSetOf(c), p.board.DigitsIn(blockers.Intersect(p.board.Peers[c])))
	}
	if ours := blockers.Intersect(p.history.placed); ours.Len() == 1 {
		p.because(ours.First(), 0)
	} else if !ours.Empty() {
		why := newPage("digits found", p.board, p.history)
		for c := range ours.All() {
			why.sayDigitsLeft(c)
		}
		p.endReason(why)
	}
}

// endReason lets the last line open into a page, which ends with the line's own fact.
func (p *page) endReason(why *page) {
	why.say("%v.", phrase(p.line.Spans).fact().after("So"))
	p.line.Reason = why.argument
}

// cite states what an earlier step took from some cells. A nil cause stands
// for the removals that the position came with.
func (p *page) cite(why *cause, cells puzzle.CellSet, set puzzle.Digits) {
	p.colourFact(cells)
	if why == nil {
		p.say("We have ruled out %v for %v.", digitList(set, "and"), allOf(cells))
		p.drawDigits(argument.Struck, cells, set)
		return
	}
	claim := words("%v cannot be %v", allOf(cells), set)
	if limit := why.limits[cells.First()]; limit != 0 {
		claim = words("%v %v %v %v", allOf(cells), english.PluralWord(cells.Len(), "is", "are"), atLeast[why.step.Side], limit)
	}
	if why.link > 0 {
		p.say("%v (link %v).", claim, why.link)
	} else {
		p.say("%v.", claim)
		p.since(p.groundsOf(why, cells))
	}
	p.openInto(why, claim)
	p.drawDigits(argument.Struck, cells, set)
}

// sayPlacesLeft states where a unit has room for a digit, in a line that opens
// into the reason. The template takes the unit, the digit and the places.
func (p *page) sayPlacesLeft(template string, u puzzle.UnitID, d puzzle.Digits) {
	places := p.board.Holding(p.board.CellsOf[u], d)
	p.say(template, u, aDigit(d), oneOf(places))
	p.drawCandidates(places, d)
	others := p.board.CellsOf[u].Intersect(p.board.Open).Minus(places)
	if others.Empty() {
		return
	}
	why := newPage("places left", p.board, p.history)
	why.colour(argument.Target, places)
	why.say("%v needs %v.", u, aDigit(d))
	why.drawUnits(argument.Outline, 1<<u)
	why.sayPlacesGone(others, d)
	why.say("So %v has room for %v only in %v.", u, aDigit(d), oneOf(places))
	why.drawCandidates(places, d)
	p.line.Reason = why.argument
}

// sayPlacesGone accounts for each of those cells, which have lost a digit.
func (p *page) sayPlacesGone(cells puzzle.CellSet, d puzzle.Digits) {
	var blocked, blockers [len(kindNames)]puzzle.CellSet
	for c := range cells.All() {
		if peer, found := p.board.Blocker(c, d); found {
			kind := p.board.SharedUnit(c, peer).Named().Kind
			blocked[kind], blockers[kind], cells = blocked[kind].With(c), blockers[kind].With(peer), cells.Without(c)
		}
	}
	for kind, name := range kindNames {
		if n := blocked[kind].Len(); n > 0 {
			p.colour(argument.Blocker, blocked[kind])
			p.say(english.PluralWord(n, "%v has %v in its %v.", "%v have %v in their %v."), allOf(blocked[kind]), aDigit(d), name)
			p.drawBlockers(blockers[kind], blocked[kind])
		}
	}
	// Every cell takes its own line's colour before another line can name it.
	causeOf := func(c puzzle.Cell) *cause { return p.history.removedBy[c][d.Min()-1] }
	var lines []puzzle.CellSet
	for c := range cells.All() {
		i := slices.IndexFunc(lines, func(line puzzle.CellSet) bool { return sameGrounds(causeOf(line.First()), line.First(), causeOf(c), c) })
		if i < 0 {
			i, lines = len(lines), append(lines, puzzle.CellSet{})
		}
		lines[i] = lines[i].With(c)
	}
	// A line may rest on an earlier step's, so they come in the order of their steps.
	slices.SortStableFunc(lines, func(a, b puzzle.CellSet) int { return causeOf(a.First()).when() - causeOf(b.First()).when() })
	for _, line := range lines {
		p.colourFact(line)
	}
	for _, line := range lines {
		p.citeAll(line, d)
	}
}

// sameGrounds reports whether one line can say why two cells have lost a digit.
func sameGrounds(why *cause, c puzzle.Cell, whyOther *cause, other puzzle.Cell) bool {
	if why == nil || whyOther == nil {
		return why == whyOther
	}
	bothExtremes := why.technique == technique.ExcludedExtreme && whyOther.technique == why.technique && why.link+whyOther.link == 0
	return (why == whyOther || bothExtremes) && why.limits[c] == whyOther.limits[other]
}

// citeAll is cite for cells that lost a digit on the same grounds, perhaps in several steps.
func (p *page) citeAll(cells puzzle.CellSet, d puzzle.Digits) {
	var causes []*cause
	byCause := map[*cause]puzzle.CellSet{}
	for c := range cells.All() {
		why := p.history.removedBy[c][d.Min()-1]
		if byCause[why].Empty() {
			causes = append(causes, why)
		}
		byCause[why] = byCause[why].With(c)
	}
	p.cite(causes[0], cells, d)
	if len(causes) == 1 {
		return
	}
	each := newPage(causes[0].argument.Title, p.board, p.history)
	for _, why := range causes {
		each.cite(why, byCause[why], d)
		p.drawSigns(p.groupOf(cells.First()), signsInto(byCause[why], why)...)
	}
	p.line.Claim = nil
	p.endReason(each)
}

// beforeSupposing adds lines about the board as it was before the supposition.
func (p *page) beforeSupposing(say func()) {
	board, history := p.board, p.history
	p.board, p.history = history.outer, history.before
	say()
	p.board, p.history = board, history
	p.drawDigitsPlacedSince()
}
