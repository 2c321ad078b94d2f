package replay

import "futoshiki/internal/search"

// DefaultRoom is the number of checkpoints that a cursor keeps.
const DefaultRoom = 2048

// recentRoom holds the approach to a step in a search of any practical length.
const recentRoom = 32

// checkpoints are the places from which a seek can start.
type checkpoints struct {
	// spaced[i] is at call 1+i*interval. When it is full, every second one goes.
	spaced   []search.Checkpoint
	interval int64
	// recent is a ring of places passed on the way to the latest steps. It keeps
	// stepping back quick when the interval has grown long.
	recent []search.Checkpoint
	oldest int
}

func newCheckpoints(room int, start *search.Search) *checkpoints {
	room = max(room&^1, 2)
	c := &checkpoints{
		spaced:   make([]search.Checkpoint, 1, room),
		interval: 1,
		recent:   make([]search.Checkpoint, min(room, recentRoom)),
	}
	start.Save(&c.spaced[0])
	return c
}

// due returns the call at which the next spaced checkpoint belongs.
func (c *checkpoints) due() int64 { return 1 + int64(len(c.spaced))*c.interval }

// offer saves the search's place if a spaced checkpoint is due there.
func (c *checkpoints) offer(s *search.Search) {
	if s.Calls() != c.due() || s.Status() != search.Running {
		return
	}
	kept := len(c.spaced)
	if kept == cap(c.spaced) {
		kept /= 2
		c.interval *= 2
		for i := range kept {
			// Swapped, so that the dropped ones' memory is used again.
			c.spaced[i], c.spaced[2*i] = c.spaced[2*i], c.spaced[i]
		}
	}
	c.spaced = c.spaced[:kept+1]
	s.Save(&c.spaced[kept])
}

func (c *checkpoints) remember(s *search.Search) {
	s.Save(&c.recent[c.oldest])
	c.oldest = (c.oldest + 1) % len(c.recent)
}

// before returns the latest checkpoint earlier than that call, or the first.
func (c *checkpoints) before(call int64) *search.Checkpoint {
	best := &c.spaced[min(max(call-2, 0)/c.interval, int64(len(c.spaced)-1))]
	for i := range c.recent {
		if near := &c.recent[i]; best.Calls() < near.Calls() && near.Calls() < call {
			best = near
		}
	}
	return best
}

// lastWithin returns the latest spaced checkpoint inside a call's subtree, or nil.
func (c *checkpoints) lastWithin(call int64, depth int) *search.Checkpoint {
	for i := len(c.spaced) - 1; i >= 0 && c.spaced[i].Calls() >= call; i-- {
		if c.spaced[i].Within(call, depth) {
			return &c.spaced[i]
		}
	}
	return nil
}
