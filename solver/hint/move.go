package hint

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

// removed returns the cells that the move removes from, and all that it removes.
func (m *move) removed() (cells cellSet, set digits) {
	for _, c := range m.cuts {
		if c.digits != 0 {
			cells, set = cells.with(c.cell), set|c.digits
		}
	}
	return cells, set
}

func (m *move) changed() cellSet {
	if m.effect == removes {
		cells, _ := m.removed()
		return cells
	}
	return m.targets
}

func (m *move) premises() (all []loss) {
	for _, c := range m.cuts {
		all = append(all, c.needs...)
	}
	return all
}
