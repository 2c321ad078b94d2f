package input

import (
	"time"

	"futoshiki/game/internal/render/draw"
)

// slowTick is the most that one tick counts for while a pointer is down.
const slowTick = time.Second / 10

// Pacer keeps a slow frame from turning a tap into a long press: the finger
// may have lifted long before the game could hear of it.
type Pacer struct{ down bool }

// Tick makes the next Tick.
func (p *Pacer) Tick(events []Event, elapsed time.Duration, window draw.Point) Tick {
	if p.down {
		elapsed = min(elapsed, slowTick)
	}
	for _, event := range events {
		switch event.Kind {
		case PointerDown:
			p.down = true
		case PointerUp, PointerCancelled:
			p.down = false
		}
	}
	return Tick{Events: events, Elapsed: elapsed, Window: window}
}
