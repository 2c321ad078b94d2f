package searchview

import (
	"fmt"
	"slices"

	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/words"
	"futoshiki/internal/phrase"
	"futoshiki/solver"
	"futoshiki/solver/search"
)

// statement is a kind of line in the code pane.
type statement struct {
	// room is the width, in ems, that is kept for its value. It does not vary, so that the lines hold still.
	indent, room float32
}

var (
	pruneStart   = &statement{0, 4.3}
	solveBoard   = &statement{0, 12}
	ifIllegal    = &statement{1, 2.4}
	ifFull       = &statement{1, 4.3}
	chooseCell   = &statement{1, 2.4}
	forEachDigit = &statement{1, digitBox}
	placeDigit   = &statement{2, 3.4}
	repeatRules  = &statement{2, 4.3}
	pruneBounds  = &statement{3, queueLength * chipPitch}
	pruneSingles = &statement{3, queueLength * chipPitch}
	pruneUnits   = &statement{3, 4.3}
	ifDead       = &statement{2, 2.4}
	ifSolved     = &statement{2, 5.5}
	returnFailed = &statement{1, 4.3}
)

// queueLength is the most cells that stand beside a rule.
const queueLength = 2

type codeLine struct {
	*statement
	text string
}

// code returns the recursion as the recipe makes it. Its keywords stay English in every language, as a program's do.
func (v *View) code() (lines []codeLine) {
	add := func(shown bool, s *statement, text phrase.Message) {
		if shown {
			lines = append(lines, codeLine{s, text.String()})
		}
	}
	r, rules, strikes := v.recipe, rulesOf(v.Printed), v.cursor.KeepsCandidates()
	prunes, bounds, arcs := r.Pruning != solver.PruneNone, r.Pruning >= solver.PruneBounds, r.Pruning >= solver.PruneArcs
	starting, free := strikes && v.Line.Call == 0, v.Quiz != nil && v.Quiz.Free()
	add(starting, pruneStart, "check the clues, then solve(board)")
	add(!starting, solveBoard, "solve(board)")
	add(!prunes, ifIllegal, "if it breaks a rule: return failed")
	add(true, ifFull, "if the board is full: return solved")
	add(free, chooseCell, "cell = the one that you pick")
	add(!free, chooseCell, CellOrders[r.Cells].code)
	add(strikes || !prunes, forEachDigit, DigitOrders[r.Digits].code)
	add(!strikes && prunes && r.Digits == solver.Ascending, forEachDigit, "for each legal digit, from low to high")
	add(!strikes && prunes && r.Digits == solver.Descending, forEachDigit, "for each legal digit, from high to low")
	add(!strikes, placeDigit, "place it")
	add(strikes, placeDigit, checkCode[rules])
	add(arcs || bounds && (rules.signs || rules.bars), repeatRules, "repeat until nothing changes")
	add(bounds && rules.signs, pruneBounds, "check the signs of each changed cell")
	add(bounds && rules.bars, pruneBounds, "check the neighbours of each changed cell")
	add(arcs && rules.boxes, pruneSingles, "strike a lone candidate from its row, column and box")
	add(arcs && !rules.boxes, pruneSingles, "strike a lone candidate from its row and column")
	add(r.Pruning > solver.PruneArcs, pruneUnits, Prunings[r.Pruning].code)
	add(r.Pruning > solver.PruneArcs, ifDead, "if that is a dead end: next digit")
	add(r.Pruning >= solver.PruneForward && r.Pruning <= solver.PruneArcs, ifDead, "if a cell has no candidate: next digit")
	add(true, ifSolved, "if solve(board): return solved")
	add(true, returnFailed, "return failed")
	return lines
}

var pruners = [...]*statement{
	search.Taken: placeDigit, search.AgainstSign: placeDigit, search.OutOfBounds: pruneBounds,
	search.Reserved: pruneSingles, search.OnlyPlace: pruneUnits, search.UsedUp: pruneUnits,
}

// running returns the statement to light, if any: the line's own or, in a quiz, the one being asked about.
func (v *View) running() *statement {
	line := v.Line
	switch {
	case v.Blur > 0:
		return nil
	case v.Quiz != nil && v.Quiz.Question() == playback.WhichCell:
		return chooseCell
	case v.Quiz != nil && v.Quiz.Question() == playback.WhichDigit:
		return forEachDigit
	case line.Action == playback.Prune && line.Call > 0:
		return pruners[line.Cause.Rule]
	case line.Action == playback.Fail && line.Choice == nil && line.Depth > 0:
		return ifIllegal
	case line.Action == playback.Start && !v.cursor.KeepsCandidates():
		return solveBoard
	}
	return [...]*statement{
		playback.Start: pruneStart, playback.Prune: pruneStart, playback.Enter: ifFull, playback.Compare: chooseCell,
		playback.Choose: chooseCell, playback.Try: forEachDigit, playback.Refuse: ifDead, playback.Recurse: ifSolved,
		playback.Fail: returnFailed, playback.TakeBack: ifSolved, playback.Solved: ifFull, playback.NoSolution: returnFailed,
	}[line.Action]
}

// value returns what to write beside a statement, or nil. The digits of the loop are drawn apart.
func (v *View) value(s *statement) any {
	line, running := v.Line, v.running() == s
	switch {
	case v.Blur > 0:
	case s == solveBoard && line.Call > 0 && line.Call < line.Calls && !line.Ended():
		return phrase.New("back in call {number}", line.Call)
	case s == solveBoard && line.Call > 0:
		return phrase.New("call {number}", line.Call)
	case running && v.Quiz != nil && !line.Ended() && v.Quiz.Question() != playback.Setback:
		return "?"
	case (s == pruneBounds || s == pruneSingles) && line.Action == playback.Prune:
		return v.say(v.queue(s)...)
	case s == pruneUnits && running:
		return words.Unit(line.Cause.Unit)
	case s == pruneStart && running && line.Action == playback.Prune && line.Cause.Rule <= search.Reserved:
		return line.Cause.Cell
	case s == ifFull && running && line.Action == playback.Solved:
		return phrase.New("full")
	case s == ifFull && running:
		return phrase.New("{number} empty", line.Empty.Len())
	case s == chooseCell && line.Choice != nil && !line.Ended():
		return line.Choice.Cell
	case s == chooseCell && running:
		return phrase.New("a tie")
	case s == placeDigit && line.Trying():
		return fmt.Sprint(line.Choice.Cell, " = ", line.Digit)
	case (s == ifDead || s == ifIllegal) && running && line.Cause.Rule > search.NoCandidate:
		return phrase.New("yes")
	case (s == ifDead || s == ifIllegal) && running:
		return line.Cause.Cell
	case s == ifDead && line.Action == playback.Recurse:
		return phrase.New("no")
	case s == ifSolved && line.Action == playback.TakeBack:
		return phrase.New("failed")
	case s == ifSolved && running && line.Calls < 9999:
		return phrase.New("call {number}", line.Calls+1)
	case s == ifSolved && running:
		return phrase.New("new call")
	}
	return nil
}

// queue lists the cell whose turn it is under a rule, and then those that wait for theirs.
func (v *View) queue(s *statement) (cells []any) {
	for _, cause := range append([]search.Cause{v.Line.Cause}, v.waiting...) {
		if pruners[cause.Rule] == s && len(cells) < queueLength && !slices.Contains(cells, any(cause.Cell)) {
			cells = append(cells, cause.Cell)
		}
	}
	return cells
}
