package proof

import (
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// marksShowMore reports whether the pencil marks lack any candidate of the board.
func (p *Prover) marksShowMore() bool {
	for c := range p.Board.Open.All() {
		if p.Marks[c] != 0 && p.Board.Candidates[c]&^p.Marks[c] != 0 {
			return true
		}
	}
	return false
}

// withProvenMarks returns the board less each candidate that the marks lack and
// that the techniques up to top prove wrong.
func (p *Prover) withProvenMarks(top technique.ID) *candidates.Board {
	b := *p.Board
	crossOff := func(c puzzle.Cell, set puzzle.Digits) bool { return p.Marks[c] != 0 && b.Remove(c, set&^p.Marks[c]) }
	for changed := true; changed; {
		changed = false
		var found technique.Findings
		technique.FindChains(&b, &found)
		technique.Find(&b, min(top, technique.NoPartner), b.Units, &found)
		for t := technique.FirstHard; t <= top; t++ {
			technique.Find(&b, t, b.Units, &found)
		}
		for _, d := range found.List {
			for c := range d.Targets.All() {
				changed = crossOff(c, d.Digits) || changed
			}
		}
		for c := range b.Open.All() {
			if top <= technique.LastExpertPattern || p.Marks[c] == 0 || p.ctx.Err() != nil {
				continue
			}
			b.Revisit()
			for d := range candidates.Each(b.Candidates[c] &^ p.Marks[c]) {
				changed = b.Suppose(c, d).Dead && crossOff(c, d) || changed
			}
		}
	}
	return &b
}

// shownByMarks reports whether the pencil marks lack all that d would remove.
func (s *search) shownByMarks(d *technique.Deduction) bool {
	for c := range s.board.Holding(d.Targets, d.Digits).All() {
		if marks := s.prover.Marks[c]; marks == 0 || marks&s.board.Candidates[c]&d.Digits != 0 {
			return false
		}
	}
	return d.Effect == technique.Removes
}
