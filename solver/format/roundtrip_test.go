package format_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"futoshiki/levels"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// boardsOfEverySizeAndLevel returns puzzles, their solutions, and their givens alone.
func boardsOfEverySizeAndLevel(t *testing.T) (boards []*puzzle.Puzzle) {
	t.Helper()
	for _, level := range hint.Levels() {
		specs := []levels.Spec{{Kind: puzzle.Sudoku, Size: 9, Level: level}}
		for size := 1; size <= puzzle.MaxSize; size++ {
			specs = append(specs, levels.Spec{Size: size, Level: level})
		}
		for _, spec := range specs {
			puzzles := levels.Embedded(spec)
			if request := (levels.Request{Spec: spec}); len(puzzles) == 0 && request.Validate() == nil {
				p, err := request.Generate(t.Context(), 1)
				if err != nil {
					t.Fatal(err)
				}
				puzzles = append(puzzles, p)
			}
			for _, p := range puzzles[:min(len(puzzles), 2)] {
				solution, err := solver.Solve(t.Context(), p)
				if err != nil {
					t.Fatal(err)
				}
				boards = append(boards, p, p.WithGivens(solution), withoutSigns(p))
			}
		}
	}
	return boards
}

func withoutSigns(p *puzzle.Puzzle) *puzzle.Puzzle {
	for _, sign := range p.Signs() {
		p = p.WithoutSign(sign)
	}
	return p
}

func TestWhateverIsWrittenReadsBack(t *testing.T) {
	boards, random := boardsOfEverySizeAndLevel(t), rand.New(rand.NewPCG(23, 7))
	lists := slices.Collect(slices.Chunk(boards, 1))
	for range 600 {
		pick := func() *puzzle.Puzzle { return boards[random.IntN(len(boards))] }
		first := pick()
		lists = append(lists, []*puzzle.Puzzle{first, pick(), pick()}, []*puzzle.Puzzle{first, first, first})
	}
	failed := failures{t, map[string]int{}}
	for _, to := range []format.Format{format.Line, format.Grid, format.Picture, format.Unequal, format.Digits} {
		for _, list := range lists {
			var text strings.Builder
			var want []string
			writer, _ := format.NewWriter(&text, to)
			for _, p := range list {
				if err := writer.Write(p); errors.Is(err, format.ErrSudoku) {
					continue
				}
				if to == format.Digits && p.SolvedBy(p.Givens()) {
					p = withoutSigns(p)
				}
				want = append(want, p.String())
			}
			if got := readAll(text.String(), format.Options{}); want != nil && !slices.Equal(got, want) {
				failed.add(string(to), text.String(), list[0], got)
			}
		}
	}
}
