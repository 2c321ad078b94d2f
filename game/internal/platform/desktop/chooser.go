//go:build !js

package desktop

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"

	"futoshiki/game/internal/ui/input"
)

// dialogs lists the commands that show a system's own file dialog, and print the path chosen.
var dialogs = map[string][][]string{
	"linux":  {{"zenity", "--file-selection"}, {"kdialog", "--getopenfilename"}},
	"darwin": {{"osascript", "-e", "POSIX path of (choose file)"}},
	"windows": {{"powershell", "-NoProfile", "-STA", "-WindowStyle", "Hidden", "-Command", `Add-Type -AssemblyName System.Windows.Forms
		$dialog = New-Object System.Windows.Forms.OpenFileDialog
		[Console]::OutputEncoding = New-Object Text.UTF8Encoding $false
		if ($dialog.ShowDialog() -eq 'OK') { $dialog.FileName }`}},
}

type chooser struct {
	mu     sync.Mutex
	open   bool
	chosen []input.Event
}

// ChooseFile opens the file dialog, unless it is open. The file comes later, in an event of that kind.
func (c *chooser) ChooseFile(reply input.EventKind) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.open {
		return nil
	}
	for _, command := range dialogs[runtime.GOOS] {
		if dialog := exec.Command(command[0], command[1:]...); dialog.Err == nil {
			c.open = true
			go c.await(dialog, reply)
			return nil
		}
	}
	return errors.New("this system has no file dialog, such as zenity. Drop the file on this window instead")
}

func (c *chooser) await(dialog *exec.Cmd, reply input.EventKind) {
	output, err := dialog.Output() // it fails when the player cancels
	c.mu.Lock()
	defer c.mu.Unlock()
	c.open = false
	if path := strings.TrimRight(string(output), "\r\n"); err == nil && path != "" {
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
