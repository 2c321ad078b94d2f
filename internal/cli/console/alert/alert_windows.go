// Package alert lets an error be seen by someone who started the program with a double click.
package alert

import (
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/sys/windows"
)

// Stderr returns where errors go. After a double click, or a drop of files on
// the program, there is no console: showIfUnseen then puts them in a message box.
func Stderr(args []string) (errors io.Writer, showIfUnseen func()) {
	if isRead(windows.Stderr) || slices.ContainsFunc(args, isNoFile) {
		return os.Stderr, func() {}
	}
	text := new(strings.Builder)
	return text, func() {
		message, err := windows.UTF16PtrFromString(strings.ReplaceAll(text.String(), "\x00", ""))
		if err == nil && text.Len() > 0 {
			_, _ = windows.MessageBox(0, message, windows.StringToUTF16Ptr("Futoshiki cannot go on"), windows.MB_ICONERROR) // there is no one else to tell
		}
	}
}

// isRead reports whether a stream leads to a console, a file or another program.
func isRead(stream windows.Handle) bool {
	var mode uint32
	kind, _ := windows.GetFileType(stream) // a closed stream is of no kind
	return kind == windows.FILE_TYPE_DISK || kind == windows.FILE_TYPE_PIPE || windows.GetConsoleMode(stream, &mode) == nil
}

func isNoFile(arg string) bool {
	_, err := os.Stat(arg)
	return err != nil
}
