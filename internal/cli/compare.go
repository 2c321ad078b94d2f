package cli

import (
	"cmp"
	"context"
	"iter"
	"time"

	"futoshiki/solver"
	"futoshiki/solver/format"
)

// comparisonTimeout keeps the weaker strategies from holding up the table.
const comparisonTimeout = 10 * time.Second

// compare is solve --strategy all. Each row of the table is a job of its own.
func (cmd *solveCommand) compare(c *console, puzzles iter.Seq2[format.Entry, error]) error {
	strategies := solver.Strategies()
	rows := func(yield func(item[attempt]) bool) {
		for entry, err := range puzzles {
			for _, strategy := range strategies {
				if !yield(item[attempt]{entry, err, attempt{engine: engine{strategy: strategy}}}) {
					return
				}
				if err != nil {
					break
				}
			}
		}
	}
	table := comparison{console: c, json: cmd.JSON, first: strategies[0], last: strategies[len(strategies)-1]}
	return inOrder(c, cmd.Jobs, rows, func(ctx context.Context, row item[attempt]) item[attempt] {
		if row.err == nil {
			ctx, cancel := withTimeout(ctx, cmp.Or(cmd.Timeout, comparisonTimeout))
			defer cancel()
			row.result = row.result.engine.solve(ctx, row.Puzzle)
		}
		return row
	}, table.add)
}

type comparison struct {
	*console
	json        bool
	first, last solver.Strategy
	// best is the attempt that settled the current puzzle, if any did.
	best attempt
}

func (t *comparison) add(row item[attempt]) error {
	if row.err != nil {
		t.progress.done++
		t.warn(exitBadInput, "%v", row.err)
		return nil
	}
	const layout = "%-17v %-8v %13v %13v %6v %13v\n"
	a := row.result
	if a.engine.strategy == t.first && !t.json {
		if t.progress.done > 0 {
			t.printf("\n")
		}
		t.printf("%v\n"+layout, row.Puzzle, "strategy", "result", "calls", "backtracks", "depth", "time")
	}
	if a.engine.strategy == t.first || t.best.status == statusTimeout {
		t.best = a
	}
	if t.json {
		t.printf("%s", a.json(row.Puzzle))
	} else {
		t.printf(layout, a.engine, a.status, a.calls, a.backtracks, a.depth, seconds(a.elapsed))
	}
	if a.status == statusTimeout {
		t.raise(exitUnsolved)
	}
	if a.engine.strategy == t.last {
		if !t.json {
			t.printf("%s\n", t.best.line())
		}
		t.progress.done++
		t.judge(row.Entry, t.best)
	}
	return nil
}
