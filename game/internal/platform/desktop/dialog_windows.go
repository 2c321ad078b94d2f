package desktop

import (
	"errors"
	"runtime"

	"github.com/sqweek/dialog"
)

// askForFile shows the system's file dialog. It returns "" if the player cancels.
func askForFile() (string, error) {
	runtime.LockOSThread() // Windows keeps the cause of a failure for each thread
	defer runtime.UnlockOSThread()
	path, err := dialog.File().Load()
	if errors.Is(err, dialog.ErrCancelled) {
		return "", nil
	}
	return path, err
}
