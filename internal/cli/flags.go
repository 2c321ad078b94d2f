package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"futoshiki/internal/cli/console"
	"futoshiki/levels"
	"futoshiki/solver/format"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/source"
)

// puzzleArgs is the PUZZLE... of a command that takes any number.
type puzzleArgs struct {
	Puzzles []string `arg:"" optional:"" sep:"none" name:"puzzle" help:"One-line puzzles, files, folders, or - for standard input (the default)."`
}

// inputFlags overrule what the text of a puzzle shows. Commands embed them.
type inputFlags struct {
	From string `placeholder:"FORMAT" help:"Read as line, grid, picture, unequal, blocks, comma, relations, counted or sudoku."`
	Kind string `placeholder:"KIND" help:"Read as futoshiki or sudoku."`
}

func (f inputFlags) options() (opts format.Options, err error) {
	if f.From != "" {
		if opts.From, err = format.ParseFormat(f.From); err != nil {
			return opts, fmt.Errorf("--from: %w", err)
		}
	}
	if f.Kind != "" {
		kind, err := puzzle.ParseKind(f.Kind)
		if err != nil {
			return opts, fmt.Errorf("--kind: %w", err)
		}
		opts.Kind = &kind
	}
	return opts, nil
}

// puzzles streams the puzzles that the arguments name, or else standard input.
func (f inputFlags) puzzles(c *console.Console, args ...string) (iter.Seq2[format.Entry, error], error) {
	opts, err := f.options()
	if err != nil {
		return nil, err
	}
	if console.ReadsStdin(args) && console.IsTerminal(c.Stdin()) {
		c.Note("Reading puzzles from the keyboard. End with Ctrl+D (on Windows, Ctrl+Z and Enter).")
	}
	puzzles := source.Args(args, c.Stdin(), opts)
	if console.CanReadTwice(args) {
		c.Progress.Count = func() (count int) {
			for _, err := range puzzles {
				if err == nil {
					count++
				}
			}
			return count
		}
	}
	return puzzles, nil
}

// firstPuzzle reads one puzzle for a command that takes no more, and says so if more follow.
func (f inputFlags) firstPuzzle(c *console.Console, arg, done string) (first *puzzle.Puzzle, err error) {
	puzzles, err := f.puzzles(c, arg)
	if err != nil {
		return nil, err
	}
	for j := range console.UntilInterrupted(c, jobsOf[any](puzzles)) {
		if first != nil {
			c.Warn(console.ExitDone, "there is more after the first puzzle; only that one is %s", done)
			break
		}
		if first = j.Puzzle; j.err != nil {
			return nil, j.err
		} else if mayNeedBoxes(c.Context, first) {
			noteBoxes(c, j.Entry)
		}
	}
	if err := c.Context.Err(); err != nil || first != nil {
		return first, err
	}
	return nil, fmt.Errorf("%s holds no puzzle", arg)
}

// specFlags choose what to generate. Commands embed them.
type specFlags struct {
	Level     string  `placeholder:"L" help:"trivial, easy (the default), hard or expert."`
	Size      *int    `placeholder:"N" xor:"board" help:"The number of rows, up to 9; the default is 5."`
	Sudoku    bool    `xor:"board" help:"A Sudoku."`
	Gentle    bool    `help:"With clues to spare, as newspapers print them."`
	Technique string  `placeholder:"NAME" help:"The hardest technique that the puzzle needs, such as naked-pair. It implies the level."`
	Seed      *uint64 `placeholder:"S" help:"A number; the same seed gives the same puzzles."`
}

// request fills in the defaults, and fails if no such puzzle can be made.
func (f specFlags) request() (r levels.Request, err error) {
	r = levels.Request{Spec: levels.Spec{Kind: puzzle.Futoshiki, Size: 5, Level: hint.Easy}, Gentle: f.Gentle}
	if f.Technique != "" {
		technique, err := parseTechnique(f.Technique)
		if err != nil {
			return r, fmt.Errorf("--technique: %w", err)
		}
		r.Technique, r.Level = &technique, technique.Level()
	}
	if r.Level, err = hint.ParseLevel(cmp.Or(f.Level, r.Level.String())); err != nil {
		return r, fmt.Errorf("--level: %w", err)
	}
	if f.Sudoku {
		r.Kind, r.Size = puzzle.Sudoku, puzzle.MaxSize
	} else if f.Size != nil {
		r.Size = *f.Size
	}
	return r, r.Validate()
}

// parseTechnique takes a name in any letter case, with or without its spaces and hyphens.
func parseTechnique(name string) (hint.Technique, error) {
	letters := strings.NewReplacer(" ", "", "-", "", "_", "").Replace
	var names []string
	for _, technique := range hint.Techniques() {
		if strings.EqualFold(letters(name), letters(technique.String())) {
			return technique, nil
		}
		names = append(names, technique.String())
	}
	return 0, fmt.Errorf("%q is not a technique: choose from %s", name, strings.Join(names, ", "))
}

// seed returns the one given, or a random one.
func (f specFlags) seed() uint64 {
	if f.Seed != nil {
		return *f.Seed
	}
	return rand.Uint64()
}

// workFlags bound the cores and the time that a command uses.
type workFlags struct {
	Jobs    int           `placeholder:"N" help:"Work on this many puzzles at once; the default is one for each core."`
	Timeout time.Duration `placeholder:"D" help:"Give up on a puzzle after this long, such as 500ms or 2m."`
}

// Validate is called by the parser.
func (f workFlags) Validate() error {
	const mostJobs = 1024
	if f.Jobs < 0 || f.Jobs > mostJobs {
		return fmt.Errorf("--jobs must be from 1 to %d", mostJobs)
	}
	if f.Timeout < 0 {
		return errors.New("--timeout cannot be negative")
	}
	return nil
}

// withTimeout sets no limit for 0, and then costs nothing.
func withTimeout(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	if limit == 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, limit)
}

// puzzleWriter writes puzzles in the format that --to names.
type puzzleWriter struct {
	console *console.Console
	writer  *format.Writer
	to      format.Format
}

func newPuzzleWriter(c *console.Console, to string) (*puzzleWriter, error) {
	name := format.Format(strings.ToLower(cmp.Or(to, string(format.Line))))
	writer, err := format.NewWriter(c, name)
	if err != nil {
		return nil, fmt.Errorf("--to: %w", err)
	}
	return &puzzleWriter{console: c, writer: writer, to: name}, nil
}

// write reports a puzzle that the format cannot hold, and goes on.
func (w *puzzleWriter) write(entry format.Entry, p *puzzle.Puzzle) error {
	isEmpty := func(c puzzle.Cell) bool { return p.Given(c) == 0 }
	if w.to == format.Digits && len(p.Signs()) > 0 && slices.ContainsFunc(p.Cells(), isEmpty) {
		w.console.WarnOnce("--to digits is for solutions: it leaves out the signs that these puzzles need")
	}
	err := w.writer.Write(p)
	if errors.Is(err, format.ErrSudoku) {
		return answer{exit: console.ExitBadInput, message: err.Error()}.write(w.console, entry)
	}
	return err
}
