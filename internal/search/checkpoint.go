package search

import "futoshiki/solver/puzzle"

// Checkpoint is a place in a search. Every choice depends on the board alone,
// so the digits chosen from the root, with the counters, rebuild all the rest.
type Checkpoint struct {
	progress
	entered  []puzzle.Digits // for each depth
	children []int64         // for each entered digit, in order
	untried  puzzle.Digits   // at the last depth
}

// Calls is the number of calls made up to the checkpoint.
func (c *Checkpoint) Calls() int64 { return c.calls }

// Within reports whether the checkpoint lies in the subtree of that call, at that depth.
func (c *Checkpoint) Within(call int64, depth int) bool {
	if c.status == Failed || depth > c.depth {
		return false
	}
	children := 0
	for _, entered := range c.entered[:depth] {
		children += entered.Len()
	}
	return depth == 0 || c.children[children-1] == call
}

// Save writes the present place into c, reusing its memory.
func (s *Search) Save(c *Checkpoint) {
	c.progress, c.entered, c.children = s.progress, c.entered[:0], c.children[:0]
	c.untried = s.frames[s.depth].untried
	for depth := range s.depth + 1 {
		f := &s.frames[depth]
		c.entered = append(c.entered, f.entered)
		for digit := range f.entered.All() {
			c.children = append(c.children, f.children[digit-1])
		}
	}
}

// Restore goes to a place saved by any search of the same puzzle and strategy.
func (s *Search) Restore(c *Checkpoint) {
	s.progress = c.progress
	children := c.children
	for depth, entered := range c.entered {
		f := &s.frames[depth]
		f.entered = entered
		for digit := range entered.All() {
			f.children[digit-1], children = children[0], children[1:]
		}
	}
	s.rebuild()
	s.frames[s.depth].untried = c.untried
}

// Revisit puts s at the start of a call that other has made: the one for
// digit, from other's path at that depth. Tries and MaxDepth are then void.
func (s *Search) Revisit(other *Search, depth, digit int) {
	for i := range depth + 1 {
		s.frames[i].entered, s.frames[i].children = other.frames[i].entered, other.frames[i].children
	}
	f := &s.frames[depth]
	f.entered, s.frames[depth+1].entered = f.entered.Below(digit+1), 0
	s.status, s.calls, s.depth = Running, f.children[digit-1], depth+1
	if s.depth == len(s.frames)-1 {
		s.status = Solved
	}
	s.rebuild()
}

// rebuild descends the path that the entered digits spell, without counting.
func (s *Search) rebuild() {
	for depth := range min(s.depth+1, len(s.frames)-1) {
		f := &s.frames[depth]
		s.chooseCell(f)
		if depth < s.depth {
			digit := f.entered.Max()
			f.untried = f.untried.Above(digit)
			s.try(f, digit, &s.frames[depth+1].board)
			if s.blind {
				f.ledger.note(puzzle.DigitsOf(digit))
			}
		}
	}
}
