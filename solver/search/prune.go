package search

import "futoshiki/solver/puzzle"

// The ways to prune, from the least to the most. From Legal on, each builds on
// one before it, and repeats its rules until nothing changes.

// NoPruning leaves every digit a candidate, and gives each a call. That call
// fails at once if the digit is not legal.
func NoPruning(b *Board) bool {
	if b.depth > 0 {
		b.checkLegal(b.cell, b.digit)
	}
	return true
}

// Legal keeps the digits that break no unit or link together with a filled cell.
func Legal(b *Board) bool {
	if b.depth == 0 || b.search.observer != nil {
		b.removeIllegal()
		return true
	}
	// The same in half the time, as there are no causes to tell.
	r, p, c, own := b.search.rules, &b.places, b.cell, puzzle.DigitsOf(b.digit)
	p[b.digit-1] = p[b.digit-1].Minus(r.Peers[c])
	if r.LinkedTo(c).Intersect(b.empty).Empty() {
		return true
	}
	for _, relation := range r.Relations {
		if cells := r.Related(relation, c).Intersect(b.empty); !cells.Empty() {
			p.remove(cells, r.Digits&^relation.Support(own)&^own)
		}
	}
	return true
}

// Forward is forward checking: Legal, with a look-ahead that refuses a digit
// which leaves some cell without a candidate.
func Forward(b *Board) bool { return Legal(b) && b.lookAhead() }

// Bounds is Forward that also keeps, on each side of a link, only the
// candidates that some candidate of the other side supports.
func Bounds(b *Board) bool {
	if !Forward(b) {
		return false
	}
	b.narrowed = b.empty
	if b.parent != nil {
		b.narrowed, b.reserved = b.places.lostSince(&b.parent.places), b.parent.reserved
	}
	return b.tightenBounds()
}

// Arcs is arc consistency: Bounds, and a cell's only candidate leaves its peers.
func Arcs(b *Board) bool { return Bounds(b) && b.reserveSingles() }

// Full is Arcs, and a digit with one place in a unit takes it. A digit with
// none kills the board.
func Full(b *Board) bool { return Arcs(b) && b.settleUnits((*Board).takeOnlyPlaces) }

// AllDifferent is Arcs, and a candidate goes if no way to fill one of its
// units with different digits uses it.
func AllDifferent(b *Board) bool { return Arcs(b) && b.settleUnits((*Board).removeUsedUp) }

// checkLegal finds the board dead if a digit clashes with a filled cell.
func (b *Board) checkLegal(c puzzle.Cell, digit int) {
	grid := b.Grid()
	for peer := range b.Peers(c).Minus(b.empty).All() {
		switch held, relation := int(grid[peer]), b.Puzzle().Relation(c, peer); {
		case held == digit:
			b.Reject(Cause{Rule: Taken, Cell: peer, Digits: puzzle.DigitsOf(held)})
			return
		case relation != puzzle.Unlinked && !relation.Holds(digit, held):
			b.Reject(Cause{Rule: AgainstSign, Cell: peer, Digits: puzzle.DigitsOf(held), Relation: relation})
			return
		}
	}
}

// removeIllegal follows up the digit just placed or, on the starting board, each given.
func (b *Board) removeIllegal() {
	follow := func(c puzzle.Cell, digit int) {
		own := puzzle.DigitsOf(digit)
		b.Remove(b.Peers(c), own, Cause{Rule: Taken, Cell: c, Digits: own})
		b.removeAcrossLinks(AgainstSign, c, own)
	}
	if b.depth > 0 {
		follow(b.cell, b.digit)
		return
	}
	for given := range b.search.rules.Cells.Minus(b.empty).All() {
		follow(given, b.Puzzle().Given(given))
	}
}

// removeAcrossLinks leaves a cell's neighbours only what its digits support.
func (b *Board) removeAcrossLinks(rule Rule, c puzzle.Cell, digits puzzle.Digits) {
	r := b.search.rules
	for _, relation := range r.Relations {
		if cells := r.Related(relation, c).Intersect(b.empty); !cells.Empty() {
			b.Remove(cells, ^relation.Support(digits), Cause{Rule: rule, Cell: c, Digits: digits, Relation: relation})
		}
	}
}

func (b *Board) lookAhead() bool {
	starved := b.empty.Minus(b.places.any())
	return starved.Empty() || b.Reject(Cause{Rule: NoCandidate, Cell: starved.First()})
}

func (b *Board) tightenBounds() bool {
	linked := b.search.rules.Linked.Intersect(b.empty)
	for due := b.narrowed.Intersect(linked); !due.Empty(); due = b.narrowed.Intersect(linked) {
		c := due.First()
		b.narrowed = b.narrowed.Without(c)
		digits := b.Candidates(c)
		if digits == 0 {
			return b.Reject(Cause{Rule: NoCandidate, Cell: c})
		}
		b.removeAcrossLinks(OutOfBounds, c, digits)
	}
	return true
}

func (b *Board) reserveSingles() bool {
	for {
		one, two := b.places.atLeast()
		singles := b.empty.Minus(two).Minus(b.reserved)
		if singles.Empty() || !singles.Minus(one).Empty() {
			return singles.Empty() || b.lookAhead()
		}
		b.reserved = b.reserved.Union(singles)
		for c := range singles.All() {
			digit := b.Candidates(c)
			if digit == 0 { // a peer has just reserved it
				return b.Reject(Cause{Rule: NoCandidate, Cell: c})
			}
			b.Remove(b.Peers(c), digit, Cause{Rule: Reserved, Cell: c, Digits: digit})
		}
		if !b.tightenBounds() {
			return false
		}
	}
}
