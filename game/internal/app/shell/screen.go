package shell

import (
	"time"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/solver/puzzle"
)

// Screen is one page of the game. It is drawn anew after every event, and
// takes its input through the widgets and keys that it draws.
type Screen interface {
	Draw(c *widget.Canvas)
	// Title lists what follows "Futoshiki" in the window's title.
	Title() []string
}

// Overlay is embedded in a screen that is a sheet: the screen below is drawn first.
type Overlay struct{}

func (Overlay) overlay() {}

// IsOverlay reports whether a screen embeds Overlay.
func IsOverlay(s Screen) bool {
	_, ok := s.(interface{ overlay() })
	return ok
}

// Ticker is a screen that changes with time.
type Ticker interface {
	// Tick reports whether the picture changed.
	Tick(elapsed time.Duration) bool
	// Rest returns how long the next tick can wait, at most about a second.
	Rest() time.Duration
}

// Leaver is a screen with work to stop when it closes.
type Leaver interface{ Leave() }

// Reloader is a screen that shows stored data, which another window may change.
type Reloader interface{ Reload() }

// Helper is a screen with more to tell under Help than its keys.
type Helper interface {
	Help(theme *draw.Theme) Help
}

// Help is what a screen says of itself.
type Help struct {
	// Rules asks for the rules of the Kind of puzzle on show, before About.
	Rules  bool
	Kind   puzzle.Kind
	About  string
	Legend []LegendEntry
}

// LegendEntry explains one look of a cell.
type LegendEntry struct {
	Cell    draw.CellLook
	Given   bool
	Meaning string
}

// Destination is a screen that Visit opens, so that a browser's reload can bring it back.
type Destination interface{ Place() Place }
