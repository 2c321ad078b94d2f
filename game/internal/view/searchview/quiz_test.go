package searchview_test

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/searchview"
	"futoshiki/internal/phrase"
	"futoshiki/internal/puzzletest"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

// wantedOfCell works out, from the board alone, what the reply to a wrong cell must say.
func wantedOfCell(p *puzzle.Puzzle, r solver.Recipe, line *playback.Line, cell, right puzzle.Cell) []string {
	// first is the count that a rule compares, and second the one that breaks its ties.
	counts := func(c puzzle.Cell) (first, second int) {
		unused := puzzle.UpTo(p.Size())
		for _, peer := range p.Peers(c) {
			if !line.Empty.Has(peer) {
				unused = unused.Without(int(line.Grid[peer]))
				continue
			}
			second++
			if r.Cells == solver.HighestDegree && p.Relation(c, peer) != puzzle.Unlinked {
				second++
			}
		}
		if r.Cells == solver.FewestUnused {
			return unused.Len(), 0
		}
		return line.Candidates[c].Len(), second
	}
	first, second := counts(cell)
	bestFirst, bestSecond := counts(right)
	switch breaksTies := r.Cells >= solver.MostPeers; {
	case !line.Empty.Has(cell):
		return []string{"has a digit already"}
	case r.Cells == solver.ReadingOrder:
		return []string{"comes first in reading order"}
	case first != bestFirst && breaksTies:
		return []string{fmt.Sprintf("has %d, and another cell has %d", first, bestFirst), "only break"}
	case first != bestFirst:
		return []string{fmt.Sprintf("has %d, and another cell has %d", first, bestFirst)}
	case second != bestSecond && breaksTies:
		return []string{"takes the fewest candidates", "ties for that", fmt.Sprintf("has %d, and another cell of the tie has %d", second, bestSecond)}
	}
	return []string{"ties for", "comes first in reading order"}
}

// wantedOfDigit is the same for a wrong digit. It fails the test if the reply's cause is not so on the board.
func wantedOfDigit(t *testing.T, p *puzzle.Puzzle, r solver.Recipe, line *playback.Line, m *playback.Mistake) []string {
	left, cell := line.Untried(), line.Choice.Cell
	cost := func(digit int) (lost int) {
		for _, peer := range p.Peers(cell) {
			candidates := line.Candidates[peer]
			if line.Trying() {
				candidates |= line.Struck[peer]
			}
			for d := range candidates.All() {
				if d == digit || !p.Relation(cell, peer).Holds(digit, d) {
					lost++
				}
			}
		}
		return lost
	}
	switch cause := m.Choice.Lost[m.Digit]; {
	case m.Digit == playback.GoBack:
		return []string{"runs out of digits", strconv.Itoa(left[0])}
	case !slices.Contains(line.Choice.Order, m.Digit):
		held := int(line.Grid[cause.Cell])
		breaksSign := !p.Relation(cell, cause.Cell).Holds(m.Digit, held)
		if cause.Rule == search.Taken && (held != m.Digit || !slices.Contains(p.Peers(cell), cause.Cell)) ||
			cause.Rule == search.AgainstSign && !breaksSign {
			t.Fatalf("%v on %v: %+v does not rule out %d in %v", r, p, cause, m.Digit, cell)
		}
		return []string{strconv.Itoa(m.Digit), cmp.Or(cause.Cells, puzzle.CellSetOf(cause.Cell)).First().String()}
	case !slices.Contains(left, m.Digit):
		return []string{"already tried"}
	case r.Digits != solver.LeastConstraining:
		return []string{[]string{solver.Ascending: "not the lowest", solver.Descending: "not the highest"}[r.Digits]}
	}
	if next := left[0]; cost(m.Digit) != cost(next) {
		return []string{fmt.Sprintf("%d and %d would rule out %d and %d ", next, m.Digit, cost(next), cost(m.Digit)), "The fewest goes first"}
	}
	tied := slices.DeleteFunc(slices.Clone(left), func(digit int) bool { return cost(digit) != cost(m.Digit) })
	counts := slices.Repeat([]int{cost(m.Digit)}, len(tied))
	return []string{fmt.Sprintf("%v would rule out %v ", phrase.And(tied...), phrase.And(counts...)), "A tie goes to the lowest digit"}
}

// searches pairs each recipe with a Futoshiki or a Sudoku, and with a board of any kind.
func searches(yield func(solver.Recipe, *puzzle.Puzzle) bool) {
	shapes := puzzletest.OfEveryShape(1)
	for i, r := range solver.Recipes() {
		if !yield(r, puzzletest.Board(uint64(i))) || !yield(r, shapes[i%len(shapes)]) {
			return
		}
	}
}

func replyOf(c *widget.Canvas, q *playback.Quiz) string {
	return searchview.New(c, q.Cursor, q.Line(), searchview.Style{Printed: q.Puzzle, ByLine: true, Quiz: q}).Words().String()
}

func TestEveryReplyOfTheQuizIsTrueAndComplete(t *testing.T) {
	c := &widget.Canvas{Still: true}
	c.Begin(draw.Pt(1040, 700), draw.Light())
	for r, p := range searches {
		q := playback.NewQuiz(playback.NewCursor(p, r.Strategy(), 8))
		check := func(wanted ...string) {
			for _, want := range wanted {
				if said := replyOf(c, q); !strings.Contains(said, want) {
					t.Fatalf("%v on %v, call %d: %q lacks %q", r, p, q.Step(), said, want)
				}
			}
		}
		for asked := 0; asked < 24 && q.Question() != playback.NoQuestion; asked++ {
			line := q.Line()
			if q.Question() == playback.WhichCell {
				right := q.Call().Lines[q.Call().Main()].Choice.Cell
				for _, cell := range slices.DeleteFunc(p.Cells(), func(cell puzzle.Cell) bool { return cell == right }) {
					q.PickCell(cell)
					check(wantedOfCell(p, r, line, cell, right)...)
				}
			}
			for digit := 0; digit <= p.Size() && q.Question() == playback.WhichDigit; digit++ {
				if digit != append(slices.Clone(line.Untried()), playback.GoBack)[0] {
					q.PickDigit(digit)
					check(wantedOfDigit(t, p, r, line, q.Mistake)...)
				}
			}
			q.Move(1)
			if action := q.Line().Action; (action == playback.TakeBack || action == playback.Refuse) && !whyItFailed.MatchString(replyOf(c, q)) {
				t.Fatalf("%v on %v: a digit fails with only %q", r, p, replyOf(c, q))
			}
		}
	}
}

var whyItFailed = regexp.MustCompile(`repeats the one in|breaks the sign to|by one from|would leave|rules out|has run out of digits|The clues leave`)

func TestAFreeChoiceExplainsEveryFailure(t *testing.T) {
	c := &widget.Canvas{Still: true}
	c.Begin(draw.Pt(1040, 700), draw.Light())
	for r, p := range searches {
		q, explained := playback.NewFreeQuiz(p, r.Strategy()), int64(0)
		for asked := 0; asked < 24 && q.Question() != playback.NoQuestion; asked++ {
			if q.Question() == playback.WhichCell {
				q.PickCell(q.Line().Empty.First())
				continue
			}
			if q.Line().Action == playback.Fail {
				explained++
			}
			if said := replyOf(c, q); !whyItFailed.MatchString(said) || explained != q.Line().Backtracks {
				t.Fatalf("%v on %v: after %d of %d failures, it says %q", r, q.Puzzle, explained, q.Line().Backtracks, said)
			}
			q.Move(1)
		}
	}
}
