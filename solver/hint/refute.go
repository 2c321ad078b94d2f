package hint

import (
	"math"
	"slices"
)

// suspect is a candidate that is known to lead to a contradiction.
type suspect struct {
	loss
	// length is a guess at how long the proof is.
	length int
}

func byLength(a, b suspect) int { return a.length - b.length }

// refuteGoal tries the very digit that the player asked about. If that sprawls,
// the search goes on, as other digits may shorten it.
func (s *search) refuteGoal() error {
	if s.goal.aim != thatRemoval || len(s.ends) > 0 {
		return nil
	}
	if c := s.climber(); !c.suppose(s.goal.cell, s.goal.digit).dead {
		return nil
	}
	n, _, err := s.trace(loss{s.goal.cell, s.goal.digit}, terms{easyOnly: true, limit: math.MaxInt})
	if err == nil && (!s.sprawls(&n) || s.fallback.deduction == nil) {
		n, err = s.tighten(n)
	}
	switch {
	case err != nil:
		return err
	case !s.sprawls(&n):
		s.addEnd(n)
	case s.fallback.deduction == nil || n.cost < s.fallback.cost:
		s.fallback = n
	}
	return nil
}

// suspects lists the candidates that easily fail, and those of them whose
// removal lets the hard techniques place a digit.
func (s *search) suspects() (all, keys []suspect, err error) {
	settled := s.climber()
	settled.climbHard()
	var probe prober
	for c := range s.open.all() {
		if err := s.spend(1); err != nil {
			return nil, nil, err
		}
		for d := range each(probe.wrong(&settled.board, c)) {
			wrong := suspect{loss{c, d}, s.open.minus(settled.suppose(c, d).open).len()}
			all = append(all, wrong)
			if settled.unlockedBy(wrong.loss) {
				keys = append(keys, wrong)
			}
		}
	}
	slices.SortStableFunc(all, byLength)
	slices.SortStableFunc(keys, byLength)
	return all, keys, nil
}

func (c *climber) unlockedBy(wrong loss) bool {
	trial := *c
	trial.remove(wrong.cell, wrong.digits)
	for trial.propagate(OnlyPlace); !trial.dead && trial.open == c.open; trial.propagate(OnlyPlace) {
		if !trial.step(Fork, HiddenQuad) {
			return false
		}
	}
	return true
}

// useSuppositions removes candidates by refutation: the shortest that leads to
// a digit or, if that one sprawls, shorter ones that may pave its way.
func (s *search) useSuppositions() (progress bool, err error) {
	if s.goal.aim == anyCell {
		if err := s.checkSomeCellIsSettled(s.open); err != nil {
			return false, err
		}
	}
	all, keys, err := s.suspects()
	if err != nil {
		return false, err
	}
	if len(all) == 0 {
		return s.useNesting()
	}
	best, err := s.shortest(keys, true)
	if err == nil && (best.deduction == nil || s.sprawls(&best)) {
		var other node
		if other, err = s.shortest(all, true); err == nil && (best.deduction == nil || !s.sprawls(&other)) {
			best = other
		}
	}
	if err != nil || best.deduction == nil {
		return false, err
	}
	s.take(&best)
	return true, nil
}

func (s *search) take(n *node) {
	if s.goal.metBy(n.deduction) {
		s.addEnd(*n)
	} else {
		s.apply(n)
	}
}
