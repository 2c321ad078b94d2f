package format_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"futoshiki/internal/puzzletest"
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

// withoutSigns takes the bars away too.
func withoutSigns(p *puzzle.Puzzle) *puzzle.Puzzle {
	kind := map[bool]puzzle.Kind{true: puzzle.Sudoku}[p.Shape().HasBoxes()]
	bare, err := puzzle.New(kind, p.Size(), p.Givens(), nil)
	if err != nil {
		panic(err)
	}
	return bare
}

// boardsOfEveryKind go from empty to full, so that some bare ones need their boxes, and some do not.
func boardsOfEveryKind(random *rand.Rand) (boards []*puzzle.Puzzle) {
	for _, kind := range puzzle.Kinds() {
		for _, n := range kind.Sizes() {
			for _, givens := range []int{0, n, n * n / 3, n * n / 2, n * n} {
				p := puzzletest.Recipe{Kind: kind, Size: n, Givens: givens, Signs: random.IntN(2 * n * n), Planted: true}.Make(random)
				boards = append(boards, p, withoutSigns(p))
				if kind == puzzle.Sudoku {
					plain, _ := puzzle.New(puzzle.Futoshiki, n, p.Givens(), nil)
					boards = append(boards, plain)
				}
			}
		}
	}
	return boards
}

func TestWhateverIsWrittenReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(23, 7))
	boards := slices.Concat(boardsOfEverySizeAndLevel(t), boardsOfEveryKind(random))
	lists := slices.Collect(slices.Chunk(boards, 1))
	for range 300 {
		pick := func() *puzzle.Puzzle { return boards[random.IntN(len(boards))] }
		first := pick()
		lists = append(lists, []*puzzle.Puzzle{first, pick(), pick()}, []*puzzle.Puzzle{first, first, first})
	}
	signs, all := []puzzle.Kind{puzzle.Futoshiki}, puzzle.Kinds()
	noBars := []puzzle.Kind{puzzle.Futoshiki, puzzle.Sudoku, puzzle.GreaterThan}
	failed := failures{t, map[string]int{}}
	for to, holds := range map[format.Format][]puzzle.Kind{
		format.Line: all, format.Picture: all, format.Grid: noBars, format.Digits: noBars,
		format.Unequal: {puzzle.Futoshiki, puzzle.Adjacent},
		format.Blocks:  signs, format.Comma: signs, format.Relations: signs, format.Counted: signs,
	} {
		for _, list := range lists {
			var text strings.Builder
			var want []string
			writer, _ := format.NewWriter(&text, to)
			for _, p := range list {
				err := writer.Write(p)
				if to == format.Digits && p.SolvedBy(p.Givens()) {
					p = withoutSigns(p)
				}
				if errors.Is(err, format.ErrCannotHold) == (slices.Contains(holds, p.Kind()) && (to != format.Comma || p.Size() > 1)) {
					t.Fatalf("%s of %v gave %v", to, p, err)
				} else if err == nil {
					want = append(want, p.String())
				}
			}
			if err := writer.Flush(); err != nil || want == nil && text.Len() > 0 {
				t.Fatalf("%s: %v after %q", to, err, &text)
			}
			if got := readAll(text.String(), format.Options{}); want != nil && !slices.Equal(got, want) {
				failed.add(fmt.Sprint(to, len(list), list[0].Kind()), text.String(), list[0], got)
			}
		}
	}
}

// The renderers of the other tests spell the courses' formats as their own files do.
func TestCourseFormatsAreSpelledAsPublished(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 1))
	for n := 2; n <= puzzle.MaxSize; n++ {
		p := puzzletest.Recipe{Size: n, Givens: n, Signs: 2 * n, Planted: true}.Make(random)
		for got, want := range map[string]string{
			writeAll(format.Blocks, p):     blocks(p),
			writeAll(format.Comma, p):      comma(p),
			writeAll(format.Relations, p):  relations(p),
			writeAll(format.Counted, p, p): "2\n" + counted(p) + "\n" + counted(p),
		} {
			if got != want {
				t.Errorf("got\n%swant\n%s", got, want)
			}
		}
	}
}
