package hint

import (
	"cmp"
	"fmt"
	"slices"

	"futoshiki/internal/prose"
	"futoshiki/solver/puzzle"
)

// teller puts moves into words.
type teller struct {
	// board is the state just before the move.
	board
	// before is the state before the supposition, or nil outside one.
	before *board
	// empty holds the cells that are empty on the player's board.
	empty cellSet
}

// telling is a move in words, with what to highlight.
type telling struct {
	technique Technique
	// why is the reason, and so the conclusion.
	where, why, so string
	// gist is the result as a clause, for a refutation's summary.
	gist     string
	evidence cellSet
	signs    []puzzle.Sign
	links    []Link
}

func (t *teller) tell(m *move) telling {
	out := telling{technique: m.technique, evidence: t.evidence(m.deduction, t.empty)}
	switch m.effect {
	case places:
		out.gist = fmt.Sprintf("%v is %d", m.target(), m.digits.Min())
		out.so = fmt.Sprintf("So %v must be %d.", m.target(), m.digits.Min())
	case removes:
		out.gist = cannotBe(m)
		out.so = "So " + out.gist + "."
	default:
		t.tellContradiction(m, &out)
		return out
	}
	switch m.technique {
	case Singleton:
		t.tellSingleton(m, &out)
	case ForcedExtreme:
		t.tellForced(m, &out)
	case ExcludedExtreme, SignBounds, ChainOfSigns:
		t.tellChain(m, &out)
	case OnlyPlace:
		t.tellOnlyPlace(m, &out)
	case Fork:
		t.tellFork(m, &out)
	case LockedCandidates:
		t.tellLocked(m, &out)
	case NakedPair, NakedTriple, NakedQuad:
		tellNaked(m, &out)
	case HiddenPair, HiddenTriple, HiddenQuad:
		tellHidden(m, &out)
	case XWing, Swordfish, Jellyfish:
		tellFish(m, &out)
	case XYWing:
		tellWing(m, &out)
	case LineCases:
		t.tellCases(m, &out)
	default:
		t.tellRefutation(m, &out)
	}
	return out
}

// evidence returns the cells that a deduction rests on. That a unit needs each
// digit follows from its empty cells alone, which have just as many digits
// between them.
func (b *board) evidence(d *deduction, empty cellSet) cellSet {
	switch {
	case d.proof != nil:
		return d.proof.evidence
	case d.effect == brokenSign:
		return d.cells
	}
	switch d.technique {
	case Singleton:
		return d.targets
	case ForcedExtreme, ExcludedExtreme, SignBounds, ChainOfSigns, Fork, NakedPair, NakedTriple, NakedQuad, XYWing:
		return d.cells
	case LineCases:
		return unitArea[d.unit].and(b.area)
	}
	return d.homes().area().and(empty)
}

// step tells a move on the player's own board. There it highlights the whole
// of a unit, which is easier to see than its empty cells.
func (b *board) step(m *move) Step {
	t := teller{board: *b, empty: b.area}
	if m.proof != nil {
		t.empty = b.open
	}
	told := t.tell(m)
	if changed := m.changed(); changed.len() == 1 && !m.technique.hides() {
		told.evidence = told.evidence.minus(changed)
	}
	place, remove := m.changes()
	return Step{
		Technique: told.technique, Where: told.where, Why: told.why, Text: told.why + " " + told.so,
		Evidence: told.evidence.list(), Signs: told.signs, Place: place, Remove: remove, Before: b.cand, Links: told.links,
	}
}

func (m *move) changes() (place, remove []Candidate) {
	if m.fills() {
		return []Candidate{{m.target(), m.digits.Min()}}, nil
	}
	for _, c := range m.cuts {
		if c.digits != 0 {
			remove = append(remove, Candidate{c.cell, c.digits.Min()})
		}
	}
	slices.SortFunc(remove, func(a, b Candidate) int { return cmp.Or(cmp.Compare(a.Cell, b.Cell), a.Digit-b.Digit) })
	return nil, remove
}

// addSign highlights the sign that has c on side s and other on the other.
func (out *telling) addSign(c cell, s side, other cell) {
	if s == larger {
		c, other = other, c
	}
	out.addSigns(puzzle.Sign{Smaller: c, Larger: other})
}

func (out *telling) addSigns(signs ...puzzle.Sign) {
	for _, sign := range signs {
		if !slices.Contains(out.signs, sign) {
			out.signs = append(out.signs, sign)
		}
	}
}

// bound writes how a cell limits a neighbour on side s: "3" or "at least 3".
// Under a supposition it names the digits that have moved the bound.
func (t *teller) bound(c cell, s side, limit int, out *telling) string {
	text := fmt.Sprint(limit)
	if t.open.has(c) || t.cand[c] != digit(limit) {
		text = s.limit() + " " + text
	}
	if t.before == nil || !t.open.has(c) {
		return text
	}
	passed := t.before.cand[c] & s.view(s.view(digit(limit))-1)
	if passed == 0 {
		return text
	}
	if taken, _ := t.takers(c, passed, out); taken != nil {
		return fmt.Sprintf("now %s (%s)", text, prose.Join(taken, "and"))
	}
	return "now " + text
}

// takers writes which peers of c have taken those digits, and returns the rest.
func (b *board) takers(c cell, set digits, out *telling) (clauses []string, rest digits) {
	for d := range each(set) {
		if peer, found := b.holder(c, d); found {
			clauses = append(clauses, fmt.Sprintf("%v %sthe %d", peer, plural(len(clauses)+1, "took ", ""), d.Min()))
			out.evidence = out.evidence.with(peer)
		} else {
			rest |= d
		}
	}
	return clauses, rest
}

// holder returns a filled peer of c that has the digit.
func (b *board) holder(c cell, d digits) (cell, bool) {
	holders := b.holding(b.peers(c).minus(b.open), d)
	if holders.empty() {
		return 0, false
	}
	return holders.first(), true
}
