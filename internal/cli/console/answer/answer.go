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

// job is one way to work on a puzzle with what came of it, or the error in the puzzle's place.
type job[T any] struct {
	format.Entry
	way    int
	err    error
	result T
}

// Each runs work on the puzzles in parallel, and emit in their order.
// A bad puzzle is reported in its turn, and the rest go on.
func Each[T any](c *console.Console, limits flags.Work, puzzles iter.Seq2[format.Entry, error],
	work func(context.Context, *puzzle.Puzzle) T, emit func(format.Entry, T) error,
) error {
	return EachInPlace(c, limits, puzzles, work, emit, func() {})
}

// EachInPlace is [Each] for answers that are known by their place alone. It
// calls fill in the turn of each bad puzzle, so that the later ones do not shift.
func EachInPlace[T any](c *console.Console, limits flags.Work, puzzles iter.Seq2[format.Entry, error],
	work func(context.Context, *puzzle.Puzzle) T, emit func(format.Entry, T) error, fill func(),
) error {
	return eachWay(c, limits, puzzles, 1,
		func(ctx context.Context, p *puzzle.Puzzle, _ int) T { return work(ctx, p) },
		func(entry format.Entry, _ int, result T) error { return emit(entry, result) }, fill)
}

// eachWay is [EachInPlace] with several ways to work on a puzzle, each as a job of its own.
func eachWay[T any](c *console.Console, limits flags.Work, puzzles iter.Seq2[format.Entry, error], ways int,
	work func(ctx context.Context, p *puzzle.Puzzle, way int) T, emit func(entry format.Entry, way int, result T) error, fill func(),
) error {
	jobs := func(yield func(job[T]) bool) {
		for entry, err := range puzzles {
			for way := range ways {
				if !yield(job[T]{Entry: entry, way: way, err: err}) {
					return
				}
			}
		}
	}
	return console.InOrder(c, limits.Jobs, jobs, func(ctx context.Context, j job[T]) job[T] {
		if j.err == nil {
			ctx, cancel := limits.WithTimeout(ctx)
			defer cancel()
			j.result = work(ctx, j.Puzzle, j.way)
		}
		return j
	}, func(j job[T]) error {
		if j.way == ways-1 {
			c.Progress.Done++
		}
		for range j.Lost {
			fill()
		}
		if j.err == nil {
			return emit(j.Entry, j.way, j.result)
		}
		if j.way == 0 {
			c.Warn(console.ExitBadInput, "%v", j.err)
		}
		return nil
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

// WriteVerdicts writes a line for each puzzle. A bad one gets the line bad.
func WriteVerdicts(c *console.Console, limits flags.Work, puzzles iter.Seq2[format.Entry, error], bad string,
	work func(context.Context, *puzzle.Puzzle) Answer,
) error {
	emit := func(entry format.Entry, a Answer) error { return a.Write(c, entry) }
	return EachInPlace(c, limits, puzzles, work, emit, func() { c.Printf("%s", bad) })
}

// Write gives the answer, with its message under the name of the puzzle's file and line.
func (a Answer) Write(c *console.Console, entry format.Entry) error {
	_, err := io.WriteString(c, a.Text)
	c.Raise(a.Exit)
	if a.Message != "" {
		c.Warn(a.Exit, "%s: line %d: %s", entry.Name, entry.Line, a.Message)
	}
	return err
}
