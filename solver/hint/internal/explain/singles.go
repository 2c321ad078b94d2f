package explain

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize/english"

	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/internal/rules"
	"futoshiki/solver/puzzle"
)

func (w *writer) singleton() {
	w.Where = fmt.Sprintf("Look at %v. Which digits can it not be?", w.step.Target())
	w.Why = w.digitsLost(w.step.Target())
}

// digitsLost accounts for each digit that the cell has lost.
func (w *writer) digitsLost(c puzzle.Cell) string {
	b := w.board
	gone := b.Digits &^ b.Candidates[c]
	switch {
	case w.outer != nil:
		return w.digitsLostSinceSupposing(c)
	case gone == 0:
		return "This board has only one digit."
	}
	var clauses []clause
	// The fullest unit goes first, as it makes for the shortest sentence.
	for units := b.UnitsOf[c]; units != 0; {
		best := units.First()
		for u := range units.All() {
			if (b.Placed[u] & gone).Len() > (b.Placed[best] & gone).Len() {
				best = u
			}
		}
		if here := b.Placed[best] & gone; here != 0 {
			clauses = append(clauses, listClause(here.Len(), "%s %s %s", unitName(best), choose(clauses == nil, "already has", "has"), digitList(here, "and")))
			w.Evidence = w.Evidence.Union(b.Holding(b.CellsOf[best].Minus(b.Open), here))
			gone &^= here
		}
		units &^= 1 << best
	}
	var sentences []string
	if clauses != nil {
		sentences = append(sentences, capital(joinClauses(clauses).text)+".")
	}
	if gone != 0 {
		sentences = append(sentences, fmt.Sprintf("We have %sruled out %s for %v.", choose(clauses != nil, "also ", ""), digitList(gone, "and"), c))
	}
	return strings.Join(sentences, " ")
}

func (w *writer) digitsLostSinceSupposing(c puzzle.Cell) string {
	had, has := w.outer.Candidates[c], w.board.Candidates[c]
	if had == has {
		return fmt.Sprintf("%v has only one digit left.", c)
	}
	var clauses []clause
	taken, ruledOut := w.takenByPeers(c, had&^has)
	if taken != "" {
		clauses = append(clauses, clause{text: taken})
	}
	if ruledOut != 0 {
		clauses = append(clauses, clause{text: "we have now ruled out " + digitList(ruledOut, "and")})
	}
	return fmt.Sprintf("%v could %sbe %s. But %s.", c, choose(had.Len() == 1, "only ", ""), digitList(had, "or"), joinClauses(clauses).text)
}

// takenByPeers writes which peers of c have taken those digits, and returns the rest.
func (w *writer) takenByPeers(c puzzle.Cell, set puzzle.Digits) (text string, rest puzzle.Digits) {
	var taken []string
	for d := range candidates.Each(set) {
		if peer, found := w.board.Blocker(c, d); found {
			taken = append(taken, fmt.Sprintf("%v %sthe %d", peer, choose(taken == nil, "took ", ""), d.Min()))
			w.Evidence = w.Evidence.With(peer)
		} else {
			rest |= d
		}
	}
	return english.WordSeries(taken, "and"), rest
}

func (w *writer) onlyPlace() {
	w.Where = fmt.Sprintf("Look at %s. One of its missing digits has only one place to go.", unitName(w.step.Unit()))
	w.Why = w.placesLost(w.step.Unit(), w.step.Digits, w.step.Targets)
}

// placesLost tells why a unit cannot have the digit outside those cells.
func (w *writer) placesLost(u rules.Unit, d puzzle.Digits, except puzzle.CellSet) string {
	b := w.board
	needs := fmt.Sprintf("%s needs %s", capital(unitName(u)), aDigit(d))
	if w.outer != nil {
		if had := w.outer.Holding(b.CellsOf[u], d); had != except {
			return fmt.Sprintf("%s, %sin %s. But %s.", needs, choose(had.Len() == 1, "which fitted only ", ""), cellList(had, "or"),
				w.placesLostSinceSupposing(had.Minus(except), d))
		}
	}
	var blockedBy [puzzle.Box + 1]puzzle.CellSet
	var ruledOut puzzle.CellSet
	for c := range b.CellsOf[u].Intersect(b.Open).Minus(except).All() {
		if peer, found := b.Blocker(c, d); found {
			kind := b.SharedUnit(c, peer).Named().Kind
			blockedBy[kind] = blockedBy[kind].With(c)
		} else {
			ruledOut = ruledOut.With(c)
		}
	}
	var clauses []clause
	for kind, cells := range blockedBy {
		if n := cells.Len(); n > 0 {
			clauses = append(clauses, listClause(n, choose(n == 1, "%s is blocked by %s in its %s", "%s are each blocked by %s in their %s"),
				cellList(cells, "and"), aDigit(d), kindNames[kind]))
		}
	}
	if !ruledOut.Empty() {
		clauses = append(clauses, listClause(ruledOut.Len(), "we have ruled out %d for %s", d.Min(), cellList(ruledOut, "and")))
	}
	if clauses == nil {
		return needs + ", and has only one empty cell."
	}
	return needs + " somewhere. But " + joinClauses(clauses).text + "."
}

func (w *writer) placesLostSinceSupposing(cells puzzle.CellSet, d puzzle.Digits) string {
	b := w.board
	var clauses []clause
	for c := range cells.Minus(b.Open).All() {
		clauses = append(clauses, clause{text: fmt.Sprintf("%v is now %d", c, b.Candidates[c].Min())})
	}
	var ruledOut puzzle.CellSet
	for cells = cells.Intersect(b.Open); !cells.Empty(); cells = cells.Minus(ruledOut) {
		peer, found := b.Blocker(cells.First(), d)
		if !found {
			ruledOut = ruledOut.With(cells.First())
			continue
		}
		blocked := cells.Intersect(b.Peers[peer])
		clauses = append(clauses, listClause(blocked.Len(), "the %d in %v blocks %s", d.Min(), peer, cellList(blocked, "and")))
		w.Evidence = w.Evidence.With(peer)
		cells = cells.Minus(blocked)
	}
	if !ruledOut.Empty() {
		clauses = append(clauses, listClause(ruledOut.Len(), "we have now ruled out %d for %s", d.Min(), cellList(ruledOut, "and")))
	}
	return joinClauses(clauses).text
}

// NoCandidate explains why a filled cell keeps a digit out of c.
func NoCandidate(b *candidates.Board, c puzzle.Cell, d puzzle.Digits) Explanation {
	e := Explanation{Evidence: puzzle.CellSetOf(c), Where: fmt.Sprintf("Look at %v.", c),
		Why: fmt.Sprintf("%v is given as %d.", c, b.Candidates[c].Min()), So: fmt.Sprintf("So %v cannot be %d.", c, d.Min())}
	if peer, found := b.Blocker(c, d); found && b.Open.Has(c) {
		unit := unitName(b.SharedUnit(c, peer))
		e.Evidence, e.Where = puzzle.CellSetOf(peer), fmt.Sprintf("Look at %s.", unit)
		e.Why = fmt.Sprintf("%s already has %s, in %v.", capital(unit), aDigit(d), peer)
	}
	return e
}
