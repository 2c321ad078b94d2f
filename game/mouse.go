package game

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
)

type mouse struct {
	at   draw.Point
	down bool
}

func (m *mouse) appendEvents(events []input.Event, density float32) []input.Event {
	x, y := ebiten.CursorPositionF()
	at := draw.Pt(float32(x), float32(y)).Mul(1 / density)
	add := func(kind input.EventKind) { events = append(events, input.Event{Kind: kind, At: at}) }
	if at != m.at {
		m.at = at
		add(input.PointerMoved)
	}
	// One tick may hold both ends of a click, in either order.
	if m.down && inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft) {
		m.down = false
		add(input.PointerUp)
	}
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		m.down = true
		add(input.PointerDown)
	}
	if m.down && inpututil.MouseButtonPressDuration(ebiten.MouseButtonLeft) == 0 {
		m.down = false
		add(input.PointerUp)
	}
	return events
}
