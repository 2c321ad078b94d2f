package playback

import (
	"slices"

	"futoshiki/solver/search"
)

// DefaultRoom is the number of checkpoints that a cursor keeps.
const DefaultRoom = 8192

// recentRoom holds the approach to a step in a search of any practical length.
const recentRoom = 32

// checkpoints are the places from which a seek can start.
type checkpoints struct {
	// spaced[i] is at step 1+i*interval. When it is full, every second one goes.
	spaced   []search.Checkpoint
	interval int64
	room     int
	// recent is a ring of places passed on the way to the latest steps. It keeps
	// stepping back quick when the interval has grown long.
	recent []search.Checkpoint
	oldest int
}

func newCheckpoints(room int, start *search.Search) *checkpoints {
	room = max(room&^1, 2)
	c := &checkpoints{
		spaced:   make([]search.Checkpoint, 1),
		room:     room,
		interval: int64(max(room/128, 1)),
		recent:   make([]search.Checkpoint, min(room, recentRoom)),
	}
	start.Save(&c.spaced[0])
	return c
}

// due returns the step at which the next spaced checkpoint belongs.
func (c *checkpoints) due() int64 { return 1 + int64(len(c.spaced))*c.interval }

// offer saves the search's place if a spaced checkpoint is due there.
func (c *checkpoints) offer(s *search.Search) {
	if stepOf(s) != c.due() || s.Status() != search.Paused {
		return
	}
	kept := len(c.spaced)
	if kept == c.room {
		kept /= 2
		c.interval *= 2
		for i := range kept {
			// Swapped, so that the dropped ones' memory is used again.
			c.spaced[i], c.spaced[2*i] = c.spaced[2*i], c.spaced[i]
		}
	}
	c.spaced = slices.Grow(c.spaced[:kept], 1)[:kept+1]
	s.Save(&c.spaced[kept])
}

func (c *checkpoints) remember(s *search.Search) {
	s.Save(&c.recent[c.oldest])
	c.oldest = (c.oldest + 1) % len(c.recent)
}

// stepAt returns the step of a place in a search. Pausing comes before a call.
func stepAt(status search.Status, calls int64) int64 {
	if status == search.Solved {
		return calls
	}
	return calls + 1
}

func stepOf(s *search.Search) int64             { return stepAt(s.Status(), s.Counts().Calls) }
func checkpointStep(c *search.Checkpoint) int64 { return stepAt(c.Status, c.Calls) }

// before returns the latest checkpoint earlier than that step, or the first.
func (c *checkpoints) before(step int64) *search.Checkpoint {
	best := &c.spaced[min(max(step-2, 0)/c.interval, int64(len(c.spaced)-1))]
	for i := range c.recent {
		if near := &c.recent[i]; best.Calls < near.Calls && checkpointStep(near) < step {
			best = near
		}
	}
	return best
}

// lastWithin returns the latest spaced checkpoint inside a call's subtree, or nil.
func (c *checkpoints) lastWithin(call int64) *search.Checkpoint {
	for i := len(c.spaced) - 1; i >= 0 && checkpointStep(&c.spaced[i]) >= call; i-- {
		saved := &c.spaced[i]
		if call == 1 || slices.ContainsFunc(pathOf(saved), func(try search.Try) bool { return try.Call == call }) {
			return saved
		}
	}
	return nil
}

// pathOf returns the digits that stand on the board at a checkpoint, the earliest first.
func pathOf(c *search.Checkpoint) (path []search.Try) {
	for i, try := range c.Tried {
		if c.OnPath(i) {
			path = append(path, try)
		}
	}
	return path
}
