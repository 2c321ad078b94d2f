package hintview

import (
	"strings"
	"testing"

	"futoshiki/solver/hint/argument"
	"futoshiki/solver/puzzle"
)

func TestLongGroundsAndTheirCellsAreLeftToTheLinesReason(t *testing.T) {
	fact, other := puzzle.At(0, 0), puzzle.At(0, 1)
	for _, c := range []struct {
		grounds string
		reason  *argument.Argument
		kept    bool
	}{
		{" is 3.", new(argument.Argument), true},
		{strings.Repeat(" is 3", 20), new(argument.Argument), false},
		{strings.Repeat(" is 3", 20), nil, true},
	} {
		whole := argument.Line{Reason: c.reason, Spans: []argument.Span{
			{Text: "A1", Cell: fact, Group: argument.Pattern}, {Text: " is at most 2"}, {Text: argument.Since},
			{Text: "A2", Cell: other, Group: argument.Pattern}, {Text: c.grounds},
		}, Figure: []argument.Mark{{Kind: argument.Tint, Cell: fact, Group: argument.Pattern}, {Kind: argument.Tint, Cell: other, Group: argument.Pattern}}}
		want, marks := whole.String(), 2
		if !c.kept {
			want, marks = "A1 is at most 2.", 1
		}
		if got := abridged([]argument.Line{whole})[0]; got.String() != want || len(got.Figure) != marks {
			t.Errorf("got %q with %d marks, want %q with %d", got, len(got.Figure), want, marks)
		}
	}
}
