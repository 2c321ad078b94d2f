package answer

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"futoshiki/internal/cli/console"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// PuzzleWriter writes puzzles in the format that --to names.
type PuzzleWriter struct {
	console *console.Console
	writer  *format.Writer
	To      format.Format
}

func NewPuzzleWriter(c *console.Console, to string) (*PuzzleWriter, error) {
	name := format.Format(strings.ToLower(cmp.Or(to, string(format.Line))))
	writer, err := format.NewWriter(c, name)
	if err != nil {
		return nil, fmt.Errorf("--to: %w", err)
	}
	return &PuzzleWriter{console: c, writer: writer, To: name}, nil
}

// Write reports a puzzle that the format cannot hold, and goes on.
func (w *PuzzleWriter) Write(entry format.Entry, p *puzzle.Puzzle) error {
	isEmpty := func(c puzzle.Cell) bool { return p.Given(c) == 0 }
	if w.To == format.Digits && len(p.Signs()) > 0 && slices.ContainsFunc(p.Cells(), isEmpty) {
		w.console.WarnOnce("--to digits is for solutions: it leaves out the signs that these puzzles need")
	}
	err := w.writer.Write(p)
	if errors.Is(err, format.ErrSudoku) {
		return Answer{Exit: console.ExitBadInput, Message: err.Error()}.Write(w.console, entry)
	}
	return err
}
