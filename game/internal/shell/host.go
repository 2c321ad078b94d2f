package shell

import (
	"time"

	"futoshiki/assets"
)

// Host is the machine or browser around the game.
type Host interface {
	// Copy, Paste and PrefersDark may be slow, and are called in the background.
	Copy(text string) error
	Paste() (string, error)
	PrefersDark() bool
	// Link returns an address that opens a one-line puzzle, or "" outside a browser.
	Link(line string) string
	// Play starts a sound, if the machine can.
	Play(sound assets.Sound)
	Now() time.Time
}
