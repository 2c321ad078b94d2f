// Package making has the commands that write puzzles: generate, convert and print.
package making

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"math/rand/v2"

	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/answer"
	"futoshiki/internal/cli/console/flags"
	"futoshiki/levels"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// Generate makes new puzzles.
type Generate struct {
	flags.Spec
	Count  int       `placeholder:"N" default:"1" min:"0" help:"How many puzzles to make."`
	To     answer.To `placeholder:"FORMAT" xor:"form" help:"line (the default), grid, picture, unequal or digits."`
	Output string    `placeholder:"FILE" help:"Write the puzzles to this file."`
	JSON   bool      `xor:"form" help:"Write a JSON object for each puzzle."`
	flags.Work
}

func (Generate) Help() string {
	return `Each puzzle has one solution and is exactly of the level asked for.

Examples:

  futoshiki generate --to picture
  futoshiki generate --level hard --size 7 --count 100 --seed 1
  futoshiki generate --sudoku --level expert
  futoshiki generate --gentle --size 6
  futoshiki generate --technique naked-pair --size 6`
}

// mostRepeats is how many repeats in a row show that a small size has no more puzzles.
const mostRepeats = 2000

// series is the puzzles of one seed, in an order that does not depend on --jobs.
type series struct {
	*console.Console
	cmd     *Generate
	request levels.Request
	seed    uint64
	writer  *answer.PuzzleWriter
	// seen holds a hash of each puzzle so far. It is nil once repeats are allowed.
	seen           map[uint64]bool
	tried, repeats int
}

type generated struct {
	puzzle *puzzle.Puzzle
	err    error
}

func (cmd *Generate) Run(c *console.Console) error {
	request, err := cmd.Request()
	if err != nil {
		return err
	}
	if cmd.To.Format() == format.Unequal && cmd.Sudoku {
		return format.ErrSudoku
	}
	s := series{Console: c, cmd: cmd, request: request, seed: flags.ValueOr(cmd.Seed, rand.Uint64()), writer: cmd.To.NewWriter(c), seen: map[uint64]bool{}}
	c.Progress.Count = func() int { return cmd.Count }
	return c.Redirect(cmd.Output, answer.Content(cmd.JSON), []string{""}, func() error {
		// Each round tries only as many seeds as puzzles are missing, so none is made in vain.
		for c.Progress.Done < cmd.Count {
			if err := s.round(cmd.Count - c.Progress.Done); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *series) round(count int) error {
	first := s.tried
	s.tried += count
	return console.InOrder(s.Console, s.cmd.Jobs, func(yield func(uint64) bool) {
		for i := range count {
			if !yield(seedAt(s.seed, first+i)) {
				return
			}
		}
	}, s.generate, s.add)
}

// seedAt gives the first puzzle the seed itself, as play does, and scatters
// the others, so that the lists of neighbouring seeds have nothing in common.
func seedAt(seed uint64, index int) uint64 {
	if index == 0 {
		return seed
	}
	return rand.NewPCG(rand.NewPCG(seed, seed).Uint64(), uint64(index)).Uint64()
}

func (s *series) generate(ctx context.Context, seed uint64) generated {
	ctx, cancel := s.cmd.WithTimeout(ctx)
	defer cancel()
	p, err := s.request.Generate(ctx, seed)
	return generated{p, err}
}

func (s *series) add(g generated) error {
	timedOut := errors.Is(g.err, context.DeadlineExceeded)
	if g.err != nil && !timedOut {
		return g.err
	}
	if !timedOut && s.isRepeat(g.puzzle) {
		return nil
	}
	s.Progress.Done++
	line, status := "", answer.StatusTimeout
	if timedOut {
		s.Raise(console.ExitUnsolved)
	} else {
		line, status = g.puzzle.String(), "generated"
	}
	switch {
	case s.cmd.JSON:
		_, err := io.WriteString(s, answer.JSONLine(struct {
			Puzzle string `json:"puzzle"`
			Level  string `json:"level"`
			Status string `json:"status"`
		}{line, s.request.Level.String(), status}))
		return err
	case timedOut:
		_, err := fmt.Fprintln(s, status)
		return err
	}
	return s.writer.Write(format.Entry{}, g.puzzle)
}

func (s *series) isRepeat(p *puzzle.Puzzle) bool {
	if s.seen == nil {
		return false
	}
	hash := fnv.New64a()
	_, _ = io.WriteString(hash, p.String()) // a hash takes all
	if key := hash.Sum64(); !s.seen[key] {
		s.seen[key], s.repeats = true, 0
		return false
	}
	s.repeats++
	if s.repeats == mostRepeats {
		s.Warn(console.ExitDone, "found only %d different puzzles of this size and level; the rest repeat them", len(s.seen))
		s.seen = nil
	}
	return true
}
