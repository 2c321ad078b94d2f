package explain

import (
	"slices"

	"github.com/dustin/go-humanize/english"

	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/internal/rules"
	"futoshiki/solver/puzzle"
)

// Every technique rests on facts of two sorts: a cell lacks some digits, or a
// unit lacks some places for a digit. This file states them, with their reasons.

// sayDigitsLeft states a cell's candidates, in a line that opens into the reason.
func (p *page) sayDigitsLeft(c puzzle.Cell) {
	left := p.board.Candidates[c]
	p.say(choose(left.Len() == 1 && p.board.Open.Has(c), "%v can only be %v.", "%v is %v."), c, left)
	p.drawCandidates(puzzle.CellSetOf(c), left)
	p.because(c, p.board.Digits&^left)
}

// because lets the last line open into why a cell lacks those digits.
func (p *page) because(c puzzle.Cell, gone puzzle.Digits) {
	if !p.board.Open.Has(c) {
		p.line.Reason = p.history.reason(p.history.placedBy[c])
		return
	}
	why := newPage("digits left", p.board, p.history)
	why.colour(argument.Target, puzzle.CellSetOf(c))
	why.sayDigitsGone(c, gone)
	switch lines := why.argument.Lines; {
	case len(lines) == 0:
	case len(lines) == 1 && lines[0].Reason != nil && why.blockers.Empty():
		p.line.Reason = lines[0].Reason
	default:
		why.say("So %v cannot be %v.", c, gone)
		why.drawCandidates(puzzle.CellSetOf(c), p.board.Digits)
		p.line.Reason = why.argument
	}
}

// sayDigitsGone accounts for each of those digits that a cell has lost.
func (p *page) sayDigitsGone(c puzzle.Cell, gone puzzle.Digits) {
	cell := puzzle.CellSetOf(c)
	var causes []*cause
	byCause := map[*cause]puzzle.Digits{}
	gone &= p.board.Digits
	for blocked := p.board.DigitsIn(p.board.Peers[c].Minus(p.board.Open)); ; {
		why, set := p.history.widestCause(c, gone&^blocked, gone)
		if why == nil {
			break
		}
		causes, byCause[why], gone = append(causes, why), set, gone&^set
	}
	for {
		u := p.fullestUnit(c, gone)
		here := p.board.Placed[u] & gone
		if here == 0 {
			break
		}
		p.say("%v already has %v.", u, digitList(here, "and"))
		p.drawBlockers(p.board.Holding(p.board.CellsOf[u].Minus(p.board.Open), here), cell)
		gone &^= here
	}
	for _, why := range causes {
		p.cite(why, cell, byCause[why])
	}
	if gone != 0 {
		p.cite(nil, cell, gone)
	}
}

// widestCause returns, of the steps that took the wanted digits from a cell, the
// one that accounts for most of those gone. A bound accounts for all beyond it.
func (h *History) widestCause(c puzzle.Cell, wanted, gone puzzle.Digits) (widest *cause, set puzzle.Digits) {
	for d := range wanted.All() {
		why := h.removedBy[c][d-1]
		if why == nil {
			continue
		}
		var covered puzzle.Digits
		if limit := why.limits[c]; limit != 0 {
			covered = gone & beyond(why.side, limit)
		}
		for other := range gone.All() {
			if h.removedBy[c][other-1] == why {
				covered = covered.With(other)
			}
		}
		if covered.Len() > set.Len() {
			widest, set = why, covered
		}
	}
	return widest, set
}

// beyond returns the digits below a limit on the larger side, or above one on the smaller.
func beyond(s candidates.Side, limit puzzle.Digits) puzzle.Digits {
	return s.Mirror(s.Mirror(limit) - 1)
}

// fullestUnit returns the unit of a cell that has most of those digits.
func (p *page) fullestUnit(c puzzle.Cell, set puzzle.Digits) rules.Unit {
	return slices.MaxFunc(slices.Collect(p.board.UnitsOf[c].All()), func(a, b rules.Unit) int {
		return (p.board.Placed[a] & set).Len() - (p.board.Placed[b] & set).Len()
	})
}

