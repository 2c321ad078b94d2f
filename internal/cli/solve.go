package cli

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"futoshiki/internal/cli/console"
	"futoshiki/solver"
	"futoshiki/solver/format"
)

type solveCommand struct {
	puzzleArgs
	Strategy string `placeholder:"S" default:"fast" help:"A strategy or a recipe; all for a table of the first seven; or fast, the default."`
	To       string `placeholder:"FORMAT" xor:"form" help:"Write solutions as line (the default), grid, picture, unequal or digits."`
	Output   string `placeholder:"FILE" help:"Write the results to this file."`
	Stats    bool   `help:"Show calls, backtracks, depth and time on standard error."`
	JSON     bool   `xor:"form" help:"Write a JSON object for each puzzle."`
	callFlags
	inputFlags
	workFlags
}

func (solveCommand) Help() string {
	return `Each puzzle gives its solved line, or "none", "timeout" or "limit".

` + strategyHelp + `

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
		return c.Redirect(cmd.Output, jsonOrText(cmd.JSON), cmd.Puzzles, func() error { return cmd.tryAllStrategies(c, puzzles) })
	}
	engine, err := cmd.parseEngine(cmd.Strategy)
	if err != nil {
		return err
	}
	writer, err := newPuzzleWriter(c, cmd.To)
	if err != nil {
		return err
	}
	return c.Redirect(cmd.Output, jsonOrText(cmd.JSON), cmd.Puzzles, func() error {
		return eachPuzzle(c, cmd.workFlags, puzzles, engine.solve, func(entry format.Entry, a attempt) error {
			return cmd.write(c, writer, entry, a)
		})
	})
}

func (cmd *solveCommand) write(c *console.Console, writer *puzzleWriter, entry format.Entry, a attempt) (err error) {
	switch {
	case cmd.JSON:
		_, err = io.WriteString(c, a.json(entry))
	case a.solved == nil:
		_, err = io.WriteString(c, a.status+"\n")
	default:
		err = writer.write(entry, a.solved)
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
	engines := mapList(solver.Strategies(), cmd.search)
	var settled attempt // the first that ran to its end, if any did
	return eachAttempt(c, cmd.comparing(cmd.workFlags), puzzles, engines, func(entry format.Entry, index int, a attempt) error {
		first, last := index == 0, index == len(engines)-1
		if first || settled.stopped() {
			settled = a
		}
		if a.stopped() {
			c.Raise(console.ExitUnsolved)
		}
		text := fmt.Sprintf(row, a.engine, a.status, a.Calls, a.Backtracks, a.MaxDepth, seconds(a.elapsed))
		switch {
		case cmd.JSON:
			text = a.json(entry)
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
