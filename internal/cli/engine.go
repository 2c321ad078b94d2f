package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"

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
	statusLimit   = "limit"
)

// strategyHelp is part of the help of each command that takes a strategy.
var strategyHelp = fmt.Sprintf(`A strategy is %s. A recipe is CELLS/DIGITS/PRUNING, such as degree/lcv/forward:

  CELLS    %s
  DIGITS   %s
  PRUNING  %s`, oneOf(append(solver.Strategies(), solver.BruteForce)), oneOf(solver.CellOrders()), oneOf(solver.DigitOrders()), oneOf(solver.Prunings()))

func oneOf[T fmt.Stringer](choices []T) string {
	return english.WordSeries(mapList(choices, T.String), "or")
}

// callFlags bound a search by its calls, which unlike its time are the same on every run.
type callFlags struct {
	MaxCalls callLimit `placeholder:"N" help:"Stop a search after this many calls."`
}

// callLimit is 0 for no limit.
type callLimit int64

func (l *callLimit) UnmarshalText(text []byte) error {
	calls, err := strconv.ParseInt(string(text), 10, 64)
	if *l = callLimit(calls); err != nil || calls < 1 {
		return fmt.Errorf("%q is not a whole number from 1 up", text)
	}
	return nil
}

func (f callFlags) lastCall() int64 { return cmp.Or(int64(f.MaxCalls), math.MaxInt64) }

// comparing sets a time limit where there is no limit at all, lest a weak strategy hold up a table.
func (f callFlags) comparing(limits workFlags) workFlags {
	if f.MaxCalls == 0 && limits.Timeout == 0 {
		limits.Timeout = 10 * time.Second
	}
	return limits
}

// engine is a strategy of the teaching search, or the fast engine.
type engine struct {
	fast     bool
	strategy solver.Strategy
	lastCall int64
}

func (f callFlags) search(strategy solver.Strategy) engine {
	return engine{strategy: strategy, lastCall: f.lastCall()}
}

func (f callFlags) parseEngine(name string) (engine, error) {
	if !strings.EqualFold(name, "fast") {
		strategy, err := solver.ParseStrategy(name)
		if err != nil {
			return engine{}, fmt.Errorf("--strategy: %w", err)
		}
		return f.search(strategy), nil
	}
	if f.MaxCalls != 0 {
		return engine{}, errors.New("--max-calls needs a --strategy, such as mrv: the fast engine counts no calls")
	}
	return engine{fast: true}, nil
}

func (e engine) String() string {
	if e.fast {
		return "fast"
	}
	return e.strategy.String()
}

// attempt is one engine's try at one puzzle. The fast engine's counts are 0.
type attempt struct {
	solver.Result
	engine  engine
	status  string
	solved  *puzzle.Puzzle
	clashes string
	elapsed time.Duration
}

func (e engine) solve(ctx context.Context, p *puzzle.Puzzle) attempt {
	a, start := attempt{engine: e}, time.Now()
	var err error
	if e.fast {
		a.Solution, err = solver.Solve(ctx, p)
		a.Solved = err == nil
	} else {
		a.Result, err = solver.SearchUpTo(ctx, p, e.strategy, e.lastCall)
	}
	switch a.elapsed = time.Since(start); {
	case a.Solved:
		a.status, a.solved = statusSolved, p.WithGivens(a.Solution)
	case err == nil, errors.Is(err, solver.ErrNoSolution):
		a.status, a.clashes = statusNone, describeClashes(p)
	case errors.Is(err, solver.ErrCallLimit):
		a.status = statusLimit
	default:
		a.status = statusTimeout
	}
	return a
}

func (a attempt) stopped() bool { return a.status == statusTimeout || a.status == statusLimit }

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
	return fmt.Sprintf("%v: %d calls, %d backtracks, depth %d, %s", a.engine, a.Calls, a.Backtracks, a.MaxDepth, seconds(a.elapsed))
}

func seconds(d time.Duration) string { return fmt.Sprintf("%.6f s", d.Seconds()) }

func sourceOf(entry format.Entry) string { return fmt.Sprintf("%s:%d", entry.Name, entry.Line) }

func (a attempt) json(entry format.Entry) string {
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
		Tries      int64   `json:"tries"`
		Size       int     `json:"size"`
		Source     string  `json:"source"`
	}{entry.Puzzle.String(), a.status, solution, a.engine.String(), a.Calls, a.Backtracks, a.MaxDepth, a.elapsed.Seconds(),
		a.Tries, entry.Puzzle.Size(), sourceOf(entry)})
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
				if !yield(job[attempt]{Entry: entry, err: err, result: attempt{engine: e}}) {
					return
				}
			}
		}
	}
	finished := 0
	return console.InOrder(c, limits.Jobs, jobs, func(ctx context.Context, j job[attempt]) job[attempt] {
		if j.err == nil {
			j.mayNeedBoxes = j.result.engine == engines[0] && mayNeedBoxes(ctx, j.Puzzle)
			ctx, cancel := withTimeout(ctx, limits.Timeout)
			defer cancel()
			j.result = j.result.engine.solve(ctx, j.Puzzle)
		}
		return j
	}, func(j job[attempt]) error {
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
