package hint_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"futoshiki/internal/puzzletest"
	"futoshiki/levels"
	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// forOtherBoards visits each board that is neither a Futoshiki nor a 9×9 Sudoku, which the other tests have.
func forOtherBoards(visit func(kind puzzle.Kind, size int)) {
	for _, kind := range puzzle.Kinds()[1:] {
		for _, size := range kind.Sizes() {
			if size > 1 && (kind != puzzle.Sudoku || size < puzzle.MaxSize) {
				visit(kind, size)
			}
		}
	}
}

// unique returns a puzzle of any level. Unlike the generator's, its signs cross the edges of boxes.
func (m maker) unique(kind puzzle.Kind, size int) *puzzle.Puzzle {
	return puzzletest.Minimal(m.Rand, kind, size, func(p *puzzle.Puzzle) bool {
		if size > 6 && kind != puzzle.Sudoku || size == 6 && kind == puzzle.GreaterThan { // these would take nested suppositions, and seconds
			return puzzletest.Finishes(m.tb.Context(), p, hint.Hard)
		}
		return must(solver.Count(m.tb.Context(), p, 2)) == 1
	})
}

func TestGeneratedPuzzlesOfEveryKindAreWalkedAtTheirLevel(t *testing.T) {
	forOtherBoards(func(kind puzzle.Kind, size int) {
		for _, level := range hint.Levels() {
			request := levels.Request{Spec: levels.Spec{Kind: kind, Size: size, Level: level}}
			for seed := uint64(0); seed < 2 && request.Validate() == nil; seed++ {
				p := must(request.Generate(t.Context(), seed))
				k := newChecker(p)
				for _, s := range walk(t, p) {
					if s.Technique.Level() == hint.Expert {
						checkEveryUse(t, k, map[hint.Technique]int{})
					}
					k.apply(s.Place, s.Remove)
				}
				if level < hint.Expert && !textbookFinishes(p, level) || level > hint.Trivial && textbookFinishes(p, level-1) {
					t.Errorf("by the definitions, %v is not %v", p, level)
				}
			}
		}
	})
}

func TestEveryAnswerAboutEveryKindIsAProof(t *testing.T) {
	m := newMaker(t, 21)
	forOtherBoards(func(kind puzzle.Kind, size int) {
		for range 1 + 100/(size*size) {
			p := m.unique(kind, size)
			k := verify(t, p, walk(t, p))
			pos := hint.Position{Puzzle: p}
			c := m.emptyCell(pos)
			steps := must(hint.ForCell(t.Context(), pos, c))
			if verify(t, p, steps).grid[c] != k.grid[c] {
				t.Fatalf("%v: the way to %v does not fill it", p, c)
			}
			for _, stage := range hint.Stages(steps) {
				checkLines(t, stage.Lines, 2)
			}
			if d := (newChecker(p).cand[c] &^ k.cand[c]).Max(); d != 0 && size <= 6 {
				if verify(t, p, must(hint.WhyNot(t.Context(), pos, c, d))).cand[c].Has(d) {
					t.Fatalf("%v: %v keeps its %d", p, c, d)
				}
			}
		}
	})
}

func TestFlawedPuzzlesOfEveryKindStopWithTheReason(t *testing.T) {
	m, checked := newMaker(t, 22), 0
	forOtherBoards(func(kind puzzle.Kind, size int) {
		for i := 0; i < 20 && size <= 5; i++ {
			p := m.unique(kind, size)
			if links := p.Links(); kind == puzzle.Adjacent && i%2 == 0 {
				link := links[m.IntN(len(links))]
				link.Relation = puzzle.Bar + puzzle.NoBar - link.Relation
				p = p.WithLink(link)
			} else {
				p = puzzletest.Spoiled(m.Rand, p)
			}
			if must(solver.Count(t.Context(), p, 2)) != 1 {
				checked++
				checkFlawed(t, p)
			}
		}
	})
	if checked < 50 {
		t.Errorf("only %d puzzles were flawed", checked)
	}
}

func TestBarsAreNamedRightly(t *testing.T) {
	p := parse(t, "adjacent:0-0-0-0-0~~---0-0~0-0-0---~-0~0-0~0-0~-~--0-0~0-0-4-~---0-0-0~0-0")
	named := 0
	for _, s := range walk(t, p) {
		for _, bar := range s.Bars {
			named++
			if strings.Contains(s.Text, "A bar joins") != (bar.Relation == puzzle.Bar) && len(s.Bars) == 1 {
				t.Errorf("%q is about %v", s.Text, bar)
			}
		}
	}
	_, err := hint.Next(t.Context(), hint.Position{Puzzle: parse(t, "adjacent:1~0-0---0-0-0---0-0-0")})
	if _, isContradiction := errors.AsType[*hint.ContradictionError](err); !isContradiction || named == 0 {
		t.Errorf("%d bars were named, and a board with too few gave %v", named, err)
	}
}

func TestBoxesAreNamedByTheirPlace(t *testing.T) {
	for size, want := range map[int]string{4: "top right", 6: "top right", 8: "second", 9: "central"} {
		p := must(puzzle.New(puzzle.Sudoku, size, puzzle.Grid{}, nil))
		c, cand := puzzle.At((size-1)/2*(size/8), size/2), newChecker(p).cand
		box := p.Units()[2*size:][slices.IndexFunc(p.Units()[2*size:], func(u puzzle.Unit) bool { return slices.Contains(p.CellsOf(u), c) })]
		for _, other := range p.CellsOf(box) {
			if other != c {
				cand[other] = cand[other].Without(1)
			}
		}
		if text := must(hint.Instances(t.Context(), p, cand, hint.OnlyPlace))[0].Text; !strings.HasPrefix(text, "The "+want+" box") {
			t.Errorf("size %d, %v: %q", size, c, text)
		}
	}
}
