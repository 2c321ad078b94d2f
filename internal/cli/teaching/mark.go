package teaching

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/answer"
	"futoshiki/internal/cli/console/flags"
	"futoshiki/internal/cli/teaching/marking"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// mostMarked bounds the time and memory of pairing answers with puzzles.
const mostMarked = 5000

// Mark checks students' answers, or runs their programs.
type Mark struct {
	Puzzles    string   `arg:"" help:"The puzzles that were set: a file, a folder, or - for standard input."`
	Answers    []string `arg:"" sep:"none" help:"A file of answers for each student, or a folder with a file or a folder for each."`
	AnswerFile string   `placeholder:"NAME" help:"The file in a student's folder that holds the answers, such as output.txt."`
	CSV        string   `placeholder:"FILE" help:"Write a row for each student to this file."`
	JSON       bool     `help:"Write a JSON object for each student, with every fault."`
	Programs
	flags.Input
}

func (Mark) Help() string {
	return `Prints how many of each student's answers are right, and what is wrong with the first that is not. Any true solution is right, and so is "none" for a puzzle that has none. Answers may be in any format that puzzles are, or bare rows of digits.

With --run, each folder in ANSWERS is a program, which is run once for each board. Its answer is the last whole board that it prints. It can do all that you can, so run code that you do not trust in a container.

Examples:

  futoshiki mark boards.txt output.txt
  futoshiki mark boards.txt submissions/ --csv marks.csv
  futoshiki mark boards.txt class/ --run 'python3 s.py {board}' --timeout 5=1s,6=5s,7=5m`
}

func (cmd *Mark) Validate() error {
	switch {
	case cmd.Command.words == nil && (cmd.Timeout != nil || cmd.Calls != nil || cmd.To != "" || cmd.Memory != nil):
		return errors.New("--timeout, --memory, --calls and --to go with --run")
	case cmd.AnswerFile != "" && !filepath.IsLocal(cmd.AnswerFile):
		return errors.New("--answer-file must name a file inside a student's folder")
	}
	return nil
}

// marks is what one student got.
type marks struct {
	File string `json:"file"`
	marking.Result
	Boards []boardRun `json:"boards,omitempty"`
	// unread is why a file has no marks.
	unread error
}

// marksHeader also tells a CSV of marks from a student's file.
var marksHeader = []string{"file", "right", "total", "faults", "first fault", "reason"}

// reporter gives a student's marks: as the line or in JSON, and in the CSV with any more fields.
type reporter func(m marks, line string, more ...any)

func (cmd *Mark) Run(c *console.Console) error {
	if cmd.JSON && c.IsStdout(cmd.CSV) {
		return errSharedStdout
	}
	exercises, err := cmd.readExercises(c)
	if err != nil {
		return err
	}
	header, markAll := marksHeader, cmd.markFiles
	if cmd.Command.words != nil {
		header, markAll = slices.Concat(marksHeader, faultStatuses, []string{"seconds"}), cmd.markPrograms
	}
	if !isMarksFile(cmd.CSV) { // an earlier run's may lie among the answers
		c.Protect(cmd.Answers...)
	}
	addRow, err := c.CreateCSV(cmd.CSV, header...)
	if err != nil {
		return err
	}
	return markAll(c, exercises, func(m marks, line string, more ...any) {
		if m.unread != nil { // the student keeps a row, with no mark that could be taken for a 0
			c.Warn(console.ExitBadInput, "%v", m.unread)
			addRow(m.File, "", len(exercises), "", "", m.unread.Error())
			return
		}
		number, reason := "", ""
		if len(m.Faults) > 0 {
			c.Raise(console.ExitUnsolved)
			number, reason = strconv.Itoa(m.Faults[0].Number), m.Faults[0].Reason
			line += fmt.Sprintf(" Number %s: %s", number, reason)
		}
		if cmd.JSON {
			c.Print(answer.JSONLine(m))
		} else {
			c.Print(console.Printable(strings.TrimRight(line, " ")) + "\n")
		}
		addRow(append([]any{m.File, m.Right, m.Total, len(m.Faults), number, reason}, more...)...)
	})
}

// readExercises fails on any bad puzzle, since the later ones would lose their numbers.
func (cmd *Mark) readExercises(c *console.Console) (exercises []marking.Exercise, _ error) {
	err := answer.Each(c, answer.List{Puzzles: cmd.Open(c, cmd.Puzzles)}, func(_ format.Entry, e marking.Exercise) error {
		exercises = append(exercises, e)
		if len(exercises) > mostMarked {
			return fmt.Errorf("one run marks at most %d puzzles", mostMarked)
		}
		return nil
	}, func(ctx context.Context, p *puzzle.Puzzle) marking.Exercise {
		report, _ := solver.Check(ctx, p) // it fails only on Ctrl+C, and then so does Each
		return marking.Exercise{Puzzle: p, Report: report}
	})
	c.Progress.Done = 0
	if err == nil && (c.SawBadInput() || len(exercises) == 0) {
		err = errors.New("nothing was marked, because the puzzles could not all be read")
	}
	return exercises, err
}
