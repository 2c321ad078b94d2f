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
	"futoshiki/levels"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/hint"
	"futoshiki/solver/trace"
)

// Options says what the window opens with. The zero value resumes the latest game.
type Options struct {
	// Puzzles holds one puzzle to open, or several for the player to choose from.
	Puzzles []format.Entry
	// New asks for a random puzzle, and Daily for today's.
	New   *levels.Spec
	Daily bool
	// Folder holds a teacher's own levels. With AnySize, its puzzles are drawn
	// whatever their kind and size.
	Folder  string
	AnySize bool
	// Replay opens the replay of the first of Puzzles, or else of the latest game.
	Replay *Replay
	// Gentle and Technique narrow New, as in [levels.Request]. Gentle also turns on the home screen's switch.
	Gentle    bool
	Technique *hint.Technique
}

// Replay says how a replay begins.
type Replay struct {
	// Strategy is nil for the usual one; Versus is nil for no race.
	Strategy, Versus *solver.Strategy
	// Speed is in calls a second, or 0 for the usual speed.
	Speed float64
	// Call, if above 0, starts paused at that call.
	Call int64
	// Against starts paused where a student's log parts from the strategy, which must be its recipe.
	Against *trace.Difference
}

// ErrNoDisplay is wrapped in Run's error when no window can be opened.
var ErrNoDisplay = errors.New("cannot open a window")

// Run plays until the window is closed or ctx ends. It must be called on the
// main goroutine, and only once.
func Run(ctx context.Context, options Options) error {
	w := &window{ctx: ctx, store: store.Open(), start: app.Start{
		Puzzles: options.Puzzles, New: options.New, Gentle: options.Gentle, Technique: options.Technique, Daily: options.Daily,
		Folder: options.Folder, AnySize: options.AnySize, Replay: (*app.ReplayOptions)(options.Replay),
	}}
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
	err := ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "Futoshiki", X11InstanceName: "futoshiki"})
	if w.app == nil && err != nil {
		if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
			err = errors.New("there is no display")
		}
		return fmt.Errorf("%w: %w", ErrNoDisplay, err)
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
