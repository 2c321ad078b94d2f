package explain

import (
	"slices"

	"futoshiki/internal/phrase"
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// The techniques of this file work across signs or bars.

func (w *writer) lookAtSign(c, other puzzle.Cell) {
	w.look(phrase.New("Look at the sign between {cells}.", puzzle.CellSetOf(c, other)))
	w.link(c, other)
}

func (w *writer) forcedExtreme() {
	c, other, s := w.step.Target(), w.step.Cells.First(), w.step.Side
	w.argument.Title = sides[s].forcedTitle.String()
	w.lookAtSign(c, other)
	w.say(phrase.New(sides[s].must, c, other), phrase.New("Only one digit will do."))
	w.sayBound(other, s, w.limit(other, s))
	w.retold = true
	w.brief = func(p *page, _ puzzle.CellSet, d puzzle.Digits) {
		p.addBound(other, s, w.limit(other, s))
		p.add(phrase.New(sides[s].forcedBeside, c, other, d))
		p.drawLink(c, other)
	}
}

// next returns the digit after d on the larger side, and the one before it on the smaller, if the board has it.
func (p *page) next(s candidates.Side, d puzzle.Digits) puzzle.Digits {
	return s.Mirror(s.Mirror(d)<<1) & p.board.Digits
}

func (w *writer) excludedExtreme() {
	s := w.step.Side
	w.argument.Title = sides[s].excludedTitle.String()
	cells, extreme := w.step.Removed()
	all := append([]*technique.Deduction{w.step.Deduction}, w.step.Merged...)
	w.evidence, w.limits = puzzle.CellSet{}, map[puzzle.Cell]puzzle.Digits{}
	for _, d := range all {
		w.evidence, w.limits[d.Target()] = w.evidence.With(d.Path.Last()), w.next(s, extreme)
	}
	if cells.Len() == 1 {
		w.lookAtSign(cells.First(), w.evidence.First())
	} else {
		w.look(phrase.New("Look at the signs beside {cells}.", cells))
	}
	for _, d := range all {
		w.link(d.Target(), d.Path.Last())
	}
	w.retold, w.bySignsAlone = true, true
	w.brief = func(p *page, cells puzzle.CellSet, _ puzzle.Digits) {
		for _, d := range all {
			if cells.Has(d.Target()) {
				p.addHop(d.Target(), d.Path.Last(), s, w.next(s, extreme))
			}
		}
	}
	w.say()
	if cells.Len() == 1 {
		w.add(phrase.New(sides[s].must, cells.First(), w.evidence.First()))
	}
	w.add(phrase.New(sides[s].extreme, extreme))
	w.tint(cells)
}

// addHop carries a bound across one sign.
func (p *page) addHop(c, other puzzle.Cell, s candidates.Side, limit puzzle.Digits) {
	if limit == 0 {
		p.add(leavesNoDigit(c))
	} else {
		p.add(phrase.New(sides[s].bySign, c, other, limit))
	}
	p.drawLink(c, other)
	p.drawBound(c, s, limit)
}

func (w *writer) chain() {
	s, target, path := w.step.Side, w.step.Target(), &w.step.Path
	cells := w.step.Chain()
	w.limits = map[puzzle.Cell]puzzle.Digits{target: w.next(s, s.Mirror(path.Sets[path.Len-1]))}
	w.retold, w.bySignsAlone = path.Len == 1, !w.startsHigh() && w.board.Open.Has(cells[0])
	for i := 1; i < path.Len; i++ {
		w.limits[cells[i]] = s.Mirror(path.Sets[i])
		w.bySignsAlone = w.bySignsAlone && skipped(path, i, s) == 0
	}
	w.brief = func(p *page, cited puzzle.CellSet, _ puzzle.Digits) {
		w.addChain(p, cells[:slices.Index(cells, cited.First())+1])
	}
	if path.Len == 1 {
		w.lookAtSign(target, cells[0])
		w.say(phrase.New(sides[s].must, target, cells[0]))
	} else {
		w.look(phrase.New("Look at the chain of signs between {cells}.", puzzle.CellSetOf(cells[0], target)))
		w.link(cells...)
		w.say(phrase.New("The signs say {chain}.", signsAlong(cells, s)), phrase.New(sides[s].room, target))
	}
	if w.startsHigh() || !w.board.Open.Has(cells[0]) {
		w.sayBound(cells[0], s, w.limit(cells[0], s))
	}
	for i := 1; i < path.Len; i++ {
		w.sayHop(cells[i], cells[i-1], skipped(path, i, s))
	}
}

// sayHop carries a chain's bound across one sign, and then past the digits that the cell has lost.
func (w *writer) sayHop(c, previous puzzle.Cell, gone puzzle.Digits) {
	s, limit := w.step.Side, w.limits[c]
	w.say()
	if gone == 0 {
		w.addHop(c, previous, s, limit)
		return
	}
	w.because(c, gone)
	if gone&^w.blocked(c) != 0 || !w.board.Open.Has(c) {
		w.addLack(c, gone)
		w.addHop(c, previous, s, limit)
		return
	}
	w.add(phrase.New(sides[s].bySign, c, previous, s.First(gone)))
	w.addBlockedBound(c, s, gone, limit)
	w.drawLink(c, previous)
	w.drawBound(c, s, limit)
}

// startsHigh reports whether a chain starts from more than the bound that every cell has, which goes unsaid.
func (w *writer) startsHigh() bool {
	return w.step.Side.Mirror(w.step.Path.Sets[0]) != w.step.Side.First(w.board.Digits)
}

// addChain tells a chain in brief, as far as the last of those cells.
func (w *writer) addChain(p *page, cells []puzzle.Cell) {
	s, path, last := w.step.Side, &w.step.Path, cells[len(cells)-1]
	if w.startsHigh() || !w.board.Open.Has(cells[0]) {
		p.addBound(cells[0], s, s.Mirror(path.Sets[0]))
	}
	for i := 1; i < min(len(cells), path.Len); i++ {
		if gone := skipped(path, i, s); gone != 0 {
			p.addLack(cells[i], gone)
		}
	}
	if len(cells) == 2 || w.limits[last] == 0 {
		p.addHop(last, cells[len(cells)-2], s, w.limits[last])
	} else {
		p.add(phrase.New(sides[s].byChain, signsAlong(cells, s), last, w.limits[last]))
	}
	for i, c := range cells[1:] {
		p.drawLink(c, cells[i])
		p.drawBound(c, s, w.limits[c])
	}
}

// skipped returns the digits that cell i of a chain has lost, though its sign allows them.
func skipped(path *technique.Path, i int, s candidates.Side) puzzle.Digits {
	return s.Mirror((path.Sets[i] - 1) &^ candidates.TooLow(path.Sets[i-1]))
}

func (w *writer) fork() {
	c, s, pair, first := w.step.Target(), w.step.Side, w.step.Cells, w.step.Set
	w.look(phrase.New("Look at the signs on both sides of {cell}, in {unit}.", c, w.unit(w.step.Unit())))
	w.link(pair.First(), c, pair.Rest().First())
	idea := phrase.New(sides[s].fork, c, pair)
	w.say(idea)
	second := s.First(w.board.DigitsIn(pair) &^ first)
	if second == 0 {
		w.sayDigitsLeft(pair.List()...)
		return
	}
	w.sayForkLacks(w.board.Digits&beyond(s, second)&^first, second == w.next(s, first))
	end := phrase.New(sides[s].forkEnd, pair, first, second)
	w.say(end)
	w.limits = map[puzzle.Cell]puzzle.Digits{c: w.next(s, second)}
	w.brief = func(p *page, cells puzzle.CellSet, set puzzle.Digits) {
		p.add(idea, end, rulesOutDigits(cells, set))
		for other := range pair.All() {
			p.drawLink(c, other)
		}
	}
}

// sayForkLacks states the digits that a fork's two neighbours lack, in one line if their own unit bounds both.
func (w *writer) sayForkLacks(gone puzzle.Digits, isBound bool) {
	s, pair, limit, u := w.step.Side, w.step.Cells, w.step.Set, w.step.Unit()
	if gone == 0 {
		return
	}
	if isBound && gone&^w.board.Placed[u] == 0 && pair.Minus(w.board.Open).Empty() {
		blockers := w.board.Holding(w.board.CellsOf[u].Minus(w.board.Open), gone)
		w.say(phrase.New(sides[s].bothBound, allOf(gone), w.unit(u), pair, limit))
		w.openIntoPlaced(blockers)
		for other := range pair.All() {
			w.drawBlockingRays(blockers, other)
			w.drawBound(other, s, limit)
		}
		return
	}
	for other := range pair.All() {
		if isBound {
			w.sayBound(other, s, limit)
		} else {
			w.sayLack(other, gone)
		}
	}
}

// barRule states the rule between two neighbours in Adjacent.
func (p *page) barRule(c, other puzzle.Cell) phrase.Phrase {
	if p.board.Relation(c, other) == puzzle.Bar {
		return phrase.New("A bar joins {cells}, so they differ by exactly 1.", puzzle.CellSetOf(c, other))
	}
	return phrase.New("No bar joins {cells}, so they differ by 2 or more.", puzzle.CellSetOf(c, other))
}

func (w *writer) noPartner() {
	c, other := w.step.Target(), w.step.Cells.First()
	w.look(phrase.New("Look at {cell} and its neighbour {other}. Is there a bar between them?", c, other))
	w.link(c, other)
	w.say(w.barRule(c, other))
	w.sayDigitsLeft(other)
	if w.board.Open.Has(other) {
		w.say(w.noneGoesWith(other, c, w.removed[c]))
	}
	w.retold = !w.board.Open.Has(other)
	w.brief = func(p *page, _ puzzle.CellSet, set puzzle.Digits) {
		if p.board.Open.Has(other) {
			p.add(w.digitsLeft(w.step.Cells))
		} else { // perhaps only since the step
			p.add(p.digitsLeft(w.step.Cells))
		}
		if w.board.Relation(c, other) == puzzle.Bar {
			p.add(phrase.New("A bar joins {cells}, so {cell} cannot be {digits}.", w.step.Cells.With(c), c, noneOf(set)))
		} else {
			p.add(phrase.New("No bar joins {cells}, so {cell} cannot be {digits}.", w.step.Cells.With(c), c, noneOf(set)))
		}
		p.drawLink(c, other)
		p.drawCandidates(w.step.Cells, w.board.Digits)
	}
}
