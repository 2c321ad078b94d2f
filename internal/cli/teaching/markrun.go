package teaching

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/answer"
	"futoshiki/internal/cli/console/flags"
	"futoshiki/internal/cli/teaching/marking"
	"futoshiki/internal/cli/teaching/program"
	"futoshiki/solver"
)

// The statuses of a program's run on one board.
const (
	statusRight    = "right"
	statusWrong    = "wrong"
	statusTimeout  = "timeout"
	statusCrashed  = "crashed"
	statusNoAnswer = "no-answer"
)

var faultStatuses = []string{statusWrong, statusTimeout, statusCrashed, statusNoAnswer}

// boardRun is how one program did on one board.
type boardRun struct {
	Number  int     `json:"number"`
	Status  string  `json:"status"`
	Seconds float64 `json:"seconds"`
	reason  string
	err     error // ours, not the program's
}

// trial is a board as it is put to every program.
type trial struct {
	marking.Exercise
	job   program.Job
	calls int64
	err   error
}

func (cmd *Mark) markPrograms(c *console.Console, exercises []marking.Exercise, report reporter) error {
	folders, err := cmd.programFolders(c)
	if err != nil {
		return err
	}
	var trials []trial
	if err := console.InOrder(c, 0, slices.Values(exercises), cmd.prepare, func(t trial) error {
		trials = append(trials, t)
		c.Progress.Done++
		return t.err
	}); err != nil {
		return fmt.Errorf("number %d: %w", len(trials), err)
	}
	jobs := min(cmp.Or(cmd.Jobs, runtime.GOMAXPROCS(0)), runtime.GOMAXPROCS(0))
	if cmd.Jobs > jobs {
		c.Warn(console.ExitDone, "running %d at once: with more programs than cores, their times would be unfair", jobs)
	}
	const row = "%-*s  %9v  %5v  %7v  %7v  %9v  %8v "
	nameWidth, total := answer.Widest("student", folders), len(folders)*len(trials)
	if !cmd.JSON {
		c.Printf(row+" first fault\n", nameWidth, "student", statusRight, statusWrong, statusTimeout, statusCrashed, statusNoAnswer, "seconds")
	}
	c.Progress.Noun, c.Progress.Done, c.Progress.Count = "runs", 0, func() int { return total }
	var runs []boardRun
	return console.InOrder(c, jobs, console.Numbers(0, total), func(ctx context.Context, i int) boardRun {
		return cmd.runBoard(ctx, folders[i/len(trials)], trials[i%len(trials)], i%len(trials)+1)
	}, func(run boardRun) error {
		runs = append(runs, run)
		if run.err == nil && len(runs) == len(trials) {
			m, figures := sumUp(folders[c.Progress.Done/len(trials)], runs)
			report(m, fmt.Sprintf(row, append([]any{nameWidth, m.File, fmt.Sprintf("%d/%d", m.Right, m.Total)}, figures...)...), figures...)
			runs = nil
		}
		c.Progress.Done++
		return run.err
	})
}

func (cmd *Mark) programFolders(c *console.Console) (folders []string, _ error) {
	for _, class := range cmd.Answers {
		names, err := handIns(class)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(names, isFolder) {
			return nil, fmt.Errorf("%s holds no folders: --run needs a folder with a folder for each student", class)
		}
		for _, name := range names {
			if isFolder(name) {
				folders = append(folders, name)
			} else {
				c.Warn(console.ExitDone, "%s is not a folder, so it is not run", name)
			}
		}
	}
	return folders, nil
}

