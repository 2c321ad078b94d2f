package playback_test

import (
	"slices"
	"testing"

	"futoshiki/game/internal/model/playback"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

// follows lists the actions that the code allows after each.
var follows = map[playback.Action][]playback.Action{
	playback.Start:    {playback.Prune, playback.Enter},
	playback.Prune:    {playback.Prune, playback.Enter, playback.Fail, playback.Refuse, playback.Recurse},
	playback.Enter:    {playback.Compare, playback.Choose},
	playback.Compare:  {playback.Choose},
	playback.Choose:   {playback.Try, playback.Fail},
	playback.Try:      {playback.Prune, playback.Recurse},
	playback.Refuse:   {playback.Try, playback.Fail},
	playback.Recurse:  {playback.Enter, playback.Fail, playback.Solved},
	playback.Fail:     {playback.TakeBack, playback.NoSolution},
	playback.TakeBack: {playback.Try, playback.Fail},
}

// forLines visits the lines of a search's first steps, each with the one before it.
func forLines(p *puzzle.Puzzle, s solver.Strategy, steps int64, visit func(c *playback.Cursor, before, line *playback.Line)) {
	var before *playback.Line
	for c := playback.NewCursor(p, s, 8); c.Step() <= steps && (before == nil || !before.Ended()); seek(c, c.Step()+1) {
		for _, line := range c.Call().Lines {
			if before != nil {
				visit(c, before, line)
			}
			before = line
		}
	}
}

func TestLinesFollowTheCodeAndChangeOnlyWhatTheySay(t *testing.T) {
	seen := map[playback.Action]bool{}
	forSearches(t, 3, 1, func(p *puzzle.Puzzle, s solver.Strategy, _ []solver.Call) {
		forLines(p, s, 40, func(c *playback.Cursor, before, line *playback.Line) {
			seen[before.Action], seen[line.Action] = true, true
			if !c.KeepsCandidates() && line.Action == playback.Prune {
				t.Fatalf("%v keeps no candidates, and strikes some", s)
			}
			if !slices.Contains(follows[before.Action], line.Action) || c.KeepsCandidates() && !changesAsItSays(before, line) {
				t.Fatalf("%v on %v, step %d: action %d after %d", s, p, c.Step(), line.Action, before.Action)
			}
		})
	})
	if len(seen) != int(playback.NoSolution)+1 {
		t.Errorf("some action never came up: %v", seen)
	}
}

func changesAsItSays(before, line *playback.Line) bool {
	switch line.Action {
	case playback.Prune:
		restored := line.Candidates
		for c, struck := range line.Struck {
			restored[c] ^= struck
		}
		return line.Cause.Rule != 0 && restored != line.Candidates && restored == before.Candidates
	case playback.Try:
		return line.Digit == before.Untried()[0] && int(line.Grid[line.Choice.Cell]) == line.Digit
	case playback.TakeBack:
		return line.Depth == before.Depth-1 && line.Empty == before.Empty.With(line.Choice.Cell)
	case playback.Fail:
		return len(before.Untried()) == 0 || line.Cause.Rule != 0
	case playback.Refuse:
		return line.Cause.Rule != 0 && line.Candidates == before.Candidates
	case playback.NoSolution:
		return line.Depth == 0
	}
	return line.Grid == before.Grid && line.Candidates == before.Candidates
}

// The head of the queue strikes next, so a reader can always tell what is coming.
func TestTheQueueForetellsEachPruning(t *testing.T) {
	longest := 0
	forSearches(t, 2, 1, func(p *puzzle.Puzzle, s solver.Strategy, _ []solver.Call) {
		forLines(p, s, 20, func(c *playback.Cursor, before, line *playback.Line) {
			if before.Action != playback.Prune {
				return
			}
			queue, queued := c.Call().Waiting(before), line.Action == playback.Prune && line.Cause.Rule <= search.Reserved
			longest = max(longest, len(queue))
			if queued != (len(queue) > 0) || queued && queue[0] != line.Cause {
				t.Fatalf("%v on %v, step %d: the queue is %v, and then comes %v", s, p, c.Step(), queue, line.Cause)
			}
		})
	})
	if longest < 3 {
		t.Errorf("no queue was longer than %d", longest)
	}
}
