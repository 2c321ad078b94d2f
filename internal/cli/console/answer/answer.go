// Package answer works through a list of puzzles for a command, and has the
// answers that several commands give: a verdict, a grade, an attempt to solve.
package answer

import (
	"context"
	"errors"
	"iter"

	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/flags"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// Answer is what a command has to say of one puzzle.
type Answer struct {
	Text    string // for standard output, with its newline
	Message string // for standard error
	Exit    int
}

// Write gives the answer, with its message under the name of the puzzle's file and line.
func (a Answer) Write(c *console.Console, entry format.Entry) {
	c.Print(a.Text)
	c.Raise(a.Exit)
	if a.Message != "" {
		c.Warn(a.Exit, "%s: line %d: %s", entry.Name, entry.Line, a.Message)
	}
}

// List is the puzzles that a command works through, and its limits.
type List struct {
	Puzzles iter.Seq2[format.Entry, error]
	flags.Work
	// Fill, if set, is called in the turn of each bad puzzle, so that later answers keep their places.
	Fill func()
}

// Each works on the puzzles in parallel, in each of the ways, and gives emit the
// results in order. A bad puzzle is reported in its turn, and the rest go on.
func Each[T any](c *console.Console, list List, emit func(format.Entry, T) error, ways ...func(context.Context, *puzzle.Puzzle) T) error {
	type job struct {
		format.Entry
		way    int
		err    error
		result T
	}
	jobs := func(yield func(job) bool) {
		for entry, err := range list.Puzzles {
			for way := range ways {
				if !yield(job{Entry: entry, way: way, err: err}) {
					return
				}
			}
		}
	}
	return console.InOrder(c, list.Jobs, jobs, func(ctx context.Context, j job) job {
		if j.err == nil {
			ctx, cancel := list.WithTimeout(ctx)
			defer cancel()
			j.result = ways[j.way](ctx, j.Puzzle)
		}
		return j
	}, func(j job) error {
		if j.way == len(ways)-1 {
			c.Progress.Done++
		}
		for i := 0; i < j.Lost && list.Fill != nil; i++ {
			list.Fill()
		}
		if j.err == nil {
			return emit(j.Entry, j.result)
		}
		if fault, ok := errors.AsType[*format.Error](j.err); ok && fault.Stopped {
			c.LeftUnread = true
		}
		if j.way == 0 {
			c.Warn(console.ExitBadInput, "%v", j.err)
		}
		return nil
	})
}

// WriteEach writes the answer to each puzzle, with a blank line between them if they are spaced.
func WriteEach(c *console.Console, list List, spaced bool, work func(context.Context, *puzzle.Puzzle) Answer) error {
	return Each(c, list, func(entry format.Entry, a Answer) error {
		if spaced && c.Progress.Done > 1 {
			c.Print("\n")
		}
		a.Write(c, entry)
		return nil
	}, work)
}

// Itself is the work of a command that only reads puzzles.
func Itself(_ context.Context, p *puzzle.Puzzle) *puzzle.Puzzle { return p }

// First reads one puzzle for a command that takes no more, and says so if more follow.
func First(c *console.Console, input flags.Input, arg, done string) (*puzzle.Puzzle, error) {
	puzzles, more := input.Open(c, arg), false
	first, err := console.Await(c.Context, func() (first *puzzle.Puzzle, _ error) {
		for entry, err := range puzzles {
			more = first != nil
			if more {
				break
			} else if err != nil {
				return nil, err
			}
			first = entry.Puzzle
		}
		return first, c.Context.Err()
	})
	if err == nil && more {
		c.Warn(console.ExitDone, "there is more after the first puzzle; only that one is %s", done)
	}
	return first, err
}
