// Package atomicfile writes a file whole or not at all. The content collects in
// a draft beside the file, reaches the disk, and only then takes the file's name.
package atomicfile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

// Write puts a file with that content in the place of name.
func Write(name string, data []byte, mode fs.FileMode) error {
	draft, err := Stage(name, data, mode)
	if err != nil {
		return err
	}
	defer Discard(draft)
	return Rename(draft, name)
}

// Stage returns a closed draft that is on the disk, so that [Rename] needs no more room.
func Stage(name string, data []byte, mode fs.FileMode) (*os.File, error) {
	draft, err := NewDraft(name, mode)
	if err != nil {
		return nil, err
	}
	_, err = draft.Write(data)
	if err = cmp.Or(err, draft.Sync(), draft.Close()); err != nil {
		Discard(draft)
	}
	return draft, err
}

// NewDraft starts a file in the folder of name. The umask narrows its mode.
func NewDraft(name string, mode fs.FileMode) (*os.File, error) {
	// The dot keeps it out of any folder of puzzles that is being read.
	draft := filepath.Join(filepath.Dir(name), fmt.Sprintf(".futoshiki-%x.tmp", rand.Uint64()))
	return os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
}

// Keep closes a draft and gives it a name in its folder, in place of any file of that name.
func Keep(draft *os.File, name string) error {
	if err := errors.Join(draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return Rename(draft, name)
}

// Rename is [Keep] for a draft from [Stage].
func Rename(draft *os.File, name string) error {
	// Windows replaces no file that a program has open, so this tries for two seconds there.
	if err := robustio.Rename(draft.Name(), name); err != nil {
		return err
	}
	// This makes the new name outlast a power cut. Windows and some file
	// systems refuse it, and the file is saved all the same.
	if folder, err := os.Open(filepath.Dir(name)); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
	return nil
}

// Discard removes a draft. After [Keep] has succeeded, it does nothing.
func Discard(draft *os.File) {
	_ = draft.Close()
	_ = os.Remove(draft.Name())
}
