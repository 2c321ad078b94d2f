package search_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"futoshiki/internal/puzzletest"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

const limit = 120

// forRecipes runs a test on so many seeded boards for each recipe.
func forRecipes(t *testing.T, boards int, test func(t *testing.T, p *puzzle.Puzzle, recipe solver.Recipe)) {
	t.Helper()
	for i, recipe := range solver.Recipes() {
		for board := range boards {
			p := puzzletest.Board(uint64(i*boards + board))
			test(t, p, recipe)
			if t.Failed() {
				t.Fatalf("that was %v on %v", recipe, p)
			}
		}
	}
}

// heard is an event that can be kept, with the counts at that moment.
type heard struct {
	event  search.Event
	grid   puzzle.Grid
	counts search.Counts
}

func record(s *search.Search, log *[]heard) search.Observer {
	return func(e search.Event) {
		grid := e.Board.Grid()
		e.Board, e.Order = nil, slices.Clone(e.Order)
		*log = append(*log, heard{e, grid, s.Counts()})
	}
}

func saved(s *search.Search) (c search.Checkpoint) {
	s.Save(&c)
	return c
}

func TestPausingAndRestoringChangeNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	forRecipes(t, 4, func(t *testing.T, p *puzzle.Puzzle, recipe solver.Recipe) {
		start := func() *search.Search { return search.New(p, recipe.Parts()) }
		var want, got []heard
		straight, unobserved, s := start(), start(), start()
		straight.RunTo(limit, record(straight, &want))
		unobserved.RunTo(limit, nil)
		for s.Status() == search.Paused && s.Counts().Calls < limit {
			if random.IntN(2) == 0 {
				place := saved(s)
				s = start()
				s.Restore(&place, nil)
			}
			keep := record(s, &got)
			s.RunTo(min(s.Counts().Calls+1+random.Int64N(20), limit), func(e search.Event) {
				keep(e)
				if random.IntN(100) == 0 && s.Counts().Calls > 0 {
					s.Pause()
				}
			})
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("the runs told %d events, and one run told %d", len(got), len(want))
		}
		if end := saved(straight); !reflect.DeepEqual(saved(s), end) || !reflect.DeepEqual(saved(unobserved), end) {
			t.Errorf("one run ends at %+v, several at %+v, and an unobserved one at %+v", end, saved(s), saved(unobserved))
		}
	})
}

// A listener who starts from every digit, and strikes out what it is told,
// knows the candidates. And each cause is true of what it knows by then.
func TestEventsAccountForEveryCandidate(t *testing.T) {
	rules := map[search.Rule]int{}
	forRecipes(t, 12, func(t *testing.T, p *puzzle.Puzzle, recipe solver.Recipe) {
		var known [puzzle.MaxCells + 1]puzzle.Candidates // by depth
		for _, c := range p.Cells() {
			known[0][c] = puzzle.DigitsOf(p.Given(c))
			if p.Given(c) == 0 {
				known[0][c] = puzzle.UpTo(p.Size())
			}
		}
		search.New(p, recipe.Parts()).RunTo(limit, func(e search.Event) {
			all := &known[e.Board.Depth()]
			if e.Kind == search.Placed {
				*all = known[e.Board.Depth()-1]
				all[e.Cell] = puzzle.DigitsOf(e.Digit)
			}
			if e.Kind == search.Pruned || e.Kind == search.Refused || e.Cause.Rule != 0 {
				rules[e.Cause.Rule]++
				if !holds(p, all, e) {
					t.Errorf("%+v is not true of %v", e, *all)
				}
			}
			if e.Kind == search.Pruned {
				all[e.Cell] ^= e.Digits
			}
			for c := range e.Board.Empty().All() {
				if e.Board.Candidates(c) != all[c] {
					t.Fatalf("%v on %v: %v has %v, but the events leave it %v", recipe, p, c, e.Board.Candidates(c), all[c])
				}
			}
		})
	})
	if len(rules) != int(search.TooFewDigits) {
		t.Errorf("some rule never came up: %v", rules)
	}
}

// holds reports whether an event's cause is true, and explains the event.
func holds(p *puzzle.Puzzle, all *puzzle.Candidates, e search.Event) bool {
	why, lost := e.Cause, e.Digits|puzzle.DigitsOf(e.Digit)
	_, peers := p.SharedUnit(e.Cell, why.Cell)
	unit := puzzle.CellSetOf(p.CellsOf(why.Unit)...)
	among := func(cells puzzle.CellSet) (digits puzzle.Digits) {
		for c := range cells.All() {
			digits |= all[c]
		}
		return digits
	}
	confined := why.Cells.Minus(unit).Empty() && among(why.Cells)&^why.Digits == 0
	switch why.Rule {
	case search.Taken, search.Reserved:
		return peers && all[why.Cell] == why.Digits && why.Digits == lost
	case search.AgainstSign, search.OutOfBounds:
		return all[why.Cell] == why.Digits && (p.Less(e.Cell, why.Cell) && lost.Min() >= why.Digits.Max() ||
			p.Less(why.Cell, e.Cell) && lost.Max() <= why.Digits.Min())
	case search.OnlyPlace:
		return e.Cell == why.Cell && unit.Has(e.Cell) && (among(unit.Without(e.Cell))|lost)&why.Digits == 0
	case search.UsedUp:
		return confined && why.Cells.Len() == why.Digits.Len() && unit.Minus(why.Cells).Has(e.Cell) && lost&^why.Digits == 0
	case search.NoCandidate:
		return all[why.Cell] == 0
	case search.NoPlace:
		return why.Digits != 0 && among(unit)&why.Digits == 0
	case search.TooFewDigits:
		return confined && why.Cells.Len() > why.Digits.Len()
	}
	return false
}

func TestChoicesTellWhatTheyCompared(t *testing.T) {
	measures := map[string]bool{}
	forRecipes(t, 3, func(t *testing.T, p *puzzle.Puzzle, recipe solver.Recipe) {
		var left puzzle.CellSet
		search.New(p, recipe.Parts()).RunTo(limit, func(e search.Event) {
			switch e.Kind {
			case search.Called:
				left = e.Board.Empty()
			case search.Compared:
				measures[e.Measure.Name] = true
				if want := bestBy(e); e.Cells != left || e.Best != want {
					t.Errorf("of %v, by %s, the best are %v and not %v", e.Cells, e.Measure.Name, want, e.Best)
				}
				left = e.Best
			case search.Chose:
				if e.Cell != left.First() {
					t.Errorf("%v was chosen from %v", e.Cell, left)
				}
			}
		})
	})
	if got := fmt.Sprint(measures); len(measures) != 4 {
		t.Errorf("the measures are %s", got)
	}
}

func bestBy(e search.Event) puzzle.CellSet {
	byCount := map[int]puzzle.CellSet{}
	var counts []int
	for c := range e.Cells.All() {
		count := e.Measure.Count(e.Board, c)
		byCount[count], counts = byCount[count].With(c), append(counts, count)
	}
	if e.Measure.Most {
		return byCount[slices.Max(counts)]
	}
	return byCount[slices.Min(counts)]
}
