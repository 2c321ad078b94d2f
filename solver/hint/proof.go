package hint

import (
	"fmt"
	"slices"
	"strings"

	"futoshiki/internal/prose"
)

// proof is the way from a supposition to a contradiction.
type proof struct {
	// links start with the supposition and end with the contradiction.
	links []move
	// needs are the premises that the links do not supply themselves.
	needs    []loss
	evidence cellSet
	weight   int
}

// refutation turns the links found on this board into a deduction. The
// player's board is start.
func (b *board) refutation(links []move, start *board, empty cellSet) *deduction {
	p := &proof{links: links}
	// A premise that still stands when the links are played on the player's
	// board must come from an earlier step.
	bare := *start
	for i := range links {
		m := &links[i]
		p.evidence = p.evidence.or(b.evidence(m.deduction, empty)).or(m.changed())
		p.weight += m.linkWeight()
		for _, need := range m.premises() {
			if standing := bare.cand[need.cell] & need.digits; standing != 0 {
				p.needs = append(p.needs, loss{need.cell, standing})
				bare.cand[need.cell] &^= standing
			}
		}
		bare.play(m)
	}
	p.weight += cellWeight * p.evidence.len()
	d := &deduction{technique: Refutation, targets: links[0].targets, digits: links[0].digits, proof: p}
	if b.isChain(links) {
		d.technique = ForcingChain
	}
	return d
}

// isChain reports whether each link is easy and rests on just one other. The
// contradiction may rest on two, as it is where the chain's ends meet.
func (b *board) isChain(links []move) bool {
	now := *b
	var remover [stride * stride][stride]int
	for i := range links {
		m := &links[i]
		var sources []int
		for _, need := range m.premises() {
			for d := range (need.digits & b.cand[need.cell]).All() {
				sources = append(sources, remover[need.cell][d-1])
			}
		}
		slices.Sort(sources)
		if count := len(slices.Compact(sources)); m.technique > OnlyPlace || count > 2 || count == 2 && !m.contradicts() {
			return false
		}
		was := now.cand
		now.play(m)
		for c := range b.area.all() {
			for d := range (was[c] &^ now.cand[c]).All() {
				remover[c][d-1] = i
			}
		}
	}
	return true
}

func (t *teller) tellRefutation(m *move, out *telling) {
	c, d := m.target(), m.digits.Min()
	inner := teller{board: t.board, before: &t.board, empty: t.empty}
	inner.play(&m.proof.links[0])
	out.evidence = only(c)
	out.links = []Link{{Text: fmt.Sprintf("Suppose %v is %d, and see what follows.", c, d), Evidence: []cell{c}, Place: []Candidate{{c, d}}}}
	var gists []string
	for i := 1; i < len(m.proof.links); i++ {
		link := &m.proof.links[i]
		told := inner.tell(link)
		told.evidence = told.evidence.or(link.changed())
		if link.contradicts() {
			told.so = fmt.Sprintf("So %v cannot be %d after all.", c, d)
		}
		place, remove := link.changes()
		out.links = append(out.links, Link{Text: told.why + " " + told.so, Evidence: told.evidence.list(), Signs: told.signs, Place: place, Remove: remove})
		out.evidence = out.evidence.or(told.evidence)
		out.addSigns(told.signs...)
		if link.effect != removes || !slices.ContainsFunc(m.proof.links, func(l move) bool { return l.effect == places }) {
			gists = append(gists, told.gist)
		}
		inner.play(link)
	}
	opening := "Suppose"
	if t.before != nil {
		opening = "Now suppose also that"
	}
	out.where = fmt.Sprintf("Try a digit in %v, in your head, and see what it forces.", c)
	out.why = fmt.Sprintf("%s %v is %d. %s", opening, c, d, summary(gists))
}

// summary tells as many of a proof's results as fit a card, and its end.
func summary(gists []string) string {
	const room = 70
	links, end := gists[:len(gists)-1], gists[len(gists)-1]
	if len(links) == 0 {
		return "Then " + end + "."
	}
	told, length := 1, len(links[0])
	for ; told < len(links) && length+len(links[told]) <= room; told++ {
		length += len(links[told]) + len(", ")
	}
	if told < len(links) {
		return fmt.Sprintf("Then %s, and so on, until %s.", strings.Join(links[:told], ", "), end)
	}
	if !strings.Contains(links[0], "cannot") {
		return fmt.Sprintf("Then %s. But now %s.", prose.Join(links, "and"), end)
	}
	return fmt.Sprintf("Then %s. But now %s.", clauseList(links), end)
}
