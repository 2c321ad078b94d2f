package searchview

import (
	"fmt"
	"slices"

	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

// statement is one line of the code pane.
type statement uint8

const (
	noStatement statement = iota
	pruneStart
	solveBoard
	ifIllegal
	ifFull
	chooseCell
	forEachDigit
	placeDigit
	repeatRules
	pruneBounds
	pruneSingles
	pruneUnits
	ifDead
	ifSolved
	returnFailed
)

type codeLine struct {
	statement statement
	indent    float32
	text      string
}

// code returns the recursion as the recipe makes it.
func (v *View) code() []codeLine {
	r := v.recipe()
	var lines []codeLine
	add := func(shown bool, s statement, indent float32, text string) {
		if shown {
			lines = append(lines, codeLine{s, indent, text})
		}
	}
	prunes, free := r.Pruning != solver.PruneNone, v.Quiz != nil && v.Quiz.Free()
	starting, sudoku := prunes && v.Line.Call == 0, v.Printed.Kind() == puzzle.Sudoku
	units := pick.If(sudoku, "row, column and box", "row and column")
	add(starting, pruneStart, 0, "check the clues, then solve(board)")
	add(!starting, solveBoard, 0, "solve(board)")
	add(!prunes, ifIllegal, 1, "if it breaks a rule: return failed")
	add(true, ifFull, 1, "if the board is full: return solved")
	add(true, chooseCell, 1, "cell = "+pick.If(free, "the one that you pick", CellOrders[r.Cells].code))
	add(true, forEachDigit, 1, "for each digit, "+DigitOrders[r.Digits].code)
	add(!prunes, placeDigit, 2, "place it")
	add(prunes, placeDigit, 2, "place it; check its "+pick.If(sudoku, units, "row, column and signs"))
	add(r.Pruning >= solver.PruneBounds, repeatRules, 2, "repeat until nothing changes")
	add(r.Pruning >= solver.PruneBounds, pruneBounds, 3, Prunings[solver.PruneBounds].code)
	add(r.Pruning >= solver.PruneArcs, pruneSingles, 3, Prunings[solver.PruneArcs].code+units)
	add(r.Pruning > solver.PruneArcs, pruneUnits, 3, Prunings[r.Pruning].code)
	add(v.looksAhead(), ifDead, 2, pick.If(r.Pruning > solver.PruneArcs, "if that is a dead end", "if a cell has no candidate")+": next digit")
	add(true, ifSolved, 2, "if solve(board): return solved")
	add(true, returnFailed, 1, "return failed")
	return lines
}

// running returns the statement to light: the line's own or, in a quiz, the one being asked about.
func (v *View) running() statement {
	line := v.Line
	switch {
	case v.Blur > 0:
		return noStatement
	case v.Quiz != nil && v.Quiz.Question() != playback.NoQuestion:
		return pick.If(v.Quiz.Question() == playback.WhichCell, chooseCell, forEachDigit)
	case line.Action == playback.Prune:
		return pick.If(line.Call == 0, pruneStart, pruningStatement(line.Cause.Rule))
	case line.Action == playback.Fail && line.Choice == nil && line.Depth > 0:
		return ifIllegal
	case line.Action == playback.Start && v.recipe().Pruning == solver.PruneNone:
		return solveBoard
	}
	return [...]statement{
		playback.Start: pruneStart, playback.Enter: ifFull, playback.Compare: chooseCell, playback.Choose: chooseCell,
		playback.Try: forEachDigit, playback.Refuse: ifDead, playback.Recurse: ifSolved, playback.Fail: returnFailed,
		playback.TakeBack: ifSolved, playback.Solved: ifFull, playback.NoSolution: returnFailed,
	}[line.Action]
}

func pruningStatement(rule search.Rule) statement {
	switch rule {
	case search.OutOfBounds:
		return pruneBounds
	case search.Reserved:
		return pruneSingles
	case search.OnlyPlace, search.UsedUp:
		return pruneUnits
	}
	return placeDigit
}

// value returns what to write beside a statement. The digits of the loop are drawn apart.
func (v *View) value(s statement) widget.Sentence {
	line, running := v.Line, v.running() == s
	switch {
	case v.Blur > 0:
	case s == solveBoard && line.Call > 0:
		return v.say(pick.If(line.Call < line.Calls && !line.Ended(), "back in ", ""), callName(line.Call))
	case running && v.Quiz != nil && !line.Ended():
		return v.say("?")
	case s == pruneBounds || s == pruneSingles:
		return v.queue(s)
	case s == pruneUnits && running:
		return v.say(line.Cause.Unit)
	case s == pruneStart && running && line.Action == playback.Prune && line.Cause.Rule <= search.Reserved:
		return v.say(line.Cause.Cell)
	case s == ifFull && running:
		return v.say(pick.If(line.Action == playback.Solved, "full", fmt.Sprint(line.Empty.Len(), " empty")))
	case s == chooseCell && line.Choice != nil && !line.Ended():
		return v.say(line.Choice.Cell)
	case s == chooseCell && running:
		return v.say("a tie")
	case s == placeDigit && line.Trying():
		return v.say(fmt.Sprint(line.Choice.Cell, " = ", line.Digit))
	case (s == ifDead || s == ifIllegal) && running:
		return v.say(pick.If[any](line.Cause.Rule > search.NoCandidate, "yes", line.Cause.Cell))
	case s == ifDead && line.Action == playback.Recurse:
		return v.say("no")
	case s == ifSolved && line.Action == playback.TakeBack:
		return v.say("failed")
	case s == ifSolved && running:
		return v.say(pick.If(line.Calls < 9999, callName(line.Calls+1), "new call"))
	}
	return nil
}

// queueLength is the most cells that stand beside a rule.
func (v *View) queueLength() int { return pick.If(v.roomy(), 3, 2) }

// queue lists the cell whose turn it is under a rule, and then those that wait for theirs.
func (v *View) queue(s statement) (chips widget.Sentence) {
	if v.Line.Action != playback.Prune {
		return nil
	}
	for _, cause := range slices.Compact(append([]search.Cause{v.Line.Cause}, v.waiting...)) {
		if pruningStatement(cause.Rule) == s && len(chips) < v.queueLength() {
			chips = append(chips, v.chip(cause.Cell))
		}
	}
	return chips
}
