package playback_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"futoshiki/game/internal/model/playback"
	"futoshiki/internal/puzzletest"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

const (
	smallBoard = "0<0-0-0--<<0-0-0-0->--0-0-0-3-<--0-0-2-0"
	longSudoku = "000000000000003085001020000000507000004000100090000000500000073002010000000040009"
	// endless is unsolvable because of a ring of signs in its last corner,
	// which backtracking finds out anew for every way to fill the rest.
	endless = "0-0-0-0-0-0-0-0-0---------0-0-0-0-0-0-0-0-0---------0-0-0-0-0-0-0-0-0---------" +
		"0-0-0-0-0-0-0-0-0---------0-0-0-0-0-0-0-0-0---------0-0-0-0-0-0-0-0-0---------" +
		"0-0-0-0-0-0-0-0-0---------0-0-0-0-0-0-0-0<0-------><0-0-0-0-0-0-0-0>0"
)

func parse(tb testing.TB, line string) *puzzle.Puzzle {
	tb.Helper()
	p, err := format.Parse(line)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

func seek(c *playback.Cursor, step int64) {
	c.GoTo(step)
	c.Work(playback.Unlimited)
}

// strides returns a budget that allows so many strides.
func strides(n int) playback.Budget {
	return func() bool { n--; return n > 0 }
}

// view is all that a step shows.
type view struct {
	Call  *playback.Call
	Tries [puzzle.MaxCells]int64
	Tree  *playback.Node
}

func viewOf(c *playback.Cursor) view { return view{c.Call(), c.Tries(), c.Tree(mainLine(c), 8, 8)} }

func mainLine(c *playback.Cursor) *playback.Line { return c.Call().Lines[c.Call().Main()] }

// forSearches runs a test on so many seeded boards for each recipe, giving it
// the calls that the solver's own Watch sees, up to a limit.
func forSearches(t *testing.T, boards int, limit int64, test func(*puzzle.Puzzle, solver.Strategy, []solver.Call)) {
	t.Helper()
	for i, recipe := range solver.Recipes() {
		for board := range boards {
			p, s := puzzletest.Board(uint64(i*boards+board)), recipe.Strategy()
			var calls []solver.Call
			if _, err := solver.Watch(t.Context(), p, s, func(call solver.Call) bool {
				calls = append(calls, call)
				return call.Number < limit
			}); err != nil {
				t.Fatal(err)
			}
			test(p, s, calls)
		}
	}
}

func TestSeekingEqualsRunningStraightThere(t *testing.T) {
	const limit = 50
	random := rand.New(rand.NewPCG(1, 2))
	forSearches(t, 2, limit, func(p *puzzle.Puzzle, s solver.Strategy, calls []solver.Call) {
		straight := playback.NewCursor(p, s, playback.DefaultRoom)
		views := []view{viewOf(straight)}
		for !straight.AtEnd() && straight.Step() < limit {
			seek(straight, straight.Step()+1)
			views = append(views, viewOf(straight))
		}
		for i, call := range calls {
			if e := views[i].Call.Lines[views[i].Call.Main()]; e.Calls != call.Number || e.Depth != call.Depth || e.Grid != call.Board {
				t.Fatalf("%v on %v: step %d is not the solver's call %+v", s, p, i+1, call)
			}
		}
		for _, room := range []int{4, playback.DefaultRoom} {
			c := playback.NewCursor(p, s, room)
			for try := range 12 {
				if try == 6 {
					c.Scout(strides(20))
				}
				step := 1 + random.IntN(len(views))
				if try%3 == 2 {
					step = max(int(c.Step())-1, 1)
				}
				seek(c, int64(step))
				if !reflect.DeepEqual(viewOf(c), views[step-1]) {
					t.Fatalf("%v on %v, room %d, step %d differs", s, p, room, step)
				}
			}
		}
	})
}

func TestFarSeeksEqualOneRun(t *testing.T) {
	p := parse(t, longSudoku)
	for _, s := range []solver.Strategy{solver.Backtracking, solver.ForwardChecking} {
		c := playback.NewCursor(p, s, 4)
		for _, step := range []int64{300_000, 299_999, 290_000, 17, 123_456, 123_455, 310_000, 8193} {
			c.GoTo(step)
			for !c.Work(strides(3)) {
				c.Scout(strides(1))
			}
			fresh := playback.NewCursor(p, s, playback.DefaultRoom)
			seek(fresh, step)
			if !reflect.DeepEqual(viewOf(c), viewOf(fresh)) {
				t.Fatalf("%v, step %d differs", s, step)
			}
		}
	}
}

func TestSkipAndParent(t *testing.T) {
	const limit = 400
	forSearches(t, 3, limit, func(p *puzzle.Puzzle, s solver.Strategy, calls []solver.Call) {
		c := playback.NewCursor(p, s, 8)
		for i := 0; i < len(calls); i += 1 + len(calls)/15 {
			parent, after := max(i-1, 0), i+1
			for parent > 0 && calls[parent].Depth >= calls[i].Depth {
				parent--
			}
			for after < len(calls) && calls[after].Depth > calls[i].Depth {
				after++
			}
			seek(c, int64(i+1))
			if c.Parent() != int64(parent+1) {
				t.Fatalf("%v on %v: the parent of step %d is %d, want %d", s, p, i+1, c.Parent(), parent+1)
			}
			if after == limit {
				continue
			}
			c.Skip()
			c.Work(playback.Unlimited)
			if after < len(calls) && c.Step() != int64(after+1) || after == len(calls) && !c.AtEnd() {
				t.Fatalf("%v on %v: skipping step %d led to %d, want %d", s, p, i+1, c.Step(), after+1)
			}
		}
	})
}

func TestLastCountIsTheSolvers(t *testing.T) {
	const limit = 5000
	unfinished := 0
	forSearches(t, 3, limit, func(p *puzzle.Puzzle, s solver.Strategy, calls []solver.Call) {
		if len(calls) == limit {
			unfinished++
			if unfinished > 100 {
				t.Fatal("too many searches pass the limit, and go unchecked")
			}
			return
		}
		want, _ := solver.Search(t.Context(), p, s)
		c := playback.NewCursor(p, s, 16)
		seek(c, playback.End)
		e := mainLine(c)
		total, known := c.Total()
		if !e.Ended() || (e.Action == playback.Solved) != want.Solved || e.Calls != want.Calls ||
			e.Backtracks != want.Backtracks || e.MaxDepth != want.MaxDepth || !known || total != want.Calls {
			t.Fatalf("%v on %v ends with %+v, want %+v", s, p, e.Counts, want)
		}
		var tries int64
		for _, n := range c.Tries() {
			tries += n
		}
		if tries != want.Tries {
			t.Fatalf("%v on %v: %d tries in %d calls", s, p, tries, want.Calls)
		}
	})
}

func TestEndlessSearchPlaysWithNoKnownLength(t *testing.T) {
	c := playback.NewCursor(parse(t, endless), solver.Backtracking, 64)
	c.GoTo(playback.End)
	if c.Work(strides(1000)) || c.Scout(strides(500)) {
		t.Fatal("the endless search ended")
	}
	if length, known := c.Length(); known || length <= c.Step() || c.Step() < 1_000_000 {
		t.Errorf("at step %d the length is %d, known %v", c.Step(), length, known)
	}
}

func TestSteppingBackIsShortHoweverFarApartTheCheckpoints(t *testing.T) {
	c := playback.NewCursor(parse(t, endless), solver.Backtracking, 32)
	seek(c, 8_000_000)
	for range 100 {
		c.GoTo(c.Step() - 1)
		if !c.Work(strides(4)) {
			t.Fatalf("stepping back from %d took more than four strides", c.Step())
		}
	}
}
