//go:build unix

package cli

import (
	"os"
	"os/signal"
	"syscall"
)

const errClosedPipe = syscall.EPIPE

// surviveClosedPipe turns the signal into an error from Write, so that a run
// can still put its output file in order.
func surviveClosedPipe() { signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) }
