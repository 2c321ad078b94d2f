package solving

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/answer"
	"futoshiki/internal/cli/console/flags"
	"futoshiki/internal/phrase"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// Hint explains the way to the next digit.
type Hint struct {
	Puzzle string   `arg:"" default:"-" help:"A one-line puzzle, a file, a picture, or - for standard input (the default)."`
	All    bool     `xor:"goal" help:"Go on to the end of the puzzle."`
	Why    question `xor:"goal" placeholder:"CELL=DIGIT" help:"Show why that digit cannot go in that cell."`
	JSON   bool     `help:"Write a JSON object for each puzzle."`
	flags.Language
	flags.Input
	flags.Work
}

func (Hint) Help() string {
	return `Cells are named A1 to I9: the letter is the row.

Examples:

  futoshiki hint '0-0<0---0<2-0<--0-0-0'
  futoshiki hint puzzle.txt --all --timeout 10s
  futoshiki hint puzzle.txt --why B3=2`
}

func (cmd *Hint) Run(c *console.Console) error {
	list, cells := answer.List{Puzzles: cmd.Open(c, cmd.Puzzle), Work: cmd.Work}, c.Progress.CountParts("cells")
	return answer.WriteEach(c, list, !cmd.JSON, func(ctx context.Context, p *puzzle.Puzzle) answer.Answer {
		return cmd.explain(ctx, p, cells)
	})
}

// question is a cell and a digit, such as B3=2.
type question struct {
	hint.Candidate
	typed string
}

func (q *question) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		return nil
	}
	name, value, _ := strings.Cut(string(text), "=")
	digit, err := strconv.Atoi(strings.TrimSpace(value))
	if err != nil || digit < 1 || digit > puzzle.MaxSize {
		return fmt.Errorf("%q is not a cell and a digit, such as B3=2", text)
	}
	q.typed, q.Digit = string(text), digit
	return q.Cell.UnmarshalText([]byte(name))
}

// steps counts the cells of a walk for the progress bar.
func (cmd *Hint) steps(ctx context.Context, p *puzzle.Puzzle, cells *console.Parts) (all []hint.Step, _ error) {
	if cmd.Why.typed != "" {
		return hint.WhyNot(ctx, hint.Position{Puzzle: p}, cmd.Why.Cell, cmd.Why.Digit)
	} else if !cmd.All {
		return hint.Next(ctx, hint.Position{Puzzle: p})
	}
	for _, c := range p.Cells() {
		if p.Given(c) == 0 {
			cells.Total.Add(1)
		}
	}
	for steps, err := range hint.Hints(ctx, p) {
		all = append(all, steps...)
		if err != nil {
			return all, err
		}
		cells.Done.Add(1)
	}
	return all, nil
}

func (cmd *Hint) explain(ctx context.Context, p *puzzle.Puzzle, cells *console.Parts) answer.Answer {
	if !p.Contains(cmd.Why.Cell) || cmd.Why.Digit > p.Size() {
		return answer.Answer{Exit: console.ExitBadInput, Message: fmt.Sprintf("--why %s does not fit a %d×%[2]d board", cmd.Why.typed, p.Size())}
	}
	a := answer.Check(ctx, p)
	steps, err := cmd.steps(ctx, p, cells)
	conclusion := ""
	switch {
	case err != nil && ctx.Err() != nil:
		a, conclusion = answer.OutOfTime, answer.StatusTimeout
	case errors.Is(err, hint.ErrPossible):
		conclusion = phrase.Text("{cell}={digit} is not wrong: it is part of a solution.", cmd.Why.Cell, cmd.Why.Digit)
	case errors.Is(err, hint.ErrSolved), err == nil && len(steps) == 0:
		conclusion = "There is nothing left to fill in."
	case err != nil:
		a.Exit, a.Message = console.ExitUnsolved, cmp.Or(a.Message, err.Error())
	}
	a.Message = a.Remark()
	if cmd.JSON {
		a.Text = hintJSON(p, steps, a.Verdict, cmp.Or(conclusion, a.Message))
	} else {
		a.Text = hintText(steps, conclusion)
	}
	return a.Answer
}

func hintText(steps []hint.Step, conclusion string) string {
	var text strings.Builder
	for i, step := range steps {
		name := step.Technique.String()
		fmt.Fprintf(&text, "%d. %s: %s\n", i+1, strings.ToUpper(name[:1])+name[1:], step.Text)
		for _, link := range step.Links {
			fmt.Fprintf(&text, "   - %s\n", link.Text)
		}
	}
	if conclusion != "" {
		text.WriteString(conclusion + "\n")
	}
	return text.String()
}

type candidateObject struct {
	Cell  puzzle.Cell `json:"cell"`
	Digit int         `json:"digit"`
}

type linkObject struct {
	Text     string            `json:"text"`
	Evidence []string          `json:"evidence"`
	Signs    []string          `json:"signs"`
	Place    []candidateObject `json:"place"`
	Remove   []candidateObject `json:"remove"`
}

type stepObject struct {
	Technique string `json:"technique"`
	Level     string `json:"level"`
	linkObject
	Links []linkObject `json:"links"`
}

func hintJSON(p *puzzle.Puzzle, steps []hint.Step, verdict, note string) string {
	return answer.JSONLine(struct {
		Puzzle  string       `json:"puzzle"`
		Steps   []stepObject `json:"steps"`
		Verdict string       `json:"verdict"`
		Note    string       `json:"note"`
	}{p.String(), answer.Map(steps, newStepObject), verdict, note})
}

func newStepObject(s hint.Step) stepObject {
	return stepObject{s.Technique.String(), s.Technique.Level().String(), newLinkObject(s), answer.Map(s.Links, newLinkObject)}
}

func newLinkObject(l hint.Step) linkObject {
	candidate := func(c hint.Candidate) candidateObject { return candidateObject(c) }
	return linkObject{l.Text, answer.Strings(l.Evidence), append(answer.Strings(l.Signs), answer.Strings(l.Bars)...),
		answer.Map(l.Place, candidate), answer.Map(l.Remove, candidate)}
}
