//go:build unix

package desktop

import (
	"cmp"
	"errors"
	"fmt"
	"os/exec"
	"strings"

	"futoshiki/internal/phrase"
)

// dialogs lists the commands that show a file dialog and print the path chosen.
// All end with status 1 on Cancel, but osascript does so on any error, and so its script catches Cancel.
var dialogs = [][]string{
	{"osascript", "-e", "try", "-e", "POSIX path of (choose file)", "-e", "on error number -128", "-e", "end try"},
	{"zenity", "--file-selection"},
	{"kdialog", "--getopenfilename"},
}

// askForFile shows the system's file dialog. It returns "" if the player cancels.
func askForFile() (string, error) {
	for _, command := range dialogs {
		output, err := exec.Command(command[0], command[1:]...).Output()
		if errors.Is(err, exec.ErrNotFound) {
			continue
		}
		exit, failed := errors.AsType[*exec.ExitError](err)
		if !failed {
			return strings.TrimSuffix(string(output), "\n"), err
		}
		complaint := strings.TrimSpace(string(exit.Stderr))
		if exit.ExitCode() == 1 && command[0] != "osascript" && !strings.Contains(complaint, "open display") {
			return "", nil
		}
		return "", fmt.Errorf("%s: %s", command[0], cmp.Or(complaint[strings.LastIndex(complaint, "\n")+1:], exit.Error()))
	}
	return "", phrase.Error("neither zenity nor kdialog is installed")
}
