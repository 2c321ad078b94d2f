//go:build !unix

package console

import (
	"os"
	"syscall"
)

// errClosedPipe is Windows' ERROR_NO_DATA: "the pipe is being closed".
const errClosedPipe = syscall.Errno(232)

// SurviveClosedPipe has nothing to do where a closed pipe raises no signal.
func SurviveClosedPipe() {}

// StopSignals are those that end a run in good order.
func StopSignals() []os.Signal { return []os.Signal{os.Interrupt, syscall.SIGTERM} }
