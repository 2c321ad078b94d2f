package hint

import (
	"slices"

	"futoshiki/solver/puzzle"
)

// loss is some digits gone from a cell. Every premise is a loss, so a
// deduction stays true however many other candidates go.
type loss struct {
	cell   cell
	digits digits
}

// needs appends the premises on which d concludes about the digits in set.
func (b *board) needs(list []loss, d *deduction, set digits) []loss {
	switch {
	case d.effect == supposes:
		return list
	case d.effect == brokenSign:
		return d.path.lacks(list)
	case d.proof != nil:
		return append(list, d.proof.needs...)
	}
	switch d.technique {
	case Singleton:
		return append(list, loss{d.target(), b.full &^ d.digits})
	case ForcedExtreme:
		return append(list, loss{d.cells.first(), b.full &^ b.nearExtreme(d.side)})
	case ExcludedExtreme, SignBounds, ChainOfSigns:
		return chainNeeds(list, d, set)
	case Fork:
		return losses(list, d.cells, d.side.view(highest(d.side.view(set))-1)&^d.set)
	case NakedPair, NakedTriple, NakedQuad:
		return losses(list, d.cells, b.full&^d.set)
	case XYWing, LineCases:
		return d.path.lacks(list)
	}
	// The rest confine the digits in set to cells.
	return losses(list, d.homes().area().and(b.area).minus(d.cells), d.set)
}

func losses(list []loss, cells cellSet, set digits) []loss {
	for c := range cells.all() {
		list = append(list, loss{c, set})
	}
	return list
}

// lacks appends that each cell of the path has no digits but its own.
func (p *path) lacks(list []loss) []loss {
	for i, c := range p.cells[:p.len] {
		list = append(list, loss{c, anyDigit &^ p.sets[i]})
	}
	return list
}

func (b *board) lost(needs []loss) bool {
	for _, need := range needs {
		if b.cand[need.cell]&need.digits != 0 {
			return false
		}
	}
	return true
}

// move is a deduction cut down to what a way needs of it.
type move struct {
	*deduction
	// A removal has a cut for each candidate. Any other move has one, which
	// serves only to hold its premises.
	cuts []cut
	// also holds like deductions whose cuts were folded into this move.
	also []*deduction
}

type cut struct {
	loss
	needs []loss
}

// move returns the whole of a deduction, as far as this board has its candidates.
func (b *board) move(d *deduction) move {
	m := move{deduction: d}
	if d.effect != removes {
		m.cuts = []cut{{needs: b.needs(nil, d, d.digits)}}
		return m
	}
	for one := range each(d.digits & b.union(d.targets)) {
		needs := b.needs(nil, d, one)
		for c := range b.holding(d.targets, one).all() {
			m.cuts = append(m.cuts, cut{loss{c, one}, needs})
		}
	}
	return m
}

// play makes as much of the move as its premises allow, and reports whether
// that was any of it.
func (b *board) play(m *move) (played bool) {
	for i := range m.cuts {
		if c := &m.cuts[i]; b.lost(c.needs) {
			played = true
			b.cand[c.cell] &^= c.digits
		}
	}
	if played && m.fills() {
		b.place(m.target(), m.digits)
	}
	return played
}

// reaches reports whether the last move can be made after the others.
func (b *board) reaches(moves []move) bool {
	trial, played := *b, false
	for i := range moves {
		played = trial.play(&moves[i])
	}
	return played
}

// trim drops every move, and then every removal, that the last move can do
// without. It keeps a supposition.
func (b *board) trim(moves []move) []move {
	var wanted puzzle.Candidates
	for i := len(moves) - 1; i >= 0; i-- {
		m := &moves[i]
		if m.effect == removes && i < len(moves)-1 {
			m.cuts = slices.DeleteFunc(m.cuts, func(c cut) bool { return wanted[c.cell]&c.digits == 0 })
		}
		for _, c := range m.cuts {
			for _, need := range c.needs {
				wanted[need.cell] |= need.digits
			}
		}
	}
	for i := len(moves) - 2; i >= 0 && moves[i].effect != supposes; i-- {
		cuts := moves[i].cuts
		if moves[i].cuts = nil; !b.reaches(moves) {
			moves[i].cuts = cuts
		}
	}
	for i := len(moves) - 2; i >= 0 && moves[i].effect != supposes; i-- {
		for j := len(moves[i].cuts) - 1; j >= 0; j-- {
			cuts := moves[i].cuts
			if moves[i].cuts = slices.Concat(cuts[:j], cuts[j+1:]); !b.reaches(moves) {
				moves[i].cuts = cuts
			}
		}
	}
	return slices.DeleteFunc(moves, func(m move) bool { return len(m.cuts) == 0 })
}

// fold joins moves that one sentence can tell: the same extreme digit leaving
// several cells, or several readings of the same line's cases.
func (b *board) fold(moves []move) []move {
	now := *b
	for i := 0; i < len(moves); i++ {
		for j := i + 1; j < len(moves); j++ {
			if m := &moves[i]; now.alike(m, &moves[j]) {
				m.cuts = append(m.cuts, moves[j].cuts...)
				m.also = append(m.also, moves[j].deduction)
				moves = slices.Delete(moves, j, j+1)
				j--
			}
		}
		now.play(&moves[i])
	}
	return moves
}

func (b *board) alike(m, later *move) bool {
	if m.technique == LineCases {
		return later.technique == LineCases && m.unit == later.unit && b.lost(later.cuts[0].needs)
	}
	return b.excludes(m) && b.excludes(later) && m.side == later.side && len(m.cuts) < b.size
}

// removed returns the cells that the move removes from, and all that it removes.
func (m *move) removed() (cells cellSet, set digits) {
	for _, c := range m.cuts {
		if c.digits != 0 {
			cells, set = cells.with(c.cell), set|c.digits
		}
	}
	return cells, set
}

// shownBy reports whether the pencil marks already lack all that the move removes.
func (m *move) shownBy(marks *puzzle.Candidates) bool {
	return m.effect == removes && !slices.ContainsFunc(m.cuts, func(c cut) bool {
		return marks[c.cell] == 0 || marks[c.cell]&c.digits != 0
	})
}
