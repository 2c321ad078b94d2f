package cli

import (
	"context"

	"futoshiki/internal/cli/console"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

type checkCommand struct {
	puzzleArgs
	JSON bool `help:"Write a JSON object for each puzzle."`
	inputFlags
	workFlags
}

func (checkCommand) Help() string {
	return `Each puzzle gives "unique", "multiple", "none" or "timeout".

Examples:

  futoshiki check '0-0<0---0<2-0<--0-0-0'
  futoshiki check puzzles/ --json --timeout 1s`
}

func (cmd *checkCommand) Run(c *console.Console) error {
	puzzles, err := cmd.puzzles(c, cmd.Puzzles...)
	if err != nil {
		return err
	}
	return answerEach(c, cmd.workFlags, puzzles, "", cmd.check)
}

func (cmd *checkCommand) check(ctx context.Context, p *puzzle.Puzzle) answer {
	verdict, a := verdictOf(ctx, p)
	if a.text = verdict + "\n"; cmd.JSON {
		a.text = jsonLine(struct {
			Puzzle  string `json:"puzzle"`
			Verdict string `json:"verdict"`
		}{p.String(), verdict})
	}
	return a
}

// verdictOf also starts the answer: with the exit code, and any givens that clash.
func verdictOf(ctx context.Context, p *puzzle.Puzzle) (string, answer) {
	report, err := solver.Check(ctx, p)
	switch {
	case err != nil:
		return statusTimeout, answer{exit: console.ExitUnsolved}
	case report.Verdict == solver.None:
		return statusNone, answer{exit: console.ExitUnsolved, message: describeClashes(p)}
	case report.Verdict == solver.Multiple:
		return report.Verdict.String(), answer{exit: console.ExitUnsolved}
	}
	return report.Verdict.String(), answer{}
}
