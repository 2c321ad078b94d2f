package argument

import (
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// Candidate is a digit in a cell.
type Candidate struct {
	Cell  puzzle.Cell
	Digit int
}

// Step is one use of a technique, with all that it proves. Each change follows
// from the changed cell and the Evidence alone: from their candidates in Before,
// and the rules that hold among them.
type Step struct {
	Technique technique.ID
	// Text gives the reason and the conclusion.
	Text string
	// Evidence, Signs and Bars are all that the player needs to look at.
	Evidence []puzzle.Cell
	Signs    []puzzle.Sign
	// Bars holds the links of Adjacent, each a bar or the lack of one.
	Bars []puzzle.Link
	// Place and Remove are the changes. A placed digit also leaves its peers.
	Place, Remove []Candidate
	// Before holds every cell's candidates just before the step. A filled cell
	// has its own digit.
	Before puzzle.Candidates
	// Links spell out a forcing chain or a refutation. The first places the
	// supposed digit, and has no Argument. The changes of the others hold only
	// under that supposition, and the last is the contradiction.
	Links []Step
	// Look says where to look, and gives nothing away.
	Look Line
	// Brief is the whole step in one line.
	Brief Line
	// Argument is the whole step, in the form that a screen draws. Its lines
	// open into the earlier steps of the same hint.
	Argument *Argument
}
