package hint_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"testing"

	"futoshiki/solver/hint"
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/puzzle"
)

// saysAll is the second check: a step about signs or a set leaves no candidate
// that its own pattern rules out.
func (k checker) saysAll(s hint.Step) error {
	before := k.cand
	k.apply(s.Place, s.Remove)
	var changed []puzzle.Cell
	for _, x := range s.Remove {
		changed = append(changed, x.Cell)
	}
	switch s.Technique {
	case hint.ExcludedExtreme, hint.SignBounds, hint.ChainOfSigns, hint.Fork:
		return k.signsLeaveNothing(s, changed, before)
	case hint.BesideDigit, hint.NoPartner:
		left := k.cand
		keepLink(s.Bars[0], &left)
		if c := changed[0]; left[c] != k.cand[c] || (k.grid[s.Evidence[0]] != 0) != (s.Technique == hint.BesideDigit) {
			return fmt.Errorf("leaves %v with %v, or has the other technique's name", c, k.cand[c])
		}
	case hint.NakedPair, hint.NakedTriple, hint.NakedQuad, hint.HiddenPair, hint.HiddenTriple, hint.HiddenQuad:
		for _, u := range k.p.Units() {
			if k.isClosedSet(k.p.CellsOf(u), s, changed, before) {
				return nil
			}
		}
		return errors.New("leaves part of its set's removals unsaid")
	}
	return nil
}

// signsLeaveNothing tries each digit left in a changed cell against the signs
// that the step shows, followed away from that cell on the side that it lost.
func (k checker) signsLeaveNothing(s hint.Step, changed []puzzle.Cell, before puzzle.Candidates) error {
	for _, c := range changed {
		var fits [2]bool
		for side, larger := range []bool{true, false} {
			cells, signs := []puzzle.Cell{c}, []puzzle.Link(nil)
			for i := 0; i < len(cells); i++ {
				for _, sign := range s.Signs {
					if larger && sign.Larger == cells[i] {
						cells, signs = append(cells, sign.Smaller), append(signs, k.p.Link(sign.Smaller, sign.Larger))
					} else if !larger && sign.Smaller == cells[i] {
						cells, signs = append(cells, sign.Larger), append(signs, k.p.Link(sign.Smaller, sign.Larger))
					}
				}
			}
			var different [][]puzzle.Cell
			if s.Technique == hint.Fork {
				different = [][]puzzle.Cell{cells}
			}
			fits[side] = signs != nil
			for d := range k.cand[c].All() {
				trial := before
				trial[c] = puzzle.DigitsOf(d)
				fits[side] = fits[side] && fill(cells, append(different, singly(cells)...), signs, trial)
			}
		}
		if !fits[0] && !fits[1] {
			return fmt.Errorf("leaves %v with %v, which its signs rule out", c, k.cand[c])
		}
	}
	return nil
}

func singly(cells []puzzle.Cell) [][]puzzle.Cell { return slices.Collect(slices.Chunk(cells, 1)) }

// isClosedSet reports whether the unit holds the step, and now falls apart into
// a set of the step's size and a rest, with no digit in common.
func (k checker) isClosedSet(unit []puzzle.Cell, s hint.Step, changed []puzzle.Cell, before puzzle.Candidates) bool {
	if slices.ContainsFunc(slices.Concat(s.Evidence, changed), func(c puzzle.Cell) bool { return !slices.Contains(unit, c) }) {
		return false
	}
	size := 2 + int(s.Technique-hint.NakedPair)/2
	for set := range puzzle.UpTo(k.p.Size()) + 1 {
		inside, straddling, narrowed := 0, 0, false
		for _, c := range unit {
			if k.cand[c]&set != 0 {
				inside++
			}
			if k.cand[c]&set != 0 && k.cand[c]&^set != 0 {
				straddling++
			}
			narrowed = narrowed || before[c]&set != 0 && before[c]&^set != 0
		}
		if set.Len() == size && inside <= size && straddling == 0 && narrowed {
			return true
		}
	}
	return false
}

// drawsTruly checks the marks of a figure against the board before the step.
func (k checker) drawsTruly(a *argument.Argument) error {
	if a.Lines[0].Number > 0 {
		return nil // The marks of a supposition are false on purpose.
	}
	for _, line := range a.Lines {
		for _, m := range line.Figure {
			has, right := k.cand[m.Cell], true
			switch m.Kind {
			case argument.Link:
				right = k.p.Relation(m.Cell, m.To) != puzzle.Unlinked
			case argument.Ray:
				right = slices.Contains(k.p.Peers(m.Cell), m.To)
			case argument.Candidates:
				right = m.Digits&^m.Among == 0 && m.Among == has
			case argument.Answer:
				right = m.Digits&^has == 0
			case argument.Holds:
				right = m.Digits == has
			}
			if !right {
				return fmt.Errorf("%q draws %+v where the candidates are %v", line, m, has)
			}
		}
	}
	return nil
}

func TestSecondCheckRejectsAStepThatStopsHalfway(t *testing.T) {
	k := readExample("   1   2   3   4   5\nA  345 < .   .   .   .\nB  12  12  .   .   .\n")
	for _, technique := range []hint.Technique{hint.SignBounds, hint.NakedPair} {
		step := must(hint.Instances(t.Context(), k.p, k.cand, technique))[0]
		if err := k.saysAll(step); err != nil {
			t.Errorf("%q: %v", step.Text, err)
		}
		step.Remove = step.Remove[:len(step.Remove)-1]
		if k.saysAll(step) == nil {
			t.Errorf("%q passes with only %v", step.Text, step.Remove)
		}
	}
}

func TestStepsSayAllThatTheyProve(t *testing.T) {
	p := parse(t, "0-0-0-0-4-0>->---0-0-0-0>0-0<-----0-0<0-0-0-0---->-0>0>0<0>0>0--<<--2-0-0-0-0-0-----<0-0<0-4-0>0")
	steps := walk(t, p)
	for _, want := range []string{
		`D5 is smaller than D4, so it is at most 4\. With 4 already in column 5, D5 is at most 3\. So D6 is at most 2\.$`,
		`So B2, B3 and B6 cannot be 1, 2 or 3\.$`,
		`^C2 must be smaller than C3\. C3 is 3\. So C2 is at most 2\.$`,
	} {
		if !slices.ContainsFunc(steps, func(s hint.Step) bool { return regexp.MustCompile(want).MatchString(s.Text) }) {
			t.Errorf("no step matches %s", want)
		}
	}
}

func TestACellThatHoldsADigitIsNotAtLeastThatDigit(t *testing.T) {
	bound := regexp.MustCompile(`([A-I][1-9]) is (?:now )?at (?:least|most) ([1-9])[.,] [^S]`)
	m, bounds := newMaker(t, 11), 0
	for range 60 {
		p := m.puzzle(5, hint.Expert)
		k := newChecker(p)
		for _, s := range must(hint.Walk(t.Context(), p)) {
			for _, match := range bound.FindAllStringSubmatch(s.Text, -1) {
				bounds++
				if k.grid[must(puzzle.ParseCell(match[1]))] != 0 {
					t.Fatalf("%v: %q bounds a filled cell", p, s.Text)
				}
			}
			k.apply(s.Place, s.Remove)
		}
	}
	if bounds < 100 {
		t.Errorf("only %d bounds were told", bounds)
	}
}
