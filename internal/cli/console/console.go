// Package console is what a command has of the world outside: streams, a
// progress bar, output files, the machine's cores and the exit code.
package console

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/term"
)

// The exit codes. A run ends with the highest that it met.
const (
	ExitDone        = 0
	ExitUnsolved    = 1   // no solution, not unique, or out of time
	ExitBadInput    = 2   // also bad usage, and any error that a command returns
	ExitInterrupted = 130 // as shells report Ctrl+C
)

const bufferSize = 64 << 10

// Streams are the standard streams of a run.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// Console serves one run of one command, on that command's goroutine only.
// Writing to it writes results, through a buffer that keeps a failure for the next flush.
type Console struct {
	// Context ends when the user interrupts the run.
	Context  context.Context
	Progress Progress
	// LeftUnread is set once a fault has ended the reading of an input.
	LeftUnread bool

	streams Streams
	stdout  stdout
	stderr  io.Writer
	results *bufio.Writer
	exit    int
	inputs  []string  // which no output may replace
	outputs []*Output // those that are open
}

// New returns a console on the streams.
func New(ctx context.Context, streams Streams) *Console {
	c := &Console{Context: ctx, Progress: Progress{Noun: "puzzles", screen: streams.Err}, streams: streams}
	c.stdout = stdout{stream: interruptible(ctx, streams.Out), terminal: IsTerminal(streams.Out), progress: &c.Progress}
	c.stderr = interruptible(ctx, streams.Err)
	c.results = bufio.NewWriterSize(&c.stdout, bufferSize)
	return c
}

// Stdin returns standard input.
func (c *Console) Stdin() io.Reader { return c.streams.In }

func (c *Console) Write(text []byte) (int, error) { return c.results.Write(text) }

// Print writes a result.
func (c *Console) Print(text string) { _, _ = c.results.WriteString(text) }

// Printf writes a result.
func (c *Console) Printf(format string, args ...any) { _, _ = fmt.Fprintf(c.results, format, args...) }

// Raise makes the run end with that exit code, or a higher one.
func (c *Console) Raise(exit int) { c.exit = max(c.exit, exit) }

// SawBadInput reports whether any input was refused so far.
func (c *Console) SawBadInput() bool { return c.exit >= ExitBadInput }

// Warn writes a message, after the results so far, and raises the exit code.
func (c *Console) Warn(exit int, format string, args ...any) {
	c.Raise(exit)
	c.Note("futoshiki: "+format, args...)
}

// Note writes a line to standard error.
func (c *Console) Note(format string, args ...any) {
	_ = c.results.Flush() // the error comes again at the next flush
	c.Progress.Clear()
	_, _ = fmt.Fprintln(c.stderr, Printable(fmt.Sprintf(format, args...)))
}

// Finish keeps the open outputs, reports the error that a command returned, and gives the exit code.
func (c *Console) Finish(err error) int {
	whole := err == nil && !c.SawBadInput()
	for _, out := range slices.Clone(c.outputs) {
		err = cmp.Or(out.Keep(whole), err)
	}
	err = cmp.Or(err, c.results.Flush())
	c.Progress.Clear()
	switch {
	case err != nil && c.Context.Err() != nil: // Ctrl+C also ends the other programs of a pipeline
		c.Warn(ExitInterrupted, "interrupted")
	case err != nil && !isClosedPipe(err):
		c.Warn(ExitBadInput, "%v", err)
	}
	return c.exit
}

// stdout is standard output, which may share a terminal with the progress bar.
type stdout struct {
	stream           io.Writer
	terminal         bool
	progress         *Progress
	ignoreClosedPipe bool // a file is still wanted once nobody reads
}

func (s *stdout) Write(text []byte) (int, error) {
	if s.terminal {
		s.progress.Clear()
	}
	n, err := s.stream.Write(text)
	if s.ignoreClosedPipe && isClosedPipe(err) {
		return len(text), nil
	}
	return n, err
}

func isClosedPipe(err error) bool {
	return errors.Is(err, errClosedPipe) || errors.Is(err, io.ErrClosedPipe)
}

// IsTerminal reports whether a person is at the other end of the stream.
func IsTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Printable replaces control characters, so that a file's name or content cannot steer the terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return '?'
	}, text)
}
