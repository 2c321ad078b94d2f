package hint_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// checker verifies steps while knowing no technique. It keeps candidates of its
// own, and accepts a change only if trying every filling of the evidence and
// the changed cell finds none against it.
type checker struct {
	p    *puzzle.Puzzle
	cand puzzle.Candidates
	grid puzzle.Grid
}

func newChecker(p *puzzle.Puzzle) *checker {
	k := &checker{p: p}
	for _, c := range p.Cells() {
		k.cand[c] = puzzle.UpTo(p.Size())
	}
	for _, c := range p.Cells() {
		if d := p.Given(c); d != 0 {
			k.place(c, d)
		}
	}
	return k
}

func (k *checker) place(c puzzle.Cell, d int) {
	k.cand[c], k.grid[c] = puzzle.DigitsOf(d), uint8(d)
	for _, peer := range k.p.Peers(c) {
		k.cand[peer] = k.cand[peer].Without(d)
	}
}

func (k *checker) apply(place, remove []hint.Candidate) {
	for _, x := range place {
		k.place(x.Cell, x.Digit)
	}
	for _, x := range remove {
		k.cand[x.Cell] = k.cand[x.Cell].Without(x.Digit)
	}
}

// follows checks changes against the evidence, without making them.
func (k *checker) follows(evidence []puzzle.Cell, place, remove []hint.Candidate) error {
	if len(place)+len(remove) == 0 {
		return errors.New("changes nothing")
	}
	for i, x := range slices.Concat(place, remove) {
		if k.grid[x.Cell] != 0 || !k.cand[x.Cell].Has(x.Digit) {
			return fmt.Errorf("%v is no candidate of an empty cell", x)
		}
		against := k.cand
		against[x.Cell] = puzzle.DigitsOf(x.Digit)
		if i < len(place) {
			against[x.Cell] = k.cand[x.Cell].Without(x.Digit)
		}
		if k.fillable(append(slices.Clone(evidence), x.Cell), against) {
			return fmt.Errorf("%v does not follow from %v", x, evidence)
		}
	}
	return nil
}

// fillable reports whether the cells can be filled by the rules among them alone.
func (k *checker) fillable(cells []puzzle.Cell, cand puzzle.Candidates) bool {
	slices.Sort(cells)
	cells = slices.Compact(cells)
	var groups [][]puzzle.Cell
	for _, u := range k.p.Units() {
		groups = append(groups, slices.DeleteFunc(k.p.CellsOf(u), func(c puzzle.Cell) bool { return !slices.Contains(cells, c) }))
	}
	links := slices.DeleteFunc(k.p.Links(), func(l puzzle.Link) bool {
		return !slices.Contains(cells, l.A) || !slices.Contains(cells, l.B)
	})
	return fill(cells, groups, links, cand)
}

// keepLink leaves each end of a link the digits that some other digit at its other end fits.
func keepLink(l puzzle.Link, cand *puzzle.Candidates) {
	var as, bs puzzle.Digits
	for a := range cand[l.A].All() {
		for b := range cand[l.B].All() {
			near := a-b == 1 || b-a == 1
			if l.Relation == puzzle.Less && a < b || l.Relation == puzzle.Bar && near || l.Relation == puzzle.NoBar && !near && a != b {
				as, bs = as.With(a), bs.With(b)
			}
		}
	}
	cand[l.A], cand[l.B] = as, bs
}

func fill(cells []puzzle.Cell, groups [][]puzzle.Cell, links []puzzle.Link, cand puzzle.Candidates) bool {
	for changed := true; changed; {
		was := cand
		for _, l := range links {
			keepLink(l, &cand)
		}
		for _, group := range groups {
			if !keepDifferent(group, &cand) {
				return false
			}
		}
		changed = was != cand
	}
	var best []puzzle.Cell
	for _, c := range cells {
		if n := cand[c].Len(); n > 1 && (best == nil || n < cand[best[0]].Len()) {
			best = []puzzle.Cell{c}
		}
	}
	if best == nil {
		return true
	}
	for d := range cand[best[0]].All() {
		cand[best[0]] = puzzle.DigitsOf(d)
		if fill(cells, groups, links, cand) {
			return true
		}
	}
	return false
}

