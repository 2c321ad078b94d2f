package puzzle

// Sign is a link that says that one cell holds a smaller digit than its neighbour.
type Sign struct{ Smaller, Larger Cell }

// Link returns the sign as a link.
func (s Sign) Link() Link { return Link{s.Smaller, s.Larger, Less} }

// String writes the sign as "A1 < A2".
func (s Sign) String() string { return s.Link().String() }

// SignsAmong picks the signs out of some links.
func SignsAmong(links []Link) (signs []Sign) {
	for _, link := range links {
		switch link.Relation {
		case Less:
			signs = append(signs, Sign{link.A, link.B})
		case Greater:
			signs = append(signs, Sign{link.B, link.A})
		}
	}
	return signs
}

// Less reports whether a sign says that a is smaller than b.
func (p *Puzzle) Less(a, b Cell) bool { return p.Relation(a, b) == Less }

// Signs lists the signs in the reading order of their left or upper cells.
// It leaves out Adjacent's links: [Puzzle.Links] has them all.
func (p *Puzzle) Signs() []Sign {
	var room [MaxLinks]Link
	return SignsAmong(p.AppendLinks(room[:0]))
}

// WithSign returns a copy with that sign, in place of any between its cells.
// It panics if the sign does not fit the board.
func (p *Puzzle) WithSign(sign Sign) *Puzzle { return p.WithLink(sign.Link()) }

// WithoutSign returns a copy with no sign between that sign's two cells.
func (p *Puzzle) WithoutSign(sign Sign) *Puzzle {
	if !p.Less(sign.Smaller, sign.Larger) && !p.Less(sign.Larger, sign.Smaller) {
		return p
	}
	return p.WithLink(Link{sign.Smaller, sign.Larger, Unlinked})
}
