package store

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"futoshiki/internal/phrase"
)

// retryEvery is how long a Writer rests after a failure.
const retryEvery = 2 * time.Second

// Writer makes changes in the background and in order, so that a slow disk
// never delays a frame. A change that fails is kept and tried again.
type Writer struct {
	store *Store
	// flushing is held while the queue is worked through.
	flushing sync.Mutex
	// open is the slot of the game saved last.
	open atomic.Pointer[Slot]

	mu      sync.Mutex
	queue   []*queued
	failure error
	// retry is set while changes that have failed are waiting.
	retry *time.Timer
}

type queued struct {
	change func() error
	// slot is set when the change is to a game; record too, unless it deletes the game.
	slot   *Slot
	record *Record
	// edit is set when the change is to a document: it is a func(*T).
	edit any
	// A document that is on show also has its name here, and its values around the change.
	document      string
	before, after any
}

// NewWriter returns a Writer for a store.
func NewWriter(s *Store) *Writer {
	w := &Writer{store: s}
	if s.guard != nil {
		s.guard(w)
	}
	return w
}

// Save queues a game as the open one, in place of any older copy that is still waiting.
func (w *Writer) Save(game Saved) {
	w.open.Store(game.Slot)
	w.add(&queued{slot: game.Slot, record: &game.Record, change: func() error {
		// A game that was left while it waited must not become the open one again.
		return w.store.save(game.Slot, game.Record, w.open.Load() == game.Slot)
	}})
}

// Delete queues a game's removal. If another window has played on in it, it
// stays: Warnings then says so, and Changed reports true.
func (w *Writer) Delete(slot *Slot) {
	w.add(&queued{slot: slot, change: func() error {
		err := w.store.Delete(slot)
		if errors.Is(err, ErrPlayedOn) {
			w.store.tell(phrase.Text("That game is not deleted: {cause}.", err))
			w.store.changed.Store(true)
			return nil
		}
		return err
	}})
}

// Restore queues the undoing of Delete.
func (w *Writer) Restore(game Saved) {
	w.add(&queued{slot: game.Slot, record: &game.Record, change: func() error { return w.store.Restore(game) }})
}

func (w *Writer) add(item *queued) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if item.slot != nil {
		w.queue = slices.DeleteFunc(w.queue, func(q *queued) bool { return q.slot == item.slot })
	}
	w.queue = append(w.queue, item)
	go func() { _ = w.Flush() }() // Notice reports it
}

func (w *Writer) waiting() []*queued {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Clone(w.queue)
}

// Unsaved reports whether some of the player's work is waiting because it could not be stored.
func (w *Writer) Unsaved() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.retry != nil && slices.ContainsFunc(w.queue, func(item *queued) bool {
		return item.edit != nil || item.record != nil && !item.record.disposable()
	})
}

// Flush tries every queued change, and returns the first failure.
func (w *Writer) Flush() error {
	w.flushing.Lock()
	defer w.flushing.Unlock()
	batch := w.waiting()

	var failure error
	done := map[*queued]bool{}
	for _, item := range batch {
		if err := item.change(); err == nil {
			done[item] = true
		} else if _, warned := errors.AsType[unusableError](err); !warned && failure == nil {
			failure = err
		}
	}

	w.mu.Lock()
	defer w.mu.Unlock()
	w.queue = slices.DeleteFunc(w.queue, func(q *queued) bool { return done[q] })
	w.failure = failure
	w.stopRetrying()
	if len(done) < len(batch) {
		w.retry = time.AfterFunc(retryEvery, func() { _ = w.Flush() })
	}
	return failure
}

func (w *Writer) stopRetrying() {
	if w.retry != nil {
		w.retry.Stop()
		w.retry = nil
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

// Notice says why changes are waiting. Its words stay the same while that lasts, and are empty once all is stored.
func (w *Writer) Notice() string {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch err := w.failure; {
	case err == nil:
		return ""
	case errors.Is(err, errBlocked):
		return phrase.Text("This browser does not let the game store anything. You can play, but games are gone when the page closes, unless you export them.")
	default:
		return phrase.Text("Nothing can be saved just now: {cause}. Play goes on, and saving is tried again.", Cause(err))
	}
}

// Games returns the games that list finds, as they will be once the queue is
// written. It never waits for that: even on a full disk, a game left can be
// taken up again.
func (w *Writer) Games(list func() []Saved) []Saved {
	waiting := w.waiting()
	games := list()
	for _, item := range waiting {
		if item.slot == nil {
			continue
		}
		games = slices.DeleteFunc(games, func(stored Saved) bool { return w.store.Same(stored.Slot, item.slot) })
		if item.record != nil && !item.record.disposable() {
			games = slices.Insert(games, 0, Saved{*item.record, item.slot})
		}
	}
	return games
}
