package answer

import (
	"cmp"
	"context"
	"strings"

	"futoshiki/internal/cli/console"
	"futoshiki/internal/phrase"
	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// Finding is what check or grade finds of a puzzle. It starts the Answer: with the exit code, and any givens that clash.
type Finding struct {
	Puzzle  string `json:"puzzle"`
	Level   string `json:"level"`
	Hardest string `json:"hardest"`
	Verdict string `json:"verdict"`
	Answer  `json:"-"`
}

// OutOfTime is the finding when the limit on time comes first.
var OutOfTime = Finding{Verdict: StatusTimeout, Answer: Answer{Exit: console.ExitUnsolved}}

// Check finds how many solutions there are.
func Check(ctx context.Context, p *puzzle.Puzzle) Finding {
	report, err := solver.Check(ctx, p)
	if err != nil {
		return OutOfTime
	}
	f := Finding{Verdict: report.Verdict.String()}
	if report.Verdict != solver.Unique {
		f.Exit, f.Message = console.ExitUnsolved, DescribeClashes(p)
	}
	return f
}

// Grade is [Check], with the level of a puzzle that has one solution.
func Grade(ctx context.Context, p *puzzle.Puzzle) Finding {
	f := Check(ctx, p)
	if f.Exit != console.ExitDone {
		return f
	}
	rating, err := hint.Grade(ctx, p)
	if err != nil {
		return OutOfTime
	}
	f.Level, f.Hardest = rating.Level.String(), rating.Hardest.String()
	return f
}

var remarks = map[string]phrase.Message{StatusNone: "the puzzle has no solution", solver.Multiple.String(): "the puzzle has several solutions"}

// Remark is the message, or else the verdict in words if there is not one solution.
func (f Finding) Remark() string { return cmp.Or(f.Message, remarks[f.Verdict].String()) }

// DescribeClashes names the givens that break a rule, or returns "".
func DescribeClashes(p *puzzle.Puzzle) string {
	const most = 3
	sentences := Map(p.Clashes(p.Givens()), puzzle.Clash.String)
	if len(sentences) == 0 {
		return ""
	}
	if len(sentences) > most {
		sentences = append(sentences[:most], "There are more clashes.")
	}
	return "no solution: " + strings.Join(sentences, " ")
}
