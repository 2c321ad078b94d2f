package hint

import (
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/explain"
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
	// Look is Where, and Argument the whole step, in the form that a screen draws.
	// The lines of the Argument open into the earlier steps of the same hint.
	Look     argument.Line      `json:"-"`
	Argument *argument.Argument `json:"-"`
}

// Link is one move of a forcing chain or refutation. Its changes hold only
// under the supposition, which the first link places.
type Link struct {
	Text          string
	Evidence      []puzzle.Cell
	Signs         []puzzle.Sign
	Place, Remove []Candidate
}

// newStep publishes the explanation of a step that is made on that board.
func newStep(before *candidates.Board, e explain.Explanation) Step {
	step := Step{Technique: ladder[e.Technique], Where: e.Look.String(), Why: e.Why, Text: e.Text, Look: e.Look, Argument: e.Argument,
		Evidence: e.Evidence.List(), Signs: e.Signs, Place: listed(&e.Place), Remove: listed(&e.Remove), Before: before.Candidates}
	for _, link := range e.Links {
		step.Links = append(step.Links, Link{link.Text, link.Evidence.List(), link.Signs, listed(&link.Place), listed(&link.Remove)})
	}
	return step
}

func listed(sets *puzzle.Candidates) (list []Candidate) {
	for c, set := range sets {
		for d := range set.All() {
			list = append(list, Candidate{puzzle.Cell(c), d})
		}
	}
	return list
}
