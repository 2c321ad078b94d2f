//go:build !js

package game

import (
	"context"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/model/photo"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/platform/desktop"
	"futoshiki/game/internal/platform/scanner"
	"futoshiki/game/internal/ui/input"
)

// host is the desktop: the system's services, and the input that the engine gathers.
type host struct {
	desktop.System
	keyboard input.Keyboard
	mouse    mouse
	focused  bool
}

func openStore(*app.Start) *store.Store { return store.Open() }

// newHost has no use for a step between the engine's ticks.
func newHost(*app.Start, func()) *host { return &host{} }

func (h *host) events(density float32) []input.Event {
	events := h.ChosenFiles()
	// Only a change counts: with no window manager, a window never has the focus.
	if focused := ebiten.IsFocused(); focused != h.focused {
		h.focused = focused
		events = append(events, input.Event{Kind: map[bool]input.EventKind{true: input.FocusGained, false: input.FocusLost}[focused]})
	}
	keys := h.keyboard.Events(keyState(), time.Now())
	if i := slices.IndexFunc(keys, func(event input.Event) bool { return event.Key == "f11" }); i >= 0 {
		ebiten.SetFullscreen(!ebiten.IsFullscreen())
		keys = slices.Delete(keys, i, i+1)
	}
	return slices.Concat(events, h.mouse.events(density), keys)
}

func (*host) SetTitle(title string) { ebiten.SetWindowTitle(title) }

// Reflect has nothing to do: a window shows only its picture.
func (*host) Reflect(*app.App, bool) {}

func (*host) ReadPicture(ctx context.Context, request photo.Request) (photo.Reading, error) {
	return scanner.Read(ctx, request)
}

func (*host) PrefersDark() bool { return ebiten.SystemColorMode() == ebiten.ColorModeDark }

func (*host) PrefersStill() bool { return false }

func (*host) FullScreen() bool { return ebiten.IsFullscreen() }

func (*host) SetFullScreen(full bool) { ebiten.SetFullscreen(full) }

func screenDensity() float64 {
	if monitor := ebiten.Monitor(); monitor != nil {
		return monitor.DeviceScaleFactor()
	}
	return 1
}
