// Package making has the commands that write puzzles: generate, convert and print.
package making

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/maphash"
	"io"
	"math/rand/v2"
	"os"

	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/answer"
	"futoshiki/internal/cli/console/flags"
	"futoshiki/levels"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// Generate makes new puzzles.
type Generate struct {
	Kind *puzzle.Kind `placeholder:"KIND" help:"futoshiki (the default), sudoku, greater-than or adjacent."`
	flags.Spec
	Count    int              `placeholder:"N" default:"1" min:"0" help:"How many puzzles to make of each size."`
	To       answer.To        `placeholder:"FORMAT" xor:"form" help:"line (the default), grid, picture, unequal, digits, blocks, comma, relations, counted or cnf."`
	Output   string           `placeholder:"FILE" help:"Write the puzzles to this file, or a file for each into FOLDER/."`
	JSON     bool             `xor:"form" help:"Write a JSON object for each puzzle."`
	Strategy *solver.Strategy `placeholder:"S" help:"Keep only the puzzles that this strategy or recipe solves within --max-calls."`
	flags.Calls
	flags.Work
}

func (Generate) Help() string {
	return `Each puzzle has one solution and is exactly of the level asked for.

Examples:

  futoshiki generate --to picture
  futoshiki generate --level hard --size 7 --count 100 --seed 1
  futoshiki generate --size 4-7 --count 50 --strategy mrv --max-calls 20000 --output boards/
  futoshiki generate --sudoku --level expert
  futoshiki generate --kind adjacent --size 7 --level hard --tough
  futoshiki generate --gentle --size 6
  futoshiki generate --technique naked-pair --size 6`
}

func (cmd *Generate) Validate() error {
	if (cmd.Strategy != nil) != (cmd.MaxCalls != 0) {
		return errors.New("--strategy and --max-calls go together")
	}
	return nil
}

// mostOverBudget is how many puzzles in a row show that --max-calls is out of reach.
const mostOverBudget = 2000

// mostRepeats is how many repeats in a row show that a small size has no more puzzles.
const mostRepeats = 2000

var hashSeed = maphash.MakeSeed()

// series is the puzzles of one seed and size, in an order that does not depend on --jobs.
type series struct {
	*console.Console
	cmd     *Generate
	request levels.Request
	seed    uint64
	writer  *format.Writer
	// seen holds a hash of each puzzle so far. It is nil once repeats are allowed.
	seen                             map[uint64]bool
	made, tried, repeats, overBudget int
}

type generated struct {
	puzzle *puzzle.Puzzle
	err    error
}

func (cmd *Generate) Run(c *console.Console) error {
	requests, err := cmd.Requests(cmd.Kind)
	if err != nil {
		return err
	}
	if err := format.CheckKind(cmd.To.Format(), requests[0].Kind); err != nil {
		return err
	}
	if cmd.To.Format() == format.CNF && cmd.Count*len(requests) > 1 && !cmd.fillsFolder() {
		return errors.New("a CNF file holds one puzzle: give --output FOLDER/ for a file of each")
	}
	if cmd.fillsFolder() {
		err = os.MkdirAll(cmd.Output, 0o777)
	} else {
		err = c.Redirect(cmd.Output, answer.Content(cmd.JSON))
	}
	seed, writer := flags.ValueOr(cmd.Seed, rand.Uint64()), cmd.To.NewWriter(c)
	c.Progress.Count = func() int { return cmd.Count * len(requests) }
	for _, request := range requests {
		s := series{Console: c, cmd: cmd, request: request, seed: seed, writer: writer, seen: map[uint64]bool{}}
		// Each round tries only as many seeds as puzzles are missing, so none is made in vain.
		for s.made < cmd.Count && err == nil {
			first := s.tried
			s.tried += cmd.Count - s.made
			err = console.InOrder(c, cmd.Jobs, console.Numbers(first, s.tried), s.generate, s.add)
		}
	}
	return cmp.Or(err, writer.Flush())
}

func (cmd *Generate) fillsFolder() bool {
	return cmd.Output != "" && os.IsPathSeparator(cmd.Output[len(cmd.Output)-1])
}

// seedAt gives the first puzzle the seed itself, as play does, and scatters
// the others, so that the lists of neighbouring seeds have nothing in common.
func seedAt(seed uint64, index int) uint64 {
	if index == 0 {
		return seed
	}
	return rand.NewPCG(rand.NewPCG(seed, seed).Uint64(), uint64(index)).Uint64()
}

func (s *series) generate(ctx context.Context, index int) generated {
	ctx, cancel := s.cmd.WithTimeout(ctx)
	defer cancel()
	p, err := s.request.Generate(ctx, seedAt(s.seed, index))
	if err == nil && s.cmd.Strategy != nil {
		_, err = solver.SearchUpTo(ctx, p, *s.cmd.Strategy, s.cmd.LastCall())
	}
	return generated{p, err}
}

func (s *series) add(g generated) error {
	switch {
	case errors.Is(g.err, solver.ErrCallLimit):
		s.overBudget++
		if s.overBudget == mostOverBudget {
			return fmt.Errorf("%d puzzles of size %d in a row took %v more than %d calls: raise --max-calls, or choose an easier level",
				mostOverBudget, s.request.Size, s.cmd.Strategy, s.cmd.MaxCalls)
		}
		return nil
	case errors.Is(g.err, context.DeadlineExceeded):
		s.Raise(console.ExitUnsolved)
		g.puzzle = nil
	case g.err != nil:
		return g.err
	}
	s.overBudget = 0
	if g.puzzle != nil && s.isRepeat(g.puzzle) {
		return nil
	}
	s.made++
	s.Progress.Done++
	if g.puzzle == nil || !s.cmd.fillsFolder() {
		return s.write(s, s.writer, g.puzzle)
	}
	extension := "txt"
	if s.cmd.To.Format() == format.CNF {
		extension = "cnf"
	}
	name := fmt.Sprintf("%s%v-%d-%03d.%s", s.cmd.Output, s.request.Kind, s.request.Size, s.made, extension)
	file, err := s.Create(name, answer.Content(s.cmd.JSON))
	if err != nil {
		return err
	}
	writer := s.cmd.To.NewWriter(file)
	err = cmp.Or(s.write(file, writer, g.puzzle), writer.Flush())
	return cmp.Or(file.Keep(err == nil), err)
}

// write takes nil for a puzzle that ran out of time.
func (s *series) write(out io.Writer, writer *format.Writer, p *puzzle.Puzzle) (err error) {
	object := struct {
		Puzzle string `json:"puzzle"`
		Level  string `json:"level"`
		Status string `json:"status"`
	}{"", s.request.Level.String(), answer.StatusTimeout}
	if p != nil {
		object.Puzzle, object.Status = p.String(), "generated"
	}
	switch {
	case s.cmd.JSON:
		_, err = io.WriteString(out, answer.JSONLine(object))
	case p == nil:
		_, err = fmt.Fprintln(out, object.Status)
	default:
		err = writer.Write(p)
	}
	return err
}

func (s *series) isRepeat(p *puzzle.Puzzle) bool {
	if s.seen == nil {
		return false
	}
	if key := maphash.String(hashSeed, p.String()); !s.seen[key] {
		s.seen[key], s.repeats = true, 0
		return false
	}
	s.repeats++
	if s.repeats == mostRepeats {
		s.Warn(console.ExitDone, "ran out of different puzzles of this size and level after %d; the rest repeat them", len(s.seen))
		s.seen = nil
	}
	return true
}
