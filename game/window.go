package game

import (
	"context"
	"math"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
)

const watchStoreEvery = time.Second / 4

// window is the Ebitengine loop: it gathers input, and paints what the screens make of it.
type window struct {
	ctx   context.Context
	store *store.Store
	start app.Start
	// app waits for the first tick: with no display, no game may be begun.
	app  *app.App
	host *host

	painter painter
	pacer   input.Pacer
	sleep   idleSleep

	// size is in device-independent pixels, of density pixels each.
	size    draw.Point
	density float32
	resized time.Time
	// oversized says that the window is too large to paint.
	oversized bool
	title     string
	lastTick  time.Time
	changed   bool
	quitting  bool
	// watched is when the store was last checked for another window's writes.
	watched time.Time

	// mu keeps a step that a browser's event asks for apart from the engine's ticks and frames.
	mu sync.Mutex
}

func (w *window) Update() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if ebiten.IsWindowBeingClosed() {
		w.quitting = w.app == nil || w.app.MayQuit(func() { w.quitting = true })
	}
	if w.ctx.Err() != nil || w.quitting {
		w.rememberSize()
		w.sleep.stop()
		return ebiten.Termination
	}
	if w.app == nil {
		w.host, w.painter = newHost(&w.start, w.stepNow), newPainter()
		w.app, w.lastTick = app.New(w.host, w.store, w.start), time.Now()
	}
	w.limitSize()
	var events []input.Event
	if files := ebiten.DroppedFiles(); files != nil {
		events = append(events, input.Event{Kind: input.FilesDropped, Files: files})
	}
	if time.Since(w.watched) > watchStoreEvery {
		w.watched = time.Now()
		if w.store.Changed() {
			events = append(events, input.Event{Kind: input.StoreChanged})
		}
	}
	busy := w.step(events...)
	w.sleep.update(busy || !w.resized.IsZero(), w.app.Rest())
	// A drag gives many sizes; only the last is worth a write.
	if time.Since(w.resized) > time.Second/2 {
		w.rememberSize()
	}
	return nil
}

func (w *window) stepNow() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.step()
}

// step gives the screens those events and the host's, and reports whether there were any.
func (w *window) step(events ...input.Event) bool {
	now, events := time.Now(), append(events, w.host.events(w.density)...)
	changed := w.app.Update(w.pacer.Tick(events, now.Sub(w.lastTick), w.size))
	w.lastTick, w.changed = now, w.changed || changed
	if changed && w.app.Title() != w.title {
		w.title = w.app.Title()
		w.host.SetTitle(w.title)
	}
	w.host.Reflect(w.app, changed)
	return len(events) > 0
}

// largestPicture is the GPU's limit in pixels a side. To paint more would end the game.
func largestPicture() int { return max(ebiten.MaxImageSize(), 4096) }

// limitSize tells the window manager the limit, and shrinks a window that has passed it all the same.
func (w *window) limitSize() {
	largest := int(float32(largestPicture()) / max(w.density, 1))
	if _, _, limit, _ := ebiten.WindowSizeLimits(); limit != largest {
		ebiten.SetWindowSizeLimits(smallestWindow, smallestWindow, largest, largest)
	}
	if w.oversized {
		ebiten.SetWindowSize(int(w.size.X), int(w.size.Y))
	}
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

func (w *window) Draw(screen *ebiten.Image) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.app != nil && !w.oversized && (w.changed || w.painter.due(screen)) {
		list, scale := w.app.Frame()
		w.painter.paint(screen, list, scale*w.density)
		w.changed = false
	}
}

// LayoutF asks for one pixel of the picture to each of the screen, so that nothing is blurred.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	density := screenDensity()
	w.oversized = max(width, height)*density > float64(largestPicture())
	if w.oversized {
		return 1, 1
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
