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

// StopSignals are those that end a run in good order: a closed terminal's too, unless under nohup.
func StopSignals() []os.Signal {
	if signal.Ignored(syscall.SIGHUP) {
		return []os.Signal{os.Interrupt, syscall.SIGTERM}
	}
	return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}
}
