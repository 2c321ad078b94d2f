//go:build !unix && !windows

package program

import (
	"errors"
	"os/exec"
)

// tree is never made where there are no processes, as in a browser.
type tree struct{}

func startTree(*exec.Cmd) (*tree, error)            { return nil, errors.ErrUnsupported }
func (*tree) usage() (processes int, memory uint64) { return 0, 0 }
func (*tree) end()                                  {}
