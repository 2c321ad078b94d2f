package hint

import (
	"fmt"
	"strings"

	"futoshiki/internal/prose"
)

func (b *board) findSingletons(f *findings) {
	for c := range b.open.all() {
		if set := b.cand[c]; set.Len() == 1 {
			f.list = append(f.list, deduction{technique: Singleton, effect: places, targets: only(c), digits: set})
		}
	}
}

func (t *teller) tellSingleton(m *move, out *telling) {
	c := m.target()
	out.where = fmt.Sprintf("Look at %v. Which digits can it not be?", c)
	if t.before != nil {
		out.why = t.sinceSupposing(c, out)
		return
	}
	out.why = t.whyDigitsLeft(c, out)
}

// whyDigitsLeft accounts for each digit that the cell has lost.
func (t *teller) whyDigitsLeft(c cell, out *telling) string {
	gone := t.full &^ t.cand[c]
	if gone == 0 {
		return "This board has only one digit."
	}
	var clauses []string
	// The fullest unit goes first, as it makes for the shortest sentence.
	for units := unitsOf[c] & t.units; units != 0; {
		best := units.first()
		for u := range units.all() {
			if (t.placed[u] & gone).Len() > (t.placed[best] & gone).Len() {
				best = u
			}
		}
		if here := t.placed[best] & gone; here != 0 {
			clauses = append(clauses, fmt.Sprintf("%v %shas %s", best, plural(len(clauses)+1, "already ", ""), prose.Digits(here, "and")))
			out.evidence = out.evidence.or(t.holding(unitArea[best].minus(t.open), here))
			gone &^= here
		}
		units &^= 1 << best
	}
	var sentences []string
	if clauses != nil {
		sentences = append(sentences, prose.Capital(clauseList(clauses))+".")
	}
	if gone != 0 {
		sentences = append(sentences, fmt.Sprintf("We have %sruled out %s for %v.", plural(len(sentences), "also ", ""), prose.Digits(gone, "and"), c))
	}
	return strings.Join(sentences, " ")
}

// sinceSupposing tells what the cell has lost since the supposition.
func (t *teller) sinceSupposing(c cell, out *telling) string {
	had := t.before.cand[c]
	if had == t.cand[c] {
		return fmt.Sprintf("%v has only one digit left.", c)
	}
	var clauses []string
	taken, ruledOut := t.takers(c, had&^t.cand[c], out)
	if taken != nil {
		clauses = append(clauses, prose.Join(taken, "and"))
	}
	if ruledOut != 0 {
		clauses = append(clauses, "we have now ruled out "+prose.Digits(ruledOut, "and"))
	}
	return fmt.Sprintf("%v could %sbe %s. But %s.", c, plural(had.Len(), "only ", ""), prose.Digits(had, "or"), clauseList(clauses))
}
