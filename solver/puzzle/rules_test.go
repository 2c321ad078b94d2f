package puzzle_test

import (
	"slices"
	"testing"

	"futoshiki/solver/puzzle"
)

func TestSetsSayWhatThePuzzleSays(t *testing.T) {
	signs := []puzzle.Sign{{Smaller: puzzle.At(0, 1), Larger: puzzle.At(0, 0)}, {Smaller: puzzle.At(0, 1), Larger: puzzle.At(1, 1)}}
	checkSets(t, puzzle.Sudoku, puzzle.MaxSize, nil)
	checkSets(t, puzzle.Futoshiki, 1, nil)
	for size := 2; size <= puzzle.MaxSize; size++ {
		checkSets(t, puzzle.Futoshiki, size, signs)
	}
}

func checkSets(t *testing.T, kind puzzle.Kind, size int, signs []puzzle.Sign) {
	t.Helper()
	p, err := puzzle.New(kind, size, puzzle.Grid{}, signs)
	if err != nil {
		t.Fatal(err)
	}
	r := p.Rules()
	var units []puzzle.Unit
	for u := range r.Units.All() {
		units = append(units, u.Named())
		if want := p.CellsOf(u.Named()); !slices.Equal(r.CellsOf[u].List(), want) || !slices.Equal(r.Members[u][:size], want) {
			t.Errorf("%v %d: %v has the cells %v", kind, size, u.Named(), r.CellsOf[u])
		}
	}
	if !slices.Equal(units, p.Units()) {
		t.Errorf("%v %d: the units are %v", kind, size, units)
	}
	for _, a := range p.Cells() {
		if !slices.Equal(r.Peers[a].List(), p.Peers(a)) {
			t.Errorf("%v %d: %v has the peers %v", kind, size, a, r.Peers[a])
		}
		for _, b := range p.Cells() {
			if r.Larger(a).Has(b) != p.Less(a, b) || r.Smaller(b).Has(a) != p.Less(a, b) {
				t.Errorf("%v %d: wrong about %v < %v", kind, size, a, b)
			}
		}
	}
}

func TestOnlyPlaces(t *testing.T) {
	candidates := puzzle.Candidates{puzzle.DigitsOf(1, 2), puzzle.DigitsOf(1, 2, 3), puzzle.DigitsOf(5), puzzle.DigitsOf(1, 2)}
	only, present := puzzle.Shape{Size: 4}.Layout().OnlyPlaces(&candidates, puzzle.FirstRow)
	if only != puzzle.DigitsOf(3, 5) || present != puzzle.DigitsOf(1, 2, 3, 5) {
		t.Errorf("got %v and %v", only, present)
	}
}
