package explain

import (
	"slices"

	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// limit returns how far a cell lets a neighbour on side s go: its lowest
// candidate for a larger neighbour, and its highest for a smaller one.
func (p *page) limit(c puzzle.Cell, s candidates.Side) puzzle.Digits {
	return s.Mirror(candidates.Lowest(s.Mirror(p.board.Candidates[c])))
}

// sayBound states that limit, as "A1 is at least 3" or, if the cell has no other
// digit, "A1 is 3". It returns the same for a link's one line, where it must
// also show what the supposition has changed.
func (p *page) sayBound(c puzzle.Cell, s candidates.Side) (brief phrase) {
	limit := p.limit(c, s)
	exact, gone := p.board.Candidates[c] == limit, p.board.Digits&beyond(s, limit)
	if exact {
		gone = p.board.Digits &^ limit
	}
	moved := p.history.outer != nil && p.history.outer.Candidates[c]&gone != 0
	var is phrase
	switch {
	case exact && moved:
		is = words("is now %v", limit)
	case exact:
		is = words("is %v", limit)
	case moved:
		is = words("is now %v %v", atLeast[s], limit)
	default:
		is = words("is %v %v", atLeast[s], limit)
	}
	p.say("%v %v.", c, is)
	p.drawBound(c, s, limit)
	if grounds := p.groundsGone(c, gone); grounds != nil {
		_, blocked := p.losses(c, gone)
		p.since(grounds)
		p.drawRays(p.blockersOf(c, blocked), puzzle.CellSetOf(c))
	} else if gone == 0 {
		p.write(p.line, words("%v %v, like any cell.", c, is))
	}
	p.showsThat(words("%v %v", c, is), puzzle.CellSetOf(c), gone)
	if moved && p.board.Open.Has(c) {
		return words("%v %v", p.withFewDigits(c), is)
	}
	return words("%v %v", c, is)
}

// oneSign says that the target lies beyond a neighbour, and how far that is.
func (w *writer) oneSign(other puzzle.Cell) (bound phrase) {
	c, s := w.step.Target(), w.step.Side
	w.look("Look at the sign between %v.", allOf(puzzle.CellSetOf(c, other)))
	w.addSigns(s.Sign(c, other))
	w.say("%v must be %v than %v.", c, comparative[s], other)
	w.addSigns(s.Sign(c, other))
	return w.sayBound(other, s)
}

func (w *writer) forcedExtreme() {
	step := w.step
	bound := w.oneSign(step.Cells.First())
	w.say("Only one digit is %v than %v.", comparative[step.Side], technique.LastTwo(w.board, step.Side)&^step.Digits)
	w.brief = words("%v, so %v, being %v, is %v.", bound, step.Target(), comparative[step.Side], step.Digits)
}

func (w *writer) excludedExtremes() {
	s := w.step.Side
	cells, extreme := w.step.Removed()
	var signs []puzzle.Sign
	w.evidence = puzzle.CellSet{}
	for _, d := range append([]*technique.Deduction{w.step.Deduction}, w.step.Merged...) {
		signs, w.evidence = append(signs, s.Sign(d.Target(), d.Path.Last())), w.evidence.With(d.Path.Last())
		w.limits[d.Target()] = next(s, extreme)
	}
	if cells.Len() == 1 {
		w.look("Look at the sign between %v.", allOf(cells.Union(w.evidence)))
		w.addSigns(signs...)
		w.say("%v must be %v than %v.", cells.First(), comparative[s], w.evidence.First())
	} else {
		w.look("Look at the signs beside %v.", allOf(cells))
		w.addSigns(signs...)
		w.say("%v must each be %v than a neighbour.", allOf(cells), comparative[s])
	}
	w.addSigns(signs...)
	w.say("No digit is %v than %v.", comparative[s.Opposite()], extreme)
	w.brief = words("%v is %v than %v, so it is not %v.", cells.First(), comparative[s], w.evidence.First(), extreme)
}

// next returns the digit after d on the larger side, and the one before it on
// the smaller. It may be off the board.
func next(s candidates.Side, d puzzle.Digits) puzzle.Digits {
	if s == candidates.Larger {
		return d << 1
	}
	return d >> 1
}

func (w *writer) chain() {
	s, target, path := w.step.Side, w.step.Target(), &w.step.Path
	w.limits = map[puzzle.Cell]puzzle.Digits{target: next(s, s.Mirror(path.Sets[path.Len-1])) & w.board.Digits}
	// Beside a digit, the bound that it sets is the plainer reason.
	besideDigit := w.step.Merged == nil && !w.board.Open.Has(path.Last())
	if w.told.Technique == technique.ExcludedExtreme || w.step.ExcludesExtreme(w.board) && !besideDigit {
		w.told.Technique = technique.ExcludedExtreme
		w.excludedExtremes()
		return
	}
	var start phrase
	if path.Len == 1 {
		start = w.oneSign(path.Last())
	} else {
		start = w.runOfSigns()
	}
	switch limit := w.limits[target]; {
	case path.Len == 1 && limit == 0:
		w.brief = words("%v, so %v, being %v, has no digit.", start, target, comparative[s])
	case path.Len == 1:
		w.brief = words("%v, so %v, being %v, is %v %v.", start, target, comparative[s], atLeast[s], limit)
	case limit == 0:
		w.brief = words("%v, so %v, being %v by %v signs, has no digit.", start, target, comparative[s], path.Len)
	default:
		w.brief = words("%v, so %v, being %v by %v signs, is %v %v.", start, target, comparative[s], path.Len, atLeast[s], limit)
	}
}

// runOfSigns carries the bound along a chain, and returns the bound that it starts from.
func (w *writer) runOfSigns() (start phrase) {
	s, path := w.step.Side, &w.step.Path
	cells := append(slices.Clone(path.Cells[:path.Len]), w.step.Target())
	var signs []puzzle.Sign
	for i, c := range cells[1:] {
		signs = append(signs, s.Sign(c, cells[i]))
	}
	w.look("Look at the chain of signs between %v.", allOf(puzzle.CellSetOf(cells[0], w.step.Target())))
	w.tint(w.step.Cells)
	w.addSigns(signs...)
	w.say("The signs say %v.", signsAlong(cells, s))
	w.addSigns(signs...)
	start = w.sayBound(cells[0], s)
	for i := 1; i < path.Len; i++ {
		c, limit, gone := cells[i], s.Mirror(path.Sets[i]), skipped(path, i, s)
		switch {
		case gone == 0:
			w.say("%v is %v, so it is %v %v.", c, comparative[s], atLeast[s], limit)
		case gone&^w.blocked(c) == 0:
			w.say("%v is %v and %v, so it is %v %v.", c, comparative[s], w.groundsBlocked(c, gone), atLeast[s], limit)
		default:
			w.say("%v is %v and cannot be %v%v, so it is %v %v.", c, comparative[s], gone, w.aside(c, gone), atLeast[s], limit)
		}
		w.drawBound(c, s, limit)
		w.because(c, gone)
		w.limits[c] = limit
	}
	return start
}

// skipped returns the digits that cell i of a chain has lost, though its sign allows them.
func skipped(path *technique.Path, i int, s candidates.Side) puzzle.Digits {
	return s.Mirror((path.Sets[i] - 1) &^ candidates.TooLow(path.Sets[i-1]))
}

// signsAlong writes a chain in reading order, so that its signs face as they do on the board.
func signsAlong(cells []puzzle.Cell, s candidates.Side) phrase {
	written, rising := slices.Clone(cells), s == candidates.Larger
	if cells[len(cells)-1] < cells[0] {
		slices.Reverse(written)
		rising = !rising
	}
	if rising {
		return joined(written, " < ")
	}
	return joined(written, " > ")
}

func (w *writer) fork() {
	c, s, line, pair := w.step.Target(), w.step.Side, w.step.Unit(), w.step.Cells
	signs := []puzzle.Sign{s.Sign(c, pair.First()), s.Sign(c, pair.Rest().First())}
	w.look("Look at the signs on both sides of %v, in %v.", c, line)
	w.addSigns(signs...)
	w.say("%v must be %v than both %v.", c, comparative[s], allOf(pair))
	w.addSigns(signs...)
	first := w.step.Set
	second := s.Mirror(candidates.Lowest(candidates.AboveLowest(s.Mirror(w.board.DigitsIn(pair)))))
	if second == 0 {
		w.sayDigitsLeft(pair.List()...)
		w.say("Those two share a %v, so they cannot both be %v.", kindName(line), first)
		w.gist = words("%v cannot both be %v", allOf(pair), first)
		return
	}
	w.sayPairLacks(w.board.Digits & beyond(s, second) &^ first)
	w.say("Those two share a %v, so they cannot both be %v. One of them is %v %v.", kindName(line), first, atLeast[s], second)
	if beyond(s, second)&w.board.Digits == first {
		w.gist = words("it is %v than both %v, which cannot both be %v", comparative[s], allOf(pair), first)
	} else {
		w.gist = words("it is %v than both %v, one of which is %v %v", comparative[s], allOf(pair), atLeast[s], second)
	}
	w.limits = map[puzzle.Cell]puzzle.Digits{c: next(s, second) & w.board.Digits}
}

// sayPairLacks says why the two neighbours of a fork cannot be those digits.
func (w *writer) sayPairLacks(gone puzzle.Digits) {
	line, pair, s, first := w.step.Unit(), w.step.Cells, w.step.Side, w.step.Set
	if gone == 0 {
		return
	}
	if gone&^w.board.Placed[line] == 0 {
		w.say("Neither can be %v.", gone)
		w.since(words("%v already has %v", line, digitList(gone, "and")))
		w.drawBlockers(w.board.Holding(w.board.CellsOf[line].Minus(w.board.Open), gone), pair)
		return
	}
	for c := range pair.All() {
		claim := words("%v cannot be %v", c, gone)
		isBound := gone&^beyond(s, first) == 0
		if !w.board.Open.Has(c) {
			claim = words("%v is %v", c, w.board.Candidates[c])
		} else if isBound {
			claim = words("%v is %v %v", c, atLeast[s], first)
		}
		w.say("%v.", claim)
		if isBound {
			w.drawBound(c, s, first)
		} else {
			w.drawDigits(argument.Struck, puzzle.CellSetOf(c), gone)
		}
		_, blocked := w.losses(c, gone)
		w.since(w.groundsGone(c, gone))
		w.drawRays(w.blockersOf(c, blocked), puzzle.CellSetOf(c).Intersect(w.board.Open))
		w.showsThat(claim, puzzle.CellSetOf(c), gone)
	}
}

// concludeBound ends a step about signs with the bound that it leaves.
func (w *writer) concludeBound() {
	c, s := w.step.Target(), w.step.Side
	cells, set := puzzle.CellSetOf(c), w.removed[c]
	if w.step.Merged != nil {
		cells = w.step.Changed()
	}
	w.result = words("%v cannot be %v", allOf(cells), set)
	if limit := w.limits[c]; limit == 0 || limit == w.board.Extreme(s) || w.told.Technique == technique.ExcludedExtreme {
		w.say("So %v.", w.result)
	} else {
		w.result = words("%v is %v %v", c, atLeast[s], limit)
		w.say("So %v.", w.result)
		w.drawBound(c, s, limit)
	}
	w.drawCandidates(cells, ^set)
	w.drawDigits(argument.Struck, cells, set)
}
