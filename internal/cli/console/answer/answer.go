// Package answer works through a list of puzzles for a command, and has the
// answers that several commands give: a verdict, a grade, an attempt to solve.
package answer

import (
	"context"
	"io"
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

// job is a puzzle of the input with what was made of it, or the error in its place.
type job[T any] struct {
	format.Entry
	err          error
	result       T
	mayNeedBoxes bool
}

func jobsOf[T any](puzzles iter.Seq2[format.Entry, error]) iter.Seq[job[T]] {
	return func(yield func(job[T]) bool) {
		puzzles(func(entry format.Entry, err error) bool { return yield(job[T]{Entry: entry, err: err}) })
	}
}

// Each runs work on the puzzles in parallel, and emit in their order.
// A bad puzzle is reported in its turn, and the rest go on.
func Each[T any](c *console.Console, limits flags.Work, puzzles iter.Seq2[format.Entry, error],
	work func(context.Context, *puzzle.Puzzle) T, emit func(format.Entry, T) error,
) error {
	return console.InOrder(c, limits.Jobs, jobsOf[T](puzzles), func(ctx context.Context, j job[T]) job[T] {
		if j.err == nil {
			j.mayNeedBoxes = mayNeedBoxes(ctx, j.Puzzle)
			ctx, cancel := flags.WithTimeout(ctx, limits.Timeout)
			defer cancel()
			j.result = work(ctx, j.Puzzle)
		}
		return j
	}, func(j job[T]) error {
		c.Progress.Done++
		if j.err != nil {
			c.Warn(console.ExitBadInput, "%v", j.err)
			return nil
		}
		if j.mayNeedBoxes {
			noteBoxes(c, j.Entry)
		}
		return emit(j.Entry, j.result)
	})
}

// WriteEach writes the answer to each puzzle, with the separator between one and the next.
func WriteEach(c *console.Console, limits flags.Work, puzzles iter.Seq2[format.Entry, error], separator string,
	work func(context.Context, *puzzle.Puzzle) Answer,
) error {
	return Each(c, limits, puzzles, work, func(entry format.Entry, a Answer) error {
		if c.Progress.Done > 1 {
			a.Text = separator + a.Text
		}
		return a.Write(c, entry)
	})
}

func (a Answer) Write(c *console.Console, entry format.Entry) error {
	_, err := io.WriteString(c, a.Text)
	c.Raise(a.Exit)
	if a.Message != "" {
		c.Warn(a.Exit, "%s: line %d: %s", entry.Name, entry.Line, a.Message)
	}
	return err
}
