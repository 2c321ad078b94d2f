package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"iter"
	"strings"

	"futoshiki/internal/cli/console"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// answer is what a command has to say of one puzzle.
type answer struct {
	text    string // for standard output, with its newline
	message string // for standard error
	exit    int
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

// eachPuzzle runs work on the puzzles in parallel, and emit in their order.
// A bad puzzle is reported in its turn, and the rest go on.
func eachPuzzle[T any](c *console.Console, limits workFlags, puzzles iter.Seq2[format.Entry, error],
	work func(context.Context, *puzzle.Puzzle) T, emit func(format.Entry, T) error,
) error {
	return console.InOrder(c, limits.Jobs, jobsOf[T](puzzles), func(ctx context.Context, j job[T]) job[T] {
		if j.err == nil {
			j.mayNeedBoxes = mayNeedBoxes(ctx, j.Puzzle)
			ctx, cancel := withTimeout(ctx, limits.Timeout)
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

// answerEach writes the answer to each puzzle, with the separator between one and the next.
func answerEach(c *console.Console, limits workFlags, puzzles iter.Seq2[format.Entry, error], separator string,
	work func(context.Context, *puzzle.Puzzle) answer,
) error {
	return eachPuzzle(c, limits, puzzles, work, func(entry format.Entry, a answer) error {
		if c.Progress.Done > 1 {
			a.text = separator + a.text
		}
		return a.write(c, entry)
	})
}

// blankLineUnless is the separator of long answers, which lines of JSON do without.
func blankLineUnless(json bool) string {
	if json {
		return ""
	}
	return "\n"
}

func (a answer) write(c *console.Console, entry format.Entry) error {
	_, err := io.WriteString(c, a.text)
	c.Raise(a.exit)
	if a.message != "" {
		c.Warn(a.exit, "%s: line %d: %s", entry.Name, entry.Line, a.message)
	}
	return err
}

// describeClashes names the givens that break a rule, or returns "".
func describeClashes(p *puzzle.Puzzle) string {
	const most = 3
	sentences := mapList(p.Clashes(p.Givens()), puzzle.Clash.String)
	if len(sentences) == 0 {
		return ""
	}
	if len(sentences) > most {
		sentences = append(sentences[:most], "There are more clashes.")
	}
	return "no solution: " + strings.Join(sentences, " ")
}

func jsonOrText(json bool) console.Content {
	if json {
		return console.JSON
	}
	return console.Text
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
