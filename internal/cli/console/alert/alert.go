//go:build !windows

// Package alert lets an error be seen by someone who started the program with a double click.
package alert

import (
	"io"
	"os"
)

// Stderr returns where errors go. Only on Windows is there anything more to show.
func Stderr([]string) (errors io.Writer, showIfUnseen func()) { return os.Stderr, func() {} }
