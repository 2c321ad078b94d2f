package hint

import (
	"fmt"

	"futoshiki/internal/prose"
)

func (b *board) findOnlyPlaces(f *findings) {
	for u := range b.units.all() {
		_, lone := b.census(u)
		for d := range each(lone) {
			at := b.holding(unitArea[u], d)
			f.list = append(f.list, deduction{technique: OnlyPlace, effect: places, unit: u, cells: at, set: d, targets: at, digits: d})
		}
	}
}

func (t *teller) tellOnlyPlace(m *move, out *telling) {
	out.where = fmt.Sprintf("Look at %v. One of its missing digits has only one place to go.", m.unit)
	out.why = t.whyNotElsewhere(m.unit, m.digits, m.targets, out)
}

// whyNotElsewhere tells why a unit cannot have the digit outside those cells.
func (t *teller) whyNotElsewhere(u unit, d digits, except cellSet, out *telling) string {
	needs := fmt.Sprintf("%s needs %s", prose.Capital(u.String()), aDigit(d))
	if t.before != nil {
		if had := t.before.holding(unitArea[u], d); had != except {
			return fmt.Sprintf("%s, %sin %s. But %s.", needs, plural(had.len(), "which fitted only ", ""), cellList(had, "or"),
				t.placesLost(had.minus(except), d, out))
		}
	}
	var crossed [3]cellSet
	var ruledOut cellSet
	for c := range unitArea[u].and(t.open).minus(except).all() {
		if peer, found := t.holder(c, d); found {
			kind := shared(c, peer) / stride
			crossed[kind] = crossed[kind].with(c)
		} else {
			ruledOut = ruledOut.with(c)
		}
	}
	var clauses []string
	for kind, cells := range crossed {
		if !cells.empty() {
			name := unit(kind * stride).kind()
			clauses = append(clauses, fmt.Sprintf("%s %s %s in %s", cellList(cells, "and"),
				plural(cells.len(), "is blocked by", "are each blocked by"), aDigit(d), plural(cells.len(), "its ", "their ")+name))
		}
	}
	if !ruledOut.empty() {
		clauses = append(clauses, fmt.Sprintf("we have ruled out %d for %s", d.Min(), cellList(ruledOut, "and")))
	}
	if clauses == nil {
		return needs + ", and has only one empty cell."
	}
	return needs + " somewhere. But " + clauseList(clauses) + "."
}

// placesLost tells how the cells have lost the digit since the supposition.
func (t *teller) placesLost(cells cellSet, d digits, out *telling) string {
	var clauses []string
	for c := range cells.minus(t.open).all() {
		clauses = append(clauses, fmt.Sprintf("%v is now %d", c, t.cand[c].Min()))
	}
	var ruledOut cellSet
	for cells = cells.and(t.open); !cells.empty(); cells = cells.minus(ruledOut) {
		peer, found := t.holder(cells.first(), d)
		if !found {
			ruledOut = ruledOut.with(cells.first())
			continue
		}
		blocked := cells.and(t.peers(peer))
		clauses = append(clauses, fmt.Sprintf("the %d in %v blocks %s", d.Min(), peer, cellList(blocked, "and")))
		out.evidence = out.evidence.with(peer)
		cells = cells.minus(blocked)
	}
	if !ruledOut.empty() {
		clauses = append(clauses, fmt.Sprintf("we have now ruled out %d for %s", d.Min(), cellList(ruledOut, "and")))
	}
	return clauseList(clauses)
}
