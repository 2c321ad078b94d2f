package playback

import (
	"slices"

	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

// Call returns the lines of the cursor's step. It makes that call again, and
// the one before, with a listener to turn their events into lines.
func (c *Cursor) Call() *Call {
	if c.callPlace == c.place {
		return c.call
	}
	from := c.previous
	if from.step != c.Step()-1 { // while a long move is under way, the step before is not at hand
		from = c.place
	}
	l := &listener{search: c.spare, strikes: c.KeepsCandidates(), tried: from.Tried}
	c.spare.Restore(&from.Checkpoint, l.note)
	c.call, c.callPlace = new(Call), c.place
	if from != c.place {
		c.call.Before = l.nextCall()
	}
	c.call.Lines = l.nextCall()
	return c.call
}

// listener keeps what each call on the path knows, and makes lines of events.
type listener struct {
	search *search.Search
	lines  []*Line
	tried  []search.Try
	// strikes says that a pruning gets lines.
	strikes bool

	choices [puzzle.MaxCells + 1]*Choice // by depth
	// choice gathers what the present call says on the way to its cell.
	choice Choice
	// lost holds why each cell last lost each digit. For a digit that it now lacks, that was on the path.
	lost [puzzle.MaxCells][puzzle.MaxSize + 1]search.Cause
	// struck is what the digit placed last has removed.
	struck puzzle.Candidates
}

// nextCall runs the search on by one call, and returns its lines.
func (l *listener) nextCall() []*Line {
	s := l.search
	l.lines = nil
	switch {
	case s.Status() == search.Failed:
		l.add(NoSolution, s.Board(), 0)
		return l.lines
	case s.Status() == search.Solved:
		l.add(Solved, s.Board(), s.Board().Depth())
		return l.lines
	case s.Counts().Calls == 0 && !s.Board().Empty().Empty():
		start := l.add(Start, s.Board(), 0)
		for c := range start.Empty.All() {
			start.Candidates[c] = puzzle.UpTo(s.Board().Puzzle().Size())
		}
	}
	if s.RunTo(s.Counts().Calls+1, l.hear) == search.Paused {
		l.addAboutTry(Recurse, s.Board())
	}
	return l.lines
}

// note keeps what later lines will need of an event.
func (l *listener) note(e search.Event) {
	switch e.Kind {
	case search.Rated:
		l.choice.RulesOut[e.Digit] = e.Count
	case search.Chose:
		l.choice.Cell, l.choice.Order, l.choice.Lost = e.Cell, slices.Clone(e.Order), l.lost[e.Cell]
		l.choices[e.Board.Depth()], l.choice = new(l.choice), Choice{}
	case search.Placed:
		l.struck, l.choices[e.Board.Depth()] = puzzle.Candidates{}, nil
	case search.Pruned:
		l.struck[e.Cell] |= e.Digits
		for digit := range e.Digits.All() {
			l.lost[e.Cell][digit] = e.Cause
		}
	}
}

func (l *listener) hear(e search.Event) {
	l.note(e)
	b, depth := e.Board, e.Board.Depth()
	switch e.Kind {
	case search.Called:
		l.choices[depth] = nil
		if e.Cause.Rule == 0 && !b.Solved() {
			l.addArrival(Enter, b)
		}
	case search.Compared:
		l.compare(e)
	case search.Chose:
		l.choose(b)
	case search.Placed:
		l.tried = append(slices.Clip(l.tried), search.Try{Cell: e.Cell, Digit: uint8(e.Digit), Depth: uint8(depth), Call: l.search.Counts().Calls + 1})
		l.addAboutTry(Try, b)
	case search.Pruned:
		if l.strikes {
			l.prune(e)
		}
	case search.Refused:
		l.tried = slices.Clone(l.tried)
		l.tried[len(l.tried)-1].Refused = true
		l.addAboutTry(Refuse, b).Cause = e.Cause
	case search.Backtracked:
		l.backtrack(e)
	case search.Finished:
		l.add(Solved, b, depth)
	}
}

// add makes a line that shows a board, within the call at that depth.
func (l *listener) add(action Action, b *search.Board, depth int) *Line {
	line := &Line{
		Action: action, Counts: l.search.Counts(), Depth: depth,
		Grid: b.Grid(), Empty: b.Empty(), Choice: l.choices[depth], Tried: l.tried, callers: slices.Clone(l.choices[:depth]),
	}
	line.Call = min(line.Calls, 1)
	for _, try := range l.tried {
		if int(try.Depth) == depth {
			line.Call = try.Call
		}
	}
	for c := range line.Empty.All() {
		line.Candidates[c] = b.Candidates(c)
	}
	l.lines = append(l.lines, line)
	return line
}

// addAboutTry makes a line about the digit just placed on b, which its parent's call is trying.
func (l *listener) addAboutTry(action Action, b *search.Board) *Line {
	line := l.add(action, b, b.Depth()-1)
	line.Digit, line.Struck = int(l.tried[len(l.tried)-1].Digit), l.struck
	return line
}

// addArrival makes a line of a new call, which still shows what its digit removed.
func (l *listener) addArrival(action Action, b *search.Board) *Line {
	line := l.add(action, b, b.Depth())
	if b.Depth() > 0 {
		line.Struck = l.struck
	}
	return line
}

func (l *listener) compare(e search.Event) {
	if e.Cells.Len() == 1 && len(l.choice.Comparisons) > 0 {
		return // there was no tie to break
	}
	comparison := &Comparison{Measure: e.Measure, Cells: e.Cells, Best: e.Best}
	for c := range e.Cells.All() {
		comparison.Counts[c] = uint8(e.Measure.Count(e.Board, c))
	}
	l.choice.Comparisons = append(l.choice.Comparisons, comparison)
	l.addArrival(Compare, e.Board).Comparison = comparison
}

// choose makes the last comparison, if there was one, the line that settles the cell.
func (l *listener) choose(b *search.Board) {
	if last := l.lines[len(l.lines)-1]; last.Action == Compare {
		last.Action, last.Choice = Choose, l.choices[b.Depth()]
	} else {
		l.addArrival(Choose, b)
	}
}

// prune adds a loss to the line of its cause.
func (l *listener) prune(e search.Event) {
	line := l.lines[len(l.lines)-1]
	if line.Action != Prune || line.Cause != e.Cause {
		if e.Board.Depth() == 0 {
			line = l.add(Prune, e.Board, 0)
		} else {
			line = l.addAboutTry(Prune, e.Board)
		}
		line.Cause, line.Struck = e.Cause, puzzle.Candidates{}
	}
	line.Candidates[e.Cell] &^= e.Digits
	line.Struck[e.Cell] |= e.Digits
}

func (l *listener) backtrack(e search.Event) {
	depth := e.Board.Depth()
	l.add(Fail, e.Board, depth).Cause = e.Cause
	if depth == 0 {
		return
	}
	for int(l.tried[len(l.tried)-1].Depth) > depth {
		l.tried = l.tried[:len(l.tried)-1]
	}
	l.add(TakeBack, e.Board.Parent(), depth-1).Digit = e.Digit
}
