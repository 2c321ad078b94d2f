package answer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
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
	StatusError   = "error" // the puzzle could not be read
)

// Engine is a strategy of the teaching search, or the fast engine.
type Engine struct {
	strategy *solver.Strategy // nil for the fast engine
	calls    flags.Calls
}

// UnmarshalText reads "fast", a strategy or a recipe.
func (e *Engine) UnmarshalText(name []byte) error {
	if strings.EqualFold(string(name), "fast") {
		e.strategy = nil
		return nil
	}
	strategy, err := solver.ParseStrategy(string(name))
	e.strategy = &strategy
	return err
}

// Limit bounds the calls of each search.
func (e *Engine) Limit(calls flags.Calls) error {
	if e.strategy == nil && calls.MaxCalls != 0 {
		return errors.New("--max-calls needs a --strategy, such as mrv: the fast engine counts no calls")
	}
	e.calls = calls
	return nil
}

func (e Engine) String() string {
	if e.strategy == nil {
		return "fast"
	}
	return e.strategy.String()
}

// Attempt is one engine's try at one puzzle. The fast engine's counts are 0.
type Attempt struct {
	solver.Result
	Engine  Engine
	Status  string
	Board   *puzzle.Puzzle // filled in, or nil
	Note    string         // on givens that clash, or on other solutions
	Elapsed time.Duration
}

// Solve makes one attempt, which ends with ctx.
func (e Engine) Solve(ctx context.Context, p *puzzle.Puzzle) Attempt {
	a, start := Attempt{Engine: e}, time.Now()
	var report solver.Report
	var err error
	if e.strategy == nil {
		report, err = solver.Check(ctx, p)
		a.Solution, a.Solved = report.Solution, report.Verdict != solver.None
	} else {
		a.Result, err = solver.SearchUpTo(ctx, p, *e.strategy, e.calls.LastCall())
	}
	a.Elapsed = time.Since(start)
	if a.Solved && e.strategy != nil {
		report, _ = solver.Check(ctx, p) // the search's answer stands if time runs out
	}
	if report.Verdict == solver.Multiple {
		a.Note = "the puzzle has several solutions, and this is only one: solve --all lists them"
	}
	switch {
	case a.Solved:
		a.Status, a.Board = StatusSolved, p.WithGivens(a.Solution)
	case err == nil:
		a.Status, a.Note = StatusNone, DescribeClashes(p)
	case errors.Is(err, solver.ErrCallLimit):
		a.Status = StatusLimit
	default:
		a.Status = StatusTimeout
	}
	return a
}

// Stopped reports whether a limit cut the attempt short.
func (a Attempt) Stopped() bool { return a.Status == StatusTimeout || a.Status == StatusLimit }

// Line returns the solved line, or the status.
func (a Attempt) Line() string {
	if a.Board == nil {
		return a.Status
	}
	return a.Board.String()
}

// Stats returns the counts and the time, as --stats shows them.
func (a Attempt) Stats() string {
	if a.Engine.strategy == nil {
		return fmt.Sprintf("fast: %s", Seconds(a.Elapsed))
	}
	return fmt.Sprintf("%v: %d calls, %d backtracks, depth %d, %s", a.Engine, a.Calls, a.Backtracks, a.MaxDepth, Seconds(a.Elapsed))
}

// Seconds writes a run time.
func Seconds(d time.Duration) string { return fmt.Sprintf("%.6f s", d.Seconds()) }

// Source names a puzzle by its file and line.
func Source(entry format.Entry) string { return fmt.Sprintf("%s:%d", entry.Name, entry.Line) }

// JSON returns the attempt as a line of JSON.
func (a Attempt) JSON(entry format.Entry) string {
	line, size, source, solution := "", 0, "", ""
	if entry.Puzzle != nil {
		line, size, source = entry.Puzzle.String(), entry.Puzzle.Size(), Source(entry)
	}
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
	}{line, a.Status, solution, a.Engine.String(), a.Calls, a.Backtracks, a.MaxDepth, a.Elapsed.Seconds(),
		a.Tries, size, source})
}

// Report sets the exit code for an attempt, and gives its note.
func (a Attempt) Report(c *console.Console, entry format.Entry) {
	report := Answer{Message: a.Note}
	if a.Board == nil {
		report.Exit = console.ExitUnsolved
	}
	report.Write(c, entry)
}

// Compare runs every strategy on every puzzle, and gives emit the attempts in order, with the index of
// their strategy. With no limit at all it sets one on time, lest a weak strategy hold up a table.
func Compare(c *console.Console, list List, strategies []solver.Strategy, calls flags.Calls, emit func(format.Entry, int, Attempt)) error {
	if calls.MaxCalls == 0 {
		list.Timeout = cmp.Or(list.Timeout, 10*time.Second)
	}
	var ways []func(context.Context, *puzzle.Puzzle) Attempt
	for _, strategy := range strategies {
		ways = append(ways, Engine{&strategy, calls}.Solve)
	}
	index := 0
	return Each(c, list, func(entry format.Entry, a Attempt) error {
		emit(entry, index, a)
		index = (index + 1) % len(ways)
		return nil
	}, ways...)
}
