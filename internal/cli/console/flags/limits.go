package flags

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"strconv"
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
	MaxCalls callLimit `placeholder:"N" xor:"end" help:"Stop a search after this many calls."`
}

// callLimit is 0 for no limit.
type callLimit int64

func (l *callLimit) UnmarshalText(text []byte) error {
	calls, err := strconv.ParseInt(string(text), 10, 64)
	if err != nil || calls < 1 {
		return fmt.Errorf("%q is not a whole number from 1 up", text)
	}
	*l = callLimit(calls)
	return nil
}

// LastCall returns the number of the last call that a search may make.
func (f Calls) LastCall() int64 { return cmp.Or(int64(f.MaxCalls), math.MaxInt64) }

// Comparing sets a time limit where there is no limit at all, lest a weak strategy hold up a table.
func (f Calls) Comparing(limits Work) Work {
	if f.MaxCalls == 0 && limits.Timeout == 0 {
		limits.Timeout = 10 * time.Second
	}
	return limits
}
