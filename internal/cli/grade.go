package cli

import (
	"context"

	"futoshiki/internal/cli/console"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

type gradeCommand struct {
	puzzleArgs
	JSON bool `help:"Write a JSON object for each puzzle."`
	inputFlags
	workFlags
}

func (gradeCommand) Help() string {
	return `Each puzzle gives its level and the hardest technique that it needs; or "multiple", "none" or "timeout".

Examples:

  futoshiki grade '0-0<0---0<2-0<--0-0-0'
  futoshiki grade puzzles/ --json`
}

func (cmd *gradeCommand) Run(c *console.Console) error {
	puzzles, err := cmd.puzzles(c, cmd.Puzzles...)
	if err != nil {
		return err
	}
	return answerEach(c, cmd.workFlags, puzzles, "", cmd.grade)
}

type gradeObject struct {
	Puzzle  string `json:"puzzle"`
	Level   string `json:"level"`
	Hardest string `json:"hardest"`
	Verdict string `json:"verdict"`
}

// gradeOf leaves the level empty unless the puzzle has one solution.
func gradeOf(ctx context.Context, p *puzzle.Puzzle) (gradeObject, answer) {
	verdict, a := verdictOf(ctx, p)
	if a.exit != console.ExitDone {
		return gradeObject{Verdict: verdict}, a
	}
	rating, err := hint.Grade(ctx, p)
	if err != nil {
		return gradeObject{Verdict: statusTimeout}, answer{exit: console.ExitUnsolved}
	}
	return gradeObject{Level: rating.Level.String(), Hardest: rating.Hardest.String(), Verdict: verdict}, a
}

func (cmd *gradeCommand) grade(ctx context.Context, p *puzzle.Puzzle) answer {
	grade, a := gradeOf(ctx, p)
	switch {
	case cmd.JSON:
		grade.Puzzle = p.String()
		a.text = jsonLine(grade)
	case grade.Level == "":
		a.text = grade.Verdict + "\n"
	default:
		a.text = grade.Level + " " + grade.Hardest + "\n"
	}
	return a
}
