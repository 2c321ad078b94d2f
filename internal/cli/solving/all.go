package solving

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"time"

	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/answer"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// mostSolutions bounds --all: an empty 6×6 has 812 million.
const mostSolutions = 1000

// listAll is --all: each puzzle's solutions, with a blank line between one puzzle's and the next's.
func (cmd *Solve) listAll(c *console.Console, writer *answer.PuzzleWriter, puzzles iter.Seq2[format.Entry, error], fill func()) error {
	separator := ""
	startList := func() {
		c.Printf("%s", separator)
		if !cmd.JSON {
			separator = "\n"
		}
	}
	return answer.EachInPlace(c, cmd.Work, puzzles, allSolutions, func(entry format.Entry, list []answer.Attempt) error {
		startList()
		for _, a := range list {
			if err := cmd.write(c, writer, entry, a); err != nil {
				return err
			}
		}
		if len(list) > mostSolutions {
			return answer.Answer{Message: fmt.Sprintf("there are more solutions than the %d that --all lists", mostSolutions)}.Write(c, entry)
		}
		return nil
	}, func() {
		startList()
		fill()
	})
}

// allSolutions ends with an attempt that says why, if the list is empty or cut short.
func allSolutions(ctx context.Context, p *puzzle.Puzzle) (list []answer.Attempt) {
	start, pending := time.Now(), []*puzzle.Puzzle{p}
	for len(pending) > 0 {
		next := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch report, err := solver.Check(ctx, next); {
		case err != nil:
			return append(list, answer.Attempt{Status: answer.StatusTimeout})
		case report.Verdict == solver.None:
		case len(list) == mostSolutions:
			return append(list, answer.Attempt{Status: answer.StatusLimit})
		case report.Verdict == solver.Unique:
			list = append(list, answer.Attempt{Status: answer.StatusSolved, Board: p.WithGivens(report.Solution), Elapsed: time.Since(start)})
		default:
			// Each digit of a cell where two solutions differ leaves fewer of them.
			cells := p.Cells()
			cell := cells[slices.IndexFunc(cells, func(c puzzle.Cell) bool { return report.Solution[c] != report.Other[c] })]
			for digit := p.Size(); digit > 0; digit-- {
				pending = append(pending, next.WithGiven(cell, digit))
			}
		}
	}
	if list == nil {
		return []answer.Attempt{answer.Engine{}.Solve(ctx, p)}
	}
	return list
}
