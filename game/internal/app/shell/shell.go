// Package shell is what a screen may ask of the app: settings, progress, the
// store, background jobs, notices, the host, and the way to other screens.
package shell

import (
	"context"
	"time"

	"futoshiki/assets"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
)

// Shell holds what all screens share, and passes their other requests on to the app.
type Shell struct {
	App
	Host   Host
	Store  *store.Store
	Writer *store.Writer
	Stored
	// Canvas holds the last picture, the focus, and the clock that motion counts from.
	Canvas widget.Canvas
	// Unfocused says that the window lost the focus; Idle is the time since the last input.
	Unfocused bool
	Idle      time.Duration
	// AnySize draws from a teacher's folder whatever the size, until the player picks one.
	AnySize bool
	// Languages is the Host's list. LanguageOfRun outranks the setting, until the player changes that.
	Languages     map[string]string
	LanguageOfRun string
	// JobWait is how long a frame waits for a job before going on without it.
	JobWait time.Duration

	jobs      []*Job
	reloading *Job
	// changes counts the changes to Stored.
	changes       int
	notices       []notice
	quitting      *message
	saveFailure   string
	actionFailure string
}

// New loads what screens read from the store.
func New(app App, host Host, data *store.Store) *Shell {
	writer := store.NewWriter(data)
	return &Shell{App: app, Host: host, Store: data, Writer: writer, Stored: loadStored(writer), Languages: host.Languages()}
}

// Close stops all jobs and stores what is not yet stored.
func (s *Shell) Close() error {
	for _, j := range s.jobs {
		j.Cancel()
	}
	return s.Writer.Close()
}

// PlaySound plays a sound unless sound is turned off.
func (s *Shell) PlaySound(sound assets.Sound) {
	if s.Settings.Sound {
		s.Host.Play(sound)
	}
}

// Print writes a puzzle as a PDF, and tells printed where it is.
func (s *Shell) Print(p *puzzle.Puzzle, level string, printed func(where string)) {
	Await(s, phrase.Text("Making the PDF…"), func(ctx context.Context) (string, error) { return s.Host.Print(ctx, p, level) }, func(where string, err error) {
		if err != nil {
			s.ReportFailure(phrase.Text("Could not write the PDF: {cause}", err))
			return
		}
		printed(where)
	})
}
