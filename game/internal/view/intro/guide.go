package intro

import (
	"futoshiki/game/internal/ui/widget"
	"futoshiki/solver/puzzle"
)

// guideLine is the newcomer's first puzzle. It is a game like any other, but for its card.
const guideLine = "3-1-0-2----2-0-0-0->--4-0-2>0----0-0<0<0"

// GuidePuzzle returns the puzzle that the guide's steps are about.
func GuidePuzzle() *puzzle.Puzzle { return mustParse(guideLine) }

// IsGuide reports whether p is that puzzle.
func IsGuide(p *puzzle.Puzzle) bool { return p.Size() == 4 && p.String() == guideLine }

// GuideStep asks for one digit, and says how to find it.
type GuideStep struct {
	Title    string
	Text     widget.Sentence
	Cell     puzzle.Cell
	Digit    uint8
	Evidence []puzzle.Cell
}

// GuideSteps returns the steps in order.
func GuideSteps() []GuideStep {
	const a, b, c, d = 0, 1, 2, 3
	at := func(row, column int) puzzle.Cell { return puzzle.At(row, column-1) }
	return []GuideStep{
		{"Each row has every digit", widget.Say("Row A has 3, 1 and 2. Which of 1 to 4 is left for ", at(a, 3), "? Pick it on the pad."),
			at(a, 3), 4, []puzzle.Cell{at(a, 1), at(a, 2), at(a, 4)}},
		{"So does each column", widget.Say("Column 1 has 3, 2 and 4. One digit is left for ", at(d, 1), "."),
			at(d, 1), 1, []puzzle.Cell{at(a, 1), at(b, 1), at(c, 1)}},
		{"Signs point at the smaller", widget.Say("The sign says that ", at(c, 4), " is smaller than the 2 beside it. Only one digit is."),
			at(c, 4), 1, []puzzle.Cell{at(c, 3)}},
		{"Signs form chains", widget.Say("Row D needs 2, 3 and 4, and its signs rise from left to right. What goes in ", at(d, 2), "?"),
			at(d, 2), 2, []puzzle.Cell{at(d, 3), at(d, 4)}},
	}
}
