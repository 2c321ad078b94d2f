package store

import (
	"errors"
	"slices"
	"sync"
	"time"
)

// retryEvery is how long a Writer rests after a failure.
const retryEvery = 2 * time.Second

// Writer makes changes in the background and in order, so that a slow disk
// never delays a frame. A change that fails is kept and tried again.
type Writer struct {
	store *Store
	// flushing is held while the queue is worked through.
	flushing sync.Mutex

	mu      sync.Mutex
	queue   []*queued
	failure error
	retry   *time.Timer
}

type queued struct {
	change func() error
	// game is set when the change saves one.
	game Saved
}

// NewWriter returns a Writer for a store.
func NewWriter(s *Store) *Writer { return &Writer{store: s} }

// Do queues a change.
func (w *Writer) Do(change func() error) { w.add(&queued{change: change}, nil) }

// Save queues a game, in place of any older copy that is still waiting.
func (w *Writer) Save(game Saved) {
	w.add(&queued{func() error { return w.store.Save(game.Slot, game.Record) }, game}, game.Slot)
}

// Delete queues a game's removal.
func (w *Writer) Delete(slot *Slot) {
	w.add(&queued{change: func() error { return w.store.Delete(slot) }}, slot)
}

func (w *Writer) add(item *queued, outdates *Slot) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if outdates != nil {
		w.queue = slices.DeleteFunc(w.queue, func(q *queued) bool { return q.game.Slot == outdates })
	}
	w.queue = append(w.queue, item)
	go func() { _ = w.Flush() }() // Failure reports it
}

// Flush tries every queued change, and returns the first failure.
func (w *Writer) Flush() error {
	w.flushing.Lock()
	defer w.flushing.Unlock()
	w.mu.Lock()
	batch := slices.Clone(w.queue)
	w.mu.Unlock()

	var failure error
	done := map[*queued]bool{}
	for _, item := range batch {
		// A newer release's file stays as it is, however often we try.
		if err := item.change(); err == nil || errors.Is(err, ErrNewer) {
			done[item] = true
		} else if failure == nil {
			failure = err
		}
	}

	w.mu.Lock()
	defer w.mu.Unlock()
	w.queue = slices.DeleteFunc(w.queue, func(q *queued) bool { return done[q] })
	w.failure = failure
	w.stopRetrying()
	if failure != nil {
		w.retry = time.AfterFunc(retryEvery, func() { _ = w.Flush() })
	}
	return failure
}

func (w *Writer) stopRetrying() {
	if w.retry != nil {
		w.retry.Stop()
	}
}

// Close makes a last try.
func (w *Writer) Close() error {
	err := w.Flush()
	w.mu.Lock()
	defer w.mu.Unlock()
	w.stopRetrying()
	w.queue = nil
	return err
}

// Failure returns why changes are waiting, or nil if the last ones were made.
func (w *Writer) Failure() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.failure
}

// Games returns the games that list finds, led by those that cannot be
// written yet: even on a full disk, a game left can be taken up again.
func (w *Writer) Games(list func() []Saved) []Saved {
	_ = w.Flush() // what fails stays in the queue
	w.mu.Lock()
	waiting := slices.Clone(w.queue)
	w.mu.Unlock()
	games := list()
	for _, item := range waiting {
		if game := item.game; game.Slot != nil && !game.disposable() {
			games = slices.DeleteFunc(games, func(stored Saved) bool { return w.store.Same(stored.Slot, game.Slot) })
			games = slices.Insert(games, 0, game)
		}
	}
	return games
}
