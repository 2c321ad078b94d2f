package puzzle

// Rules is all that a puzzle says apart from its givens, as sets of cells, for
// the loops that ask again and again.
type Rules struct {
	*Layout
	// Relations lists those that a link of this puzzle may have. It must not be changed.
	Relations []Relation
	// Linked holds the cells that have a link.
	Linked CellSet

	related  [relationCount][MaxCells]CellSet
	linkedTo [MaxCells]CellSet
}

// Rules works out the puzzle's rules.
func (p *Puzzle) Rules() *Rules {
	r := &Rules{Layout: p.layout, Relations: kinds[p.Kind()].relations}
	var room [MaxLinks]Link
	for _, link := range p.AppendLinks(room[:0]) {
		for _, end := range [...]Link{link, link.Reversed()} {
			r.related[end.Relation][end.B] = r.related[end.Relation][end.B].With(end.A)
			r.linkedTo[end.B], r.Linked = r.linkedTo[end.B].With(end.A), r.Linked.With(end.A)
		}
	}
	return r
}

// Related returns the neighbours that stand in a relation to c. They can hold
// only the relation's Support of the digits of c.
func (r *Rules) Related(relation Relation, c Cell) CellSet { return r.related[relation][c] }

// Smaller returns the neighbours that a sign makes smaller than c.
func (r *Rules) Smaller(c Cell) CellSet { return r.Related(Less, c) }

// Larger returns the neighbours that a sign makes larger than c.
func (r *Rules) Larger(c Cell) CellSet { return r.Related(Greater, c) }

// LinkedTo returns the neighbours that have any link to c.
func (r *Rules) LinkedTo(c Cell) CellSet { return r.linkedTo[c] }
