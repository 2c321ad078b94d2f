// Package store keeps games, settings and statistics, in files or in a
// browser's local storage. docs/stored-data.md describes the formats.
package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"sync"
)

// version is written into every document.
const version = 1

// files is where documents live. Names use slashes. A write is atomic, so a
// read needs no lock.
type files interface {
	read(name string) ([]byte, error)
	write(name string, data []byte) error
	rename(from, to string) error
	remove(name string) error
	// list returns the names in a folder that end in ".json".
	list(folder string) ([]string, error)
	// locked runs change while no other window may write.
	locked(change func() error) error
}

// Store may be used from several goroutines, and by several windows at once.
type Store struct {
	files files
	// writing orders this window's writes. A Slot changes only under both it
	// and naming, so that comparing two never waits for the disk.
	writing, naming sync.Mutex

	warning  sync.Mutex
	warnings []string
	told     int
}

// ErrNewer is the cause when a document comes from a later release.
var ErrNewer = errors.New("it was written by a newer release of Futoshiki")

// Warnings returns what went wrong with stored documents since the last call.
func (s *Store) Warnings() []string {
	s.warning.Lock()
	defer s.warning.Unlock()
	fresh := slices.Clone(s.warnings[s.told:])
	s.told = len(s.warnings)
	return fresh
}

func (s *Store) warn(format string, args ...any) {
	s.warning.Lock()
	defer s.warning.Unlock()
	if text := fmt.Sprintf(format, args...); !slices.Contains(s.warnings, text) {
		s.warnings = append(s.warnings, text)
	}
}

func (s *Store) change(change func() error) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	return s.files.locked(change)
}

type header struct {
	Version int `json:"version"`
}

// load hands a document to decode. A damaged one is set aside, and is then
// missing like one that never was: fs.ErrNotExist. After any other error the
// name is still taken, and must not be written.
func (s *Store) load(name string, decode func([]byte) error) error {
	data, err := s.files.read(name)
	if err != nil {
		if !errors.Is(err, fs.ErrNotExist) {
			s.warn("%q cannot be read: %v.", name, Cause(err))
		}
		return err
	}
	var head header
	if err = json.Unmarshal(data, &head); err == nil {
		switch {
		case head.Version > version:
			s.warn("%q is left alone: %v.", name, ErrNewer)
			return ErrNewer
		case head.Version < 1:
			err = errors.New("it has no version")
		default:
			err = decode(data)
		}
	}
	if err == nil {
		return nil
	}
	return s.setAside(name, err)
}

func (s *Store) setAside(name string, damage error) error {
	kept := name + ".damaged"
	for n := 2; s.exists(kept); n++ {
		kept = fmt.Sprintf("%s.damaged-%d", name, n)
	}
	if err := s.files.rename(name, kept); err != nil {
		s.warn("%q is damaged (%.80s), and cannot be renamed: %v.", name, damage, Cause(err))
		return fmt.Errorf("%s is damaged", name)
	}
	what := "A stored file"
	if isGameName(name) {
		what = "A saved game"
	}
	s.warn("%s is damaged and cannot be opened. It is kept as %q (%.80s).", what, kept, damage)
	return fs.ErrNotExist
}

func (s *Store) exists(name string) bool {
	_, err := s.files.read(name)
	return err == nil
}

func (s *Store) writeJSON(name string, document any) error {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false) // signs stay readable
	if err := encoder.Encode(document); err != nil {
		return err
	}
	return s.files.write(name, text.Bytes())
}

// Cause strips an error of its paths, which mean nothing to a player.
func Cause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}
