package hintview

import (
	"errors"
	"fmt"
	"slices"

	"futoshiki/game/internal/words"
	"futoshiki/solver/hint"
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/puzzle"
)

// stoppedArgument gives the bad news first, and then the conclusion of each step towards it.
func stoppedArgument(p *puzzle.Puzzle, steps []hint.Step, why error) *argument.Argument {
	news := argument.Line{Spans: []argument.Span{{Text: words.Sentence(why)}}}
	a := &argument.Argument{Title: "No further"}
	if contradiction, ok := errors.AsType[*hint.ContradictionError](why); ok {
		a.Title, news.Figure = "A contradiction", contradictionFigure(p, contradiction.Cells, steps)
	}
	if stuck, ok := errors.AsType[*hint.StuckError](why); ok {
		news.Figure = []argument.Mark{
			{Kind: argument.Tint, Group: argument.Blocker, Cell: stuck.Cell},
			{Kind: argument.Candidates, Group: argument.Blocker, Cell: stuck.Cell, Digits: puzzle.DigitsOf(stuck.Digits[:]...)},
		}
	}
	a.Lines = []argument.Line{news}
	for i, step := range steps {
		text := fmt.Sprintf("%s: %v.", step.Argument.Title, argument.Line{Spans: step.Argument.Result})
		a.Lines = append(a.Lines, argument.Line{Spans: []argument.Span{{Text: text}}, Number: i + 1, Reason: step.Argument})
	}
	return a
}

func contradictionFigure(p *puzzle.Puzzle, cells []puzzle.Cell, steps []hint.Step) (figure []argument.Mark) {
	var left puzzle.Candidates
	for _, step := range steps {
		left = step.Before
		for _, gone := range step.Remove {
			left[gone.Cell] = left[gone.Cell].Without(gone.Digit)
		}
		for _, placed := range step.Place {
			figure = append(figure, argument.Mark{Kind: argument.Holds, Cell: placed.Cell, Digits: puzzle.DigitsOf(placed.Digit)})
			for _, peer := range p.Peers(placed.Cell) {
				left[peer] = left[peer].Without(placed.Digit)
			}
		}
	}
	for _, c := range cells {
		figure = append(figure, argument.Mark{Kind: argument.Tint, Group: argument.Clash, Cell: c},
			argument.Mark{Kind: argument.Candidates, Group: argument.Clash, Cell: c, Digits: left[c]})
	}
	for _, sign := range p.Signs() {
		if slices.Contains(cells, sign.Smaller) && slices.Contains(cells, sign.Larger) {
			figure = append(figure, argument.Mark{Kind: argument.Sign, Group: argument.Pattern, Cell: sign.Smaller, To: sign.Larger})
		}
	}
	return figure
}
