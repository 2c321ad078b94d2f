//go:build !js

package game

import (
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
)

// wheelStep is how many pixels one unit of the engine's wheel scrolls. That
// is a notch, but on a Mac it is a line, or ten pixels of a trackpad's stroke.
func wheelStep(system string) float32 {
	if system == "darwin" {
		return 10
	}
	return 48
}

type mouse struct {
	at draw.Point
	// button began the press, while down. Any other is ignored meanwhile.
	down   bool
	button ebiten.MouseButton
}

func (m *mouse) events(density float32) (events []input.Event) {
	x, y := ebiten.CursorPositionF()
	at := draw.Pt(float32(x), float32(y)).Mul(1 / density)
	add := func(kind input.EventKind) {
		events = append(events, input.Event{
			Kind: kind, At: at, Secondary: m.down && m.button == ebiten.MouseButtonRight,
			Shift: ebiten.IsKeyPressed(ebiten.KeyShift), Control: controlHeld(),
		})
	}
	if at != m.at {
		m.at = at
		add(input.PointerMoved)
	}
	// One tick may hold both ends of a click, in either order.
	if m.down && inpututil.IsMouseButtonJustReleased(m.button) {
		add(input.PointerUp)
		m.down = false
	}
	for _, button := range []ebiten.MouseButton{ebiten.MouseButtonLeft, ebiten.MouseButtonRight} {
		if !m.down && inpututil.IsMouseButtonJustPressed(button) {
			m.down, m.button = true, button
			add(input.PointerDown)
		}
	}
	if m.down && inpututil.MouseButtonPressDuration(m.button) == 0 {
		add(input.PointerUp)
		m.down = false
	}
	if _, turn := ebiten.Wheel(); turn != 0 {
		events = append(events, input.Event{Kind: input.Scrolled, At: at, Scroll: -wheelStep(runtime.GOOS) * float32(turn)})
	}
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButton3) {
		add(input.BackPressed)
	}
	return events
}
