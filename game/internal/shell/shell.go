// Package shell is what a screen may ask of the app: settings, progress, the
// store, background jobs, notices, the host, and the way to other screens.
package shell

import (
	"context"
	"slices"
	"time"

	"futoshiki/assets"
	"futoshiki/game/internal/store"
)

// Shell holds what all screens share, and passes their other requests on to the app.
type Shell struct {
	App
	Host   Host
	Store  *store.Store
	Writer *store.Writer
	// Settings and Progress are for reading. ChangeSettings and ChangeProgress store a change.
	Settings store.Settings
	Progress store.Progress
	// Unfocused says that the window lost the focus; Idle is the time since the last input.
	Unfocused bool
	Idle      time.Duration
	// JobWait is how long a frame waits for a job before going on without it.
	JobWait time.Duration

	jobs          []*Job
	notices       []string
	saveFailure   string
	actionFailure string
}

// New loads the settings and the progress from the store.
func New(app App, host Host, data *store.Store) *Shell {
	return &Shell{
		App: app, Host: host, Store: data, Writer: store.NewWriter(data),
		Settings: store.Load[store.Settings](data), Progress: store.Load[store.Progress](data),
	}
}

// Close stops all jobs and stores what is not yet stored.
func (s *Shell) Close() error {
	for _, j := range s.jobs {
		j.Cancel()
	}
	return s.Writer.Close()
}

// ChangeSettings applies a change here at once, and to the stored copy soon.
func (s *Shell) ChangeSettings(change func(*store.Settings)) {
	change(&s.Settings)
	s.Writer.Do(func() error { return store.Update(s.Store, change) })
}

// ChangeProgress is ChangeSettings for the progress.
func (s *Shell) ChangeProgress(change func(*store.Progress)) {
	change(&s.Progress)
	s.Writer.Do(func() error { return store.Update(s.Store, change) })
}

// PlaySound plays a sound unless sound is turned off.
func (s *Shell) PlaySound(sound assets.Sound) {
	if s.Settings.Sound {
		s.Host.Play(sound)
	}
}

// Copy puts text on the clipboard, and calls copied if that worked.
func (s *Shell) Copy(text string, copied func()) {
	Background(s, func(context.Context) (struct{}, error) { return struct{}{}, s.Host.Copy(text) }, func(_ struct{}, err error) {
		if err != nil {
			s.ReportFailure("Could not copy: " + err.Error())
			return
		}
		copied()
	})
}

// Including returns set with member in it once.
func Including(set []string, member string) []string {
	if slices.Contains(set, member) {
		return set
	}
	return append(set, member)
}
