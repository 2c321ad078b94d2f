package replay_test

import (
	"slices"
	"testing"

	"futoshiki/game/internal/replay"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

// follows lists the actions that the code allows after each.
var follows = map[replay.Action][]replay.Action{
	replay.Start:    {replay.Prune, replay.Enter},
	replay.Prune:    {replay.Prune, replay.Enter, replay.Fail, replay.Refuse, replay.Recurse},
	replay.Enter:    {replay.Compare, replay.Choose},
	replay.Compare:  {replay.Choose},
	replay.Choose:   {replay.Try, replay.Fail},
	replay.Try:      {replay.Prune, replay.Recurse},
	replay.Refuse:   {replay.Try, replay.Fail},
	replay.Recurse:  {replay.Enter, replay.Fail, replay.Solved},
	replay.Fail:     {replay.TakeBack, replay.NoSolution},
	replay.TakeBack: {replay.Try, replay.Fail},
}

// forLines visits the lines of a search's first steps, each with the one before it.
func forLines(p *puzzle.Puzzle, s solver.Strategy, steps int64, visit func(c *replay.Cursor, before, line *replay.Line)) {
	var before *replay.Line
	for c := replay.NewCursor(p, s, 8); c.Step() <= steps && (before == nil || !before.Ended()); seek(c, c.Step()+1) {
		for _, line := range c.Call().Lines {
			if before != nil {
				visit(c, before, line)
			}
			before = line
		}
	}
}

func TestLinesFollowTheCodeAndChangeOnlyWhatTheySay(t *testing.T) {
	seen := map[replay.Action]bool{}
	forSearches(t, 3, 1, func(p *puzzle.Puzzle, s solver.Strategy, _ []solver.Call) {
		forLines(p, s, 40, func(c *replay.Cursor, before, line *replay.Line) {
			seen[before.Action], seen[line.Action] = true, true
			if !slices.Contains(follows[before.Action], line.Action) || !changesAsItSays(before, line) {
				t.Fatalf("%v on %v, step %d: action %d after %d", s, p, c.Step(), line.Action, before.Action)
			}
		})
	})
	if len(seen) != int(replay.NoSolution)+1 {
		t.Errorf("some action never came up: %v", seen)
	}
}

func changesAsItSays(before, line *replay.Line) bool {
	switch line.Action {
	case replay.Prune:
		restored := line.Candidates
		for c, struck := range line.Struck {
			restored[c] ^= struck
		}
		return line.Cause.Rule != 0 && restored != line.Candidates && restored == before.Candidates
	case replay.Try:
		return line.Digit == before.Untried()[0] && int(line.Grid[line.Choice.Cell]) == line.Digit
	case replay.TakeBack:
		return line.Depth == before.Depth-1 && line.Empty == before.Empty.With(line.Choice.Cell)
	case replay.Fail:
		return len(before.Untried()) == 0 || line.Cause.Rule != 0
	case replay.Refuse:
		return line.Cause.Rule != 0 && line.Candidates == before.Candidates
	case replay.NoSolution:
		return line.Depth == 0
	}
	return line.Grid == before.Grid && line.Candidates == before.Candidates
}

// The head of the queue strikes next, so a reader can always tell what is coming.
func TestTheQueueForetellsEachPruning(t *testing.T) {
	longest := 0
	forSearches(t, 2, 1, func(p *puzzle.Puzzle, s solver.Strategy, _ []solver.Call) {
		forLines(p, s, 20, func(c *replay.Cursor, before, line *replay.Line) {
			if before.Action != replay.Prune {
				return
			}
			queue, queued := c.Call().Waiting(before), line.Action == replay.Prune && line.Cause.Rule <= search.Reserved
			if longest = max(longest, len(queue)); queued != (len(queue) > 0) || queued && queue[0] != line.Cause {
				t.Fatalf("%v on %v, step %d: the queue is %v, and then comes %v", s, p, c.Step(), queue, line.Cause)
			}
		})
	})
	if longest < 3 {
		t.Errorf("no queue was longer than %d", longest)
	}
}
