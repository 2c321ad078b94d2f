// Package teaching has the commands for a course on search: batch, trace, compare and mark.
package teaching

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/answer"
	"futoshiki/internal/cli/console/flags"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// The course fixes these names.
const (
	courseInput  = "futoshiki_start.txt"
	courseOutput = "output.txt"
)

// Batch does a course assignment's run.
type Batch struct {
	Board    string        `arg:"" optional:"" help:"A one-line board; the default is each line of futoshiki_start.txt."`
	Strategy answer.Engine `placeholder:"S" default:"mrv" help:"A strategy, a recipe or fast; the default is mrv."`
	Timeout  time.Duration `placeholder:"D" min:"0" help:"Give up on a board after this long, such as 5s."`
	flags.Input
}

func (Batch) Help() string {
	return `Prints each board and its solution, writes the solved lines to output.txt, and sums up the run times.

` + flags.StrategyHelp + `

Examples:

  futoshiki batch
  futoshiki batch '0-0<0---0<2-0<--0-0-0'
  futoshiki batch --strategy fast --timeout 5s`
}

func (cmd *Batch) Run(c *console.Console) error {
	puzzles := cmd.Open(c, cmp.Or(cmd.Board, courseInput))
	file, err := c.Create(courseOutput, console.Text)
	if err != nil {
		return err
	}
	var times []time.Duration
	solved, bad := 0, 0
	// One board at a time, so that each run time is that of an idle machine.
	list := answer.List{Puzzles: puzzles, Work: flags.Work{Jobs: 1, Timeout: cmd.Timeout}, Fill: func() {
		bad++
		c.Printf("Board %d: %s\n\n", len(times)+bad, answer.StatusError)
		_, _ = fmt.Fprintln(file, answer.StatusError)
	}}
	err = answer.Each(c, list, func(entry format.Entry, a answer.Attempt) error {
		times = append(times, a.Elapsed)
		c.Printf("Board %d: %v\n\n%s\n", len(times)+bad, entry.Puzzle, pictureOf(entry.Puzzle))
		c.Printf("Solution: %s\n\n", a.Line())
		if a.Board != nil {
			solved++
			c.Printf("%s\n", pictureOf(a.Board))
		}
		c.Printf("%s\n\n", a.Stats())
		a.Report(c, entry)
		_, err := fmt.Fprintln(file, a.Line())
		return err
	}, cmd.Strategy.Solve)
	if times != nil {
		c.Printf("Boards solved: %d of %d\n", solved, len(times)+bad)
		printTimes(c, times)
	}
	// A bad line has its place in the file, which is therefore whole.
	return cmp.Or(file.Keep(err == nil && times != nil && !c.LeftUnread), err)
}

func pictureOf(p *puzzle.Puzzle) string {
	picture, _ := answer.To(format.Picture).Text(p) // every puzzle has one
	return picture
}

func printTimes(c *console.Console, times []time.Duration) {
	var total time.Duration
	for _, t := range times {
		total += t
	}
	mean, variance := total/time.Duration(len(times)), 0.0
	for _, t := range times {
		variance += math.Pow(float64(t-mean), 2) / float64(len(times))
	}
	c.Printf("Minimum time: %s\n", answer.Seconds(slices.Min(times)))
	c.Printf("Maximum time: %s\n", answer.Seconds(slices.Max(times)))
	c.Printf("Mean time: %s\n", answer.Seconds(mean))
	c.Printf("Standard deviation: %s\n", answer.Seconds(time.Duration(math.Sqrt(variance))))
	c.Printf("Total time: %s\n", answer.Seconds(total))
}
