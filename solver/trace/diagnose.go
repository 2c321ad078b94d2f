package trace

import (
	"slices"

	"futoshiki/internal/phrase"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

// diagnosis works out a Difference from the path that a log and a search share.
// Each of its judge methods returns the kind and the reason.
type diagnosis struct {
	*Difference
	*follower
}

func diagnose(f *follower, got entry) *Difference {
	d := diagnosis{&Difference{Recipe: f.Recipe, Line: got.line, Call: 1, Expected: f.expected.Placement, Got: got.Placement, Board: gridOf(f.puzzle, f.path)}, f}
	if len(f.path) > 0 {
		d.Call = last(f.path).Call
	}
	d.Kind, d.Reason = d.judge()
	return d.Difference
}

func (d diagnosis) judge() (Kind, string) {
	at := examine(d.puzzle, d.Recipe, d.path, d.Got.Cell)
	depth := depthOf(d.path, d.Got.Cell)
	switch illegal := whyIllegal(d.puzzle, d.path); {
	case d.puzzle.Given(d.Got.Cell) != 0:
		return FilledGiven, phrase.Text("{cell} is a given, and the search fills only empty cells.", d.Got.Cell)
	case d.puzzle.SolvedBy(d.Board):
		return AfterSolution, phrase.Text("The board is solved, and the search stops at its first solution.")
	case depth >= 0: // to fill a cell again, the log must have gone back to it
		return d.judgeDigit(depth)
	case illegal != "":
		return IllegalDigit, illegal
	case at.deadEnd != "":
		return MissedLookAhead, phrase.Text("The log prunes less than the search, which stops here because {reason}.", at.deadEnd)
	case at.cell == d.Got.Cell:
		return d.judgeDigit(len(d.path))
	case at.kind != Tie && d.expected.Depth <= len(d.path):
		return LateBacktrack, phrase.Text("The search backtracks, since no digit will do in {cell}, but the log goes on to {other}.", at.cell, d.Got.Cell)
	}
	return at.kind, at.whyNot
}

// judgeDigit is for a log that fills the very cell that the search chose after depth digits.
func (d diagnosis) judgeDigit(depth int) (Kind, string) {
	after := append(slices.Clone(d.path[:depth]), Step{Placement: d.Got})
	order := examine(d.puzzle, d.Recipe, d.path[:depth], d.Got.Cell).order
	rank := func(p Placement) int { return slices.Index(order, p.Digit) }
	switch illegal, expectedDepth := whyIllegal(d.puzzle, after), d.expected.Depth-1; {
	case illegal != "" && d.Recipe.Pruning != solver.PruneNone:
		return IllegalDigit, illegal
	case rank(d.Got) >= 0 && depth < len(d.path) && rank(d.Got) <= rank(d.path[depth].Placement):
		return RepeatedDigit, phrase.Text("The search has already tried {placement}. The log repeats a digit, or tries them in another order.", d.Got)
	case expectedDepth > depth:
		return d.judgeGoingBack()
	case rank(d.Got) < 0:
		return MissedLookAhead, phrase.Text("The log prunes less than the search, for which {digit} is no longer a candidate of {cell}.", d.Got.Digit, d.Got.Cell)
	case expectedDepth < depth || rank(d.Got) < rank(d.Expected):
		deadEnd := examine(d.puzzle, d.Recipe, after, d.Got.Cell).deadEnd
		return MissedLookAhead, phrase.Text("The log prunes less than the search, which refuses {placement} because then {reason}.", d.Got, deadEnd)
	}
	d.above = after[:depth]
	return SkippedDigit, phrase.Text("The log passes over {placement}. It tries digits in another order, or prunes more than the search.", d.Expected)
}

// judgeGoingBack is for a log that backtracks while the search has a digit to try.
// If the log has tried no digit of that cell, a look-ahead is the likelier cause.
func (d diagnosis) judgeGoingBack() (Kind, string) {
	untried := d.expected.Depth > len(d.path) && examine(d.puzzle, d.Recipe, d.path, d.Got.Cell).order[0] == d.Expected.Digit
	if untried && d.Recipe.Pruning >= solver.PruneForward {
		return ExtraLookAhead, phrase.Text(prunesMore, d.Expected)
	}
	return EarlyBacktrack, phrase.Text("The log goes back to {cell} while the search still has {placement} to try.", d.Got.Cell, d.Expected)
}

// position is what one call of a search finds out about its board.
type position struct {
	deadEnd string // why no solution lies beyond the board, if pruning shows that
	cell    puzzle.Cell
	order   []int // of the cell's candidates
	// How a log differs if it takes the rival cell instead.
	kind   Kind
	whyNot string
}

// measures has the words for each [search.Measure], by its name.
var measures = map[string]phrase.Message{
	"candidates": "candidates", "unused digits": "unused digits",
	"empty peers": "empty peers", "constraints on empty cells": "constraints on empty cells",
}

// examine makes one call of a search with the path's digits as givens. Pruning ends
// with the same candidates in whatever order the digits came.
func examine(p *puzzle.Puzzle, recipe solver.Recipe, path []Step, rival puzzle.Cell) position {
	at := position{kind: WrongCell, whyNot: phrase.Text("The search takes the first empty cell in reading order, which is not {cell}.", rival)}
	search.New(p.WithGivens(gridOf(p, path)), recipe.Parts()).RunTo(1, func(e search.Event) {
		switch {
		case e.Kind == search.Called && e.Cause.Rule == search.NoCandidate:
			at.deadEnd = phrase.Text("{cell} has no candidate left", e.Cause.Cell)
		case e.Kind == search.Called && e.Cause.Rule != 0:
			at.deadEnd = phrase.Text("{unit} has no room for all its digits", e.Cause.Unit)
		case e.Kind == search.Compared && e.Best.Has(rival):
			at.kind, at.whyNot = Tie, phrase.Text("{cell} and {other} tie on {measure}, with {number} each, and ties go to reading order.",
				e.Best.First(), rival, measures[e.Measure.Name], e.Measure.Count(e.Board, rival))
		case e.Kind == search.Compared && e.Cells.Has(rival):
			at.kind, at.whyNot = WrongCell, phrase.Text("The search chooses by {measure}: {cell} has {number}, and {other} has {worse}.",
				measures[e.Measure.Name], e.Best.First(), e.Measure.Count(e.Board, e.Best.First()), rival, e.Measure.Count(e.Board, rival))
		case e.Kind == search.Chose:
			at.cell, at.order = e.Cell, slices.Clone(e.Order)
		}
	})
	return at
}
