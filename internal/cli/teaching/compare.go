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

type Compare struct {
	flags.PuzzleArgs
	Strategy []string `placeholder:"S" default:"all" help:"Strategies or recipes, with commas between. The default is all, the seven from backtracking to full."`
	CSV      string   `placeholder:"FILE" help:"Write a row for each puzzle and strategy to this file."`
	Plot     string   `placeholder:"FILE" help:"Draw the calls by size in this .svg, .png or .pdf file."`
	JSON     bool     `help:"Write a JSON object for each puzzle and strategy, in place of the table."`
	flags.Calls
	flags.Input
	flags.Work
}

func (Compare) Help() string {
	return `Prints a table by size and strategy. With neither --max-calls nor --timeout, each run gets 10s. A run that a limit stops is counted apart, and never averaged in.

` + flags.StrategyHelp + `

Examples:

  futoshiki compare puzzles/ --strategy backtracking,mrv,degree/lcv/forward
  futoshiki compare puzzles/ --max-calls 1000000 --csv runs.csv --plot calls.svg`
}

func (cmd *Compare) plotFormat() string { return strings.ToLower(filepath.Ext(cmd.Plot)) }

// Validate is called by the parser.
func (cmd *Compare) Validate() error {
	switch {
	case cmd.Plot != "" && !slices.Contains(comparison.PlotFormats, cmd.plotFormat()):
		return fmt.Errorf("--plot: the file's name must end in one of %s", strings.Join(comparison.PlotFormats, ", "))
	case cmd.Plot != "" && cmd.Plot == cmd.CSV:
		return errors.New("--csv and --plot need a file each")
	}
	return cmd.Work.Validate()
}

func (cmd *Compare) engines() (engines []answer.Engine, err error) {
	for _, name := range cmd.Strategy {
		strategies := solver.Strategies()
		if !strings.EqualFold(name, "all") {
			strategy, err := solver.ParseStrategy(name)
			if err != nil {
				return nil, fmt.Errorf("--strategy: %w", err)
			}
			strategies = []solver.Strategy{strategy}
		}
		for _, strategy := range strategies {
			if e := answer.Search(cmd.Calls, strategy); !slices.Contains(engines, e) {
				engines = append(engines, e)
			}
		}
	}
	if len(engines) == 0 {
		return nil, errors.New("--strategy names no strategy")
	}
	return engines, nil
}

func (cmd *Compare) Run(c *console.Console) error {
	engines, err := cmd.engines()
	if err != nil {
		return err
	}
	puzzles, err := cmd.Open(c, cmd.Puzzles...)
	if err != nil {
		return err
	}
	var plot *console.Output // made now, so that a bad name does not waste the run
	if cmd.Plot != "" {
		if plot, err = c.Create(cmd.Plot, cmd.Puzzles); err != nil {
			return err
		}
		defer plot.Discard()
		c.IgnoreClosedPipe()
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
