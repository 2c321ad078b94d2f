package searchview_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/searchview"
	"futoshiki/internal/phrase"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// walk visits the first views of a search, from a call on, line by line or call by call.
func walk(p *puzzle.Puzzle, s solver.Strategy, byLine bool, call int64, count int, visit func(*widget.Canvas, *searchview.View)) {
	player, c := playback.NewPlayer(p, s), &widget.Canvas{Still: true}
	player.SetByLine(byLine)
	player.GoTo(call)
	for range count {
		player.Tick(0, playback.Unlimited)
		c.Begin(draw.Pt(1040, 700), draw.Light())
		v := searchview.OfPlayer(c, player, searchview.Style{Printed: p})[0]
		visit(c, v)
		if v.Line.Ended() {
			return
		}
		if byLine {
			player.MoveLines(1)
		} else {
			player.Move(1)
		}
	}
}

func TestWords(t *testing.T) {
	const tiny = "0-0<0---0<2-0<--0-0-0"
	for _, c := range []struct {
		board, strategy string
		byLine          bool
		call            int64
		want            string
	}{
		{tiny, "forward-checking", true, 1, `
The search starts. So far, every digit is a candidate in every empty cell.
B2 holds 2, so 2 is struck from the rest of its row and column. Next: the signs of B2.
B1 must be smaller than the 2 in B2, which rules out 3.
Call 1 begins. It finds 8 cells still empty, so the board is not full yet.
A1 is the first empty cell in reading order.
A1 tries 1, the lowest that it has not yet tried.
A1 holds 1, so 1 is struck from the rest of its row and column. That leaves B1 no candidate.
Putting 1 in A1 would leave B1 with no candidate. So the 1 is refused. A1 has yet to try 2 and 3.
A1 tries 2, the lowest that it has not yet tried.
A1 holds 2, so 2 is struck from the rest of its row and column.
The checks strike no more, and every empty cell still has a candidate, so the search goes one call deeper.`},
		{tiny, "backtracking", false, 1, `
The search starts. Next is A1. It will try 1, 2 and 3, in that order.
A1 takes 1. Next is A2. It will try 3.
A2 takes 3. Next is A3. A3 has no candidate. A1 rules out 1. The sign to A2 rules out 2. A2 rules out 3. That is a dead end.
2 calls each ran out of digits, so A1 takes 2 instead. Next is A2. It will try 1 and 3, in that order.`},
		{tiny, "backtracking", true, 3, `
Call 3 begins. It finds 6 cells still empty, so the board is not full yet.
A3 is the first empty cell in reading order.
A3 has no candidate. A1 rules out 1. The sign to A2 rules out 2. A2 rules out 3. So call 3 fails.
Back in call 2, the 3 is taken out of A2. A2 has no other digit to try.
A2 has run out of digits. So call 2 fails.
Back in call 1, the 1 is taken out of A1. A1 has yet to try 2 and 3.`},
		{tiny, "brute-force", false, 3, `
A2 takes 1. The 1 in A2 repeats the one in A1. That is a dead end.
The last call broke a rule, so A2 takes 2 instead. The 2 in A2 repeats the one in B2. That is a dead end.`},
		{tiny, "degree/lcv/forward", true, 3, `
Call 3 begins. It finds 6 cells still empty, so the board is not full yet.
The rule takes the fewest candidates. All the empty cells tie, with 2 each.
Of those, A2 and A3 tie for the most constraints on empty cells, with 4 each. A2 comes first in reading order.
A2 tries 1. The digits 1 and 3 would rule out 2 and 4 candidates elsewhere. The fewest goes first.`},
		{"0-0<0---0-0<0---0-0<0", "full", true, 1, `
The search starts. So far, every digit is a candidate in every empty cell.
A3 must be larger than A2, which is at least 1. That rules out 1. Next: the signs of A3, B2 and C2.
A2 must be smaller than A3, which is at most 3. That rules out 3. Next: the signs of B2 and C2.
B3 must be larger than B2, which is at least 1. That rules out 1. Next: the signs of B3 and C2.
B2 must be smaller than B3, which is at most 3. That rules out 3. Next: the signs of C2.
C3 must be larger than C2, which is at least 1. That rules out 1. Next: the signs of C3.
C2 must be smaller than C3, which is at most 3. That rules out 3.
The clues leave no place for 3 in column 2. So call 1 fails.
No solution, after 1 call. The first call has failed, so nothing is left to try.`},
		{"1-1--0-0", "full", false, 1, `
No solution, after 0 calls. A1 and A2 are both 1, and row A can hold only one.`},
	} {
		p, _ := format.Parse(c.board)
		s, _ := solver.ParseStrategy(c.strategy)
		var got string
		walk(p, s, c.byLine, c.call, strings.Count(c.want, "\n"), func(_ *widget.Canvas, v *searchview.View) { got += "\n" + v.Words().String() })
		if got != c.want {
			t.Errorf("%s on %s: %s", c.strategy, c.board, cmp.Diff(c.want, got))
		}
	}
}

