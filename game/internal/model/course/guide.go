package course

import (
	"futoshiki/solver/format"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// guideLine is the newcomer's first puzzle.
const guideLine = "3-1-0-2----2-0-0-0->--4-0-2>0----0-0<0<0"

// Guide is a chapter outside the course. Its lessons fill in one board, which then goes on as a game.
var Guide = &Chapter{
	ID: "guide", Name: "A guided 4×4",
	Lessons: [4]Lesson{
		{hint.Singleton, 4, 1, "Each row has every digit", "Row A has 3, 1 and 2. Which of 1 to 4 is left for A3? Pick it on the pad."},
		{hint.Singleton, 4, 1, "So does each column", "Column 1 has 3, 2 and 4. One digit is left for D1."},
		{hint.ForcedExtreme, 4, 1, "Signs point at the smaller", "The sign says that C4 is smaller than the 2 beside it. Only one digit is."},
		{hint.ChainOfSigns, 4, 2, "Signs form chains", "Row D needs 2, 3 and 4, and its signs rise from left to right. What goes in D2?"},
	},
	Cues: []Cue{cue("A3", "A1", "A2", "A4"), cue("D1", "A1", "B1", "C1"), cue("C4", "C3"), cue("D2", "D3", "D4")},
}

// Cue shows a newcomer the cell that a lesson asks for, and the cells that decide it.
type Cue struct {
	Cell     puzzle.Cell
	Evidence puzzle.CellSet
}

func cue(asked string, evidence ...string) (c Cue) {
	c.Cell, _ = puzzle.ParseCell(asked) // the names are well formed
	for _, name := range evidence {
		cell, _ := puzzle.ParseCell(name)
		c.Evidence = c.Evidence.With(cell)
	}
	return c
}

// GuidePuzzle returns the board of the guide's lessons.
func GuidePuzzle() *puzzle.Puzzle {
	p, _ := format.Parse(guideLine) // it is well formed
	return p
}

// IsGuide reports whether p is that board.
func IsGuide(p *puzzle.Puzzle) bool { return p.Size() == 4 && p.String() == guideLine }
