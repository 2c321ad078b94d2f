package teaching

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/answer"
	"futoshiki/internal/cli/console/flags"
	"futoshiki/internal/cli/teaching/marking"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/source"
)

// mostMarked bounds the time and memory of pairing answers with puzzles.
const mostMarked = 5000

// Mark checks students' answers.
type Mark struct {
	Puzzles string   `arg:"" help:"The puzzles that were set: a file, a folder, or - for standard input."`
	Answers []string `arg:"" sep:"none" help:"A file of answers for each student, or folders of such files."`
	CSV     string   `placeholder:"FILE" help:"Write a row for each file of answers to this file."`
	JSON    bool     `help:"Write a JSON object for each file of answers, with every fault."`
	flags.Input
}

func (Mark) Help() string {
	return `Prints how many of each file's answers are right, and what is wrong with the first that is not. Any true solution is right, and so is "none" for a puzzle that has none. Answers may be in any format that puzzles are, or bare rows of digits.

Examples:

  futoshiki mark boards.txt output.txt
  futoshiki mark boards.txt submissions/ --csv marks.csv`
}

// submission is a file of answers, and its marks or why it has none.
type submission struct {
	File string `json:"file"`
	marking.Result
	err error
}

func (cmd *Mark) Run(c *console.Console) error {
	if cmd.JSON && c.IsStdout(cmd.CSV) {
		return errSharedStdout
	}
	assignment, err := cmd.readAssignment(c)
	if err != nil {
		return err
	}
	var submissions []submission
	for _, arg := range cmd.Answers {
		for name, err := range source.Files(arg) {
			submissions = append(submissions, submission{File: name, err: err})
		}
	}
	c.Progress.Noun, c.Progress.Count = "files", func() int { return len(submissions) }
	header := []string{"file", "right", "total", "faults", "first fault", "reason"}
	return c.WriteCSV(cmd.CSV, append([]string{cmd.Puzzles}, cmd.Answers...), header, func(writeRow func(...any) error) error {
		return console.InOrder(c, 0, slices.Values(submissions), func(_ context.Context, s submission) submission {
			if s.err == nil {
				s.Result, s.err = console.ReadFile(c, s.File, assignment.Mark)
			}
			return s
		}, func(s submission) error { return cmd.report(c, s, writeRow) })
	})
}

// readAssignment fails on any bad puzzle, since the later ones would lose their numbers.
func (cmd *Mark) readAssignment(c *console.Console) (*marking.Assignment, error) {
	puzzles := cmd.Open(c, cmd.Puzzles)
	var exercises []marking.Exercise
	err := answer.Each(c, flags.Work{}, puzzles, func(ctx context.Context, p *puzzle.Puzzle) marking.Exercise {
		_, err := solver.Solve(ctx, p)
		return marking.Exercise{Puzzle: p, Solvable: err == nil}
	}, func(_ format.Entry, e marking.Exercise) error {
		exercises = append(exercises, e)
		if len(exercises) > mostMarked {
			return fmt.Errorf("one run marks at most %d puzzles", mostMarked)
		}
		return nil
	})
	c.Progress.Done = 0
	if err == nil && c.SawBadInput() {
		err = errors.New("nothing was marked, because the puzzles could not all be read")
	}
	return marking.NewAssignment(exercises), err
}

func (cmd *Mark) report(c *console.Console, s submission, writeRow func(...any) error) error {
	c.Progress.Done++
	if s.err != nil {
		if c.Context.Err() == nil {
			c.Warn(console.ExitBadInput, "%v", s.err)
		}
		return c.Context.Err()
	}
	line, number, reason := fmt.Sprintf("%s: %d of %d right.", s.File, s.Right, s.Total), "", ""
	if len(s.Faults) > 0 {
		c.Raise(console.ExitUnsolved)
		number, reason = strconv.Itoa(s.Faults[0].Number), s.Faults[0].Reason
		line += fmt.Sprintf(" Number %s: %s", number, reason)
	}
	if cmd.JSON {
		c.Printf("%s", answer.JSONLine(s))
	} else {
		c.Printf("%s\n", console.Printable(line))
	}
	return writeRow(s.File, s.Right, s.Total, len(s.Faults), number, reason)
}
