package playback

import (
	"slices"

	"futoshiki/solver/search"
)

// DefaultRoom is the number of checkpoints that a cursor keeps.
const DefaultRoom = 8192

// recentRoom holds the approach to a step in a search of any practical length.
const recentRoom = 32

// stride is the most calls made without asking the budget: a few milliseconds
// of the slowest recipe.
const stride = 2048

// checkpoint is a step of a search, from which it can go on. It never changes.
type checkpoint struct {
	search.Checkpoint
	step int64
}

func (c *checkpoint) ended() bool { return c.Status != search.Paused }

// path returns the calls that have not returned, the first call first.
func (c *checkpoint) path() []int64 {
	calls := []int64{1}
	for i, try := range c.Tried {
		if c.OnPath(i) {
			calls = append(calls, try.Call)
		}
	}
	return calls
}

// track runs a search from checkpoints, and keeps those from which a seek can start.
type track struct {
	search *search.Search
	// latest is where the search stands, and furthest the furthest that it has been.
	latest, furthest *checkpoint
	// spaced[i] is at step 1+i*interval. When it is full, every second one goes.
	spaced   []*checkpoint
	interval int64
	room     int
	// recent holds places passed on the way to the latest steps. It keeps
	// stepping back quick when the interval has grown long.
	recent []*checkpoint
}

func newTrack(s *search.Search, room int) *track {
	t := &track{search: s, room: max(room&^1, 2), interval: int64(max(room/128, 1))}
	t.furthest = t.runTo(1, nil)
	t.spaced = []*checkpoint{t.furthest}
	return t
}

// runTo goes on to a step. If that is the call on the full board, it makes it, to end the search.
func (t *track) runTo(step int64, observer search.Observer) *checkpoint {
	if t.search.RunTo(step-1, observer) == search.Paused && t.search.Board().Solved() {
		t.search.Run(observer)
	}
	t.latest = &checkpoint{step: t.search.Counts().Calls}
	t.search.Save(&t.latest.Checkpoint)
	if t.latest.Status != search.Solved { // pausing comes before a call
		t.latest.step++
	}
	return t.latest
}

// advance runs from a checkpoint toward a step, by a stride at the most, and returns where it stops.
func (t *track) advance(from *checkpoint, step int64, observer search.Observer) *checkpoint {
	if from != t.latest {
		t.search.Restore(&from.Checkpoint, nil)
	}
	due := 1 + int64(len(t.spaced))*t.interval
	at := t.runTo(min(step, from.step+stride, due), observer)
	if at.step >= t.furthest.step {
		t.furthest = at
	}
	if at.step != due || at.ended() {
		return at
	}
	if len(t.spaced) == t.room {
		t.interval *= 2
		t.spaced = slices.DeleteFunc(t.spaced, func(c *checkpoint) bool { return (c.step-1)%t.interval != 0 })
	}
	t.spaced = append(t.spaced, at)
	return at
}

func (t *track) remember(c *checkpoint) {
	t.recent = append(t.recent[max(len(t.recent)+1-recentRoom, 0):], c)
}

// before returns the latest checkpoint earlier than that step, or the first.
func (t *track) before(step int64) *checkpoint {
	best := t.spaced[min(max(step-2, 0)/t.interval, int64(len(t.spaced)-1))]
	for _, near := range t.recent {
		if best.step < near.step && near.step < step {
			best = near
		}
	}
	return best
}
