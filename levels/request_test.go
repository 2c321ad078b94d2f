package levels_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"futoshiki/internal/puzzletest"
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// hasSpareClue reports whether the level's techniques can do without some clue.
func hasSpareClue(t *testing.T, p *puzzle.Puzzle, level hint.Level) bool {
	finishes := func(less *puzzle.Puzzle) bool { return puzzletest.Finishes(t.Context(), less, level) }
	return slices.ContainsFunc(givenCells(p), func(c puzzle.Cell) bool { return finishes(p.WithGiven(c, 0)) }) ||
		slices.ContainsFunc(p.Signs(), func(sign puzzle.Sign) bool { return finishes(p.WithoutSign(sign)) })
}

// mostStepsToADigit follows the hints as a player with no marks would.
func mostStepsToADigit(t *testing.T, p *puzzle.Puzzle) (most int) {
	for position := (hint.Position{Puzzle: p}); ; {
		steps, err := hint.Next(t.Context(), position)
		if errors.Is(err, hint.ErrSolved) {
			return most
		} else if err != nil {
			t.Fatal(err)
		}
		most = max(most, len(steps))
		placed := steps[len(steps)-1].Place[0]
		position.Entries[placed.Cell] = uint8(placed.Digit)
	}
}

func isGentle(t *testing.T, p *puzzle.Puzzle, s levels.Spec) {
	t.Helper()
	if rating, err := hint.Grade(t.Context(), p); err != nil || rating.Level != s.Level || rating.Nested {
		t.Fatalf("%v, as %v: rated %+v, %v", p, s, rating, err)
	}
	if s.Level > hint.Trivial && !hasSpareClue(t, p, s.Level) {
		t.Errorf("%v, as %v: no clue is spare", p, s)
	}
	givens, signs := len(givenCells(p)), len(slices.DeleteFunc(p.Links(), func(l puzzle.Link) bool { return l.Relation == puzzle.NoBar }))
	if s.Kind != puzzle.Sudoku && s.Size >= 5 && (s.Level == hint.Easy || s.Level == hint.Hard) && min(givens, signs) < s.Size {
		t.Errorf("%v, as %v: %d givens and %d signs", p, s, givens, signs)
	}
	if s.Level == hint.Easy && mostStepsToADigit(t, p) > 2 {
		t.Errorf("%v: a digit is more than two steps away", p)
	}
}

func TestGentlePuzzlesAreOfTheirLevelWithCluesToSpare(t *testing.T) {
	for _, s := range specsFrom(1) {
		for seed := uint64(0); seed < 12 && s.Validate() == nil; seed++ {
			p, err := levels.Request{Spec: s, Gentle: true}.Generate(t.Context(), seed)
			if err != nil {
				t.Fatal(err)
			}
			isGentle(t, p, s)
		}
	}
}

func requestFor(technique hint.Technique, kind puzzle.Kind, size int) levels.Request {
	return levels.Request{Spec: levels.Spec{Kind: kind, Size: size, Level: technique.Level()}, Technique: &technique}
}

// smallestRequestFor returns another kind's only if no Futoshiki will do.
func smallestRequestFor(technique hint.Technique) levels.Request {
	for _, kind := range puzzle.Kinds() {
		for _, size := range kind.Sizes() {
			if request := requestFor(technique, kind, size); request.Validate() == nil {
				return request
			}
		}
	}
	return levels.Request{}
}

func TestAPuzzleForATechniqueNeedsItAndNothingHarder(t *testing.T) {
	gradedAs := map[hint.Technique]hint.Technique{hint.ChainOfSigns: hint.SignBounds, hint.ForcingChain: hint.Refutation}
	for _, technique := range hint.Techniques() {
		request := smallestRequestFor(technique)
		if request.Size > 7 || request.Kind == puzzle.Sudoku && technique != hint.LockedCandidates {
			continue // these take seconds; BenchmarkTechnique makes them
		}
		withGentle := technique != hint.ChainOfSigns && (request.Level < hint.Expert || technique == hint.XWing)
		for _, request.Gentle = range slices.Compact([]bool{false, withGentle}) {
			if request.Validate() != nil {
				request.Size = 4 // a smaller board has no room for spare clues
			}
			p, err := request.Generate(t.Context(), 1)
			if err != nil {
				t.Fatalf("%v: %v", request, err)
			}
			rating, err := hint.Grade(t.Context(), p)
			if alias, ok := gradedAs[technique]; err != nil || rating.Hardest != technique && (!ok || rating.Hardest != alias) {
				t.Errorf("%v, as %v: rated %+v, %v", p, request, rating, err)
			}
			steps, _ := hint.Walk(t.Context(), p)
			if !slices.ContainsFunc(steps, func(step hint.Step) bool { return step.Technique == technique }) {
				t.Errorf("the hints for %v never use %v", p, technique)
			}
			if request.Gentle {
				isGentle(t, p, request.Spec)
			}
		}
	}
}

func TestARequestThatNoBoardCanMeetIsRefusedBeforeAnySearch(t *testing.T) {
	gentleChain, wrongLevel := requestFor(hint.ChainOfSigns, puzzle.Futoshiki, 5), requestFor(hint.Fork, puzzle.Futoshiki, 5)
	gentleChain.Gentle, wrongLevel.Level = true, hint.Easy
	for says, request := range map[string]levels.Request{
		"size 6 or more":            requestFor(hint.Swordfish, puzzle.Futoshiki, 5),
		"choose a Sudoku":           requestFor(hint.LockedCandidates, puzzle.Futoshiki, 9),
		"choose a Futoshiki":        requestFor(hint.Fork, puzzle.Sudoku, 9),
		"size 10":                   requestFor(hint.Fork, puzzle.Futoshiki, 10),
		"never needs a chain":       gentleChain,
		"belongs to the level hard": wrongLevel,
	} {
		if err := request.Validate(); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%v: %v, want %q", request, err, says)
		}
	}
}

func benchmarkRequest(b *testing.B, request levels.Request) {
	b.Run(request.String(), func(b *testing.B) {
		for seed := uint64(0); b.Loop(); seed++ {
			if _, err := request.Generate(b.Context(), seed); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func BenchmarkGenerate(b *testing.B) {
	for _, s := range specsFrom(4) {
		benchmarkRequest(b, levels.Request{Spec: s})
		benchmarkRequest(b, levels.Request{Spec: s, Gentle: true})
	}
}

func BenchmarkTechnique(b *testing.B) {
	for _, technique := range hint.Techniques() {
		for _, s := range specsFrom(4) {
			if request := (levels.Request{Spec: s, Technique: &technique}); request.Validate() == nil {
				benchmarkRequest(b, request)
			}
		}
	}
}
