// Package game runs Futoshiki in a window, and lists its saved games.
// It is the only package that imports Ebitengine.
package game

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"futoshiki/assets"
	"futoshiki/game/internal/app"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/screen/replay"
)

// Options says what the window opens with. The zero value resumes the latest game.
type Options = app.Start

// Replay says how a replay begins.
type Replay = replay.Options

// ErrNoDisplay is wrapped in Run's error when no window can be opened.
var ErrNoDisplay = errors.New("cannot open a window")

// Run plays until the window is closed or ctx ends. It must be called on the
// main goroutine, and only once.
func Run(ctx context.Context, options Options) error {
	w := &window{ctx: ctx, start: options}
	w.store = openStore(&w.start)
	ebiten.SetWindowTitle("Futoshiki")
	ebiten.SetWindowIcon(assets.Icons())
	ebiten.SetWindowSize(openingSize(store.Load[store.Settings](w.store)))
	ebiten.SetWindowSizeLimits(smallestWindow, smallestWindow, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	// Painting only what changes is what lets an idle game rest.
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)

	defer context.AfterFunc(ctx, wake)()
	err := ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "Futoshiki", X11InstanceName: "futoshiki", InitUnfocused: w.start.Embedded})
	if w.app == nil && err != nil {
		if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
			err = errors.New("there is no display")
		}
		return fmt.Errorf("%w: %w", ErrNoDisplay, err)
	}
	if w.app != nil && !w.quitting && !w.app.MayQuit(nil) { // after a signal, there is nobody to ask
		if where, failure := w.app.Shell().ExportFile(ctx); failure == nil {
			fmt.Fprintf(os.Stderr, "futoshiki: your games could not be saved, and are exported. %s\n", where)
		}
	}
	if w.app != nil {
		if unsaved := w.app.Close(); unsaved != nil {
			err = errors.Join(err, fmt.Errorf("the last changes could not be saved: %w", unsaved))
		}
	}
	return err
}

const smallestWindow = 320

// openingSize is the size that the window last had, as far as the screen allows.
func openingSize(settings store.Settings) (width, height int) {
	width, height = app.WindowSize(settings)
	if monitor := ebiten.Monitor(); monitor != nil {
		if w, h := monitor.Size(); w > 0 && h > 0 {
			width, height = min(width, w), min(height, h)
		}
	}
	return max(width, smallestWindow), max(height, smallestWindow)
}
