package searchview

import (
	"strconv"

	"futoshiki/game/internal/model/playback"
	"futoshiki/internal/phrase"
	"futoshiki/solver"
)

// Differences says in which of their three parts two recipes differ.
func Differences(a, b solver.Recipe) string {
	parts := DifferingParts(a, b)
	switch len(parts) {
	case 0:
		return phrase.Text("The two recipes are the same.")
	case 1:
		return phrase.Text("They differ only in {part}.", parts[0])
	}
	return phrase.Text("They differ in {parts}.", phrase.And(parts...))
}

// DifferingParts names the parts in which two recipes differ.
func DifferingParts(a, b solver.Recipe) (parts []phrase.Message) {
	if a.Cells != b.Cells {
		parts = append(parts, "the order of cells")
	}
	if a.Digits != b.Digits {
		parts = append(parts, "the order of digits")
	}
	if a.Pruning != b.Pruning {
		parts = append(parts, "pruning")
	}
	return parts
}

// RaceResult gives the counts of two searches that have ended. With no solution, neither wins.
func RaceResult(a, b *View) string {
	if b.Line.Calls < a.Line.Calls {
		a, b = b, a
	}
	first, second := Title(a.cursor.Strategy), Title(b.cursor.Strategy)
	fewer, cost := a.cost()
	more, _ := b.cost()
	switch solved := a.Line.Action == playback.Solved; {
	case !solved && fewer == more:
		return phrase.Text("No solution. Each shows that in {cost}.", cost)
	case !solved:
		return phrase.Text("No solution. {first} shows that in {cost}, and {second} in {number}.", first, cost, second, more)
	case fewer == more:
		return phrase.Text("A tie: {cost} each.", cost)
	}
	return phrase.Text("{first} wins with {cost}. {second} took {number}, {ratio} times as many.", first, cost, second, more, ratio(more, fewer))
}

// cost is what a search has taken so far: guesses in the show, and calls in the lab.
func (v *View) cost() (int64, phrase.Phrase) {
	if v.Beat != nil {
		return v.Line.Guesses(), phrase.Count(v.Line.Guesses(), "{count} guess", "{count} guesses")
	}
	return v.Line.Calls, Calls(v.Line.Calls)
}

func ratio(more, fewer int64) string {
	times := float64(more) / float64(fewer)
	if times < 1.1 {
		return strconv.FormatFloat(times, 'f', 2, 64)
	}
	return rounded(times)
}

// RaceWords says how a race stands: what it compares, who has finished, or who has won.
func RaceWords(a, b *View) string {
	if b.Line.Ended() {
		a, b = b, a
	}
	switch _, cost := a.cost(); {
	case b.Line.Ended():
		return RaceResult(a, b)
	case a.Beat == nil:
		return Differences(a.recipe(), b.recipe())
	case a.Line.Ended():
		return phrase.Text("{First} is done after {cost}. {Second} has not finished.", Title(a.cursor.Strategy), cost, Title(b.cursor.Strategy))
	}
	return phrase.Text("Both make one guess at a time, faster and faster. Which needs fewer?")
}
