// Package store keeps games, settings and statistics, in files or in a
// browser's database. docs/stored-data.md describes the formats.
package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"sync"
	"sync/atomic"

	"futoshiki/internal/phrase"
)

// version is written into every document.
const version = 3

// changes maps names to their new contents, or to nil for a removal.
type changes map[string][]byte

// files is where documents live. Names use slashes. No file is ever half
// written, so a read needs no lock.
type files interface {
	read(name string) ([]byte, error)
	// list returns the names in a folder that end in ".json", sorted.
	list(folder string) ([]string, error)
	// commit makes all the changes durably, or none.
	commit(changes) error
	// locked runs change, perhaps again, so that no other window writes between its reads and its commit.
	locked(change func() error) error
	// stamp returns a value that differs after another window has written.
	stamp() string
}

// Store may be used from several goroutines, and by several windows at once.
type Store struct {
	files files
	// writing orders this window's writes, and guards stamp, which is as this window last saw it.
	writing sync.Mutex
	stamp   string
	// sequels is what follows once the change that this Store stands for is stored.
	sequels []func()
	// guard, if it is set, is given the Writer, to watch over it when the platform closes the game.
	guard func(*Writer)
	*window
}

// window is what a Store shares with the changes that it is making.
type window struct {
	// A Slot changes only under both writing and naming, so that comparing two never waits for the disk.
	naming  sync.Mutex
	changed atomic.Bool

	warning sync.Mutex
	// untold waits for Warnings. warned holds what is not to be said again.
	untold []string
	warned Set
}

func newStore(f files) *Store { return &Store{files: f, stamp: f.stamp(), window: new(window)} }

// errBlocked is the one cause of every failure in a browser that forbids storage.
var errBlocked = phrase.Error("the browser does not let this page store anything")

// unusableError is a document's own fault. The player has been warned, and the others can be saved.
type unusableError struct{ error }

func (e unusableError) Unwrap() error { return e.error }

// ErrNewer is the cause when a document comes from a later release.
var ErrNewer = phrase.Error("it was written by a newer release of Futoshiki")

// Warnings returns what went wrong with stored documents since the last call.
func (s *Store) Warnings() []string {
	s.warning.Lock()
	defer s.warning.Unlock()
	untold := s.untold
	s.untold = nil
	return untold
}

// warn tells of a lasting fault, once however often it is met.
func (s *Store) warn(fault phrase.Message, values ...any) {
	s.warning.Lock()
	defer s.warning.Unlock()
	if text := phrase.Text(fault, values...); !s.warned.Has(text) {
		s.warned.Add(text)
		s.untold = append(s.untold, text)
	}
}

// tell reports an event, each time that it happens.
func (s *Store) tell(text string) {
	s.warning.Lock()
	defer s.warning.Unlock()
	s.untold = append(s.untold, text)
}

// Changed reports whether another window, or an import, has written since the
// last call. It never waits for a write.
func (s *Store) Changed() bool {
	if s.writing.TryLock() {
		s.compareStamp()
		s.writing.Unlock()
	}
	return s.changed.Swap(false)
}

func (s *Store) compareStamp() {
	if stamp := s.files.stamp(); stamp != s.stamp {
		s.stamp = stamp
		s.changed.Store(true)
	}
}

// change gives a function a Store whose writes collect in memory, and then stores all of them or none.
func (s *Store) change(change func(*Store) error) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	return s.files.locked(func() error {
		s.compareStamp()
		defer func() { s.stamp = s.files.stamp() }()
		written := over(s.files)
		draft := &Store{files: written, window: s.window}
		if err := change(draft); err != nil || len(written.changes) == 0 {
			return err
		}
		if err := s.files.commit(written.changes); err != nil {
			return err
		}
		for _, sequel := range draft.sequels {
			sequel()
		}
		return nil
	})
}

// write and onceStored are for use inside a change. To write nil removes the file.
func (s *Store) write(name string, data []byte) { s.files.(*memory).changes[name] = data }

func (s *Store) onceStored(sequel func()) { s.sequels = append(s.sequels, sequel) }

type header struct {
	Version int `json:"version"`
}

func (h *header) upgrade() { h.Version = version }

// load hands a document to decode. A damaged one is set aside, and is then
// missing like one that never was: fs.ErrNotExist. After any other error the
// name is still taken, and must not be written.
func (s *Store) load(name string, decode func([]byte) error) error {
	data, err := s.files.read(name)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, errBlocked) {
		return err
	} else if err != nil {
		s.warn("{file} cannot be read, so changes to it are not saved: {cause}.", strconv.Quote(name), Cause(err))
		return unusableError{err}
	}
	var head header
	err = json.Unmarshal(data, &head)
	if err == nil {
		switch {
		case head.Version > version:
			s.warn("{file} is left alone: {cause}.", strconv.Quote(name), ErrNewer)
			return unusableError{ErrNewer}
		case head.Version < 1:
			err = errors.New("it has no version")
		default:
			err = decode(data)
		}
	}
	if err == nil {
		return nil
	}
	return s.setAside(name, data, err)
}

func (s *Store) setAside(name string, data []byte, damage error) error {
	kept := name + ".damaged"
	for n := 2; s.exists(kept); n++ {
		kept = fmt.Sprintf("%s.damaged-%d", name, n)
	}
	detail := fmt.Sprintf("%.80s", damage)
	err := s.change(func(s *Store) error {
		if now, _ := s.files.read(name); bytes.Equal(now, data) { // another window may have seen to it
			s.write(kept, data)
			s.write(name, nil)
		}
		return nil
	})
	if err != nil {
		s.warn("{file} is damaged ({detail}), and cannot be renamed: {cause}.", strconv.Quote(name), detail, Cause(err))
		return unusableError{phrase.Error("{file} is damaged", name)}
	}
	if isGameName(name) {
		s.warn("A saved game is damaged and cannot be opened. It is kept as {file} ({detail}).", strconv.Quote(kept), detail)
	} else {
		s.warn("A stored file is damaged and cannot be opened. It is kept as {file} ({detail}).", strconv.Quote(kept), detail)
	}
	return fs.ErrNotExist
}

func (s *Store) exists(name string) bool {
	_, err := s.files.read(name)
	return err == nil
}

func encode(document any) []byte {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false) // signs stay readable
	if err := encoder.Encode(document); err != nil {
		panic(err) // no stored type has a value that JSON cannot hold
	}
	return text.Bytes()
}

// decodeStrictly refuses a field that it does not know, since the next write would lose it.
func decodeStrictly(data []byte, document any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder.Decode(document)
}

// Cause strips an error of its paths, which mean nothing to a player.
func Cause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}
