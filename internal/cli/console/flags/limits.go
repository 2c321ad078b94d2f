package flags

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"
	"time"
)

// Work bound the cores and the time that a command uses.
type Work struct {
	Jobs    int           `placeholder:"N" help:"Work on this many puzzles at once; the default is one for each core."`
	Timeout time.Duration `placeholder:"D" help:"Give up on a puzzle after this long, such as 500ms or 2m."`
}

// Validate is called by the parser.
func (f Work) Validate() error {
	const mostJobs = 1024
	if f.Jobs < 0 || f.Jobs > mostJobs {
		return fmt.Errorf("--jobs must be from 1 to %d", mostJobs)
	}
	if f.Timeout < 0 {
		return errors.New("--timeout cannot be negative")
	}
	return nil
}

// WithTimeout sets no limit for 0, and then costs nothing.
func WithTimeout(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	if limit == 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, limit)
}

// Calls bound a search by its calls, which unlike its time are the same on every run.
type Calls struct {
	MaxCalls callLimit `placeholder:"N" help:"Stop a search after this many calls."`
}

// callLimit is 0 for no limit.
type callLimit int64

func (l *callLimit) UnmarshalText(text []byte) error {
	calls, err := strconv.ParseInt(string(text), 10, 64)
	if *l = callLimit(calls); err != nil || calls < 1 {
		return fmt.Errorf("%q is not a whole number from 1 up", text)
	}
	return nil
}

func (f Calls) LastCall() int64 { return cmp.Or(int64(f.MaxCalls), math.MaxInt64) }

// Comparing sets a time limit where there is no limit at all, lest a weak strategy hold up a table.
func (f Calls) Comparing(limits Work) Work {
	if f.MaxCalls == 0 && limits.Timeout == 0 {
		limits.Timeout = 10 * time.Second
	}
	return limits
}
