//go:build !unix

package cli

import "syscall"

// errClosedPipe is Windows' ERROR_NO_DATA: "the pipe is being closed".
const errClosedPipe = syscall.Errno(232)

// surviveClosedPipe has nothing to do where a closed pipe raises no signal.
func surviveClosedPipe() {}
