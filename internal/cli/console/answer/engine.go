package answer

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"strings"
	"time"

	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/flags"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// The statuses of an attempt.
const (
	StatusSolved  = "solved"
	StatusNone    = "none"
	StatusTimeout = "timeout"
	StatusLimit   = "limit"
)

// Engine is a strategy of the teaching search, or the fast engine.
type Engine struct {
	fast     bool
	strategy solver.Strategy
	lastCall int64
}

func Search(f flags.Calls, strategy solver.Strategy) Engine {
	return Engine{strategy: strategy, lastCall: f.LastCall()}
}

func ParseEngine(f flags.Calls, name string) (Engine, error) {
	if !strings.EqualFold(name, "fast") {
		strategy, err := solver.ParseStrategy(name)
		if err != nil {
			return Engine{}, fmt.Errorf("--strategy: %w", err)
		}
		return Search(f, strategy), nil
	}
	if f.MaxCalls != 0 {
		return Engine{}, errors.New("--max-calls needs a --strategy, such as mrv: the fast engine counts no calls")
	}
	return Engine{fast: true}, nil
}

func (e Engine) String() string {
	if e.fast {
		return "fast"
	}
	return e.strategy.String()
}

// Attempt is one engine's try at one puzzle. The fast engine's counts are 0.
type Attempt struct {
	solver.Result
	Engine  Engine
	Status  string
	Board   *puzzle.Puzzle
	clashes string
	Elapsed time.Duration
}

func (e Engine) Solve(ctx context.Context, p *puzzle.Puzzle) Attempt {
	a, start := Attempt{Engine: e}, time.Now()
	var err error
	if e.fast {
		a.Solution, err = solver.Solve(ctx, p)
		a.Solved = err == nil
	} else {
		a.Result, err = solver.SearchUpTo(ctx, p, e.strategy, e.lastCall)
	}
	switch a.Elapsed = time.Since(start); {
	case a.Solved:
		a.Status, a.Board = StatusSolved, p.WithGivens(a.Solution)
	case err == nil, errors.Is(err, solver.ErrNoSolution):
		a.Status, a.clashes = StatusNone, DescribeClashes(p)
	case errors.Is(err, solver.ErrCallLimit):
		a.Status = StatusLimit
	default:
		a.Status = StatusTimeout
	}
	return a
}

func (a Attempt) Stopped() bool { return a.Status == StatusTimeout || a.Status == StatusLimit }

// Line returns the solved line, or the status.
func (a Attempt) Line() string {
	if a.Board == nil {
		return a.Status
	}
	return a.Board.String()
}

func (a Attempt) Stats() string {
	if a.Engine.fast {
		return fmt.Sprintf("fast: %s", Seconds(a.Elapsed))
	}
	return fmt.Sprintf("%v: %d calls, %d backtracks, depth %d, %s", a.Engine, a.Calls, a.Backtracks, a.MaxDepth, Seconds(a.Elapsed))
}

func Seconds(d time.Duration) string { return fmt.Sprintf("%.6f s", d.Seconds()) }

func Source(entry format.Entry) string { return fmt.Sprintf("%s:%d", entry.Name, entry.Line) }

func (a Attempt) JSON(entry format.Entry) string {
	solution := ""
	if a.Board != nil {
		solution = a.Board.String()
	}
	return JSONLine(struct {
		Puzzle     string  `json:"puzzle"`
		Status     string  `json:"status"`
		Solution   string  `json:"solution"`
		Strategy   string  `json:"strategy"`
		Calls      int64   `json:"calls"`
		Backtracks int64   `json:"backtracks"`
		Depth      int     `json:"depth"`
		Seconds    float64 `json:"seconds"`
		Tries      int64   `json:"tries"`
		Size       int     `json:"size"`
		Source     string  `json:"source"`
	}{entry.Puzzle.String(), a.Status, solution, a.Engine.String(), a.Calls, a.Backtracks, a.MaxDepth, a.Elapsed.Seconds(),
		a.Tries, entry.Puzzle.Size(), Source(entry)})
}

// Report sets the exit code for an attempt, and names any givens that clash.
func (a Attempt) Report(c *console.Console, entry format.Entry) {
	if a.Board == nil {
		_ = Answer{Exit: console.ExitUnsolved, Message: a.clashes}.Write(c, entry) // it has no text to fail on
	}
}

// EachAttempt runs every engine on every puzzle, each pair as a job of its own,
// and gives emit the attempts in order, with the index of their engine.
func EachAttempt(c *console.Console, limits flags.Work, puzzles iter.Seq2[format.Entry, error], engines []Engine,
	emit func(entry format.Entry, index int, a Attempt) error,
) error {
	jobs := func(yield func(job[Attempt]) bool) {
		for entry, err := range puzzles {
			for _, e := range engines {
				if !yield(job[Attempt]{Entry: entry, err: err, result: Attempt{Engine: e}}) {
					return
				}
			}
		}
	}
	finished := 0
	return console.InOrder(c, limits.Jobs, jobs, func(ctx context.Context, j job[Attempt]) job[Attempt] {
		if j.err == nil {
			j.mayNeedBoxes = j.result.Engine == engines[0] && mayNeedBoxes(ctx, j.Puzzle)
			ctx, cancel := flags.WithTimeout(ctx, limits.Timeout)
			defer cancel()
			j.result = j.result.Engine.Solve(ctx, j.Puzzle)
		}
		return j
	}, func(j job[Attempt]) error {
		index := finished % len(engines)
		c.Progress.Done = finished / len(engines)
		finished++
		if j.mayNeedBoxes {
			noteBoxes(c, j.Entry)
		}
		if j.err == nil {
			return emit(j.Entry, index, j.result)
		}
		if index == 0 {
			c.Warn(console.ExitBadInput, "%v", j.err)
		}
		return nil
	})
}
