package flags

import (
	"cmp"
	"context"
	"math"
	"time"
)

// Work bounds the cores and the time that a command uses.
type Work struct {
	Jobs    int           `placeholder:"N" min:"0" max:"1024" help:"Work on this many puzzles at once; the default is one for each core."`
	Timeout time.Duration `placeholder:"D" min:"0" help:"Give up on a puzzle after this long, such as 500ms or 2m."`
}

// WithTimeout bounds the work on one puzzle. With no limit, it costs nothing.
func (f Work) WithTimeout(ctx context.Context) (context.Context, context.CancelFunc) {
	if f.Timeout == 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, f.Timeout)
}

// Calls bounds a search by its calls, which unlike its time are the same on every run.
type Calls struct {
	MaxCalls int64 `placeholder:"N" min:"1" xor:"end" help:"Stop a search after this many calls."`
}

// LastCall returns the number of the last call that a search may make.
func (f Calls) LastCall() int64 { return cmp.Or(f.MaxCalls, math.MaxInt64) }
