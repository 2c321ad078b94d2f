package making

import (
	"context"
	"errors"
	"fmt"
	"io"

	"futoshiki/game/export"
	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/answer"
	"futoshiki/internal/cli/console/flags"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// mostPrinted bounds the memory of a PDF, which is built whole.
const mostPrinted = 5000

// Print writes worksheets.
type Print struct {
	flags.PuzzleArgs
	Output    string `required:"" placeholder:"FILE.pdf" help:"The file to write, or - for standard output."`
	PerPage   int    `placeholder:"N" default:"4" help:"1, 2, 4 (the default) or 6 puzzles to a page."`
	Paper     string `placeholder:"SIZE" default:"a4" help:"a4 (the default) or letter."`
	Solutions bool   `help:"Add pages of solutions at the end."`
	flags.Language
	flags.Input
}

func (Print) Help() string {
	return `Each puzzle is numbered and labelled with its level.

Examples:

  futoshiki print puzzles/ --output sheets.pdf --solutions
  futoshiki generate --count 12 | futoshiki print --output class.pdf --per-page 6 --paper letter`
}

func (cmd *Print) Run(c *console.Console) error {
	sheets := export.Worksheets{PerPage: cmd.PerPage, Paper: cmd.Paper, Solutions: cmd.Solutions}
	if err := sheets.Validate(); err != nil {
		return err
	}
	list := answer.List{Puzzles: cmd.Open(c, cmd.Puzzles...)}
	file, err := c.Create(cmd.Output, console.PDF)
	if err != nil {
		return err
	}
	var exercises []export.Exercise
	err = answer.Each(c, list, func(entry format.Entry, e preparedExercise) error {
		if len(exercises) == mostPrinted {
			return fmt.Errorf("one PDF holds at most %d puzzles", mostPrinted)
		}
		exercises = append(exercises, e.Exercise)
		e.Write(c, entry)
		return nil
	}, prepareExercise)
	if err != nil {
		return err
	}
	if len(exercises) == 0 || c.SawBadInput() && cmd.Output != "-" && console.Exists(cmd.Output) {
		return errors.New(cmd.Output + " was not written, because of the bad input")
	}
	sheets.Progress = c.Progress.CountParts("pages")
	return file.Fill(func(w io.Writer) error { return sheets.Write(c.Context, w, exercises) })
}

type preparedExercise struct {
	export.Exercise
	answer.Answer
}

func prepareExercise(ctx context.Context, p *puzzle.Puzzle) preparedExercise {
	grade := answer.Grade(ctx, p)
	exercise := export.Exercise{Puzzle: p, Label: grade.Level}
	if solution, err := solver.Solve(ctx, p); err == nil {
		exercise.Solution = &solution
	}
	switch grade.Verdict {
	case solver.Multiple.String():
		exercise.Label, grade.Exit = "several solutions", console.ExitDone
	case answer.StatusNone:
		exercise.Label = "no solution"
	}
	return preparedExercise{exercise, answer.Answer{Exit: grade.Exit, Message: grade.Remark()}}
}
