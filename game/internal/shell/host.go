package shell

import (
	"context"
	"time"

	"futoshiki/assets"
	"futoshiki/solver/puzzle"
)

// Host is the machine or browser around the game.
type Host interface {
	// Copy, Paste, PrefersDark and Print may be slow, and are called in the background.
	Copy(text string) error
	Paste() (string, error)
	PrefersDark() bool
	// Print hands the player a puzzle as a PDF, and says where to find it.
	Print(ctx context.Context, p *puzzle.Puzzle, level string) (where string, err error)
	// Link returns an address that opens a one-line puzzle, or "" outside a browser.
	Link(line string) string
	// Play starts a sound, if the machine can.
	Play(sound assets.Sound)
	Now() time.Time
}