// drawBlockers draws a ray from each filled cell to those of the cells that it blocks.
func (p *page) drawBlockers(blockers, cells puzzle.CellSet) {
	p.blockers = p.blockers.Union(blockers)
	p.colour(argument.Blocker, blockers)
	p.tint(blockers)
	for from := range blockers.All() {
		for c := range cells.Intersect(p.board.Peers[from]).All() {
			p.drawLink(argument.Ray, from, c)
			p.drawDigits(argument.Struck, puzzle.CellSetOf(c), p.board.Candidates[from])
		}
	}
	if ours := blockers.Intersect(p.history.placed); !ours.Empty() {
		p.line.Reason = p.placements(ours)
	}
}

// placements returns the reason for digits that earlier steps have placed.
func (p *page) placements(cells puzzle.CellSet) *argument.Argument {
	if cells.Len() == 1 {
		return p.history.reason(p.history.placedBy[cells.First()])
	}
	why := newPage("digits found", p.board, p.history)
	for c := range cells.All() {
		why.sayDigitsLeft(c)
	}
	return why.argument
}

// cite states what an earlier step took from some cells. A nil cause stands
// for the removals that the position came with.
func (p *page) cite(why *cause, cells puzzle.CellSet, set puzzle.Digits) {
	group := p.newGroup()
	p.colour(group, cells)
	if why == nil {
		p.say("We have ruled out %v for %v.", digitList(set, "and"), allOf(cells))
		p.drawDigits(argument.Struck, cells, set)
		return
	}
	fact, source := words("%v cannot be %v", allOf(cells), set), words(" (%v)", Name(why.technique))
	if limit := why.limits[cells.First()]; limit != 0 {
		fact, source = words("%v %v %v %v", allOf(cells), english.PluralWord(cells.Len(), "is", "are"), atLeast[why.side], limit), nil
	}
	if why.link > 0 {
		source = words(" (link %v)", why.link)
	}
	p.say("%v%v.", fact, source)
	p.line.Reason = p.history.reason(why)
	p.drawDigits(argument.Struck, cells, set)
	if len(why.limits) > 0 {
		p.drawSigns(group, signsInto(cells, why)...)
	}
}

// signsInto returns the signs of a step that carry its bound to those cells.
func signsInto(cells puzzle.CellSet, why *cause) (signs []puzzle.Sign) {
	for _, sign := range slices.Backward(why.signs) {
		from, to := sign.Smaller, sign.Larger
		if why.side == candidates.Smaller {
			from, to = to, from
		}
		if cells.Has(to) {
			signs, cells = append(signs, sign), cells.With(from)
		}
	}
	return signs
}

// sayPlacesLeft states where a unit has room for a digit, in a line that opens
// into the reason. The template takes the unit, the digit and the places.
func (p *page) sayPlacesLeft(template string, u rules.Unit, d puzzle.Digits) {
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
	why.say("That leaves %v.", oneOf(places))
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
			p.say(choose(n == 1, "%v has %v in its %v.", "%v have %v in their %v."), allOf(blocked[kind]), aDigit(d), name)
			p.drawBlockers(blockers[kind], blocked[kind])
		}
	}
	for !cells.Empty() {
		first := cells.First()
		why, alike := p.history.removedBy[first][d.Min()-1], puzzle.CellSet{}
		for c := range cells.All() {
			if p.history.removedBy[c][d.Min()-1] == why && (why == nil || why.limits[c] == why.limits[first]) {
				alike = alike.With(c)
			}
		}
		p.cite(why, alike, d)
		cells = cells.Minus(alike)
	}
}

// beforeSupposing adds lines about the board as it was before the supposition.
func (p *page) beforeSupposing(say func()) {
	board, history := p.board, p.history
	p.board, p.history = history.outer, history.before
	say()
	p.board, p.history = board, history
}
