package searchview

import (
	"fmt"
	"slices"

	"futoshiki/game/internal/model/playback"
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
	add(starting, pruneStart, 0, "check the clues, then solve(board)")
	add(!starting, solveBoard, 0, "solve(board)")
	add(!prunes, ifIllegal, 1, "if it breaks a rule: return failed")
	add(true, ifFull, 1, "if the board is full: return solved")
	add(free, chooseCell, 1, "cell = the one that you pick")
	add(!free, chooseCell, 1, CellOrders[r.Cells].code)
	add(true, forEachDigit, 1, DigitOrders[r.Digits].code)
	add(!prunes, placeDigit, 2, "place it")
	add(prunes && sudoku, placeDigit, 2, "place it; check its row, column and box")
	add(prunes && !sudoku, placeDigit, 2, "place it; check its row, column and signs")
	add(r.Pruning >= solver.PruneBounds, repeatRules, 2, "repeat until nothing changes")
	add(r.Pruning >= solver.PruneBounds, pruneBounds, 3, Prunings[solver.PruneBounds].code)
	add(r.Pruning >= solver.PruneArcs && sudoku, pruneSingles, 3, "strike a lone candidate from its row, column and box")
	add(r.Pruning >= solver.PruneArcs && !sudoku, pruneSingles, 3, "strike a lone candidate from its row and column")
	add(r.Pruning > solver.PruneArcs, pruneUnits, 3, Prunings[r.Pruning].code)
	add(r.Pruning > solver.PruneArcs, ifDead, 2, "if that is a dead end: next digit")
	add(v.looksAhead() && r.Pruning <= solver.PruneArcs, ifDead, 2, "if a cell has no candidate: next digit")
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
	case v.Quiz != nil && v.Quiz.Question() == playback.WhichCell:
		return chooseCell
	case v.Quiz != nil && v.Quiz.Question() == playback.WhichDigit:
		return forEachDigit
	case line.Action == playback.Prune && line.Call == 0:
		return pruneStart
	case line.Action == playback.Prune:
		return pruningStatement(line.Cause.Rule)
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
	case s == solveBoard && line.Call > 0 && line.Call < line.Calls && !line.Ended():
		return v.say("back in ", callName(line.Call))
	case s == solveBoard && line.Call > 0:
		return v.say(callName(line.Call))
	case running && v.Quiz != nil && !line.Ended():
		return v.say("?")
	case s == pruneBounds || s == pruneSingles:
		return v.queue(s)
	case s == pruneUnits && running:
		return v.say(line.Cause.Unit)
	case s == pruneStart && running && line.Action == playback.Prune && line.Cause.Rule <= search.Reserved:
		return v.say(line.Cause.Cell)
	case s == ifFull && running && line.Action == playback.Solved:
		return v.say("full")
	case s == ifFull && running:
		return v.say(fmt.Sprint(line.Empty.Len(), " empty"))
	case s == chooseCell && line.Choice != nil && !line.Ended():
		return v.say(line.Choice.Cell)
	case s == chooseCell && running:
		return v.say("a tie")
	case s == placeDigit && line.Trying():
		return v.say(fmt.Sprint(line.Choice.Cell, " = ", line.Digit))
	case (s == ifDead || s == ifIllegal) && running && line.Cause.Rule > search.NoCandidate:
		return v.say("yes")
	case (s == ifDead || s == ifIllegal) && running:
		return v.say(line.Cause.Cell)
	case s == ifDead && line.Action == playback.Recurse:
		return v.say("no")
	case s == ifSolved && line.Action == playback.TakeBack:
		return v.say("failed")
	case s == ifSolved && running && line.Calls < 9999:
		return v.say(callName(line.Calls + 1))
	case s == ifSolved && running:
		return v.say("new call")
	}
	return nil
}

// queueLength is the most cells that stand beside a rule.
func (v *View) queueLength() int {
	if v.roomy() {
		return 3
	}
	return 2
}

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
