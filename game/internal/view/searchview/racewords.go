package searchview

import (
	"math"

	"futoshiki/game/internal/model/playback"
	"futoshiki/internal/phrase"
	"futoshiki/solver"
)

// differences has a sentence for each way in which the cells, the digits and the pruning of two recipes can differ.
var differences = map[[3]bool]phrase.Message{
	{false, false, false}: "The two recipes are the same.",
	{true, false, false}:  "They differ only in the order of cells.",
	{false, true, false}:  "They differ only in the order of digits.",
	{false, false, true}:  "They differ only in pruning.",
	{true, true, false}:   "They differ in the order of cells and the order of digits.",
	{true, false, true}:   "They differ in the order of cells and pruning.",
	{false, true, true}:   "They differ in the order of digits and pruning.",
	{true, true, true}:    "They differ in the order of cells, the order of digits and pruning.",
}

// Differences says in which of their three parts two recipes differ.
func Differences(a, b solver.Recipe) string {
	return differences[[3]bool{a.Cells != b.Cells, a.Digits != b.Digits, a.Pruning != b.Pruning}].String()
}

// Standing says how a search has ended, or how a race stands. With no solution, neither wins.
func Standing(views []*View) string {
	a, b := views[0], views[len(views)-1]
	if b.Line.Ended() && (!a.Line.Ended() || b.Line.Calls < a.Line.Calls) {
		a, b = b, a
	}
	switch {
	case a == b:
		return a.ending().String()
	case !b.Line.Ended() && a.Beat == nil:
		return Differences(a.recipe, b.recipe)
	case !a.Line.Ended():
		return phrase.Text("Both make one guess at a time, faster and faster. Which needs fewer?")
	case !b.Line.Ended():
		return phrase.Sentences(a.took(), phrase.New("{strategy} has not finished.", Title(b.Strategy))).String()
	case a.Line.Action != playback.Solved:
		return phrase.Sentences(phrase.New("No solution."), a.took(), b.took()).String()
	case a.cost() == b.cost():
		return phrase.Sentences(phrase.New("It is a tie."), a.took(), b.took()).String()
	}
	lost := phrase.New("{strategy} took {number}, {ratio} times as many.", Title(b.Strategy), b.cost(), ratio(b.cost(), a.cost()))
	return phrase.Sentences(a.won(), lost).String()
}

// cost is what a search has taken so far: guesses in the show, and calls in the lab.
func (v *View) cost() int64 {
	if v.Beat != nil {
		return v.Line.Guesses()
	}
	return v.Line.Calls
}

func (v *View) took() phrase.Phrase {
	if v.Beat != nil {
		return phrase.Count(v.cost(), "{strategy} took {count} guess.", "{strategy} took {count} guesses.", Title(v.Strategy))
	}
	return phrase.Count(v.cost(), "{strategy} took {count} call.", "{strategy} took {count} calls.", Title(v.Strategy))
}

func (v *View) won() phrase.Phrase {
	if v.Beat != nil {
		return phrase.Count(v.cost(), "{strategy} wins with {count} guess.", "{strategy} wins with {count} guesses.", Title(v.Strategy))
	}
	return phrase.Count(v.cost(), "{strategy} wins with {count} call.", "{strategy} wins with {count} calls.", Title(v.Strategy))
}

func ratio(more, fewer int64) string {
	times := float64(more) / float64(fewer)
	if times < 1.1 {
		return phrase.Text("{number}", math.Ceil(times*100)/100)
	}
	return rounded(times)
}
