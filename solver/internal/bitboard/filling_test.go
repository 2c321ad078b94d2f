package bitboard_test

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"futoshiki/internal/puzzletest"
	"futoshiki/solver/internal/bitboard"
	"futoshiki/solver/puzzle"
)

// PropagateHard is checked against the hint engine, so this ties Tighten to it too.
func TestTightenFindsWhatKnowingTheSolutionDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	gains := 0
	for range 2000 {
		kind := puzzle.Kinds()[random.IntN(len(puzzle.Kinds()))]
		size := kind.Sizes()[random.IntN(len(kind.Sizes()))]
		p := puzzletest.Recipe{Kind: kind, Size: size, Givens: size * size, Signs: size * size, Planted: true}.Make(random)
		solution, rules := p.Givens(), bitboard.NewRules(p.Shape())
		for _, link := range p.Links() {
			rules.AddLink(link)
		}
		digits, fillings := bitboard.DigitsOf(&solution), rules.NewFillings()
		got := rules.Start(&puzzle.Grid{})
		rules.Propagate(&got)
		easy, want := got, got
		rules.PropagateHard(&want, &digits)
		for before := (bitboard.Board{}); got != before; {
			before = got
			if _, ok := rules.Tighten(&got, &fillings); !ok || !rules.Propagate(&got) {
				t.Fatalf("a contradiction on the way to %v", solution)
			}
		}
		if p.Shape().HasBoxes() {
			rules.PropagateHard(&got, &digits) // Tighten locks no candidates
		}
		for d := range digits {
			if !digits[d].AndNot(got.Places[d]).Empty() || !got.Places[d].AndNot(want.Places[d]).Empty() {
				t.Fatalf("%v: Tighten loses the solution, or finds too little", p)
			}
		}
		// Only Tighten knows what lies between two bars.
		if got != want && kind != puzzle.Adjacent {
			t.Fatalf("the two differ on the way to %v", solution)
		}
		if got != easy {
			gains++
		}
	}
	if gains < 200 {
		t.Errorf("forks and sets found something on only %d boards", gains)
	}
}

// plainEasy applies links, singletons and only place, by the model's tables.
func plainEasy(p *puzzle.Puzzle) (left puzzle.Candidates) {
	for _, c := range p.Cells() {
		left[c] = cmp.Or(puzzle.DigitsOf(p.Given(c)), puzzle.UpTo(p.Size()))
	}
	layout := p.Shape().Layout()
	for before := (puzzle.Candidates{}); before != left; {
		before = left
		for _, c := range p.Cells() {
			for _, peer := range p.Peers(c) {
				left[c] &= p.Relation(c, peer).Partners(left[peer])
			}
			for u := range layout.UnitsOf[c].All() {
				only, _ := layout.OnlyPlaces(&left, u)
				left[c] = cmp.Or(left[c]&only, left[c])
			}
		}
	}
	return left
}

func TestPropagateLeavesWhatTheModelDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, kind := range puzzle.Kinds() {
		for _, size := range slices.Repeat(kind.Sizes()[1:], 10) {
			p := puzzletest.Recipe{Kind: kind, Size: size, Givens: random.IntN(2 * size), Signs: size * size, Planted: true}.Make(random)
			rules, givens, want := bitboard.NewRules(p.Shape()), p.Givens(), plainEasy(p)
			for _, link := range p.Links() {
				rules.AddLink(link)
			}
			b := rules.Start(&givens)
			alive := rules.Propagate(&b)
			for _, c := range p.Cells() {
				for d, places := range b.Places {
					if !alive || places.Meets(bitboard.PlaneOf(c)) != want[c].Has(d+1) {
						t.Fatalf("%v: %v should have %v, but differs on %d", p, c, want[c], d+1)
					}
				}
			}
		}
	}
}

func TestTightenNamesTheCellsThatAreTooFew(t *testing.T) {
	rules := bitboard.NewRules(puzzle.Shape{Size: 9})
	b, fillings := rules.Start(&puzzle.Grid{}), rules.NewFillings()
	// In row G, the digits 1 to 3 are left with two cells.
	for col := 2; col < 9; col++ {
		for d := range 3 {
			b.Places[d] = b.Places[d].AndNot(bitboard.PlaneOf(puzzle.At(6, col)))
		}
	}
	want := bitboard.PlaneOf(puzzle.At(6, 0)).Or(bitboard.PlaneOf(puzzle.At(6, 1)))
	if got, ok := rules.Tighten(&b, &fillings); ok || got != want {
		t.Errorf("got %v, %v; want %v", got, ok, want)
	}
}
