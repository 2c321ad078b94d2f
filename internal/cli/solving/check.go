package solving

import (
	"context"

	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/answer"
	"futoshiki/internal/cli/console/flags"
	"futoshiki/solver/puzzle"
)

// verdicts are the flags of a command that gives a line for each puzzle.
type verdicts struct {
	flags.PuzzleArgs
	JSON bool `help:"Write a JSON object for each puzzle."`
	flags.Input
	flags.Work
}

// write gives what judge finds of each puzzle: as words, or as the JSON that object picks from it.
func (cmd *verdicts) write(c *console.Console, judge func(context.Context, *puzzle.Puzzle) answer.Finding, object func(answer.Finding) any) error {
	line := func(f answer.Finding) string {
		switch {
		case cmd.JSON:
			return answer.JSONLine(object(f))
		case f.Level == "":
			return f.Verdict + "\n"
		}
		return f.Level + " " + f.Hardest + "\n"
	}
	fill := func() { c.Print(line(answer.Finding{Verdict: answer.StatusError})) }
	list := answer.List{Puzzles: cmd.Open(c, cmd.Puzzles...), Work: cmd.Work, Fill: fill}
	return answer.WriteEach(c, list, false, func(ctx context.Context, p *puzzle.Puzzle) answer.Answer {
		f := judge(ctx, p)
		if cmd.JSON {
			f.Puzzle = p.String()
		}
		f.Text = line(f)
		return f.Answer
	})
}

// Check counts the solutions of each puzzle.
type Check struct{ verdicts }

func (Check) Help() string {
	return `Each puzzle gives "unique", "multiple", "none", "timeout" or "error".

Examples:

  futoshiki check '0-0<0---0<2-0<--0-0-0'
  futoshiki check puzzles/ --json --timeout 1s`
}

func (cmd *Check) Run(c *console.Console) error {
	return cmd.write(c, answer.Check, func(f answer.Finding) any {
		return map[string]string{"puzzle": f.Puzzle, "verdict": f.Verdict}
	})
}

// Grade finds the level of each puzzle.
type Grade struct{ verdicts }

func (Grade) Help() string {
	return `Each puzzle gives its level and the hardest technique that it needs; or "multiple", "none", "timeout" or "error".

Examples:

  futoshiki grade '0-0<0---0<2-0<--0-0-0'
  futoshiki grade puzzles/ --json`
}

func (cmd *Grade) Run(c *console.Console) error {
	return cmd.write(c, answer.Grade, func(f answer.Finding) any { return f })
}
