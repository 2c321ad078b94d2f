package explain

import (
	"futoshiki/internal/phrase"
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

func (w *writer) contradiction() {
	w.argument.Title = phrase.Text("Dead end")
	w.colour(argument.Clash, w.step.Targets.Union(w.step.Cells))
	switch w.step.Effect {
	case technique.NoDigit:
		w.noDigit(w.step.Target())
	case technique.NoPlace:
		w.noPlace(w.step.Unit(), w.step.Set)
	default:
		w.brokenLink(w.step.Path.Cells[0], w.step.Path.Cells[1])
	}
}

func (w *writer) noDigit(c puzzle.Cell) {
	end := leavesNoDigit(c)
	w.digitsLost(c)
	w.say(end)
	w.brief = func(p *page, cells puzzle.CellSet, _ puzzle.Digits) {
		if changes := w.addDigitsBefore(p, c); changes != nil {
			p.add(phrase.New("With {changes}, {cell} has no digit left.", phrase.And(changes...), c))
			p.drawDigits(argument.Struck, cells, w.history.outer.board.Candidates[c])
		} else {
			p.add(end)
		}
	}
}

func (w *writer) noPlace(u puzzle.UnitID, d puzzle.Digits) {
	end := phrase.New("That leaves no place for {digit} in {unit}.", d, w.unit(u))
	w.say(w.needs(u, d))
	w.placesLost(u, d)
	w.say(end)
	w.brief = func(p *page, _ puzzle.CellSet, _ puzzle.Digits) {
		p.draw(argument.Mark{Kind: argument.Outline, Group: argument.Clash, Unit: u.Named()})
		p.colour(argument.Clash, w.history.outer.board.Holding(w.board.CellsOf[u], d))
		if changes := w.addPlacesBefore(p, u, d); changes != nil {
			p.add(phrase.New("With {changes}, the {digit} has no place left.", phrase.And(changes...), d))
		} else {
			p.add(end)
		}
	}
}

// brokenLink takes the smaller cell of a sign first.
func (w *writer) brokenLink(c, other puzzle.Cell) {
	end := phrase.New("That breaks the sign {sign}.", signsAlong([]puzzle.Cell{c, other}, candidates.Larger))
	if w.board.HasBars() {
		end = phrase.New("That breaks the rule between {cells}.", w.step.Cells)
		w.say(w.barRule(c, other))
		w.sayDigitsLeft(c, other)
	} else {
		w.sayBound(c, candidates.Larger, w.limit(c, candidates.Larger))
		w.sayBound(other, candidates.Smaller, w.limit(other, candidates.Smaller))
	}
	w.say(end)
	w.link(c, other)
	w.retold = true
	w.brief = func(p *page, _ puzzle.CellSet, _ puzzle.Digits) {
		if w.board.HasBars() {
			p.add(w.barRule(c, other), w.digitsLeft(puzzle.CellSetOf(c)), w.digitsLeft(puzzle.CellSetOf(other)))
			p.drawCandidates(w.step.Cells, w.board.Digits)
		} else {
			p.addBound(c, candidates.Larger, w.limit(c, candidates.Larger))
			p.addBound(other, candidates.Smaller, w.limit(other, candidates.Smaller))
		}
		p.add(end)
		p.draw(argument.Mark{Kind: argument.Link, Group: argument.Clash, Cell: c, To: other})
	}
}

// DeadEnd explains the contradiction that a position comes to after some steps.
func (h *History) DeadEnd(b *candidates.Board, step *technique.Step, earlier int) argument.Step {
	end := h.write(*b, step, b.Cells).finished()
	if earlier > 0 {
		way := phrase.Count(earlier, "In {count} step, the clues lead to a dead end.", "In {count} steps, the clues lead to a dead end.")
		end.Text = phrase.Sentences(way, end.Text).String()
	}
	return end
}

// SignLoop explains cells that are each smaller than the next, round a circle.
func SignLoop(loop []puzzle.Cell) argument.Step {
	circle := signsAlong(append(loop[:len(loop):len(loop)], loop[0]), candidates.Larger)
	text := phrase.New("The signs run in a circle, {chain}, so {cell} would have to be smaller than itself.", circle, loop[0])
	return argument.Step{Evidence: puzzle.CellSetOf(loop...).List(), Text: plain(text)}
}

// Conflict names clues of p that cannot all hold.
func Conflict(p *puzzle.Puzzle, givens []puzzle.Cell, links []puzzle.Link) argument.Step {
	cells := puzzle.CellSetOf(givens...)
	var clues []any
	for _, c := range givens {
		clues = append(clues, formula{c, " = ", p.Given(c)})
	}
	for _, link := range links {
		pair := puzzle.CellSetOf(link.A, link.B)
		cells = cells.Union(pair)
		switch link.Relation {
		case puzzle.Bar:
			clues = append(clues, phrase.New("a bar between {cells}", pair))
		case puzzle.NoBar:
			clues = append(clues, phrase.New("no bar between {cells}", pair))
		default:
			clues = append(clues, link)
		}
	}
	text := phrase.New("No short argument shows why, but no way to fill the board keeps all of {clues}.", phrase.And(clues...))
	return argument.Step{Evidence: cells.List(), Text: plain(text)}
}

// NoCandidate explains why a filled cell keeps a digit out of c.
func NoCandidate(b *candidates.Board, c puzzle.Cell, d puzzle.Digits) argument.Step {
	w := writer{page: newPage(phrase.Text("Ruled out"), b, new(History)), step: &technique.Step{Deduction: new(technique.Deduction)}}
	cell := puzzle.CellSetOf(c)
	w.colour(argument.Target, cell)
	w.look(phrase.New("Look at {cells}.", c))
	if peer, found := b.Blocker(c, d); found && b.Open.Has(c) {
		w.evidence = puzzle.CellSetOf(peer)
		w.say(phrase.New("{Unit} already has {digits}.", w.unit(b.SharedUnit(c, peer)), allOf(d)))
		w.drawBlockers(w.evidence, c)
	} else {
		w.evidence = cell
		w.say(phrase.New("{cell} is given as {digit}.", c, b.Candidates[c]))
	}
	w.say(soCannotBe(cell, d))
	w.told.Argument, w.told.Text = w.argument, plainText(w.argument.Lines...)
	return w.finished()
}
