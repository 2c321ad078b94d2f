package hint_test

import (
	"slices"
	"testing"

	"futoshiki/internal/puzzletest"
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

func TestEachTechniqueHasPuzzlesThatUseIt(t *testing.T) {
	for _, technique := range hint.Techniques() {
		puzzles := puzzletest.Using(technique)
		if len(puzzles) == 0 {
			t.Errorf("no puzzle for %v", technique)
		}
		for _, p := range puzzles {
			if !slices.ContainsFunc(must(hint.Walk(t.Context(), p)), func(s hint.Step) bool { return s.Technique == technique }) {
				t.Errorf("the hints for %v never use %v", p, technique)
			}
		}
	}
}

func expertPatterns() []hint.Technique {
	ladder := hint.Techniques()
	return ladder[slices.Index(ladder, hint.XWing):slices.Index(ladder, hint.ForcingChain)]
}

// A walk shows only the uses that it picks. This checks all the others too, on
// the boards where the hard techniques are stuck.
func TestEveryUseOfAnExpertPatternIsAProof(t *testing.T) {
	checked := map[hint.Technique]int{}
	for _, lesson := range expertPatterns() {
		for _, p := range puzzletest.Using(lesson) {
			k := newChecker(p)
			for _, s := range must(hint.Walk(t.Context(), p)) {
				if s.Technique.Level() == hint.Expert {
					checkEveryUse(t, k, checked)
				}
				k.apply(s.Place, s.Remove)
			}
		}
	}
	for _, technique := range expertPatterns() {
		if checked[technique] == 0 {
			t.Errorf("no %v was checked", technique)
		}
	}
}

func checkEveryUse(t *testing.T, k *checker, checked map[hint.Technique]int) {
	t.Helper()
	for _, technique := range expertPatterns() {
		for _, use := range must(hint.Instances(t.Context(), k.p, k.cand, technique)) {
			if err := k.follows(use.Evidence, use.Place, use.Remove); err != nil {
				t.Fatalf("%v\n%v, %q: %v", k.p, technique, use.Text, err)
			}
			checkWords(t, use)
			checked[technique]++
		}
	}
}

// A player's own digits come in any order, so the hints are asked for along a
// route that they did not choose.
func TestGeneratedExpertsNeedNoSuppositionByAnyRoute(t *testing.T) {
	m := newMaker(t, 11)
	for _, spec := range []levels.Spec{{Size: 5}, {Size: 6}, {Size: 7}, {Size: 9}, {Kind: puzzle.Sudoku}} {
		spec.Level = hint.Expert
		for seed := range uint64(8) {
			p := must((levels.Request{Spec: spec}).Generate(t.Context(), seed))
			steps := must(hint.Walk(t.Context(), p))
			for _, pos := range positions(p, steps) {
				for c := range pos.Entries {
					if m.IntN(8) == 0 {
						pos.Entries[c] = 0
					}
				}
				steps = append(steps, must(hint.Next(t.Context(), pos))...)
			}
			if at := slices.IndexFunc(steps, supposes); at >= 0 {
				t.Errorf("%v: %s", p, steps[at].Text)
			}
		}
	}
}

func TestPlannedRefutationsAreProofs(t *testing.T) {
	m := newMaker(t, 12)
	for range 4 {
		walk(t, must(puzzletest.Nested(t.Context(), m.Rand, 7)))
	}
}
