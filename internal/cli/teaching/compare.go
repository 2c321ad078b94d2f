package teaching

import (
	"cmp"
	"errors"
	"fmt"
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
	Strategy strategies `placeholder:"S,..." default:"all" help:"Strategies or recipes, with commas between. The default is all, the seven from backtracking to full."`
	CSV      string     `placeholder:"FILE" help:"Write a row for each puzzle and strategy to this file."`
	Plot     string     `placeholder:"FILE" help:"Draw the calls by size in this .svg, .png or .pdf file."`
	JSON     bool       `help:"Write a JSON object for each puzzle and strategy, in place of the table."`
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

func (cmd *Compare) plotContent() console.Content {
	if cmd.Plot == "-" {
		return console.SVG
	}
	return console.ContentOf(cmd.Plot)
}

// plotFormats has the ending for each thing that a plot can be.
var plotFormats = map[console.Content]string{console.SVG: ".svg", console.PNG: ".png", console.PDF: ".pdf"}

func (cmd *Compare) Validate() error {
	switch {
	case cmd.Plot != "" && plotFormats[cmd.plotContent()] == "":
		return errors.New("--plot: the file's name must end in one of .svg, .png, .pdf")
	case len(cmd.Strategy) == 0:
		return errors.New("--strategy names no strategy")
	}
	return nil
}

// strategies lists those that were named, once each.
type strategies []solver.Strategy

func (s *strategies) UnmarshalText(text []byte) (err error) {
	for name := range strings.FieldsFuncSeq(string(text), func(r rune) bool { return r == ',' }) {
		named := solver.Strategies()
		if !strings.EqualFold(name, "all") {
			strategy, fault := solver.ParseStrategy(name)
			named, err = []solver.Strategy{strategy}, cmp.Or(err, fault)
		}
		*s = append(*s, slices.DeleteFunc(named, func(n solver.Strategy) bool { return slices.Contains(*s, n) })...)
	}
	return err
}

func (cmd *Compare) Run(c *console.Console) (err error) {
	if cmd.JSON && (c.IsStdout(cmd.CSV) || c.IsStdout(cmd.Plot)) {
		return errSharedStdout
	}
	list := answer.List{Puzzles: cmd.Open(c, cmd.Puzzles...), Work: cmd.Work}
	var plot *console.Output // made now, so that a bad name does not waste the run
	if cmd.Plot != "" {
		plot, err = c.Create(cmd.Plot, cmd.plotContent())
		if err != nil {
			return err
		}
	}
	addRow, err := c.CreateCSV(cmd.CSV, "source", "size", "strategy", "status", "calls", "tries", "backtracks", "depth", "seconds", "puzzle")
	if err != nil {
		return err
	}
	summary := comparison.New(answer.Strings(cmd.Strategy))
	err = answer.Compare(c, list, cmd.Strategy, cmd.Calls, func(entry format.Entry, index int, a answer.Attempt) {
		summary.Add(entry.Puzzle, index, comparison.Run{Calls: a.Calls, Tries: a.Tries, Elapsed: a.Elapsed, Stopped: a.Stopped()})
		if cmd.JSON {
			c.Print(a.JSON(entry))
		}
		if a.Board == nil {
			c.Raise(console.ExitUnsolved)
		}
		addRow(answer.Source(entry), entry.Puzzle.Size(), a.Engine, a.Status, a.Calls, a.Tries, a.Backtracks, a.MaxDepth,
			fmt.Sprintf("%.6f", a.Elapsed.Seconds()), entry.Puzzle)
	})
	if !cmd.JSON && !summary.Empty() {
		c.Print(summary.Table())
	}
	if err != nil || plot == nil || summary.Empty() {
		return err
	}
	return summary.Plot(plot, plotFormats[cmd.plotContent()])
}
