package game

import (
	"context"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
	"futoshiki/game/internal/store"
)

// window is the Ebitengine loop: it gathers input, and paints what the screens make of it.
type window struct {
	ctx   context.Context
	store *store.Store
	start app.Start
	// app waits for the first tick: with no display, no game may be begun.
	app  *app.App
	host *host

	keyboard keyboard
	mouse    mouse
	painter  painter
	dozer    dozer

	// size is in device-independent pixels, of density pixels each.
	size     draw.Point
	density  float32
	resized  time.Time
	focused  bool
	title    string
	lastTick time.Time
	changed  bool
}

func (w *window) Update() error {
	if w.ctx.Err() != nil || ebiten.IsWindowBeingClosed() {
		w.rememberSize()
		w.dozer.stop()
		return ebiten.Termination
	}
	if w.app == nil {
		w.host = newHost(&w.start)
		w.app, w.lastTick = app.New(w.host, w.store, w.start), time.Now()
	}
	now, events := time.Now(), w.events()
	w.changed = w.app.Update(input.Tick{Events: events, Elapsed: now.Sub(w.lastTick), Window: w.size}) || w.changed
	w.lastTick = now
	w.dozer.update(len(events) > 0 || !w.resized.IsZero(), w.app.Rest())
	if w.changed && w.app.Title() != w.title {
		w.title = w.app.Title()
		w.host.setTitle(w.title)
	}
	// A drag gives many sizes; only the last is worth a write.
	if now.Sub(w.resized) > time.Second/2 {
		w.rememberSize()
	}
	return nil
}

func (w *window) rememberSize() {
	if w.app == nil || w.resized.IsZero() {
		return
	}
	w.resized = time.Time{}
	if width, height := ebiten.WindowSize(); width > 0 && !ebiten.IsWindowMaximized() && !ebiten.IsFullscreen() {
		w.app.RememberWindowSize(width, height)
	}
}

func (w *window) events() []input.Event {
	events := w.host.events()
	// Only a change counts: with no window manager, a window never has the focus.
	if focused := ebiten.IsFocused(); focused != w.focused {
		w.focused = focused
		events = append(events, input.Event{Kind: map[bool]input.EventKind{true: input.FocusGained, false: input.FocusLost}[focused]})
	}
	events = w.mouse.appendEvents(events, w.density)
	events = w.keyboard.appendEvents(events)
	if files := ebiten.DroppedFiles(); files != nil {
		events = append(events, input.Event{Kind: input.FilesDropped, Files: files})
	}
	return events
}

func (w *window) Draw(screen *ebiten.Image) {
	if w.app != nil && (w.changed || w.painter.due(screen)) {
		list, scale := w.app.Frame()
		w.painter.paint(screen, list, scale*w.density)
		w.changed = false
	}
}

// LayoutF asks for one pixel of the picture to each of the screen, so that nothing is blurred.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	density := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		density = monitor.DeviceScaleFactor()
	}
	size := draw.Pt(float32(width), float32(height))
	if size != w.size && w.size != (draw.Point{}) {
		w.resized = time.Now()
	}
	w.size, w.density = size, float32(density)
	return math.Max(width*density, 1), math.Max(height*density, 1)
}

// Layout is required of a game, but the engine calls LayoutF in its place.
func (w *window) Layout(width, height int) (int, int) { return width, height }
