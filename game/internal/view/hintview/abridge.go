package hintview

import (
	"slices"

	"futoshiki/solver/hint/argument"
	"futoshiki/solver/puzzle"
)

// The letters of a line's grounds fill about one line of a card, or two.
const oneLine, twoLines = 44, 80

// groundsAt returns the index of the span that brings in a line's grounds, or -1.
func groundsAt(line argument.Line) int {
	return slices.Index(line.Spans, argument.Span{Text: argument.Since})
}

func cellsNamed(spans []argument.Span) (cells []puzzle.Cell) {
	for _, span := range spans {
		if span.Group != argument.None {
			cells = append(cells, span.Cell)
		}
	}
	return cells
}

// abridged leaves long grounds to the steps that their lines open into, so that
// a card shows the whole of its argument. The board then drops the cells that only they named.
func abridged(whole []argument.Line) []argument.Line {
	const fewLines, fewCells = 5, 3
	lines, longest := slices.Clone(whole), oneLine
	if len(whole) <= fewLines {
		longest = twoLines
	}
	var dropped, kept []puzzle.Cell
	for i, line := range lines {
		if at := groundsAt(line); at >= 0 && line.Reason != nil {
			grounds := argument.Line{Spans: line.Spans[at+1:]}
			if cells := cellsNamed(grounds.Spans); len(grounds.String()) > longest || len(cells) > fewCells {
				lines[i].Spans, dropped = append(line.Spans[:at:at], argument.Span{Text: "."}), append(dropped, cells...)
			}
		}
		kept = append(kept, cellsNamed(lines[i].Spans)...)
	}
	unnamed := puzzle.CellSetOf(dropped...).Minus(puzzle.CellSetOf(kept...))
	for i, line := range lines {
		lines[i].Figure = slices.DeleteFunc(slices.Clone(line.Figure), func(m argument.Mark) bool {
			switch m.Kind {
			case argument.Tint, argument.Candidates, argument.AtLeast, argument.AtMost:
				return unnamed.Has(m.Cell) && m.Group != argument.Target && m.Group != argument.Blocker
			case argument.Ray:
				return unnamed.Has(m.To)
			}
			return false
		})
	}
	return lines
}
