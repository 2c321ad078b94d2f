//go:build !js

package desktop

import (
	"io/fs"
	"os"
	"path/filepath"

	"futoshiki/game/internal/ui/input"
)

type chooser struct {
	// answer is nil unless the dialog is open.
	answer chan []input.Event
}

// ChooseFile opens the file dialog, unless it is open. The file comes later, in an event of that kind.
func (c *chooser) ChooseFile(reply input.EventKind) {
	if c.answer == nil {
		c.answer = make(chan []input.Event, 1)
		go func() { c.answer <- choose(reply) }()
	}
}

func choose(reply input.EventKind) []input.Event {
	switch path, err := askForFile(); {
	case err != nil:
		return []input.Event{{Kind: input.DialogFailed, Text: err.Error()}}
	case path != "":
		return []input.Event{{Kind: reply, Files: loneFile{os.DirFS(filepath.Dir(path)), filepath.Base(path)}}}
	}
	return nil
}

// ChosenFiles returns the answer to ChooseFile, once it has come.
func (c *chooser) ChosenFiles() (chosen []input.Event) {
	if len(c.answer) > 0 {
		chosen, c.answer = <-c.answer, nil
	}
	return chosen
}

// loneFile is a folder that lists just one of its files.
type loneFile struct {
	fs.FS
	name string
}

func (l loneFile) ReadDir(string) ([]fs.DirEntry, error) {
	info, err := fs.Stat(l.FS, l.name)
	if err != nil {
		return nil, err
	}
	return []fs.DirEntry{fs.FileInfoToDirEntry(info)}, nil
}
