package store

import (
	"errors"
	"io/fs"
)

// Document is a stored value of which there is just one.
type Document[T any] interface {
	*T
	// prepare sets the defaults, and returns the document's name.
	prepare() string
	// accept checks what was read, and migrates what an older version wrote.
	accept() error
	upgrade()
}

// Load returns a document, or its defaults if there is none to use.
func Load[T any, D Document[T]](s *Store) T {
	value, _, _ := load[T, D](s)
	return value
}

// load fails only if the document must not be written: a missing one is its defaults.
func load[T any, D Document[T]](s *Store) (value T, name string, err error) {
	name = D(&value).prepare()
	err = s.load(name, func(data []byte) (err error) {
		value, err = decode[T, D](data)
		return err
	})
	if err != nil {
		D(&value).prepare()
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return value, name, err
}

func decode[T any, D Document[T]](data []byte) (value T, err error) {
	D(&value).prepare()
	if err := decodeStrictly(data, &value); err != nil {
		return value, err
	}
	err = D(&value).accept()
	D(&value).upgrade()
	return value, err
}

// Update changes a document as it is stored now, so that what another window
// wrote meanwhile stays.
func Update[T any, D Document[T]](s *Store, change func(*T)) error {
	return s.change(func(s *Store) error {
		value, name, err := load[T, D](s)
		if err == nil {
			change(&value)
			s.write(name, encode(value))
		}
		return err
	})
}

// Change alters a document at once as it is shown, if it is, and soon as it is stored.
func Change[T any, D Document[T]](w *Writer, shown *T, change func(*T)) {
	item := &queued{edit: change, change: func() error { return Update[T, D](w.store, change) }}
	if shown != nil {
		item.document, item.before = D(new(T)).prepare(), *shown
		change(shown)
		item.after = *shown
	}
	w.add(item)
}

// Current returns a document as it will be once all changes are stored. It waits for the disk.
func Current[T any, D Document[T]](w *Writer) T {
	w.flushing.Lock()
	defer w.flushing.Unlock()
	value := Load[T, D](w.store)
	for _, item := range w.waiting() {
		if edit, ok := item.edit.(func(*T)); ok {
			edit(&value)
		}
	}
	return value
}
