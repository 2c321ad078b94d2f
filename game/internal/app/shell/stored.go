package shell

import (
	"context"
	"slices"
	"time"

	"futoshiki/game/internal/model/stats"
	"futoshiki/game/internal/model/store"
)

// Stored holds the documents that screens read. The Change methods alter one here at once, and in the store soon.
type Stored struct {
	Settings   store.Settings
	Progress   store.Progress
	Statistics store.Statistics
	Drafts     store.Drafts
}

func loadStored(w *store.Writer) Stored {
	return Stored{store.Current[store.Settings](w), store.Current[store.Progress](w), store.Current[store.Statistics](w), store.Current[store.Drafts](w)}
}

// Reload reads the documents again after another window has written, and then calls done.
func (s *Shell) Reload(done func()) {
	changes := s.changes
	s.reloading.Cancel()
	s.reloading = Background(s, func(context.Context) (Stored, error) { return loadStored(s.Writer), nil }, func(fresh Stored, _ error) {
		if s.changes != changes {
			s.Reload(done) // what was read lacks a change made here meanwhile
			return
		}
		s.Stored = fresh
		done()
	})
}

func change[T any, D store.Document[T]](s *Shell, document *T, change func(*T)) {
	s.changes++
	store.Change[T, D](s.Writer, document, change)
}

// ChangeSettings changes the settings.
func (s *Shell) ChangeSettings(with func(*store.Settings)) { change(s, &s.Settings, with) }

// ChangeProgress changes the progress.
func (s *Shell) ChangeProgress(with func(*store.Progress)) { change(s, &s.Progress, with) }

// ChangeDrafts changes the editor's drafts.
func (s *Shell) ChangeDrafts(with func(*store.Drafts)) { change(s, &s.Drafts, with) }

// CountWin adds a win to the statistics, unless it is there already.
func (s *Shell) CountWin(win stats.Win) {
	change(s, &s.Statistics, func(all *store.Statistics) { all.Add(win) })
}

// Record sums up the wins of a category.
func (s *Shell) Record(category stats.Category) stats.Summary {
	return stats.Summarize(s.WinsIn(category))
}

// WinsIn lists the wins of a category, oldest first.
func (s *Shell) WinsIn(category stats.Category) []stats.Win {
	return slices.DeleteFunc(slices.Clone(s.Statistics.Wins), func(win stats.Win) bool { return win.Category() != category })
}

// SavedGames is the store's Index as it will be once all is written. It is for the background.
func (s *Shell) SavedGames(context.Context) ([]store.Saved, error) {
	_ = s.Writer.Flush() // a failure has its own notice
	return s.Writer.Games(s.Store.Index), nil
}

// UnfinishedGames reads the two latest games that are not solved, of which one may be open. It is for the background.
func (s *Shell) UnfinishedGames(ctx context.Context) ([]store.Saved, error) {
	index, err := s.SavedGames(ctx)
	return s.Store.Unfinished(ctx, index, 2), err
}

// Today returns the player's calendar day, at noon UTC, from which a step of a day never skips one.
func (s *Shell) Today() time.Time {
	year, month, day := s.Host.Now().Date()
	return time.Date(year, month, day, 12, 0, 0, 0, time.UTC)
}
