package hintview

import (
	"cmp"
	"errors"
	"regexp"
	"slices"

	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/words"
	"futoshiki/internal/phrase"
	"futoshiki/solver/hint"
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/puzzle"
)

// stoppedArgument gives the bad news first, and then the conclusion of each step towards it.
func stoppedArgument(p *puzzle.Puzzle, steps []hint.Step, why error) *argument.Argument {
	var marks []argument.Mark
	a := &argument.Argument{Title: phrase.Text("No further"), Unfinished: true}
	if contradiction, ok := errors.AsType[*hint.ContradictionError](why); ok {
		a.Title, marks = phrase.Text("A contradiction"), contradictionFigure(p, contradiction.Cells, steps)
	}
	if stuck, ok := errors.AsType[*hint.StuckError](why); ok {
		marks = []argument.Mark{
			{Kind: argument.Tint, Group: argument.Blocker, Cell: stuck.Cell},
			{Kind: argument.Candidates, Group: argument.Blocker, Cell: stuck.Cell, Digits: puzzle.DigitsOf(stuck.Digits[:]...)},
		}
	}
	groups := newFigure([]argument.Line{{Figure: marks}}, 0)
	a.Lines = []argument.Line{withChips(argument.Line{}, words.Sentence(why), groups)}
	a.Lines[0].Figure = append(a.Lines[0].Figure, marks...)
	for i, step := range steps {
		a.Lines = append(a.Lines, withChips(argument.Line{Number: i + 1, Reason: step.Argument}, step.Brief.String(), groups))
	}
	return a
}

var cellName = regexp.MustCompile(`\b[A-I][1-9]\b`)

// withChips gives a line that text, and tints each cell that it names. One that has no group joins the pattern.
func withChips(line argument.Line, text string, groups *figure) argument.Line {
	names := cellName.FindAllString(text, -1)
	for i, between := range cellName.Split(text, -1) {
		line.Spans = append(line.Spans, argument.Span{Text: between})
		if i < len(names) {
			c := puzzle.At(int(names[i][0]-'A'), int(names[i][1]-'1'))
			group := cmp.Or(groups.cells[c].group, argument.Pattern)
			line.Spans = append(line.Spans, argument.Span{Text: names[i], Cell: c, Group: group})
			line.Figure = append(line.Figure, argument.Mark{Kind: argument.Tint, Group: group, Cell: c})
		}
	}
	return line
}

// Chipped makes a chip of each cell that a text names.
func Chipped(text string) (s widget.Sentence) {
	for _, span := range withChips(argument.Line{}, text, new(figure)).Spans {
		if span.Group == argument.None {
			s = widget.Say(s, span.Text)
		} else {
			s = widget.Say(s, span.Cell)
		}
	}
	return s
}

func contradictionFigure(p *puzzle.Puzzle, cells []puzzle.Cell, steps []hint.Step) (figure []argument.Mark) {
	for _, step := range steps {
		for _, placed := range step.Place {
			figure = append(figure, argument.Mark{Kind: argument.Holds, Cell: placed.Cell, Digits: puzzle.DigitsOf(placed.Digit)})
		}
	}
	for _, c := range cells {
		figure = append(figure, argument.Mark{Kind: argument.Tint, Group: argument.Clash, Cell: c})
	}
	for _, link := range p.Links() {
		if slices.Contains(cells, link.A) && slices.Contains(cells, link.B) {
			figure = append(figure, argument.Mark{Kind: argument.Link, Group: argument.Pattern, Cell: link.A, To: link.B})
		}
	}
	return figure
}