func (cmd *Mark) prepare(ctx context.Context, e marking.Exercise) trial {
	input, err := cmd.To.Text(e.Puzzle)
	t := trial{Exercise: e, err: err}
	t.job = program.Job{Input: input, AnswerFile: cmd.AnswerFile, Limit: cmd.Timeout.of(e.Size()), Megabytes: flags.ValueOr(cmd.Memory, 1024)}
	for _, word := range cmd.Command.words {
		t.job.Args = append(t.job.Args, strings.NewReplacer("{board}", e.String(), "{file}", program.InputFile).Replace(word))
	}
	if cmd.Calls != nil {
		// A program that makes these calls cannot be much faster than we are.
		ctx, cancel := context.WithTimeout(ctx, 2*t.job.Limit+10*time.Second)
		defer cancel()
		result, err := solver.Search(ctx, e.Puzzle, *cmd.Calls)
		t.calls = result.Calls
		if errors.Is(err, context.DeadlineExceeded) {
			t.err = fmt.Errorf("%v cannot solve it in the time allowed: make the boards with generate --strategy and --max-calls", cmd.Calls)
		}
	}
	return t
}

func (cmd *Mark) runBoard(ctx context.Context, folder string, t trial, number int) boardRun {
	outcome, err := t.job.Run(ctx, folder)
	run := boardRun{Number: number, Status: statusRight, Seconds: outcome.Elapsed.Round(time.Millisecond).Seconds(), err: err}
	fault, answered := t.MarkOutput(outcome.Answer)
	if fault == "" && cmd.Calls != nil {
		fault = cmd.checkCalls(t.calls, outcome.Stdout, outcome.Answer, outcome.Stderr)
	}
	switch {
	case outcome.TimedOut:
		run.Status, run.reason = statusTimeout, fmt.Sprintf("The program was still running after %v.", t.job.Limit)
	case outcome.Crash != "":
		run.Status, run.reason = statusCrashed, outcome.Crash
	case outcome.Answer == "" && cmd.AnswerFile != "":
		run.Status, run.reason = statusNoAnswer, fmt.Sprintf("The program wrote nothing to %s.", cmd.AnswerFile)
	case !answered:
		run.Status, run.reason = statusNoAnswer, fault
	case fault != "":
		run.Status, run.reason = statusWrong, fault
	}
	return run
}

// reportedCalls are the ways to print a count, the surer first.
var reportedCalls = []*regexp.Regexp{
	regexp.MustCompile(`(?i)calls\b[a-z "']{0,20}[:=]\s*(\d+(?:,\d{3})*)`),
	regexp.MustCompile(`(?i)(\d+(?:,\d{3})*) (?:[a-z]+ )?calls\b`),
	regexp.MustCompile(`(?i)calls +(\d+(?:,\d{3})*)`),
}

// checkCalls says what is wrong with the last count in the first output that has one, or returns "".
func (cmd *Mark) checkCalls(want int64, outputs ...string) string {
	for _, pattern := range reportedCalls {
		for _, output := range outputs {
			counts := pattern.FindAllStringSubmatch(output, -1)
			if counts == nil {
				continue
			}
			if got := strings.ReplaceAll(counts[len(counts)-1][1], ",", ""); got != strconv.FormatInt(want, 10) {
				return fmt.Sprintf("The board is right, but the count of calls is %.20s, where %v makes %d.", got, cmd.Calls, want)
			}
			return ""
		}
	}
	return `The board is right, but the program printed no count such as "calls: 92".`
}

// sumUp also returns the count of each of the faultStatuses, and the seconds in all.
func sumUp(folder string, runs []boardRun) (m marks, figures []any) {
	m = marks{File: folder, Result: marking.Result{Total: len(runs), Faults: []marking.Fault{}}, Boards: runs}
	counts, seconds := map[string]int{}, 0.0
	for _, run := range runs {
		counts[run.Status]++
		seconds += run.Seconds
		if run.Status != statusRight {
			m.Faults = append(m.Faults, marking.Fault{Number: run.Number, Reason: run.reason})
		}
	}
	m.Right = counts[statusRight]
	for _, status := range faultStatuses {
		figures = append(figures, counts[status])
	}
	return m, append(figures, fmt.Sprintf("%.2f", seconds))
}
