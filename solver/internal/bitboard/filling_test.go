package bitboard_test

import (
	"math/rand/v2"
	"testing"

	"futoshiki/solver/generate"
	"futoshiki/solver/internal/bitboard"
	"futoshiki/solver/puzzle"
)

// PropagateHard is checked against the hint engine, so this ties Tighten to it too.
func TestTightenFindsWhatKnowingTheSolutionDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	gains := 0
	for range 2000 {
		size := 1 + random.IntN(puzzle.MaxSize)
		solution, signs := generate.Solution(random, puzzle.Futoshiki, size)
		rules := bitboard.NewRules(puzzle.Shape{Size: size})
		for _, sign := range signs {
			if random.IntN(2) == 0 {
				rules.AddLink(sign.Link())
			}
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
		if got != want {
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
