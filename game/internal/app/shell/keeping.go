package shell

import (
	"context"

	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
)

// browser is a Host whose storage may not last.
type browser interface {
	// MayClearStorage is slow, and is called in the background.
	MayClearStorage() bool
	Installed() bool
}

// IfStorageMayBeCleared calls warn, perhaps later, in a browser that has not promised to keep the player's data.
func (s *Shell) IfStorageMayBeCleared(warn func(installed bool)) {
	if host, ok := s.Host.(browser); ok {
		Background(s, func(context.Context) (bool, error) { return host.MayClearStorage(), nil }, func(may bool, _ error) {
			if may {
				warn(host.Installed())
			}
		})
	}
}

// AdviseOnKeeping suggests, once, that a player who has something to lose export it.
func (s *Shell) AdviseOnKeeping() {
	if s.Progress.Advised || len(s.Statistics.Wins)+len(s.Progress.Course) == 0 {
		return
	}
	s.IfStorageMayBeCleared(func(installed bool) {
		if !installed {
			s.ChangeProgress(func(progress *store.Progress) { progress.Advised = true })
			text := phrase.Text("This browser may clear your games if you stay away. Export a copy, or install the game.")
			s.post(notice{text: text, action: s.ExportAction(), advice: true, canWait: true})
		}
	})
}

// OfferImport greets the empty first start of an installed app, which may have a store of its own.
func (s *Shell) OfferImport() {
	if host, ok := s.Host.(browser); ok && host.Installed() && s.Progress.Open == "" {
		text := phrase.Text("Played in your browser before? Export your games there, under Settings, and import them here.")
		s.post(notice{text: text, action: s.ImportAction(), advice: true})
	}
}

// MayQuit stores what is waiting. If that fails it asks the player, and calls quit if they still want to.
func (s *Shell) MayQuit(quit func()) bool {
	_ = s.Writer.Flush() // Unsaved tells whether it matters
	if !s.Writer.Unsaved() {
		return true
	}
	s.Remove(s.quitting)
	s.quitting = &message{
		app: s, title: phrase.Text("Not saved"),
		text:    phrase.Text("Your latest changes could not be saved, and are lost if you quit now. Export puts them in a file that you can import later."),
		answers: []widget.Action{{Name: phrase.New("Quit anyway"), Do: quit}, {Name: phrase.New("Stay"), Do: s.Back}, s.ExportAction()},
	}
	s.Show(s.quitting)
	return false
}
