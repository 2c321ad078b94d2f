package answer

import (
	"bytes"
	"cmp"
	"errors"
	"io"

	"futoshiki/internal/cli/console"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// To is a format in which puzzles can be written. If it is empty, they go on one line each.
type To format.Format

// UnmarshalText reads the format's name, in either letter case.
func (to *To) UnmarshalText(name []byte) error {
	*to = To(bytes.ToLower(name))
	_, err := format.NewWriter(io.Discard, to.Format())
	return err
}

// Format fills in the default.
func (to To) Format() format.Format { return cmp.Or(format.Format(to), format.Line) }

// PuzzleWriter writes puzzles in the format that --to names.
type PuzzleWriter struct {
	// InPlace stands for a puzzle that the format cannot hold.
	InPlace string
	console *console.Console
	writer  *format.Writer
}

// NewWriter returns a writer of puzzles as the console's results.
func (to To) NewWriter(c *console.Console) *PuzzleWriter {
	writer, _ := format.NewWriter(c, to.Format()) // UnmarshalText has tried it
	return &PuzzleWriter{console: c, writer: writer}
}

// Write reports a puzzle that the format cannot hold, and goes on.
func (w *PuzzleWriter) Write(entry format.Entry, p *puzzle.Puzzle) error {
	err := w.writer.Write(p)
	if errors.Is(err, format.ErrCannotHold) {
		return Answer{Text: w.InPlace, Exit: console.ExitBadInput, Message: err.Error()}.Write(w.console, entry)
	}
	return err
}

// Flush ends a list in the counted format, which starts with its length.
func (w *PuzzleWriter) Flush() error { return w.writer.Flush() }
