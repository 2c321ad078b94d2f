package hint

import "futoshiki/solver/puzzle"

// Candidate is a digit in a cell.
type Candidate struct {
	Cell  puzzle.Cell
	Digit int
}

// Step is one use of a technique. Each change that it makes follows from the
// changed cell and the Evidence alone: from their candidates in Before, and
// the rules that hold among them.
type Step struct {
	Technique Technique
	// Where says where to look, and gives nothing away.
	Where string
	// Why gives the reason without the conclusion.
	Why string
	// Text gives the reason and the conclusion.
	Text string
	// Evidence and Signs are all that the player needs to look at.
	Evidence []puzzle.Cell
	Signs    []puzzle.Sign
	// Place and Remove are the changes. A placed digit also leaves its peers.
	Place, Remove []Candidate
	// Before holds every cell's candidates just before the step. A filled cell
	// has its own digit.
	Before puzzle.Candidates
	// Links spell out a forcing chain or a refutation, from the supposition to
	// the contradiction. Other steps have none.
	Links []Link
}

// Link is one move of a forcing chain or refutation. Its changes hold only
// under the supposition, which the first link places.
type Link struct {
	Text          string
	Evidence      []puzzle.Cell
	Signs         []puzzle.Sign
	Place, Remove []Candidate
}

// Position is a puzzle as a player has it.
type Position struct {
	Puzzle *puzzle.Puzzle
	// Entries holds the player's digits, and may repeat the givens.
	Entries puzzle.Grid
	// Marks holds the pencil marks. They decide which steps need no telling,
	// but no step rests on them. A cell with no marks shows nothing.
	Marks puzzle.Candidates
}

// Rating tells how hard a puzzle is.
type Rating struct {
	// Level is the lowest whose techniques, with all below, solve the puzzle.
	Level Level
	// Hardest is the highest rung of the ladder that the solving reached.
	Hardest Technique
	// ExpertSteps counts the hard moments: the times that only an expert
	// technique led on.
	ExpertSteps int
	// Nested reports that some supposition needed more than easy techniques to
	// refute it, such as a second supposition.
	Nested bool
}
