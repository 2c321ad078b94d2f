package bitboard

import "futoshiki/solver/puzzle"

// PropagateHard finds all that the techniques up to hard can find, on a board
// that has the solution given. Knowing it saves work, and changes no result.
func (r *Rules) PropagateHard(b *Board, solution *Digits) {
	for r.Propagate(b); !b.Open.Empty() && r.hardStep(b, solution); {
		r.Propagate(b)
	}
}

// hardStep reports whether it removed any candidate.
func (r *Rules) hardStep(b *Board, solution *Digits) bool {
	before := b.Places
	if r.lastKind == puzzle.Box {
		r.lockCandidates(b)
		r.sets(b, solution, puzzle.Box)
	}
	r.forks(b)
	r.sets(b, solution, puzzle.Row)
	r.sets(b, solution, puzzle.Column)
	return b.Places != before
}

// forks makes each cell that is smaller, or larger, than both its neighbours
// in a line leave room for two of their digits.
func (r *Rules) forks(b *Board) {
	if r.hasSigns {
		r.linked[puzzle.Less].forks(b, r.size-1, -1, r.size)
		r.linked[puzzle.Greater].forks(b, 0, 1, r.size)
	}
}

func (s *sides) forks(b *Board, d, step, size int) {
	// The forks that have passed none of their neighbours' digits, and at most one.
	noneInRow, noneInColumn := s[toLeft].And(s[toRight]), s[above].And(s[below])
	fewInRow, fewInColumn := noneInRow, noneInColumn
	for range size {
		places := b.Places[d].AndNot(fewInRow.Or(fewInColumn))
		inRow, inColumn := places.left().Or(places.right()), places.up().Or(places.down())
		fewInRow, noneInRow = fewInRow.AndNot(inRow).Or(noneInRow), noneInRow.AndNot(inRow)
		fewInColumn, noneInColumn = fewInColumn.AndNot(inColumn).Or(noneInColumn), noneInColumn.AndNot(inColumn)
		b.Places[d] = places
		d += step
	}
}

// lockCandidates applies, for each box, both ways round, along both lines.
func (r *Rules) lockCandidates(b *Board) {
	for d, places := range &b.Places {
		if !places.Meets(b.Open) {
			continue
		}
		for _, box := range r.boxes {
			inside, outside := places.And(box), places.AndNot(box)
			for _, lines := range [...][2]Plane{{inside.rows(), outside.rows()}, {inside.columns(), outside.columns()}} {
				if lines[0].Count() == puzzle.MaxSize {
					places = places.AndNot(lines[0].AndNot(box))
				}
				if confined := lines[0].AndNot(lines[1]); !confined.Empty() {
					places = places.AndNot(box.AndNot(confined))
				}
			}
		}
		b.Places[d] = places
	}
}
