package hint

import (
	"slices"

	"futoshiki/solver/puzzle"
)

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
		for _, need := range m.premises() {
			wanted[need.cell] |= need.digits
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

// postpone moves each removal down to just before the first move that needs it,
// so that the reader has it fresh in mind.
func postpone(moves []move) []move {
	for i := len(moves) - 3; i >= 0; i-- {
		for j := i; moves[j].effect == removes && moves[j].technique < Fork && j < len(moves)-2 && !moves[j+1].uses(&moves[j]); j++ {
			moves[j], moves[j+1] = moves[j+1], moves[j]
		}
	}
	return moves
}

// uses reports whether the move may rest on what an earlier one removes.
func (m *move) uses(earlier *move) bool {
	cells, set := earlier.removed()
	if m.technique >= Fork {
		// Its words name the candidates that it was found with.
		return true
	}
	return slices.ContainsFunc(m.premises(), func(need loss) bool { return cells.has(need.cell) && need.digits&set != 0 })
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
