package search

import "futoshiki/solver/puzzle"

// Observer hears each event of a search as it happens.
type Observer func(Event)

// Kind says what has happened, and so which fields of an [Event] are set.
type Kind uint8

// The kinds of event, in the order in which a call meets them. Candidates are
// also Pruned from the starting board, before the first call.
const (
	// Called is the start of a call.
	Called Kind = iota
	// Compared is a step in choosing a cell: of the Cells, the Best are those
	// that come first by the Measure.
	Compared
	// Rated is a step in ordering digits: Digit in Cell would rule out Count candidates.
	Rated
	// Chose gives the Cell to fill, and the Order of its digits.
	Chose
	// Placed is a Digit in a Cell, on a new board one level deeper.
	Placed
	// Pruned is the loss of Digits from the candidates of a Cell, for a Cause.
	Pruned
	// Refused is a Digit in a Cell that gets no call, for a Cause.
	Refused
	// Backtracked is a call that returns failure, taking back the Digit in the
	// Cell that led to it. If it has no Cause, it ran out of digits.
	Backtracked
	// Finished is the call on the full board, which ends the search.
	Finished
)

// Event is one thing that a search did. Its Board and Order are the search's
// own, so they hold only until the observer returns.
type Event struct {
	Kind  Kind
	Board *Board // as it is after the event

	Cell   puzzle.Cell
	Digit  int
	Digits puzzle.Digits
	Cause  Cause

	Order       []int
	Count       int
	Measure     *Measure
	Cells, Best puzzle.CellSet
}

// Rule names the grounds of a [Cause], and so which of its fields are set.
type Rule uint8

// The rules. The first six remove candidates, and the last three find a board
// dead. With no pruning, Taken and AgainstSign say why a digit is not legal.
const (
	// Taken: the peer Cell holds Digits.
	Taken Rule = iota + 1
	// AgainstSign: Cell holds Digits, and a link with the Relation stands between.
	AgainstSign
	// OutOfBounds: Cell has only the candidates Digits, and a link with the Relation stands between.
	OutOfBounds
	// Reserved: Digits is the only candidate of the peer Cell.
	Reserved
	// OnlyPlace: Cell is the only place for Digits in Unit.
	OnlyPlace
	// UsedUp: the Cells of Unit have just as many Digits among them, so they need them all.
	UsedUp
	// NoCandidate: Cell has no candidate left.
	NoCandidate
	// NoPlace: Digits has no place left in Unit.
	NoPlace
	// TooFewDigits: the Cells of Unit outnumber the Digits among them.
	TooFewDigits
)

// Cause says why candidates were removed, or why a board is dead. The zero
// value gives no reason.
type Cause struct {
	Rule   Rule
	Cell   puzzle.Cell
	Digits puzzle.Digits
	Unit   puzzle.Unit
	Cells  puzzle.CellSet
	// Relation is how the cell that loses a digit must stand to Cell.
	Relation puzzle.Relation
}

// tell reports an event about the digit that was placed to make the board.
func (s *Search) tell(kind Kind, b *Board) {
	if s.observer != nil {
		b.report(kind)
	}
}

func (s *Search) tellChoice(b *Board, c puzzle.Cell, digits []int) {
	if s.observer != nil {
		s.observer(Event{Kind: Chose, Board: b, Cell: c, Order: digits})
	}
}

func (b *Board) report(kind Kind) {
	event := Event{Kind: kind, Board: b, Cell: b.cell, Digit: b.digit}
	if b.dead {
		event.Cause = b.cause
	}
	b.search.observer(event)
}
