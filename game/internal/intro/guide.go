package intro

import (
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
	Title, Text string
	Cell        puzzle.Cell
	Digit       uint8
	Evidence    []puzzle.Cell
}

// GuideSteps returns the steps in order.
func GuideSteps() []GuideStep {
	const a, b, c, d = 0, 1, 2, 3
	at := func(row, column int) puzzle.Cell { return puzzle.At(row, column-1) }
	return []GuideStep{
		{"Each row has every digit", "Row A has 3, 1 and 2. Which of 1 to 4 is missing? Type it, or pick it on the pad below.",
			at(a, 3), 4, []puzzle.Cell{at(a, 1), at(a, 2), at(a, 4)}},
		{"So does each column", "Column 1 has 3, 2 and 4. One digit is left for D1.",
			at(d, 1), 1, []puzzle.Cell{at(a, 1), at(b, 1), at(c, 1)}},
		{"Signs point at the smaller", "This sign says that C4 is smaller than the 2 beside it. Only one digit is.",
			at(c, 4), 1, []puzzle.Cell{at(c, 3)}},
		{"Signs form chains", "Row D still needs 2, 3 and 4, and the signs say that they rise from left to right. What comes first?",
			at(d, 2), 2, []puzzle.Cell{at(d, 3), at(d, 4)}},
	}
}
