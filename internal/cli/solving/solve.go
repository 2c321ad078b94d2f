// Package solving has the commands that answer a question about each puzzle: solve, check, grade, hint and csp.
package solving

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/answer"
	"futoshiki/internal/cli/console/flags"
	"futoshiki/solver"
	"futoshiki/solver/format"
)

// Solve writes a solution of each puzzle.
type Solve struct {
	flags.PuzzleArgs
	Strategy engineOrAll `placeholder:"S" default:"fast" help:"A strategy or a recipe; all for a table of the first seven; or fast, the default."`
	All      bool        `xor:"all" help:"List every solution, up to 1,000 for each puzzle."`
	To       answer.To   `placeholder:"FORMAT" xor:"form" help:"Write solutions as line (the default), grid, picture, digits, or another format of convert."`
	Output   string      `placeholder:"FILE" help:"Write the results to this file."`
	Stats    bool        `xor:"all" help:"Show calls, backtracks, depth and time on standard error."`
	JSON     bool        `xor:"form" help:"Write a JSON object for each puzzle."`
	flags.Calls
	flags.Input
	flags.Work
}

// engineOrAll is one engine, or all the strategies of the table.
type engineOrAll struct {
	engine answer.Engine
	all    bool
}

func (e *engineOrAll) UnmarshalText(name []byte) error {
	e.all = strings.EqualFold(string(name), "all")
	if e.all {
		return nil
	}
	return e.engine.UnmarshalText(name)
}

func (Solve) Help() string {
	return `Each puzzle gives its solved line, or "none", "timeout", "limit" or "error".

` + flags.StrategyHelp + `

Examples:

  futoshiki solve '0-0<0---0<2-0<--0-0-0'
  futoshiki solve puzzle.txt --strategy mrv --stats --to picture
  futoshiki solve puzzle.txt --all
  futoshiki solve puzzle.txt --strategy all
  futoshiki solve puzzles/ --json --output results.jsonl`
}

func (cmd *Solve) Validate() error {
	switch {
	case cmd.All && cmd.Strategy != engineOrAll{}:
		return errors.New("--all uses the fast engine, so --strategy has no use with it")
	case !cmd.Strategy.all:
		return cmd.Strategy.engine.Limit(cmd.Calls)
	case cmd.To != "":
		return errors.New("--strategy all writes a table, so --to has no use with it")
	}
	return nil
}

func (cmd *Solve) Run(c *console.Console) error {
	puzzles := cmd.Open(c, cmd.Puzzles...)
	return c.Redirect(cmd.Output, answer.Content(cmd.JSON), cmd.Puzzles, func() error {
		if cmd.Strategy.all {
			return cmd.tryAllStrategies(c, puzzles)
		}
		writer := cmd.To.NewWriter(c)
		writer.InPlace = answer.StatusError + "\n"
		fill := func() {
			// The buffer remembers a failure to write.
			_ = cmd.write(c, writer, format.Entry{}, answer.Attempt{Engine: cmd.Strategy.engine, Status: answer.StatusError})
		}
		if cmd.All {
			return cmd.listAll(c, writer, puzzles, fill)
		}
		return answer.EachInPlace(c, cmd.Work, puzzles, cmd.Strategy.engine.Solve, func(entry format.Entry, a answer.Attempt) error {
			return cmd.write(c, writer, entry, a)
		}, fill)
	})
}

func (cmd *Solve) write(c *console.Console, writer *answer.PuzzleWriter, entry format.Entry, a answer.Attempt) (err error) {
	switch {
	case cmd.JSON:
		_, err = io.WriteString(c, a.JSON(entry))
	case a.Board == nil:
		_, err = io.WriteString(c, a.Status+"\n")
	default:
		err = cmp.Or(writer.Write(entry, a.Board), writer.Flush()) // each answer keeps its place
	}
	a.Report(c, entry)
	if cmd.Stats && entry.Puzzle != nil {
		c.Note("%s", a.Stats())
	}
	return err
}

// tryAllStrategies is --strategy all: a table for each puzzle, with a row for each strategy.
func (cmd *Solve) tryAllStrategies(c *console.Console, puzzles iter.Seq2[format.Entry, error]) error {
	const row = "%-17v %-8v %13v %13v %6v %13v\n"
	engines := answer.Searches(solver.Strategies(), cmd.Calls)
	var settled answer.Attempt // the first that ran to its end, if any did
	return answer.EachAttempt(c, cmd.Comparing(cmd.Work), puzzles, engines, func(entry format.Entry, index int, a answer.Attempt) error {
		first, last := index == 0, index == len(engines)-1
		if first || settled.Stopped() {
			settled = a
		}
		if a.Stopped() {
			c.Raise(console.ExitUnsolved)
		}
		text := fmt.Sprintf(row, a.Engine, a.Status, a.Calls, a.Backtracks, a.MaxDepth, answer.Seconds(a.Elapsed))
		switch {
		case cmd.JSON:
			text = a.JSON(entry)
		case first:
			if c.Progress.Done > 0 {
				c.Printf("\n")
			}
			c.Printf("%v\n"+row, entry.Puzzle, "strategy", "result", "calls", "backtracks", "depth", "time")
		case last:
			text += settled.Line() + "\n"
		}
		_, err := io.WriteString(c, text)
		if last {
			settled.Report(c, entry)
		}
		return err
	})
}
