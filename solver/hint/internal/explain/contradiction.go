package explain

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize/english"

	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

func (w *writer) contradiction() {
	switch step := w.step; step.Effect {
	case technique.NoDigit:
		w.result.text = fmt.Sprintf("%v has no digit left", step.Target())
		w.Why = w.digitsLost(step.Target()) + fmt.Sprintf(" That leaves no digit for %v.", step.Target())
	case technique.NoPlace:
		w.result.text = fmt.Sprintf("%s has no place left for %d", unitName(step.Unit()), step.Set.Min())
		w.Why = w.placesLost(step.Unit(), step.Set, puzzle.CellSet{}) + fmt.Sprintf(" That leaves no place for the %d.", step.Set.Min())
	default:
		low, high := step.Path.Cells[0], step.Path.Cells[1]
		least, most := candidates.Lowest(w.board.Candidates[low]), candidates.Highest(w.board.Candidates[high])
		w.addSigns(puzzle.Sign{Smaller: low, Larger: high})
		w.result.text = fmt.Sprintf("%v is at least %d and %v at most %d, which breaks the sign %[1]v < %[3]v", low, least.Min(), high, most.Min())
		w.Why = fmt.Sprintf("%v must be smaller than %v. But %[1]v is %[3]s and %[2]v is %[4]s, which breaks the sign.",
			low, high, w.bound(low, candidates.Larger, least), w.bound(high, candidates.Smaller, most))
	}
}

// DeadEnd explains the contradiction that a position comes to after some steps.
func DeadEnd(b *candidates.Board, step *technique.Step, earlier int) Explanation {
	w := writer{step: step, board: b, within: b.Cells}
	if w.write(); earlier > 0 {
		w.Why = fmt.Sprintf("In %s %s, the clues lead to a dead end. %s", count(earlier), english.PluralWord(earlier, "step", ""), w.Why)
	}
	return w.Explanation
}

// SignLoop explains cells that are each smaller than the next, round a circle.
func SignLoop(loop []puzzle.Cell) Explanation {
	return Explanation{Evidence: puzzle.CellSetOf(loop...), Why: fmt.Sprintf(
		"The signs run in a circle, %s < %v, so %[2]v would have to be smaller than itself.", strings.Join(cellNames(loop), " < "), loop[0])}
}

// Conflict names clues of p that cannot all hold.
func Conflict(p *puzzle.Puzzle, givens []puzzle.Cell, signs []puzzle.Sign) Explanation {
	cells := puzzle.CellSetOf(givens...)
	var clues []string
	for _, c := range givens {
		clues = append(clues, fmt.Sprintf("%v = %d", c, p.Given(c)))
	}
	for _, sign := range signs {
		cells = cells.With(sign.Smaller).With(sign.Larger)
		clues = append(clues, sign.String())
	}
	return Explanation{Evidence: cells, Why: "No short argument shows why, but no way to fill the board keeps all of " + english.WordSeries(clues, "and") + "."}
}
