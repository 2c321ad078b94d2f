package explain

import (
	"slices"

	"github.com/dustin/go-humanize/english"

	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// A line gives the grounds of its fact on the spot, as the clause after "since",
// so that a reader need not open it. The methods of this file return such a
// clause, and draw what it names on the line that was written last.

// since ends the last line with its grounds, if it has any.
func (p *page) since(grounds phrase) {
	if grounds != nil {
		p.write(p.line, words("%v"+argument.Since+"%v.", phrase(p.line.Spans).fact(), grounds))
	}
}

// groundsGone says why a cell lacks those digits. Of several earlier steps it
// tells only what each one showed.
func (p *page) groundsGone(c puzzle.Cell, gone puzzle.Digits) phrase {
	losses, rest := p.losses(c, gone)
	if !p.board.Open.Has(c) || rest&^p.blocked(c) != 0 {
		return nil
	}
	var clauses []phrase
	if rest != 0 {
		clauses = append(clauses, p.groundsBlocked(c, rest))
	}
	for _, lost := range losses {
		switch why := lost.cause; {
		case why.link > 0:
			clauses = append(clauses, words("link %v rules out %v", why.link, digitList(lost.digits, "and")))
		case len(losses) > 1 && why.limits[c] != 0 && why.technique != technique.ExcludedExtreme:
			clauses = append(clauses, words("the signs make it %v %v", atLeast[why.step.Side], why.limits[c]))
			p.drawSigns(p.supportGroup(c), signsInto(puzzle.CellSetOf(c), why)...)
		default:
			clauses = append(clauses, p.groundsOf(why, puzzle.CellSetOf(c)))
		}
	}
	if clauses == nil {
		return nil
	}
	return joined(clauses, ", and ")
}

// groundsBlocked names the units of a cell that hold those digits.
func (p *page) groundsBlocked(c puzzle.Cell, set puzzle.Digits) phrase {
	var units puzzle.UnitSet
	for u := range p.blockingUnits(c, set) {
		units |= 1 << u
	}
	var kinds []string
	for u := range units.All() {
		kinds = append(kinds, kindName(u))
	}
	return words("its %v already %v %v", series(kinds, "and"), english.PluralWord(len(kinds), "has", "have"), digitList(set, "and"))
}

// groundsOf says how an earlier step took digits from those cells.
func (p *page) groundsOf(why *cause, cells puzzle.CellSet) phrase {
	step, c := why.step, cells.First()
	group, s := p.supportGroup(c), step.Side
	if why.limits == nil {
		p.colour(group, why.gist.cells().Union(why.lit))
		p.tint(why.lit)
		p.drawCandidates(why.lit, why.litDigits)
		return words("%v (%v)", why.gist, why.technique)
	}
	signs := signsInto(cells, why)
	p.drawSigns(group, signs...)
	switch {
	case step.Technique == technique.Fork:
		p.colour(group, step.Cells)
		return why.gist
	case cells.Len() > 1:
		return words("each is %v than a neighbour", comparative[s])
	case why.technique == technique.ExcludedExtreme:
		neighbour := signs[0].Larger
		if s == candidates.Larger {
			neighbour = signs[0].Smaller
		}
		p.colour(group, puzzle.CellSetOf(neighbour))
		return words("it is %v than %v", comparative[s], neighbour)
	}
	return p.groundsInChain(step, c, group)
}

// supportGroup returns the group for what supports a fact about c. That is the
// cell's own, unless the support would then pass for a target or for part of a pattern.
func (p *page) supportGroup(c puzzle.Cell) argument.Group {
	if p.cited.Has(c) {
		return p.groupOf(c)
	}
	return p.newGroup()
}

// groundsInChain follows a chain from one of its cells back to the far end.
func (p *page) groundsInChain(step *technique.Step, c puzzle.Cell, group argument.Group) phrase {
	s, path := step.Side, &step.Path
	run := append(slices.Clone(path.Cells[:path.Len]), step.Target())
	run = run[:slices.Index(run, c)+1]
	p.colour(group, puzzle.CellSetOf(run...))
	clauses := []phrase{words("it is %v than %v", comparative[s], run[0])}
	if len(run) > 2 {
		clauses[0] = signsAlong(run, s)
	}
	if start := p.farEnd(run[0], s, s.Mirror(path.Sets[0])); start != nil && len(run) == 2 {
		clauses[0] = words("%v, which %v", clauses[0], start)
	} else if start != nil {
		clauses = append(clauses, words("%v %v", run[0], start))
	}
	for i := 1; i < min(len(run), path.Len); i++ {
		if set := skipped(path, i, s); set != 0 {
			clauses = append(clauses, words("%v cannot be %v%v", run[i], set, p.aside(run[i], set)))
			p.drawBound(run[i], s, s.Mirror(path.Sets[i]))
		}
	}
	return series(clauses, "and")
}

// farEnd states the bound that a chain starts from, unless every cell has it.
func (p *page) farEnd(c puzzle.Cell, s candidates.Side, limit puzzle.Digits) phrase {
	gone := p.board.Digits & beyond(s, limit)
	if gone == 0 {
		return nil
	}
	p.drawBound(c, s, limit)
	switch {
	case p.board.Candidates[c] == limit && p.board.Open.Has(c):
		return words("can only be %v", limit)
	case p.board.Candidates[c] == limit:
		return words("is %v", limit)
	case gone&^p.blocked(c) == 0:
		return words("is %v %v%v", atLeast[s], limit, p.aside(c, gone))
	}
	return words("is %v %v", atLeast[s], limit)
}

// aside names in brackets what took those digits from a cell: its units, or earlier steps.
func (p *page) aside(c puzzle.Cell, gone puzzle.Digits) phrase {
	var sources []string
	for u, here := range p.blockingUnits(c, gone) {
		sources = append(sources, p.unitName(u)+" has "+digitList(here, "and"))
	}
	losses, _ := p.losses(c, gone&^p.blocked(c))
	for _, lost := range losses {
		if lost.cause.link > 0 {
			sources = append(sources, words("link %v", lost.cause.link).String())
		} else {
			sources = append(sources, lost.cause.technique.String())
		}
	}
	if sources == nil {
		return nil
	}
	return words(" (%v)", joined(slices.Compact(sources), "; "))
}

// signsInto returns the signs of a step that carry its bound to those cells.
func signsInto(cells puzzle.CellSet, why *cause) (signs []puzzle.Sign) {
	for _, sign := range slices.Backward(why.signs) {
		from, to := sign.Smaller, sign.Larger
		if why.step.Side == candidates.Smaller {
			from, to = to, from
		}
		if cells.Has(to) {
			signs = append(signs, sign)
			if why.technique != technique.ExcludedExtreme {
				cells = cells.With(from)
			}
		}
	}
	return signs
}
