package answer

import (
	"context"
	"strings"

	"futoshiki/internal/cli/console"
	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// Verdict says how many solutions there are, and starts the answer: with the exit code, and any givens that clash.
func Verdict(ctx context.Context, p *puzzle.Puzzle) (string, Answer) {
	report, err := solver.Check(ctx, p)
	switch {
	case err != nil:
		return StatusTimeout, Answer{Exit: console.ExitUnsolved}
	case report.Verdict == solver.None:
		return StatusNone, Answer{Exit: console.ExitUnsolved, Message: DescribeClashes(p)}
	case report.Verdict == solver.Multiple:
		return report.Verdict.String(), Answer{Exit: console.ExitUnsolved}
	}
	return report.Verdict.String(), Answer{}
}

// Grade is the level of a puzzle, as grade --json shows it.
type Grade struct {
	Puzzle  string `json:"puzzle"`
	Level   string `json:"level"`
	Hardest string `json:"hardest"`
	Verdict string `json:"verdict"`
}

// GradeOf leaves the level empty unless the puzzle has one solution.
func GradeOf(ctx context.Context, p *puzzle.Puzzle) (Grade, Answer) {
	verdict, a := Verdict(ctx, p)
	if a.Exit != console.ExitDone {
		return Grade{Verdict: verdict}, a
	}
	rating, err := hint.Grade(ctx, p)
	if err != nil {
		return Grade{Verdict: StatusTimeout}, Answer{Exit: console.ExitUnsolved}
	}
	return Grade{Level: rating.Level.String(), Hardest: rating.Hardest.String(), Verdict: verdict}, a
}

// DescribeClashes names the givens that break a rule, or returns "".
func DescribeClashes(p *puzzle.Puzzle) string {
	const most = 3
	sentences := List(p.Clashes(p.Givens()), puzzle.Clash.String)
	if len(sentences) == 0 {
		return ""
	}
	if len(sentences) > most {
		sentences = append(sentences[:most], "There are more clashes.")
	}
	return "no solution: " + strings.Join(sentences, " ")
}
