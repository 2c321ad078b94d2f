package hint_test

import (
	"slices"

	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// textbook applies the definitions of the levels up to hard, word for word and
// with no thought of speed. It shares no code with the ladder.
type textbook struct{ *checker }

func textbookFinishes(p *puzzle.Puzzle, level hint.Level) bool {
	b := textbook{newChecker(p)}
	for was := (puzzle.Candidates{}); was != b.cand; {
		was = b.cand
		for _, c := range p.Cells() {
			if b.grid[c] == 0 && b.cand[c].Len() == 1 {
				b.place(c, b.cand[c].Min())
			}
		}
		b.links(level)
		if level >= hint.Easy {
			b.sets(1)
		}
		if level >= hint.Hard && was == b.cand {
			b.sets(4)
			b.forks()
			b.locked()
		}
	}
	for _, c := range p.Cells() {
		b.grid[c] = uint8(b.cand[c].Min())
		if b.cand[c].Len() != 1 {
			return false
		}
	}
	return p.SolvedBy(b.grid)
}

// links applies them all or, for the trivial level, the bars and gaps beside filled cells.
func (b textbook) links(level hint.Level) {
	for _, l := range b.p.Links() {
		if level >= hint.Easy || l.Relation != puzzle.Less && b.grid[l.A]+b.grid[l.B] != 0 {
			keepLink(l, &b.cand)
		}
	}
}

func (b textbook) sets(largest int) {
	for _, u := range b.p.Units() {
		cells := b.p.CellsOf(u)
		for set := range puzzle.UpTo(b.p.Size()) + 1 {
			if set.Len() > largest {
				continue
			}
			var within, touching int
			for _, c := range cells {
				if b.cand[c]&^set == 0 {
					within++
				}
				if b.cand[c]&set != 0 {
					touching++
				}
			}
			for _, c := range cells {
				if within == set.Len() && b.cand[c]&^set != 0 {
					b.cand[c] &^= set
				} else if touching == set.Len() && b.cand[c]&set != 0 {
					b.cand[c] &= set
				}
			}
		}
	}
}

func (b textbook) forks() {
	for _, u := range b.p.Units() {
		cells := b.p.CellsOf(u)
		for i := 1; i < len(cells)-1 && u.Kind != puzzle.Box; i++ {
			one, c, other := cells[i-1], cells[i], cells[i+1]
			both := b.cand[one] | b.cand[other]
			for d := range b.cand[c].All() {
				if b.p.Less(c, one) && b.p.Less(c, other) && both.Above(d).Len() < 2 ||
					b.p.Less(one, c) && b.p.Less(other, c) && both.Below(d).Len() < 2 {
					b.cand[c] = b.cand[c].Without(d)
				}
			}
		}
	}
}

func (b textbook) locked() {
	for _, home := range b.p.Units() {
		for _, crossing := range b.p.Units() {
			if (home.Kind == puzzle.Box) == (crossing.Kind == puzzle.Box) {
				continue
			}
			homeCells, crossingCells := b.p.CellsOf(home), b.p.CellsOf(crossing)
			var elsewhere puzzle.Digits
			for _, c := range homeCells {
				if !slices.Contains(crossingCells, c) {
					elsewhere |= b.cand[c]
				}
			}
			for _, c := range crossingCells {
				if !slices.Contains(homeCells, c) {
					b.cand[c] &= elsewhere
				}
			}
		}
	}
}
