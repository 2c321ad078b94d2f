//go:build unix

package console

import (
	"os"
	"os/signal"
	"syscall"
)

const errClosedPipe = syscall.EPIPE

// SurviveClosedPipe turns the signal into an error from Write, so that a run
// can still put its output file in order.
func SurviveClosedPipe() { signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) }
