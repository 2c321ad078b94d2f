package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// answer is what a command has to say of one puzzle.
type answer struct {
	text    string // for standard output, with its newline
	message string // for standard error
	exit    int
}

// item is a puzzle of the input with what was made of it, or the error in its place.
type item[T any] struct {
	format.Entry
	err    error
	result T
}

// eachPuzzle runs work on the puzzles in parallel, and emit in their order.
// A bad puzzle is reported in its turn, and the rest go on.
func eachPuzzle[T any](c *console, limits workFlags, puzzles iter.Seq2[format.Entry, error],
	work func(context.Context, *puzzle.Puzzle) T, emit func(format.Entry, T) error,
) error {
	inputs := func(yield func(item[struct{}]) bool) {
		for entry, err := range puzzles {
			if !yield(item[struct{}]{Entry: entry, err: err}) {
				return
			}
		}
	}
	return inOrder(c, limits.Jobs, inputs, func(ctx context.Context, in item[struct{}]) item[T] {
		if in.err != nil {
			return item[T]{err: in.err}
		}
		ctx, cancel := withTimeout(ctx, limits.Timeout)
		defer cancel()
		return item[T]{Entry: in.Entry, result: work(ctx, in.Puzzle)}
	}, func(out item[T]) error {
		c.progress.done++
		if out.err != nil {
			if fault, ok := errors.AsType[*format.Error](out.err); ok && fault.Stopped {
				c.inputCutShort = true
			}
			c.warn(exitBadInput, "%v", out.err)
			return nil
		}
		return emit(out.Entry, out.result)
	})
}

// answer writes what a command has to say of a puzzle.
func (c *console) answer(entry format.Entry, a answer) error {
	_, err := io.WriteString(c.out, a.text)
	c.remark(entry, a.exit, a.message)
	return err
}

// longAnswers returns answer with a blank line between puzzles, unless each is a line of JSON.
func (c *console) longAnswers(json bool) func(format.Entry, answer) error {
	return func(entry format.Entry, a answer) error {
		if c.progress.done > 1 && !json {
			c.printf("\n")
		}
		return c.answer(entry, a)
	}
}

// remark raises the exit code, and gives the message if there is one.
func (c *console) remark(entry format.Entry, exit int, message string) {
	c.raise(exit)
	if message != "" {
		c.warn(exit, "%s: %s", place(entry), message)
	}
}

func place(entry format.Entry) string { return fmt.Sprintf("%s: line %d", entry.Name, entry.Line) }

// describeClashes names the givens that break a rule, or returns "".
func describeClashes(p *puzzle.Puzzle) string {
	if !mayClash(p) {
		return ""
	}
	const most = 3
	var sentences []string
	for i, clash := range p.Clashes(p.Givens()) {
		if i == most {
			sentences = append(sentences, "There are more clashes.")
			break
		}
		sentences = append(sentences, clash.String())
	}
	return "no solution: " + strings.Join(sentences, " ")
}

// mayClash spares most unsolvable puzzles the full search for clashes, which
// would take longer than proving them unsolvable did.
func mayClash(p *puzzle.Puzzle) bool {
	var rows, columns, boxes [puzzle.MaxSize]puzzle.Digits
	for c := range puzzle.Cell(puzzle.MaxCells) {
		d, box := p.Given(c), c.Row()/3*3+c.Col()/3
		if (rows[c.Row()] | columns[c.Col()]).Has(d) || p.Kind() == puzzle.Sudoku && boxes[box].Has(d) {
			return true
		}
		rows[c.Row()], columns[c.Col()], boxes[box] = rows[c.Row()].With(d), columns[c.Col()].With(d), boxes[box].With(d)
	}
	var room [2 * puzzle.MaxCells]puzzle.Sign
	for _, sign := range p.AppendSigns(room[:0]) {
		smaller, larger := p.Given(sign.Smaller), p.Given(sign.Larger)
		if smaller == p.Size() || larger != 0 && larger <= max(smaller, 1) {
			return true
		}
	}
	return false
}
