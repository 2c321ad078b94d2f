package store

import (
	"strings"
	"syscall/js"

	"futoshiki/internal/phrase"
)

// keyPrefix keeps our keys in local storage apart from those of other pages on the same site.
const keyPrefix = "futoshiki/"

// Open returns the store in the browser's database, into which it first moves whatever is in local storage.
func Open() *Store {
	tabs := js.Global().Get("BroadcastChannel").New(databaseName)
	s, left := newStore(&database{tabs: tabs}), readLocalStorage()
	if err := s.adopt(left); err == nil {
		for name := range left {
			callLocalStorage("removeItem", keyPrefix+name)
		}
	} else if len(left) > 0 && !s.exists(revisionName) {
		// The player sees their games all the same, and the next start tries again.
		s = InMemory()
		_ = s.adopt(left) // memory never fails
		s.files = readOnly{s.files, err}
	}
	listen(tabs, "message", func(js.Value) { s.changed.Store(true) })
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
	listen(js.Global(), "beforeunload", func(event js.Value) {
		if w.Unsaved() {
			event.Call("preventDefault")
			w.store.tell(phrase.Text("Your latest changes are not saved. Export them before you leave."))
		}
	})
	key := keyPrefix + unsavedPrefix + randomID()
	listen(js.Global(), "pagehide", func(js.Value) {
		if len(w.waiting()) > 0 {
			callLocalStorage("setItem", key, string(encode(w.unsaved())))
		}
	})
	listen(js.Global(), "pageshow", func(js.Value) { callLocalStorage("removeItem", key) })
}

func readLocalStorage() changes {
	left := changes{}
	for i := 0; ; i++ {
		key := callLocalStorage("key", i)
		if key.Type() != js.TypeString {
			return left
		}
		if name, ours := strings.CutPrefix(key.String(), keyPrefix); ours {
			if text := callLocalStorage("getItem", key); text.Type() == js.TypeString {
				left[name] = []byte(text.String())
			}
		}
	}
}

// callLocalStorage returns undefined if that is full or forbidden.
func callLocalStorage(method string, args ...any) (result js.Value) {
	_ = catch(func() error {
		result = property("localStorage").Call(method, args...)
		return nil
	})
	return result
}
