//go:build !js

package desktop

import (
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"futoshiki/game/internal/ui/input"
)

type chooser struct {
	mu     sync.Mutex
	open   bool
	chosen []input.Event
}

// ChooseFile opens the file dialog, unless it is open. The file comes later, in an event of that kind.
func (c *chooser) ChooseFile(reply input.EventKind) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.open {
		c.open = true
		go c.await(reply)
	}
}

func (c *chooser) await(reply input.EventKind) {
	path, err := askForFile()
	c.mu.Lock()
	defer c.mu.Unlock()
	c.open = false
	if err != nil {
		c.chosen = append(c.chosen, input.Event{Kind: input.DialogFailed, Text: err.Error()})
	} else if path != "" {
		c.chosen = append(c.chosen, input.Event{Kind: reply, Files: loneFile{os.DirFS(filepath.Dir(path)), filepath.Base(path)}})
	}
}

// ChosenFiles returns the answers to ChooseFile since the last call.
func (c *chooser) ChosenFiles() []input.Event {
	c.mu.Lock()
	defer c.mu.Unlock()
	chosen := c.chosen
	c.chosen = nil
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
