package answer

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"strings"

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

// NewWriter returns a writer of puzzles in that format.
func (to To) NewWriter(w io.Writer) *format.Writer {
	writer, _ := format.NewWriter(w, to.Format()) // UnmarshalText has tried it
	return writer
}

// Text returns one puzzle as a file holds it.
func (to To) Text(p *puzzle.Puzzle) (string, error) {
	var text strings.Builder
	writer := to.NewWriter(&text)
	err := cmp.Or(writer.Write(p), writer.Flush())
	return text.String(), err
}

// WritePuzzle reports a puzzle that the format cannot hold, and writes inPlace for it.
func WritePuzzle(c *console.Console, writer *format.Writer, entry format.Entry, p *puzzle.Puzzle, inPlace string) {
	if err := writer.Write(p); errors.Is(err, format.ErrCannotHold) {
		Answer{Text: inPlace, Exit: console.ExitBadInput, Message: err.Error()}.Write(c, entry)
	}
}
