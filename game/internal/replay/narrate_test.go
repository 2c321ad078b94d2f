package replay_test

import (
	"testing"

	"futoshiki/game/internal/replay"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

func TestNarration(t *testing.T) {
	const tiny = "0-0<0---0<2-0<--0-0-0"
	for _, c := range []struct {
		board    string
		strategy solver.Strategy
		step     int64
		want     string
	}{
		{tiny, solver.Backtracking, 1, "The search starts. A1 will try 1, 2 and 3. A1 is the next empty cell."},
		{tiny, solver.Backtracking, 3, "A2 takes 3. Dead end: A3 has no candidate. A3 is the next empty cell. Refused: 1 by A1; 2 by A2 < A3; 3 by A2."},
		{tiny, solver.Backtracking, 4, "Back 2 levels: A1 takes 2 instead. A2 will try 1 and 3. A2 is the next empty cell. Refused: 2 by B2."},
		{tiny, solver.ForwardChecking, 1, "The search starts. A1 will try 2 and 3. A1 is the next empty cell. Placing 1 would leave B1 no candidate."},
		{tiny, solver.Bounds, 1, "The search starts. A2 will try 1. A2 has the fewest candidates (1). Refused: 2 by B2; 3 by A2 < A3, as A3 is at most 3."},
		{tiny, solver.MRV, replay.End, "Solved in 10 calls. The board is full. It took 1 backtrack."},
		{"0<0--0<0", solver.Backtracking, replay.End, "No solution, after 5 calls. Every branch ended in a dead end, so the first call returns failure."},
		{"0<1--0-0", solver.MRV, 1, "The search starts. Dead end: A1 has no candidate. Pruning shows this before any digit is tried. Refused: 1 by A2; 2 by A1 < A2."},
		{"1-1--0-0", solver.Full, 1, "No solution, after 0 calls. A1 and A2 are both 1, and row A can hold only one."},
	} {
		cursor := replay.NewCursor(parse(t, c.board), c.strategy, 4)
		seek(cursor, c.step)
		if e := cursor.Event(); e.Headline()+" "+e.Detail() != c.want {
			t.Errorf("%v, step %d:\n got %s %s\nwant %s", c.strategy, c.step, e.Headline(), e.Detail(), c.want)
		}
	}
}

// Each digit of the chosen cell is tried or refused for a reason, and what a
// step foretells is what the next one does.
func TestEventsExplainEveryDigit(t *testing.T) {
	rules := map[search.Rule]int{}
	forSearches(t, 150, 80, func(p *puzzle.Puzzle, s solver.Strategy, calls []solver.Call) {
		c := replay.NewCursor(p, s, 4)
		for e := c.Event(); !e.Ended() && e.Step < int64(len(calls)); {
			explained := e.Try
			for _, r := range e.Refusals {
				rules[r.Cause.Rule]++
				legal := p.Legal(e.Grid, e.Cell)&r.Digits != 0
				if explained&r.Digits != 0 || r.Cause.Rule == 0 || legal && r.Cause.Rule <= search.AgainstSign {
					t.Fatalf("%v on %v, step %d: %+v", s, p, e.Step, r)
				}
				explained |= r.Digits
			}
			seek(c, e.Step+1)
			next := c.Event()
			descends := next.Depth > e.Depth && next.Placed == e.Cell && int(next.Grid[e.Cell]) == e.Try.Min()
			if explained != puzzle.UpTo(p.Size()) || descends != (e.Outcome == replay.Trying) ||
				int64(len(next.Undone)) != next.Backtracks-e.Backtracks {
				t.Fatalf("%v on %v, step %d: %q, and then %q", s, p, e.Step, e.Headline(), next.Headline())
			}
			e = next
		}
	})
	if len(rules) != 7 {
		t.Errorf("some rule was never blamed: %v", rules)
	}
}

func TestNumbersInWords(t *testing.T) {
	for _, c := range [][2]string{
		{replay.Count(999), "999"}, {replay.Count(1234567), "1,234,567"},
		{replay.Brief(950), "950"}, {replay.Brief(1249), "1.2k"}, {replay.Brief(999_700), "1M"}, {replay.Brief(replay.End), "9.2E"},
		{replay.Speed(1).String(), "1 call/s"}, {replay.Speed(1e4).String(), "10k calls/s"}, {replay.FlatOut.String(), "Flat out"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
