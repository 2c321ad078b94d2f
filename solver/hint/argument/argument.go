// Package argument is the form in which a hint is shown: short lines that name
// cells by reference, open into their own reasons, and carry a figure for the
// board. It holds data only, so any screen can draw it.
package argument

import (
	"strings"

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

// Argument is one reason, in words and as a figure. Within it, a cell keeps to
// one group.
type Argument struct {
	// Title names the idea, such as "Naked pair".
	Title string
	// Lines give the idea, then the facts, and then the conclusion.
	Lines []Line
	// Unfinished says that the last line is no conclusion.
	Unfinished bool
}

// Line is a sentence or two, with the part of the figure that shows it.
type Line struct {
	Spans  []Span
	Figure []Mark
	// Number counts the links of a supposition from 1, and is 0 on other lines.
	Number int
	// Reason says why the line is true. It is nil if the board shows that.
	Reason *Argument
	// Retells says that the line has all the facts of Reason in its own words.
	Retells bool
}

// Further returns what the line opens into: its Reason, less any page that would
// only repeat the line. It is nil if there is no more to tell.
func (l Line) Further() (further *Argument) {
	if !l.Retells || l.Reason == nil {
		return l.Reason
	}
	for _, fact := range l.Reason.Lines {
		if next := fact.Further(); next != nil && further != nil {
			return l.Reason // its page leads to both
		} else if next != nil {
			further = next
		}
	}
	return further
}

// String returns the line as plain text.
func (l Line) String() string {
	var text strings.Builder
	for _, span := range l.Spans {
		text.WriteString(span.Text)
	}
	return text.String()
}

// Span is some words or, if it has a Group, the name of a Cell.
type Span struct {
	Text  string
	Cell  puzzle.Cell
	Group Group
}

// Group is the part that a cell plays, which gives it a colour.
type Group uint8

// The groups. An argument has at most three.
const (
	None    Group = iota
	Target        // what the argument concludes about
	Blocker       // a digit on the board, and the cells that it blocks
	Clash         // where a contradiction shows
	Pattern       // the cells that make the pattern, and all other reasons
)

// Mark is one thing drawn on the board, in the colour of its Group. Its Kind
// says which other fields it uses.
type Mark struct {
	Kind     Kind
	Group    Group
	Cell, To puzzle.Cell
	Unit     puzzle.Unit
	Digits   puzzle.Digits
	// Among is set for Candidates. It holds all that Cell may hold, of which Digits are the ones that matter.
	Among  puzzle.Digits
	Number int
}

// Kind is what a mark shows.
type Kind uint8

// The kinds of mark.
const (
	Tint    Kind = iota // Cell takes part
	Outline             // Unit is where to look
	Band                // Unit crosses the outlined ones, and loses a digit
	Link                // the sign, the bar or the lack of one between Cell and To
	Ray                 // the digit in Cell blocks To, or forces it
	Number              // link Number of a supposition is about Cell

	Candidates // Cell may hold Digits, among others
	Struck     // Cell cannot hold Digits
	AtLeast    // Cell is at least the one digit in Digits
	AtMost     // Cell is at most the one digit in Digits
	Holds      // Cell holds the one digit in Digits, by a supposition or an earlier step
	Answer     // the argument places the one digit in Digits in Cell
)
