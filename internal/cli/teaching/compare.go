package teaching

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/answer"
	"futoshiki/internal/cli/console/flags"
	"futoshiki/internal/cli/teaching/comparison"
	"futoshiki/solver"
	"futoshiki/solver/format"
)

var errSharedStdout = errors.New("--json takes standard output: give the other output a file")

// Compare runs strategies over many puzzles.
type Compare struct {
	flags.PuzzleArgs
	Strategy []strategyOrAll `placeholder:"S" default:"all" help:"Strategies or recipes, with commas between. The default is all, the seven from backtracking to full."`
	CSV      string          `placeholder:"FILE" help:"Write a row for each puzzle and strategy to this file."`
	Plot     string          `placeholder:"FILE" help:"Draw the calls by size in this .svg, .png or .pdf file."`
	JSON     bool            `help:"Write a JSON object for each puzzle and strategy, in place of the table."`
	flags.Calls
	flags.Input
	flags.Work
}

func (Compare) Help() string {
	return `Prints a table by size and strategy. With neither --max-calls nor --timeout, each run gets 10s. A run that a limit stops counts as far as it got, and ≥ marks each figure that may therefore be too low.

` + flags.StrategyHelp + `

Examples:

  futoshiki compare puzzles/ --strategy backtracking,mrv,degree/lcv/forward
  futoshiki compare puzzles/ --max-calls 1000000 --csv runs.csv --plot calls.svg`
}

func (cmd *Compare) plotFormat() string {
	if cmd.Plot == "-" {
		return ".svg"
	}
	return strings.ToLower(filepath.Ext(cmd.Plot))
}

func (cmd *Compare) Validate() error {
	switch {
	case cmd.Plot != "" && !slices.Contains(comparison.PlotFormats, cmd.plotFormat()):
		return fmt.Errorf("--plot: the file's name must end in one of %s", strings.Join(comparison.PlotFormats, ", "))
	case len(cmd.Strategy) == 0:
		return errors.New("--strategy names no strategy")
	}
	return nil
}

// strategyOrAll is one strategy, or those of solve's table.
type strategyOrAll struct{ strategies []solver.Strategy }

func (s *strategyOrAll) UnmarshalText(name []byte) error {
	if strings.EqualFold(string(name), "all") {
		s.strategies = solver.Strategies()
		return nil
	}
	strategy, err := solver.ParseStrategy(string(name))
	s.strategies = []solver.Strategy{strategy}
	return err
}

// strategies lists those that were named, once each.
func (cmd *Compare) strategies() (all []solver.Strategy) {
	for _, named := range cmd.Strategy {
		for _, strategy := range named.strategies {
			if !slices.Contains(all, strategy) {
				all = append(all, strategy)
			}
		}
	}
	return all
}

func (cmd *Compare) Run(c *console.Console) (err error) {
	if cmd.JSON && (c.IsStdout(cmd.CSV) || c.IsStdout(cmd.Plot)) {
		return errSharedStdout
	}
	engines := answer.Searches(cmd.strategies(), cmd.Calls)
	puzzles := cmd.Open(c, cmd.Puzzles...)
	var plot *console.Output // made now, so that a bad name does not waste the run
	if cmd.Plot != "" {
		plot, err = c.Create(cmd.Plot, cmd.Puzzles)
		if err != nil {
			return err
		}
		defer plot.Discard()
	}
	summary := comparison.New(answer.List(engines, answer.Engine.String))
	header := []string{"source", "size", "strategy", "status", "calls", "tries", "backtracks", "depth", "seconds", "puzzle"}
	err = c.WriteCSV(cmd.CSV, cmd.Puzzles, header, func(writeRow func(...any) error) error {
		return answer.EachAttempt(c, cmd.Comparing(cmd.Work), puzzles, engines, func(entry format.Entry, index int, a answer.Attempt) error {
			summary.Add(entry.Puzzle, index, comparison.Run{Calls: a.Calls, Tries: a.Tries, Elapsed: a.Elapsed, Stopped: a.Stopped()})
			if cmd.JSON {
				c.Printf("%s", a.JSON(entry))
			}
			if a.Board == nil {
				c.Raise(console.ExitUnsolved)
			}
			return writeRow(answer.Source(entry), entry.Puzzle.Size(), a.Engine, a.Status, a.Calls, a.Tries, a.Backtracks, a.MaxDepth,
				fmt.Sprintf("%.6f", a.Elapsed.Seconds()), entry.Puzzle)
		})
	})
	if summary.Empty() {
		return err
	}
	if !cmd.JSON {
		c.Printf("%s", summary.Table())
	}
	if err != nil || plot == nil {
		return err
	}
	if err := summary.Plot(plot, cmd.plotFormat()); err != nil {
		return err
	}
	return plot.Keep(!c.SawBadInput())
}
