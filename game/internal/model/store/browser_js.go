package store

import (
	"encoding/json"
	"syscall/js"

	"futoshiki/internal/phrase"
)

// Open returns the store in the browser's database, into which it first moves whatever is in local storage.
func Open() *Store {
	s, left := newStore(new(database)), readLocalStorage()
	if err := s.adopt(left); err == nil {
		for name := range left {
			storage.Call("leave", name, nil)
		}
	} else if len(left) > 0 && !s.exists(revisionName) {
		// The player sees their games all the same, and the next start tries again.
		s = InMemory()
		_ = s.adopt(left) // memory never fails
		s.files = readOnly{s.files, err}
	}
	storage.Get("tabs").Set("onmessage", handler(func(js.Value) { s.changed.Store(true) }))
	s.guard = guardLeaving
	return s
}

type readOnly struct {
	files
	cause error
}

func (r readOnly) commit(changes) error { return r.cause }

// guardLeaving asks before the page is left with work that could not be stored. A closing
// page cannot wait for the database, so it leaves what is on its way there in local storage.
func guardLeaving(w *Writer) {
	listen := func(event string, handle func(js.Value)) {
		js.Global().Call("addEventListener", event, handler(handle))
	}
	listen("beforeunload", func(event js.Value) {
		if w.Unsaved() {
			event.Call("preventDefault")
			w.store.tell(phrase.Text("Your latest changes are not saved. Export them before you leave."))
		}
	})
	name := unsavedPrefix + randomID()
	listen("pagehide", func(js.Value) {
		if len(w.waiting()) > 0 {
			storage.Call("leave", name, string(encode(w.unsaved())))
		}
	})
	listen("pageshow", func(js.Value) { storage.Call("leave", name, nil) })
}

func readLocalStorage() changes {
	all, _ := await("readLeft") // forbidden storage holds nothing
	texts, left := map[string]string{}, changes{}
	_ = json.Unmarshal([]byte(all.String()), &texts)
	for name, text := range texts {
		left[name] = []byte(text)
	}
	return left
}
