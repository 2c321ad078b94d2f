package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"futoshiki/internal/cli/comparison"
	"futoshiki/internal/cli/console"
	"futoshiki/solver"
	"futoshiki/solver/format"
)

type compareCommand struct {
	puzzleArgs
	Strategy []string `placeholder:"S" default:"all" help:"Strategies or recipes, with commas between. The default is all, the seven from backtracking to full."`
	CSV      string   `placeholder:"FILE" help:"Write a row for each puzzle and strategy to this file."`
	Plot     string   `placeholder:"FILE" help:"Draw the calls by size in this .svg, .png or .pdf file."`
	JSON     bool     `help:"Write a JSON object for each puzzle and strategy, in place of the table."`
	callFlags
	inputFlags
	workFlags
}

func (compareCommand) Help() string {
	return `Prints a table by size and strategy. With neither --max-calls nor --timeout, each run gets 10s. A run that a limit stops is counted apart, and never averaged in.

` + strategyHelp + `

Examples:

  futoshiki compare puzzles/ --strategy backtracking,mrv,degree/lcv/forward
  futoshiki compare puzzles/ --max-calls 1000000 --csv runs.csv --plot calls.svg`
}

func (cmd *compareCommand) plotFormat() string { return strings.ToLower(filepath.Ext(cmd.Plot)) }

// Validate is called by the parser.
func (cmd *compareCommand) Validate() error {
	switch {
	case cmd.Plot != "" && !slices.Contains(comparison.PlotFormats, cmd.plotFormat()):
		return fmt.Errorf("--plot: the file's name must end in one of %s", strings.Join(comparison.PlotFormats, ", "))
	case cmd.Plot != "" && cmd.Plot == cmd.CSV:
		return errors.New("--csv and --plot need a file each")
	}
	return cmd.workFlags.Validate()
}

func (cmd *compareCommand) engines() (engines []engine, err error) {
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
			if e := cmd.search(strategy); !slices.Contains(engines, e) {
				engines = append(engines, e)
			}
		}
	}
	if len(engines) == 0 {
		return nil, errors.New("--strategy names no strategy")
	}
	return engines, nil
}

func (cmd *compareCommand) Run(c *console.Console) error {
	engines, err := cmd.engines()
	if err != nil {
		return err
	}
	puzzles, err := cmd.puzzles(c, cmd.Puzzles...)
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
	summary := comparison.New(mapList(engines, engine.String))
	header := []string{"source", "size", "strategy", "status", "calls", "tries", "backtracks", "depth", "seconds", "puzzle"}
	err = c.WriteCSV(cmd.CSV, cmd.Puzzles, header, func(writeRow func(...any) error) error {
		return eachAttempt(c, cmd.comparing(cmd.workFlags), puzzles, engines, func(entry format.Entry, index int, a attempt) error {
			summary.Add(entry.Puzzle, index, comparison.Run{Calls: a.Calls, Tries: a.Tries, Elapsed: a.elapsed, Stopped: a.stopped()})
			if cmd.JSON {
				c.Printf("%s", a.json(entry))
			}
			if a.solved == nil {
				c.Raise(console.ExitUnsolved)
			}
			return writeRow(sourceOf(entry), entry.Puzzle.Size(), a.engine, a.status, a.Calls, a.Tries, a.Backtracks, a.MaxDepth,
				fmt.Sprintf("%.6f", a.elapsed.Seconds()), entry.Puzzle)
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
