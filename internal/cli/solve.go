package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"time"

	"futoshiki/internal/cli/console"
	"futoshiki/solver"
	"futoshiki/solver/format"
)

// comparisonTimeout keeps the weaker strategies from holding up a table.
const comparisonTimeout = 10 * time.Second

type solveCommand struct {
	puzzleArgs
	Strategy string `placeholder:"S" default:"fast" help:"backtracking, singletons, forward-checking, mrv, bounds, arc-consistency or full; all to compare them; fast is the default."`
	To       string `placeholder:"FORMAT" xor:"form" help:"Write solutions as line (the default), grid, picture or unequal."`
	Output   string `placeholder:"FILE" help:"Write the results to this file."`
	Stats    bool   `help:"Show calls, backtracks, depth and time on standard error."`
	JSON     bool   `xor:"form" help:"Write a JSON object for each puzzle."`
	inputFlags
	workFlags
}

func (solveCommand) Help() string {
	return `Each puzzle gives its solved line, or "none", or "timeout".

Examples:

  futoshiki solve '0-0<0---0<2-0<--0-0-0'
  futoshiki solve puzzle.txt --strategy mrv --stats --to picture
  futoshiki solve puzzle.txt --strategy all
  futoshiki solve puzzles/ --json --output results.jsonl`
}

func (cmd *solveCommand) Run(c *console.Console) error {
	puzzles, err := cmd.puzzles(c, cmd.Puzzles...)
	if err != nil {
		return err
	}
	if strings.EqualFold(cmd.Strategy, "all") {
		if cmd.To != "" {
			return errors.New("--strategy all writes a table, so --to has no use with it")
		}
		return c.Redirect(cmd.Output, cmd.Puzzles, func() error { return cmd.tryAllStrategies(c, puzzles) })
	}
	engine, err := parseEngine(cmd.Strategy)
	if err != nil {
		return err
	}
	writer, err := newWriter(c, cmd.To)
	if err != nil {
		return err
	}
	return c.Redirect(cmd.Output, cmd.Puzzles, func() error {
		return eachPuzzle(c, cmd.workFlags, puzzles, engine.solve, func(entry format.Entry, a attempt) error {
			return cmd.write(c, writer, entry, a)
		})
	})
}

func (cmd *solveCommand) write(c *console.Console, writer *format.Writer, entry format.Entry, a attempt) (err error) {
	switch {
	case cmd.JSON:
		_, err = io.WriteString(c, a.json(entry.Puzzle))
	case a.solved == nil:
		_, err = io.WriteString(c, a.status+"\n")
	default:
		err = writePuzzle(c, writer, entry, a.solved)
	}
	a.report(c, entry)
	if cmd.Stats {
		c.Note("%s", a.stats())
	}
	return err
}

// tryAllStrategies is --strategy all: a table for each puzzle, with a row for each strategy.
func (cmd *solveCommand) tryAllStrategies(c *console.Console, puzzles iter.Seq2[format.Entry, error]) error {
	const row = "%-17v %-8v %13v %13v %6v %13v\n"
	engines := mapList(solver.Strategies(), func(s solver.Strategy) engine { return engine{strategy: s} })
	limits := workFlags{Jobs: cmd.Jobs, Timeout: cmp.Or(cmd.Timeout, comparisonTimeout)}
	var settled attempt // the first that ran to its end, if any did
	return eachAttempt(c, limits, puzzles, engines, func(entry format.Entry, index int, a attempt) error {
		first, last := index == 0, index == len(engines)-1
		if first || settled.status == statusTimeout {
			settled = a
		}
		if a.status == statusTimeout {
			c.Raise(console.ExitUnsolved)
		}
		text := fmt.Sprintf(row, a.engine, a.status, a.calls, a.backtracks, a.depth, seconds(a.elapsed))
		switch {
		case cmd.JSON:
			text = a.json(entry.Puzzle)
		case first:
			if c.Progress.Done > 0 {
				c.Printf("\n")
			}
			c.Printf("%v\n"+row, entry.Puzzle, "strategy", "result", "calls", "backtracks", "depth", "time")
		case last:
			text += settled.line() + "\n"
		}
		_, err := io.WriteString(c, text)
		if last {
			settled.report(c, entry)
		}
		return err
	})
}
