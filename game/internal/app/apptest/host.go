//go:build !js

package apptest

import (
	"context"
	"net/url"
	"sync"
	"time"

	"futoshiki/assets"
	"futoshiki/assets/languages"
	"futoshiki/game/internal/model/photo"
	"futoshiki/game/internal/platform/scanner"
	"futoshiki/game/internal/ui/input"
	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
)

// Record is what the game has asked of its host, and the time that the host tells it.
type Record struct {
	Time      time.Time
	Clipboard string
	// Site is the address of the page, or "" on a desktop.
	Site        string
	Full, Still bool
	Sounds      []assets.Sound
	Printed     []*puzzle.Puzzle
	Downloaded  []byte
	Awaited     input.EventKind
	// Reader, if set, stands in for the picture reader.
	Reader func(context.Context, photo.Request) (photo.Reading, error)
}

// host stands in for the machine or browser.
type host struct{ *Record }

func (h host) Copy(text string) error { h.Clipboard = text; return nil }

func (h host) Paste() (string, error) { return h.Clipboard, nil }

func (h host) PrefersDark() bool { return false }

func (h host) PrefersStill() bool { return h.Still }

func (h host) Link(line string) string {
	if h.Site == "" {
		return ""
	}
	return h.Site + "#" + url.PathEscape(line)
}

func (h host) Play(sound assets.Sound) { h.Sounds = append(h.Sounds, sound) }

func (h host) Now() time.Time { return h.Time }

func (h host) Share(text string) error { return h.Copy(text) }

func (h host) ChooseFile(reply input.EventKind) { h.Awaited = reply }

func (h host) Download(name string, data []byte) (string, error) {
	h.Downloaded = data
	return "The file is at " + name + ".", nil
}

func (h host) Print(_ context.Context, p *puzzle.Puzzle, _ string) (string, error) {
	h.Printed = append(h.Printed, p)
	return "The file is among your downloads.", nil
}

func (h host) ReadPicture(ctx context.Context, request photo.Request) (photo.Reading, error) {
	if h.Reader != nil {
		return h.Reader(ctx, request)
	}
	return scanner.Read(ctx, request)
}

// Every player of a test reads the names, which takes a moment.
var languageNames = sync.OnceValue(languages.Names)

func (h host) Languages() map[string]string { return languageNames() }

func (h host) LoadLanguage(tag string) (*phrase.Language, error) { return languages.Load(tag) }

func (h host) SystemLanguages() []string { return nil }

func (h host) ShowLanguage(string) {}

func (h host) FullScreen() bool { return h.Full }

func (h host) SetFullScreen(full bool) { h.Full = full }
