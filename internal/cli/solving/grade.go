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
	return `Each puzzle gives its level and the hardest technique that it needs; or "multiple", "none", "timeout" or "error".

Examples:

  futoshiki grade '0-0<0---0<2-0<--0-0-0'
  futoshiki grade puzzles/ --json`
}

func (cmd *Grade) Run(c *console.Console) error {
	return answer.WriteVerdicts(c, cmd.Work, cmd.Open(c, cmd.Puzzles...), cmd.line(answer.Grade{Verdict: answer.StatusError}), cmd.grade)
}

func (cmd *Grade) grade(ctx context.Context, p *puzzle.Puzzle) answer.Answer {
	grade, a := answer.GradeOf(ctx, p)
	grade.Puzzle = p.String()
	a.Text = cmd.line(grade)
	return a
}

func (cmd *Grade) line(grade answer.Grade) string {
	switch {
	case cmd.JSON:
		return answer.JSONLine(grade)
	case grade.Level == "":
		return grade.Verdict + "\n"
	}
	return grade.Level + " " + grade.Hardest + "\n"
}
