package solving

import (
	"context"

	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/answer"
	"futoshiki/internal/cli/console/flags"
	"futoshiki/solver/puzzle"
)

// Grade finds the level of each puzzle.
type Grade struct {
	flags.PuzzleArgs
	JSON bool `help:"Write a JSON object for each puzzle."`
	flags.Input
	flags.Work
}

func (Grade) Help() string {
	return `Each puzzle gives its level and the hardest technique that it needs; or "multiple", "none" or "timeout".

Examples:

  futoshiki grade '0-0<0---0<2-0<--0-0-0'
  futoshiki grade puzzles/ --json`
}

func (cmd *Grade) Run(c *console.Console) error {
	return answer.WriteEach(c, cmd.Work, cmd.Open(c, cmd.Puzzles...), "", cmd.grade)
}

func (cmd *Grade) grade(ctx context.Context, p *puzzle.Puzzle) answer.Answer {
	grade, a := answer.GradeOf(ctx, p)
	switch {
	case cmd.JSON:
		grade.Puzzle = p.String()
		a.Text = answer.JSONLine(grade)
	case grade.Level == "":
		a.Text = grade.Verdict + "\n"
	default:
		a.Text = grade.Level + " " + grade.Hardest + "\n"
	}
	return a
}
