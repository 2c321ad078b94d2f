package cli

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"futoshiki/solver/format"
)

// The exit codes. A run ends with the highest that it met.
const (
	exitDone        = 0
	exitUnsolved    = 1   // no solution, not unique, or out of time
	exitBadInput    = 2   // also bad usage, and any error that a command returns
	exitInterrupted = 130 // as shells report Ctrl+C
)

// console is what a command has of the outside world. Writing to it writes
// results, through a buffer. Only the command's own goroutine may use it.
type console struct {
	ctx      context.Context
	streams  Streams
	out      *bufio.Writer
	progress progress
	exit     int
	// inputCutShort says that a fault left some of the input unread.
	inputCutShort bool
}

func newConsole(ctx context.Context, streams Streams) *console {
	c := &console{ctx: ctx, streams: streams, progress: progress{screen: streams.Err}}
	c.out = bufio.NewWriterSize(belowProgress{&c.progress, streams.Out}, 64<<10)
	return c
}

func (c *console) Write(text []byte) (int, error) { return c.out.Write(text) }

// printf writes a result. The buffer remembers a failure until the next flush.
func (c *console) printf(format string, args ...any) { _, _ = fmt.Fprintf(c.out, format, args...) }

// raise makes the run end with that exit code, or a higher one.
func (c *console) raise(exit int) { c.exit = max(c.exit, exit) }

// warn writes a message, after the results so far, and raises the exit code.
func (c *console) warn(exit int, format string, args ...any) {
	c.raise(exit)
	c.note("futoshiki: "+format, args...)
}

// note writes a line to standard error. Control characters never get there,
// whether from a file's content or its name.
func (c *console) note(text string, args ...any) {
	_ = c.out.Flush() // the error comes again at the next flush
	c.progress.clear()
	_, _ = fmt.Fprintln(c.streams.Err, printable(fmt.Sprintf(text, args...)))
}

func printable(text string) string { return (&format.Error{Err: errors.New(text)}).Error() }

// finish reports the error that a command returned, and gives the exit code.
func (c *console) finish(err error) int {
	if flushErr := c.out.Flush(); err == nil {
		err = flushErr
	}
	c.progress.clear()
	switch {
	case err == nil, isClosedPipe(err):
	case errors.Is(err, context.Canceled):
		c.warn(exitInterrupted, "interrupted")
	default:
		c.warn(exitBadInput, "%v", err)
	}
	return c.exit
}

func isClosedPipe(err error) bool {
	return errors.Is(err, errClosedPipe) || errors.Is(err, io.ErrClosedPipe)
}

// jsonLine leaves < and > as they are, so that puzzles stay readable.
func jsonLine(object any) string {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(object); err != nil {
		panic(err) // the commands' own types always encode
	}
	return line.String()
}

// mapList never returns nil, so that JSON shows an empty list as [].
func mapList[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
