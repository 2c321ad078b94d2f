package solving

import (
	"context"

	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/answer"
	"futoshiki/internal/cli/console/flags"
	"futoshiki/solver/puzzle"
)

// Check counts the solutions of each puzzle.
type Check struct {
	flags.PuzzleArgs
	JSON bool `help:"Write a JSON object for each puzzle."`
	flags.Input
	flags.Work
}

func (Check) Help() string {
	return `Each puzzle gives "unique", "multiple", "none", "timeout" or "error".

Examples:

  futoshiki check '0-0<0---0<2-0<--0-0-0'
  futoshiki check puzzles/ --json --timeout 1s`
}

func (cmd *Check) Run(c *console.Console) error {
	return answer.WriteVerdicts(c, cmd.Work, cmd.Open(c, cmd.Puzzles...), cmd.line(nil, answer.StatusError), cmd.check)
}

func (cmd *Check) check(ctx context.Context, p *puzzle.Puzzle) answer.Answer {
	verdict, a := answer.Verdict(ctx, p)
	a.Text = cmd.line(p, verdict)
	return a
}

// line has no puzzle if that could not be read.
func (cmd *Check) line(p *puzzle.Puzzle, verdict string) string {
	if !cmd.JSON {
		return verdict + "\n"
	}
	object := struct {
		Puzzle  string `json:"puzzle"`
		Verdict string `json:"verdict"`
	}{Verdict: verdict}
	if p != nil {
		object.Puzzle = p.String()
	}
	return answer.JSONLine(object)
}
