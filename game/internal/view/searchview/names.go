package searchview

import (
	"cmp"
	"math"

	"futoshiki/internal/phrase"
	"futoshiki/solver"
)

// Brief writes a number in four characters or so: 950, 1.2k, 34M.
func Brief(n int64) string {
	value, units := float64(n), []string{"", "k", "M", "G", "T", "P", "E"}
	for value >= 999.5 {
		value, units = value/1000, units[1:]
	}
	return rounded(value) + units[0]
}

// rounded keeps one decimal below ten, and none above.
func rounded(value float64) string {
	if value >= 9.95 {
		return Number(int64(value + 0.5))
	}
	return phrase.Text("{number}", math.Round(value*10)/10)
}

// Number writes a count in full, as "2,000".
func Number(n int64) string { return phrase.Text("{number}", n) }

var titles = map[solver.Recipe]phrase.Message{
	solver.BruteForce.Recipe(): "Brute force", solver.Backtracking.Recipe(): "Backtracking", solver.Singletons.Recipe(): "Singletons",
	solver.ForwardChecking.Recipe(): "Forward checking", solver.MRV.Recipe(): "MRV", solver.Bounds.Recipe(): "Bounds",
	solver.ArcConsistency.Recipe(): "Arc consistency", solver.Full.Recipe(): "strategy|Full",
}

// Title names a strategy in a heading: by its own name if it has one, or else by its recipe.
func Title(s solver.Strategy) string { return cmp.Or(titles[s.Recipe()].String(), s.String()) }

// measures has the words for each [search.Measure], by its name: the rule, the
// outcome for one cell and for a tie, and what the corners of the cells show.
var measures = map[string]struct{ rule, one, tie, corners phrase.Message }{
	// The count stands in brackets, since a bare number would read as a digit.
	"candidates": {"The rule takes the fewest candidates.", "{Cell} has the fewest candidates ({number}).",
		"{Cells} tie for the fewest candidates, with {number} each.", "corners count candidates"},
	"unused digits": {"The rule takes the fewest unused digits.", "{Cell} has the fewest unused digits ({number}).",
		"{Cells} tie for the fewest unused digits, with {number} each.", "corners count unused digits"},
	"empty peers": {"The tie goes to the most empty peers.", "Of those, {cell} has the most empty peers ({number}).",
		"Of those, {cells} tie for the most empty peers, with {number} each.", "corners count empty peers"},
	"constraints on empty cells": {"The tie goes to the most constraints on empty cells.", "Of those, {cell} has the most constraints on empty cells ({number}).",
		"Of those, {cells} tie for the most constraints on empty cells, with {number} each.", "corners count constraints on empty cells"},
}

// Part is how one part of a recipe is put into words.
type Part struct {
	// Name is for a heading or a button, and About explains it in a sentence.
	Name, About phrase.Message
	// code is its wording in the code pane.
	code phrase.Message
}

// The parts of a recipe, indexed by their constants.
var (
	CellOrders = [...]Part{
		solver.ReadingOrder:     {"reading order", "Takes the first empty cell.", "cell = the first empty one"},
		solver.FewestUnused:     {"fewest unused", "Takes the cell with the fewest digits unused in its units, and looks at nothing else.", "cell = the first with fewest unused digits"},
		solver.FewestCandidates: {"fewest candidates", "Takes the cell with the fewest candidates.", "cell = the first with fewest candidates"},
		solver.MostPeers:        {"most peers", "Takes the cell with the fewest candidates and, in a tie, the most peers: empty cells that share a unit with it.", "cell = fewest candidates, then most peers"},
		solver.HighestDegree:    {"highest degree", "As for most peers, but an empty neighbour that a clue ties to it counts twice.", "cell = fewest candidates, then highest degree"},
	}
	DigitOrders = [...]Part{
		solver.Ascending:         {"low to high", "Tries the lowest candidate first.", "for each digit, from low to high"},
		solver.Descending:        {"high to low", "Tries the highest candidate first.", "for each digit, from high to low"},
		solver.LeastConstraining: {"least constraining", "Tries first the digit that takes the fewest candidates from other cells.", "for each digit, least constraining first"},
	}
	Prunings = [...]Part{
		solver.PruneNone:         {"no pruning", "Gives every digit a call, which fails at once if the digit breaks a rule.", ""},
		solver.PruneLegal:        {"legal digits", "Tries only digits that break no rule. It never looks ahead.", ""},
		solver.PruneForward:      {"forward checking", "Refuses a digit that would leave some cell no candidate.", ""},
		solver.PruneBounds:       {"bounds", "Forward checking, and a cell keeps only the candidates that its neighbours allow.", ""},
		solver.PruneArcs:         {"arc consistency", "Bounds, and a cell's only candidate is struck from its peers.", ""},
		solver.PruneFull:         {"only places", "Arc consistency, and a digit with one place in a unit takes it.", "give a digit its only place in a unit"},
		solver.PruneAllDifferent: {"all different", "Arc consistency, and a candidate goes if no way to fill its unit uses it.", "strike digits that a group of cells needs"},
	}
)

// Summary names a strategy's three parts in a line.
func Summary(s solver.Strategy) string {
	r := s.Recipe()
	return phrase.Text("{cells} · {digits} · {pruning}", CellOrders[r.Cells].Name, DigitOrders[r.Digits].Name, Prunings[r.Pruning].Name)
}
