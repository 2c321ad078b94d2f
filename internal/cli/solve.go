package cli

import (
	"errors"
	"io"
	"strings"

	"futoshiki/solver/format"
)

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

func (cmd *solveCommand) Run(c *console) error {
	puzzles, err := cmd.puzzles(c, cmd.Puzzles...)
	if err != nil {
		return err
	}
	if strings.EqualFold(cmd.Strategy, "all") {
		if cmd.To != "" {
			return errors.New("--strategy all writes a table, so --to has no use with it")
		}
		return c.redirect(cmd.Output, cmd.Puzzles, func() error { return cmd.compare(c, puzzles) })
	}
	engine, err := parseEngine(cmd.Strategy)
	if err != nil {
		return err
	}
	writer, err := newWriter(c, cmd.To)
	if err != nil {
		return err
	}
	return c.redirect(cmd.Output, cmd.Puzzles, func() error {
		return eachPuzzle(c, cmd.workFlags, puzzles, engine.solve, func(entry format.Entry, a attempt) error {
			return cmd.report(c, writer, entry, a)
		})
	})
}

func (cmd *solveCommand) report(c *console, writer *format.Writer, entry format.Entry, a attempt) (err error) {
	switch {
	case cmd.JSON:
		_, err = io.WriteString(c, a.json(entry.Puzzle))
	case a.solved == nil:
		_, err = io.WriteString(c, a.status+"\n")
	default:
		err = c.writePuzzle(writer, entry, a.solved)
	}
	c.judge(entry, a)
	if cmd.Stats {
		c.note("%s", a.stats())
	}
	return err
}
