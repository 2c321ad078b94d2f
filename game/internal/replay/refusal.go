package replay

import (
	"slices"

	"futoshiki/internal/search"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// Rule names the grounds for a Refusal.
type Rule uint8

// The rules, in the order in which they are blamed.
const (
	Taken       Rule = iota + 1 // the peer By holds the digit
	AgainstSign                 // the digit in By and the sign between them forbid it
	OutOfBounds                 // so do all the candidates of By
	Reserved                    // it is the only candidate of the peer By
	OnlyPlace                   // this cell is the only place for Digit in Unit
	Starves                     // it would leave By without a candidate
	Displaces                   // it would leave Digit without a place in Unit
)

// Cause is a rule with its particulars.
type Cause struct {
	Rule  Rule
	By    puzzle.Cell
	Digit int
	Unit  puzzle.Unit
}

// Refusal is the digits of the chosen cell that one cause rules out.
type Refusal struct {
	Digits puzzle.Digits
	Cause
}

// LooksAhead reports whether the digits were candidates until they were tried.
func (c Cause) LooksAhead() bool { return c.Rule >= Starves }

// Sign returns the sign between the chosen cell and a neighbour.
func (e *Event) Sign(neighbour puzzle.Cell) puzzle.Sign {
	if e.Puzzle.Less(e.Cell, neighbour) {
		return puzzle.Sign{Smaller: e.Cell, Larger: neighbour}
	}
	return puzzle.Sign{Smaller: neighbour, Larger: e.Cell}
}

func (e *Event) refuse(digit int, cause Cause) {
	i := slices.IndexFunc(e.Refusals, func(r Refusal) bool { return r.Cause == cause })
	if i < 0 {
		i, e.Refusals = len(e.Refusals), append(e.Refusals, Refusal{Cause: cause})
	}
	e.Refusals[i].Digits = e.Refusals[i].Digits.With(digit)
}

func lookAheadCause(why search.DeadEnd) Cause {
	if why.Digit == 0 {
		return Cause{Rule: Starves, By: why.Cell}
	}
	return Cause{Rule: Displaces, Digit: why.Digit, Unit: why.Unit}
}

// whyNoCandidate finds the plainest rule that keeps a digit from the chosen
// cell. Candidates only shrink along a path, so whatever pruned it still holds.
func (e *Event) whyNoCandidate(digit int) Cause {
	peers := e.Puzzle.Peers(e.Cell)
	for rule := Taken; rule < OnlyPlace; rule++ {
		for _, peer := range peers {
			if e.forbids(rule, peer, digit) {
				return Cause{Rule: rule, By: peer}
			}
		}
	}
	own := e.Candidates[e.Cell].Min()
	for _, unit := range e.Puzzle.Units() {
		places := slices.DeleteFunc(e.Puzzle.CellsOf(unit), func(c puzzle.Cell) bool { return !e.Candidates[c].Has(own) })
		if len(places) == 1 && places[0] == e.Cell {
			return Cause{Rule: OnlyPlace, Digit: own, Unit: unit}
		}
	}
	return Cause{}
}

func (e *Event) forbids(rule Rule, peer puzzle.Cell, digit int) bool {
	held, candidates := puzzle.DigitsOf(int(e.Grid[peer])), e.Candidates[peer]
	outside := func(set puzzle.Digits) bool {
		return set != 0 && (e.Puzzle.Less(e.Cell, peer) && digit >= set.Max() || e.Puzzle.Less(peer, e.Cell) && digit <= set.Min())
	}
	switch rule {
	case Taken:
		return held.Has(digit)
	case AgainstSign:
		return outside(held)
	case OutOfBounds:
		return e.Strategy >= solver.Bounds && outside(candidates)
	default:
		return e.Strategy >= solver.ArcConsistency && candidates == puzzle.DigitsOf(digit)
	}
}
