package shell

import (
	"context"
	"errors"
	"time"

	"futoshiki/assets"
	"futoshiki/game/internal/model/photo"
	"futoshiki/game/internal/ui/input"
	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
)

// ErrAnswered is from a Host that has answered the player in a sheet of its own, so that there is no more to say.
var ErrAnswered = errors.New("the host has answered the player")

// ErrNotFetched is from a browser that cannot get a part of the game which it loads at first use.
var ErrNotFetched = errors.New("a part of the game cannot be fetched")

// Host is the machine or browser around the game.
type Host interface {
	// The methods down to Download may be slow, and are called in the background.
	Copy(text string) error
	// Share offers text to the share sheet, and copies it where there is none.
	Share(text string) error
	Paste() (string, error)
	PrefersDark() bool
	// Print hands the player a puzzle as a PDF, and says where to find it.
	Print(ctx context.Context, p *puzzle.Puzzle, level string) (where string, err error)
	// ReadPicture looks for a puzzle in a picture, which stays on the device.
	ReadPicture(ctx context.Context, request photo.Request) (photo.Reading, error)
	LoadLanguage(tag string) (*phrase.Language, error)
	// Download hands the player any file, and says in a sentence where to find it.
	Download(name string, data []byte) (where string, err error)
	// ChooseFile opens a file dialog and returns. The file comes later, in an event of that kind, or else DialogFailed may.
	ChooseFile(reply input.EventKind)
	// Link returns an address that opens a one-line puzzle, or "" outside a browser.
	Link(line string) string
	// Languages gives each language's own name, by its tag. SystemLanguages lists the tags that the player's device asks for, the best first.
	Languages() map[string]string
	SystemLanguages() []string
	// ShowLanguage hears which language the game is now in.
	ShowLanguage(tag string)
	// Play starts a sound, if the machine can.
	Play(sound assets.Sound)
	Now() time.Time
	// PrefersStill reports whether the system asks for reduced motion.
	PrefersStill() bool
	// FullScreen reports whether the game fills the screen.
	FullScreen() bool
	SetFullScreen(full bool)
}
