// Package solving has the commands that answer a question about each puzzle: solve, check, grade, hint and csp.
package solving

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/answer"
	"futoshiki/internal/cli/console/flags"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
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
	list := answer.List{Puzzles: cmd.Open(c, cmd.Puzzles...), Work: cmd.Work}
	if err := c.Redirect(cmd.Output, answer.Content(cmd.JSON)); err != nil {
		return err
	}
	if cmd.Strategy.all {
		return cmd.tryAllStrategies(c, list)
	}
	writer, separator := cmd.To.NewWriter(c), ""
	writeAll := func(entry format.Entry, attempts ...answer.Attempt) {
		c.Print(separator)
		if cmd.All && !cmd.JSON {
			separator = "\n"
		}
		for _, a := range attempts {
			cmd.write(c, writer, entry, a)
		}
	}
	list.Fill = func() {
		writeAll(format.Entry{}, answer.Attempt{Engine: cmd.Strategy.engine, Status: answer.StatusError})
	}
	return answer.Each(c, list, func(entry format.Entry, attempts []answer.Attempt) error {
		writeAll(entry, attempts...)
		return nil
	}, cmd.attempts)
}

func (cmd *Solve) attempts(ctx context.Context, p *puzzle.Puzzle) (list []answer.Attempt) {
	if cmd.All {
		list = allSolutions(ctx, p)
	}
	if list == nil {
		return []answer.Attempt{cmd.Strategy.engine.Solve(ctx, p)}
	}
	return list
}

func (cmd *Solve) write(c *console.Console, writer *format.Writer, entry format.Entry, a answer.Attempt) {
	switch {
	case cmd.JSON:
		c.Print(a.JSON(entry))
	case a.Board == nil:
		c.Print(a.Status + "\n")
	default:
		answer.WritePuzzle(c, writer, entry, a.Board, answer.StatusError+"\n")
		_ = writer.Flush() // each answer keeps its place
	}
	a.Report(c, entry)
	if cmd.Stats && entry.Puzzle != nil {
		c.Note("%s", a.Stats())
	}
}

// mostSolutions bounds --all: an empty 6×6 has 812 million.
const mostSolutions = 1000

// allSolutions ends with an attempt that says why, if the list is cut short.
func allSolutions(ctx context.Context, p *puzzle.Puzzle) (list []answer.Attempt) {
	start, pending := time.Now(), []*puzzle.Puzzle{p}
	for len(pending) > 0 {
		next := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch report, err := solver.Check(ctx, next); {
		case err != nil:
			return append(list, answer.Attempt{Status: answer.StatusTimeout})
		case report.Verdict == solver.None:
		case len(list) == mostSolutions:
			note := fmt.Sprintf("there are more solutions than the %d that --all lists", mostSolutions)
			return append(list, answer.Attempt{Status: answer.StatusLimit, Note: note})
		case report.Verdict == solver.Unique:
			list = append(list, answer.Attempt{Status: answer.StatusSolved, Board: p.WithGivens(report.Solution), Elapsed: time.Since(start)})
		default:
			// Each digit of a cell where two solutions differ leaves fewer of them.
			cells := p.Cells()
			cell := cells[slices.IndexFunc(cells, func(c puzzle.Cell) bool { return report.Solution[c] != report.Other[c] })]
			for digit := p.Size(); digit > 0; digit-- {
				pending = append(pending, next.WithGiven(cell, digit))
			}
		}
	}
	return list
}

// tryAllStrategies is --strategy all: a table for each puzzle, with a row for each strategy.
func (cmd *Solve) tryAllStrategies(c *console.Console, list answer.List) error {
	const row = "%-17v %-8v %13v %13v %6v %13v\n"
	strategies := solver.Strategies()
	var settled answer.Attempt // the first that ran to its end, if any did
	return answer.Compare(c, list, strategies, cmd.Calls, func(entry format.Entry, index int, a answer.Attempt) {
		first, last := index == 0, index == len(strategies)-1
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
				c.Print("\n")
			}
			c.Printf("%v\n"+row, entry.Puzzle, "strategy", "result", "calls", "backtracks", "depth", "time")
		case last:
			text += settled.Line() + "\n"
		}
		c.Print(text)
		if last {
			settled.Report(c, entry)
		}
	})
}
