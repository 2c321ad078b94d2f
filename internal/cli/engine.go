package cli

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"strings"
	"time"

	"futoshiki/internal/cli/console"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// The statuses of an attempt.
const (
	statusSolved  = "solved"
	statusNone    = "none"
	statusTimeout = "timeout"
)

// engine is a strategy of the teaching search, or the fast engine.
type engine struct {
	fast     bool
	strategy solver.Strategy
}

func parseEngine(name string) (engine, error) {
	if strings.EqualFold(name, "fast") {
		return engine{fast: true}, nil
	}
	strategy, err := solver.ParseStrategy(name)
	if err != nil {
		return engine{}, fmt.Errorf("--strategy: %w, or fast", err)
	}
	return engine{strategy: strategy}, nil
}

func (e engine) String() string {
	if e.fast {
		return "fast"
	}
	return e.strategy.String()
}

// attempt is one engine's try at one puzzle.
type attempt struct {
	engine  engine
	status  string
	solved  *puzzle.Puzzle
	clashes string
	// The fast engine counts nothing.
	calls, backtracks int64
	depth             int
	elapsed           time.Duration
}

func (e engine) solve(ctx context.Context, p *puzzle.Puzzle) attempt {
	var result solver.Result
	var err error
	start := time.Now()
	if e.fast {
		result.Solution, err = solver.Solve(ctx, p)
		result.Solved = err == nil
	} else {
		result, err = solver.Search(ctx, p, e.strategy)
	}
	a := attempt{engine: e, elapsed: time.Since(start), calls: result.Calls, backtracks: result.Backtracks, depth: result.MaxDepth}
	switch {
	case result.Solved:
		a.status, a.solved = statusSolved, p.WithGivens(result.Solution)
	case err == nil, errors.Is(err, solver.ErrNoSolution):
		a.status, a.clashes = statusNone, describeClashes(p)
	default:
		a.status = statusTimeout
	}
	return a
}

// line returns the solved line, or the status.
func (a attempt) line() string {
	if a.solved == nil {
		return a.status
	}
	return a.solved.String()
}

func (a attempt) stats() string {
	if a.engine.fast {
		return fmt.Sprintf("fast: %s", seconds(a.elapsed))
	}
	return fmt.Sprintf("%v: %d calls, %d backtracks, depth %d, %s", a.engine, a.calls, a.backtracks, a.depth, seconds(a.elapsed))
}

func seconds(d time.Duration) string { return fmt.Sprintf("%.6f s", d.Seconds()) }

func (a attempt) json(p *puzzle.Puzzle) string {
	solution := ""
	if a.solved != nil {
		solution = a.solved.String()
	}
	return jsonLine(struct {
		Puzzle     string  `json:"puzzle"`
		Status     string  `json:"status"`
		Solution   string  `json:"solution"`
		Strategy   string  `json:"strategy"`
		Calls      int64   `json:"calls"`
		Backtracks int64   `json:"backtracks"`
		Depth      int     `json:"depth"`
		Seconds    float64 `json:"seconds"`
	}{p.String(), a.status, solution, a.engine.String(), a.calls, a.backtracks, a.depth, a.elapsed.Seconds()})
}

// report sets the exit code for an attempt, and names any givens that clash.
func (a attempt) report(c *console.Console, entry format.Entry) {
	if a.solved == nil {
		_ = answer{exit: console.ExitUnsolved, message: a.clashes}.write(c, entry) // it has no text to fail on
	}
}

// eachAttempt runs every engine on every puzzle, each pair as a job of its own,
// and gives emit the attempts in order, with the index of their engine.
func eachAttempt(c *console.Console, limits workFlags, puzzles iter.Seq2[format.Entry, error], engines []engine,
	emit func(entry format.Entry, index int, a attempt) error,
) error {
	jobs := func(yield func(job[attempt]) bool) {
		for entry, err := range puzzles {
			for _, e := range engines {
				if !yield(job[attempt]{entry, err, attempt{engine: e}}) {
					return
				}
			}
		}
	}
	finished := 0
	return console.InOrder(c, limits.Jobs, jobs, func(ctx context.Context, j job[attempt]) job[attempt] {
		if j.err == nil {
			ctx, cancel := withTimeout(ctx, limits.Timeout)
			defer cancel()
			j.result = j.result.engine.solve(ctx, j.Puzzle)
		}
		return j
	}, func(j job[attempt]) error {
		index := finished % len(engines)
		c.Progress.Done = finished / len(engines)
		finished++
		if j.err == nil {
			return emit(j.Entry, index, j.result)
		}
		if index == 0 {
			c.Warn(console.ExitBadInput, "%v", j.err)
		}
		return nil
	})
}
