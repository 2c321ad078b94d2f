package technique

import (
	"slices"

	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// Step is a deduction split into parts, so that a proof can tell which of its
// removals a later step needs.
type Step struct {
	*Deduction
	// A step that removes has a part for each candidate. Any other has one
	// part, which only holds its premises.
	Parts []Part
	// Merged holds the like deductions whose parts were joined to this step.
	Merged []*Deduction
}

// Part is one removal, with the removals that it rests on.
type Part struct {
	Removal
	Premises []Removal
}

// Supposition is the argument of a forcing chain or a refutation.
type Supposition struct {
	// Links start with the supposed digit and end with the contradiction.
	Links []Step
	// Premises are those that the links do not supply themselves.
	Premises []Removal
	Evidence puzzle.CellSet
	// Weight is what the links cost a player to follow.
	Weight int
}

// Step splits the deduction, as far as the board has its candidates.
func (d *Deduction) Step(b *candidates.Board) Step {
	s := Step{Deduction: d}
	if d.Effect != Removes {
		s.Parts = []Part{{Premises: d.AppendPremises(nil, b, d.Digits)}}
		return s
	}
	open := d.Targets.Intersect(b.Open)
	for digit := range candidates.Each(d.Digits & b.DigitsIn(open)) {
		premises := d.AppendPremises(nil, b, digit)
		for c := range b.Holding(open, digit).All() {
			s.Parts = append(s.Parts, Part{Removal{c, digit}, premises})
		}
	}
	return s
}

// Whole returns all that the step's pattern proves on a board, which may have
// fewer candidates than the one that it was found on. A step whose premises do
// not hold there, or that has nothing left to do, comes back with no parts.
func (s *Step) Whole(b *candidates.Board) Step {
	held := Step{Deduction: s.Deduction}
	for _, part := range s.Parts {
		if hold(b, part.Premises) && (s.Effect != Removes || b.Candidates[part.Cell]&part.Digits != 0) {
			held.Parts = append(held.Parts, part)
		}
	}
	switch {
	case held.Parts == nil || s.Effect != Removes:
		return held
	case s.Technique == SignBounds || s.Technique == ChainOfSigns:
		return held.wholeChain(b)
	case s.IsAcrossBar():
		return new(newPartnerless(b, s.Target(), s.Cells.First())).Step(b)
	case s.Technique == Fork:
		return new(newFork(b, s.Target(), s.Side, s.Unit())).Step(b)
	case s.Technique == LineCases:
		return held.wholeCases(b)
	}
	return s.Step(b)
}

// Apply makes the parts whose premises hold, and reports whether there was one.
func (s *Step) Apply(b *candidates.Board) (applied bool) {
	for i := range s.Parts {
		if part := &s.Parts[i]; hold(b, part.Premises) {
			applied = true
			b.Candidates[part.Cell] &^= part.Digits
		}
	}
	if applied && s.Fills() {
		b.Place(s.Target(), s.Digits)
	}
	return applied
}

// Removed returns the cells that the step removes from, and all that it removes.
func (s *Step) Removed() (cells puzzle.CellSet, set puzzle.Digits) {
	for _, part := range s.Parts {
		if part.Digits != 0 {
			cells, set = cells.With(part.Cell), set|part.Digits
		}
	}
	return cells, set
}

// Changed returns the cells that the step concludes about.
func (s *Step) Changed() puzzle.CellSet {
	if s.Effect != Removes {
		return s.Targets
	}
	cells, _ := s.Removed()
	return cells
}

// Premises returns the premises of all the parts.
func (s *Step) Premises() (all []Removal) {
	for _, part := range s.Parts {
		all = append(all, part.Premises...)
	}
	return all
}

// Done reports whether those candidates already lack all that the step removes.
func (s *Step) Done(left *puzzle.Candidates) bool {
	return !slices.ContainsFunc(s.Parts, func(part Part) bool { return left[part.Cell]&part.Digits != 0 })
}

// ShownBy is Done for pencil marks. A cell with no marks shows nothing.
func (s *Step) ShownBy(marks *puzzle.Candidates) bool {
	return s.Effect == Removes && s.Done(marks) && !slices.ContainsFunc(s.Parts, func(part Part) bool { return marks[part.Cell] == 0 })
}
