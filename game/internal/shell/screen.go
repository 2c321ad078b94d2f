package shell

import (
	"time"

	"futoshiki/game/internal/widget"
)

// Screen is one page of the game. It is drawn anew after every event, and
// takes its input through the buttons, areas and shortcuts that it draws.
type Screen interface {
	Draw(c *widget.Canvas)
	// Title lists what follows "Futoshiki" in the window's title.
	Title() []string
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
