//go:build !js

package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"

	"futoshiki/internal/atomicfile"
	"futoshiki/internal/phrase"
)

// Open returns the store in $FUTOSHIKI_HOME, or in the system's data folder.
func Open() *Store {
	if home := os.Getenv("FUTOSHIKI_HOME"); home != "" {
		return In(home)
	}
	return In(filepath.Join(xdg.DataHome, "futoshiki"))
}

// In returns the store in a folder, which is made at the first write.
func In(folder string) *Store { return newStore(disk(folder)) }

type disk string

func (d disk) path(name string) string { return filepath.Join(string(d), filepath.FromSlash(name)) }

func (d disk) read(name string) ([]byte, error) { return robustio.ReadFile(d.path(name)) }

// commit has every file on the disk before any takes its name, so a disk that fills up changes nothing.
func (d disk) commit(all changes) error {
	drafts := map[string]*os.File{}
	var written, removed []string
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if all[name] == nil {
			removed = append(removed, name)
			continue
		}
		if err := os.MkdirAll(d.path(path.Dir(name)), 0o755); err != nil {
			return err
		}
		draft, err := atomicfile.Stage(d.path(name), all[name], 0o600)
		if err != nil {
			return err
		}
		defer atomicfile.Discard(draft)
		drafts[name], written = draft, append(written, name)
	}
	undo := changes{}
	for _, name := range append(written, removed...) {
		before, err := d.replace(name, drafts[name])
		if err != nil {
			_ = d.commit(undo) // every file is whole either way
			return err
		}
		undo[name] = before
	}
	return nil
}

// replace puts a draft, or nothing, in the place of a file, and returns what was there.
func (d disk) replace(name string, draft *os.File) (before []byte, err error) {
	before, err = d.read(name)
	switch {
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return nil, err
	case draft != nil:
		return before, atomicfile.Rename(draft, d.path(name))
	case err == nil:
		return before, os.Remove(d.path(name))
	}
	return nil, nil
}

// stamp rests on the times of the folders, which every write and removal changes.
func (d disk) stamp() (stamp string) {
	for _, folder := range []string{".", gamesFolder} {
		if info, err := os.Stat(d.path(folder)); err == nil {
			stamp += fmt.Sprintln(info.ModTime().UnixNano())
		}
	}
	return stamp
}

// unfinishedWrite matches what a kill leaves of an atomic write.
var unfinishedWrite = regexp.MustCompile(`\.(tmp|json\d+)$`)

func (d disk) list(folder string) ([]string, error) {
	entries, err := os.ReadDir(d.path(folder))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var names []string
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		if strings.HasSuffix(name, ".json") {
			names = append(names, name)
		} else if info, err := entry.Info(); err == nil && unfinishedWrite.MatchString(name) && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(d.path(name)) // harmless if it stays
		}
	}
	return names, err
}

func (d disk) locked(change func() error) error {
	if err := os.MkdirAll(string(d), 0o755); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	lock := flock.New(d.path("lock"))
	if _, err := lock.TryLockContext(ctx, 2*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return phrase.Error("another window is holding the saved games")
	} else if err != nil {
		return err
	}
	defer lock.Close()
	return change()
}