// keepDifferent prunes by counting: cells that all differ need as many digits.
func keepDifferent(group []puzzle.Cell, cand *puzzle.Candidates) bool {
	for _, c := range group {
		var others puzzle.Digits
		for _, other := range group {
			if other != c {
				others |= cand[other]
				if cand[other].Len() == 1 {
					cand[c] &^= cand[other]
				}
			}
		}
		if others.Len() < len(group) {
			cand[c] &^= others
		}
		if cand[c] == 0 {
			return false
		}
	}
	return true
}

func supposes(s hint.Step) bool {
	return s.Technique == hint.ForcingChain || s.Technique == hint.Refutation
}

// step checks one step, and makes it.
func (k *checker) step(s hint.Step) error {
	if s.Before != k.cand {
		return errors.New("its Before is not the state that the earlier steps left")
	}
	if err := k.follows(s.Evidence, s.Place, s.Remove); err != nil {
		return err
	}
	if supposes(s) != (len(s.Links) > 0) {
		return fmt.Errorf("has %d links", len(s.Links))
	}
	if len(s.Links) > 0 {
		if err := k.links(s); err != nil {
			return err
		}
	}
	for _, sign := range s.Signs {
		if !k.p.Less(sign.Smaller, sign.Larger) {
			return fmt.Errorf("shows %v, which is not on the board", sign)
		}
	}
	for _, bar := range s.Bars {
		if k.p.Relation(bar.A, bar.B) != bar.Relation {
			return fmt.Errorf("shows %v, which is not on the board", bar)
		}
	}
	k.apply(s.Place, s.Remove)
	return nil
}

// links checks each link of a refutation as a step under the supposition.
func (k checker) links(s hint.Step) error {
	if !slices.Equal(s.Links[0].Place, s.Remove) {
		return errors.New("supposes something other than what it removes")
	}
	k.apply(s.Links[0].Place, nil)
	last := len(s.Links) - 1
	for _, link := range s.Links[1:last] {
		if err := k.follows(link.Evidence, link.Place, link.Remove); err != nil {
			return fmt.Errorf("link %q: %w", link.Text, err)
		}
		k.apply(link.Place, link.Remove)
	}
	if k.fillable(slices.Clone(s.Links[last].Evidence), k.cand) {
		return fmt.Errorf("link %q is no contradiction", s.Links[last].Text)
	}
	return nil
}

// verify checks steps from the start of p, and returns where they lead.
func verify(tb testing.TB, p *puzzle.Puzzle, steps []hint.Step) *checker {
	tb.Helper()
	k := newChecker(p)
	for i, s := range steps {
		before := *k
		if err := errors.Join(k.step(s), before.saysAll(s), before.drawsTruly(s.Argument)); err != nil {
			tb.Fatalf("%v\nstep %d, %v, %q: %v", p, i+1, s.Technique, s.Text, err)
		}
		if s.Technique.Level() < hint.Expert && len(s.Evidence) > 2*p.Size() {
			tb.Fatalf("%v\n%q has %d cells of evidence", p, s.Text, len(s.Evidence))
		}
		checkWords(tb, s)
	}
	return k
}

func TestCheckerRejectsWhatDoesNotFollow(t *testing.T) {
	p := parse(t, "0-0<0---0<2-0<--0-0-0")
	a2, a3, b1 := puzzle.At(0, 1), puzzle.At(0, 2), puzzle.At(1, 0)
	for name, tc := range map[string]struct {
		step hint.Step
		good bool
	}{
		"sound":             {hint.Step{Evidence: []puzzle.Cell{a2}, Remove: []hint.Candidate{{Cell: a3, Digit: 1}}}, true},
		"evidence missing":  {hint.Step{Remove: []hint.Candidate{{Cell: a3, Digit: 1}}}, false},
		"true but unproved": {hint.Step{Evidence: []puzzle.Cell{a2}, Remove: []hint.Candidate{{Cell: a3, Digit: 3}}}, false},
		"already gone":      {hint.Step{Remove: []hint.Candidate{{Cell: b1, Digit: 2}}}, false},
		"guess":             {hint.Step{Place: []hint.Candidate{{Cell: b1, Digit: 1}}}, false},
	} {
		k := newChecker(p)
		tc.step.Before = k.cand
		if err := k.step(tc.step); (err == nil) != tc.good {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
