package hint

import "slices"

// useNesting is the last resort: a supposition that is followed with the whole
// ladder, further suppositions included.
func (s *search) useNesting() (progress bool, err error) {
	suspects := []suspect{{loss: loss{s.goal.cell, s.goal.digit}}}
	if s.goal.aim != thatRemoval {
		if suspects, err = s.deepSuspects(); err != nil {
			return false, err
		}
	}
	best, err := s.shortest(suspects, false)
	if best.deduction == nil {
		return false, err
	}
	s.take(&best)
	return true, nil
}

// deepSuspects returns the few candidates that the ladder refutes most quickly.
// If it refutes none, it returns the wrong candidate that gets furthest.
func (s *search) deepSuspects() ([]suspect, error) {
	settled := s.climber()
	settled.climbHard()
	var refuted, survivors []suspect
	for c := range s.open.all() {
		for d := range each(s.cand[c]) {
			if s.goal.aim != contradiction && s.possible[c]&d != 0 {
				continue
			}
			trial := settled
			trial.remove(c, ^d)
			if err := trial.climbExpert(s.ctx, false); err != nil {
				return nil, err
			}
			if err := s.spend(10 + trial.moments); err != nil {
				return nil, err
			}
			switch {
			case trial.dead && settled.unlockedBy(loss{c, d}):
				refuted = append(refuted, suspect{loss{c, d}, trial.moments})
			case trial.dead:
				// Several such will be needed before a digit follows.
				refuted = append(refuted, suspect{loss{c, d}, 3 * (trial.moments + 1)})
			case s.goal.aim == contradiction || single(s.possible[c]):
				survivors = append(survivors, suspect{loss{c, d}, s.cand[c].Len() * trial.remaining()})
			}
		}
	}
	few := 3
	if refuted == nil {
		refuted, few = survivors, 1
	}
	slices.SortStableFunc(refuted, byLength)
	return refuted[:min(few, len(refuted))], nil
}

// remaining counts the candidates of the empty cells.
func (b *board) remaining() (count int) {
	for c := range b.open.all() {
		count += b.cand[c].Len()
	}
	return count
}
