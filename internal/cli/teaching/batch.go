// Package teaching has the commands for a course on search: batch, trace, compare and mark.
package teaching

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"sync/atomic"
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
	var leftUnread atomic.Bool
	watched := func(yield func(format.Entry, error) bool) {
		puzzles(func(entry format.Entry, err error) bool {
			if fault, ok := errors.AsType[*format.Error](err); ok && fault.Stopped {
				leftUnread.Store(true)
			}
			return yield(entry, err)
		})
	}
	var times runTimes
	// One board at a time, so that each run time is that of an idle machine.
	list := answer.List{Puzzles: watched, Work: flags.Work{Jobs: 1, Timeout: cmd.Timeout}, Fill: func() {
		times.bad++
		c.Printf("Board %d: %s\n\n", times.count+times.bad, answer.StatusError)
		_, _ = fmt.Fprintln(file, answer.StatusError)
	}}
	err = answer.Each(c, list, func(entry format.Entry, a answer.Attempt) error {
		times.add(a)
		c.Printf("Board %d: %v\n\n%s\n", times.count+times.bad, entry.Puzzle, pictureOf(entry.Puzzle))
		c.Printf("Solution: %s\n\n", a.Line())
		if a.Board != nil {
			c.Printf("%s\n", pictureOf(a.Board))
		}
		c.Printf("%s\n\n", a.Stats())
		a.Report(c, entry)
		_, err := fmt.Fprintln(file, a.Line())
		return err
	}, cmd.Strategy.Solve)
	if times.count > 0 {
		times.print(c)
	}
	// A bad line has its place in the file, which is therefore whole.
	return cmp.Or(file.Keep(err == nil && times.count > 0 && !leftUnread.Load()), err)
}

func pictureOf(p *puzzle.Puzzle) string {
	picture, _ := answer.To(format.Picture).Text(p) // every puzzle has one
	return picture
}

// runTimes sums up as it goes, by Welford's method, so it keeps no list.
type runTimes struct {
	count, solved, bad     int
	least, most, total     time.Duration
	mean, squaredDeviation float64
}

func (t *runTimes) add(a answer.Attempt) {
	t.count++
	if t.count == 1 {
		t.least = a.Elapsed
	}
	if a.Board != nil {
		t.solved++
	}
	t.least, t.most, t.total = min(t.least, a.Elapsed), max(t.most, a.Elapsed), t.total+a.Elapsed
	deviation := float64(a.Elapsed) - t.mean
	t.mean += deviation / float64(t.count)
	t.squaredDeviation += deviation * (float64(a.Elapsed) - t.mean)
}

func (t *runTimes) print(c *console.Console) {
	c.Printf("Boards solved: %d of %d\n", t.solved, t.count+t.bad)
	c.Printf("Minimum time: %s\n", answer.Seconds(t.least))
	c.Printf("Maximum time: %s\n", answer.Seconds(t.most))
	c.Printf("Mean time: %s\n", answer.Seconds(time.Duration(t.mean)))
	c.Printf("Standard deviation: %s\n", answer.Seconds(time.Duration(math.Sqrt(t.squaredDeviation/float64(t.count)))))
	c.Printf("Total time: %s\n", answer.Seconds(t.total))
}
