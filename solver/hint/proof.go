package hint

import "fmt"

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
	technique := ForcingChain
	// A premise that still stands when the links are played on the player's
	// board must come from an earlier step.
	bare, now := *start, *b
	var loser [stride * stride][stride]int
	for i := range links {
		m := &links[i]
		p.evidence = p.evidence.or(b.evidence(m.deduction, empty)).or(m.changed())
		p.weight += m.linkWeight()
		for _, c := range m.cuts {
			for _, need := range c.needs {
				if standing := bare.cand[need.cell] & need.digits; standing != 0 {
					p.needs = append(p.needs, loss{need.cell, standing})
					bare.cand[need.cell] &^= standing
				}
				for d := range (need.digits & b.cand[need.cell]).All() {
					if from := loser[need.cell][d-1]; from != i-1 && (from != 0 || i < len(links)-1) {
						technique = Refutation
					}
				}
			}
		}
		if m.technique > OnlyPlace {
			technique = Refutation
		}
		was := now.cand
		bare.play(m)
		now.play(m)
		for c := range b.area.all() {
			for d := range (was[c] &^ now.cand[c]).All() {
				loser[c][d-1] = i
			}
		}
	}
	p.weight += cellWeight * p.evidence.len()
	return &deduction{technique: technique, targets: links[0].targets, digits: links[0].digits, proof: p}
}

func (m *move) changed() cellSet {
	if m.effect == removes {
		cells, _ := m.removed()
		return cells
	}
	return m.targets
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
		text := told.why + " " + fmt.Sprintf("So %v cannot be %d after all.", c, d)
		if !link.contradicts() {
			text = told.why + " " + link.conclusion()
		}
		place, remove := link.changes()
		out.links = append(out.links, Link{Text: text, Evidence: told.evidence.list(), Signs: told.signs, Place: place, Remove: remove})
		out.evidence = out.evidence.or(told.evidence)
		out.addSigns(told.signs...)
		gists = append(gists, told.gist)
		inner.play(link)
	}
	opening := "Suppose"
	if t.before != nil {
		opening = "Suppose, on top of that, that"
	}
	out.where = fmt.Sprintf("Try a digit in %v, in your head, and see what it forces.", c)
	out.why = fmt.Sprintf("%s %v is %d. %s", opening, c, d, summary(gists))
}

// summary tells as many of a proof's links as fit a card, and its end.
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
	text := "Then " + clauseList(links[:told]) + ". "
	if told == len(links) {
		return text + "But now " + end + "."
	}
	more := len(links) - told
	return text + fmt.Sprintf("After %s, %s.", plural(more, "one more move", number(more)+" more moves"), end)
}