// namesTwice reports whether the queue of a pruning repeats a cell.
func namesTwice(said string) bool {
	_, queue, _ := strings.Cut(said, "Next: ")
	cells := regexp.MustCompile(`[A-I]\d`).FindAllString(queue, -1)
	return len(slices.Compact(slices.Clone(cells))) < len(cells)
}

// Every line of every recipe is a whole sentence, lights one line of the code, and can be drawn.
func TestEveryLineIsToldAndLit(t *testing.T) {
	var i int
	for recipe, p := range searches {
		i++
		for _, byLine := range []bool{true, false} {
			walk(p, recipe.Strategy(), byLine, int64(i%4), 14, func(c *widget.Canvas, v *searchview.View) {
				room, lit := c.Bounds, 0
				v.Board(v.Fit(room), widget.BoardInput{})
				v.Tree(room, searchview.TreeInput{Name: "tree", Press: func(*playback.Node, string) {}})
				v.Code(&room, 100)
				nodes := map[string]bool{}
				for _, control := range c.Controls() {
					if strings.HasPrefix(control.ID, "tree") && nodes[control.ID] {
						t.Fatalf("%v on %v has two nodes called %q", recipe, p, control.ID)
					}
					nodes[control.ID] = true
					if strings.HasPrefix(control.Name, "Running: ") {
						lit++
					}
				}
				said := strings.TrimSpace(v.Words().String())
				if lit != 1 || !strings.HasSuffix(said, ".") || strings.Contains(said, "  ") || strings.Contains(said, " .") || strings.Contains(said, " 0 in") || namesTwice(said) {
					t.Fatalf("%v on %v lights %d lines, and says %q", recipe, p, lit, said)
				}
			})
		}
	}
}

// A still cannot scroll, so its card must hold all the words.
func TestTheWordsOfADeadEndFitASlide(t *testing.T) {
	p, _ := format.Parse("000000000000003085001020000000507000004000100090000000500000073002010000000040009")
	player := playback.NewPlayer(p, solver.Backtracking, solver.Singletons)
	slide := searchview.Slide{Style: searchview.Style{Printed: p}, Theme: draw.Light()}
	for call := range int64(300) {
		player.GoTo(call)
		player.Tick(0, playback.Unlimited)
		_, views := slide.Draw(player)
		for _, v := range views {
			const width = 520 // of a lane
			if v.WordsCardHeight(width, v.Words()) > v.WordsHeight(3)+2*searchview.WordsPadding {
				t.Fatalf("call %d needs over three lines: %v", call, v.Words())
			}
		}
	}
}

func TestNumbersInWords(t *testing.T) {
	for _, c := range [][2]string{
		{searchview.Number(1234567), "1,234,567"},
		{searchview.Brief(950), "950"}, {searchview.Brief(1249), "1.2k"}, {searchview.Brief(999_700), "1M"}, {searchview.Brief(playback.End), "9.2E"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestTheWordsKeepToThePuzzlesOwnRules(t *testing.T) {
	const adjacent = "adjacent:0-0-0-0-0~~---0-0~0-0-0---~-0~0-0~0-0~-~--0-0~0-0-4-~---0-0-0~0-0"
	p, _ := format.Parse(adjacent)
	var said string
	for _, s := range append(solver.Strategies(), solver.BruteForce) {
		walk(p, s, true, 1, 60, func(_ *widget.Canvas, v *searchview.View) { said += v.Words().String() + "\n" })
	}
	for _, part := range slices.Concat(searchview.CellOrders[:], searchview.DigitOrders[:], searchview.Prunings[:]) {
		said += phrase.Sentences(part.Name, part.About, "\n").String()
	}
	for _, want := range []string{
		"With no bar, C5, D4 and E5 must not differ by one from the 4 in D5, which rules out 3 and 5.",
		"Across a bar", "The lack of a bar to", "Next: the neighbours of",
	} {
		if !strings.Contains(said, want) {
			t.Errorf("never said: %s", want)
		}
	}
	for line := range strings.Lines(said) {
		if slices.ContainsFunc([]string{"sign", "box", "smaller", "larger"}, func(word string) bool { return strings.Contains(line, word) }) {
			t.Errorf("of an Adjacent: %s", line)
		}
	}
}
